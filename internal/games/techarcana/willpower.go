package techarcana

import (
	"fmt"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const (
	baseWillpower       = 3
	willpowerDifficulty = 8
)

// Willpower is the rating: the points of a day, and the dice of an opposed roll.
func (c *Character) Willpower() rules.Number {
	return adjust(rules.Total("Willpower", "techarcana/willpower#willpower-points", part("", baseWillpower)),
		part("experience", c.WillpowerBought))
}

// WillpowerLeft is the points that remain today.
func (c *Character) WillpowerLeft() int { return c.Willpower().Value - c.WillpowerSpent }

func (c *Character) spendWillpower(points int) error {
	if left := c.WillpowerLeft(); points > left {
		return fmt.Errorf("%s has %d Willpower left today, and this takes %d", c.Name, left, points)
	}
	c.WillpowerSpent += points
	return nil
}

// OpposePool is the Willpower roll against a mental effect.
func (c *Character) OpposePool() Pool {
	return fixedPool("Willpower, to oppose", "techarcana/willpower#opposed-rolls", part("Willpower", c.Willpower().Value), willpowerDifficulty)
}

// CanSpendWillpower says why the character may not spend a point, if so.
func (c *Character) CanSpendWillpower() error {
	if c.WillpowerLeft() == 0 {
		return fmt.Errorf("%s has no Willpower left today", c.Name)
	}
	return c.CanAct()
}

// Oppose spends a point of Willpower to try to match the successes of a mental effect.
func (c *Character) Oppose(against int, source *dice.Source) (fight.Event, error) {
	if err := c.CanSpendWillpower(); err != nil {
		return fight.Event{}, err
	}
	c.WillpowerSpent++
	successes, steps := c.OpposePool().roll(source)
	event := c.trial(opposed, successes >= against, successes, append(steps, kit.Step("1 Willpower spent, %d left", c.WillpowerLeft())))
	event.Effects = []fight.Effect{{Kind: fight.Named, Amount: against}}
	return event, nil
}
