package psrc

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// GiveMeseta hands money to another character.
func (c *Character) GiveMeseta(to *Character, amount int) (rules.Report, error) {
	if amount > c.Meseta {
		return rules.Report{}, fmt.Errorf("%s has only %s meseta", c.Name, numeral.Format(c.Meseta))
	}
	if err := cmp.Or(c.canGive(to), kit.Within("the meseta", amount, 1, MaxMeseta), to.roomForMeseta(amount)); err != nil {
		return rules.Report{}, err
	}
	c.Meseta -= amount
	to.Meseta += amount
	return c.gift(to, numeral.Format(amount)+" meseta"), nil
}

// GivePotion hands one potion to another character.
func (c *Character) GivePotion(to *Character, name string) (rules.Report, error) {
	if err := cmp.Or(c.canGive(to), c.holds(name)); err != nil {
		return rules.Report{}, err
	}
	potion, err := c.findPotion(name)
	if at := copyIndex(c.Homebrew, name); at >= 0 {
		err = cmp.Or(err, to.AddHomebrew(c.Homebrew[at]))
	} else {
		err = to.SetPotions(name, to.Potions[name]+1)
	}
	if err != nil {
		return rules.Report{}, err
	}
	spendPotion(c.Potions, name)
	return c.gift(to, potion.Name), nil
}

// GiveGear hands the gear at an index to another character.
func (c *Character) GiveGear(to *Character, index int) (rules.Report, error) {
	gear, err := c.gearAt(index)
	if err = cmp.Or(err, c.canGive(to), to.roomForGear()); err != nil {
		return rules.Report{}, err
	}
	c.Gear = slices.Delete(c.Gear, index, index+1)
	to.receive(gear)
	return c.gift(to, gear.Name()), nil
}

func (c *Character) canGive(to *Character) error {
	if c == to {
		return fmt.Errorf("%s already has it; choose someone else", c.Name)
	}
	return to.alive()
}

func (c *Character) gift(to *Character, what string) rules.Report {
	return rules.Report{Title: fmt.Sprintf("%s gives %s to %s", c.Name, what, to.Name)}
}
