package psrc

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
)

// These overrides pay nothing and ask for nothing. They serve a character
// brought from paper, and whatever the GM hands out or takes away.

// AddMeseta adds money or, if the amount is negative, spends it.
func (c *Character) AddMeseta(amount int) (rules.Report, error) {
	if amount < -c.Meseta {
		return rules.Report{}, fmt.Errorf("%s has only %s meseta", c.Name, numeral.Format(c.Meseta))
	}
	if err := c.roomForMeseta(amount); err != nil {
		return rules.Report{}, err
	}
	c.Meseta += amount
	if amount < 0 {
		return c.receipt("spends meseta", amount), nil
	}
	return c.receipt("gains meseta", amount), nil
}

// AddGear adds gear last, and equips it if its place is empty and it can be used.
func (c *Character) AddGear(gear Gear) error {
	if err := cmp.Or(gear.check(), c.roomForGear()); err != nil {
		return err
	}
	if gear.Price() == 0 && !gear.isHomebrew() {
		return errNoPoints
	}
	c.receive(gear)
	return nil
}

// RemoveGear discards the gear at an index.
func (c *Character) RemoveGear(index int) error {
	if _, err := c.gearAt(index); err != nil {
		return err
	}
	c.Gear = slices.Delete(c.Gear, index, index+1)
	return nil
}

// SetKnown overrides whether the character knows a technique.
func (c *Character) SetKnown(technique string, known bool) error {
	if at := copyIndex(c.Homebrew, technique); at >= 0 && c.Knows(technique) {
		if !known {
			c.Homebrew = slices.Delete(c.Homebrew, at, at+1)
		}
		return nil
	}
	if _, err := findTechnique(technique); err != nil {
		return err
	}
	if !known {
		c.Techniques = slices.DeleteFunc(c.Techniques, func(name string) bool { return name == technique })
	} else if !c.Knows(technique) {
		c.Techniques = append(c.Techniques, technique)
	}
	return nil
}

// SetType overrides the type. Belongings stay, and so do HP and TP unless their maximum falls below them.
func (c *Character) SetType(kind Type) error {
	if err := kind.check(); err != nil {
		return err
	}
	c.Type = kind
	return c.SetMAG(c.MAG)
}

// Typical is the effect to start from when one is set by hand: what the
// weakest caster of the first technique that causes it would give, on average dice.
func (c Condition) Typical() Effect {
	at := slices.IndexFunc(techniques[:], func(t Technique) bool { return t.condition == c })
	if at < 0 {
		return Effect{Condition: c}
	}
	technique := techniques[at]
	average := technique.dice * (sides + 1) / 2
	effect := Effect{Condition: c, Turns: technique.MST}
	switch technique.does {
	case burns:
		effect.Dice = technique.dice
	case freezes:
		effect.Turns = average
	case strengthens:
		effect.Amounts = [2]int{supportBonus, supportBonus}
	default:
		effect.Amounts = [2]int{average, average}
	}
	return effect
}
