package ysgarth_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/rules/dice"
)

func eluned() *ysgarth.Character {
	c := ysgarth.NewCharacter("Eluned")
	c.AP, c.RoundAP = 50, 50
	c.Characteristics = []ysgarth.Characteristic{{Name: "AGI", Value: 13, Active: true}, {Name: "CON", Value: 11}}
	c.Skills = []ysgarth.Skill{{Name: "Parry", Level: 6, Rating: 70, Cost: 20}}
	return &c
}

func TestActivityPointsAreSpentAndRefilled(t *testing.T) {
	c := eluned()
	for range 2 {
		_, err := c.Spend("Parry", 20)
		require.NoError(t, err)
	}
	_, err := c.Spend("Parry", 20)
	require.EqualError(t, err, "Parry takes 20 AP, and Eluned has 10 left")
	assert.Equal(t, 10, c.AP)

	assert.Equal(t, "Round 2", c.StartRound(2).Title)
	assert.Equal(t, 50, c.AP)
}

func TestResistanceIsPaidForAndNotJudged(t *testing.T) {
	c := eluned()
	_, err := c.Resist(dice.Given(), c.Characteristics[0], 4)
	require.ErrorContains(t, err, "takes 60 AP")
	_, err = c.Resist(dice.Given(), c.Characteristics[1], 1)
	require.ErrorContains(t, err, "only an active characteristic")
	_, err = c.Resist(dice.Given(), c.Characteristics[0], 0)
	require.ErrorContains(t, err, "from 1 to 5")

	report, err := c.Resist(dice.Given(100), c.Characteristics[0], 3)
	require.NoError(t, err)
	assert.Equal(t, "Resist with AGI: rolled 100, rating 39", report.Title)
	assert.Empty(t, report.Tone)
	assert.Equal(t, 5, c.AP)
}

func TestOnlyAnEvenAwardIsAdded(t *testing.T) {
	c := eluned()
	c.Experience = ysgarth.Experience{9, 4, 4}
	_, err := c.Award(ysgarth.Experience{2, 1, 2})
	require.ErrorContains(t, err, "in the new totals, Social has 11, over the limit of 10")
	_, err = c.Award(ysgarth.Experience{})
	require.ErrorContains(t, err, "no points")
	_, err = c.Award(ysgarth.Experience{1, 2, 2})
	require.NoError(t, err)
	assert.Equal(t, ysgarth.Experience{10, 6, 6}, c.Experience)
}

func TestCheckNamesTheImpossibleValue(t *testing.T) {
	require.NoError(t, eluned().Check())
	for want, spoil := range map[string]func(*ysgarth.Character){
		"a name is missing":                        func(c *ysgarth.Character) { c.Name = " " },
		"AP a round is −1, but must be from 0":     func(c *ysgarth.Character) { c.RoundAP = -1 },
		"Parry: the cost is −5":                    func(c *ysgarth.Character) { c.Skills[0].Cost = -5 },
		"two characteristics cannot both be named": func(c *ysgarth.Character) { c.Characteristics[1].Name = "agi" },
		"the length of the name is 500":            func(c *ysgarth.Character) { c.Gear = []ysgarth.Item{{Name: strings.Repeat("x", 500)}} },
		"faces 1 to 4 foes, not 0":                 func(c *ysgarth.Character) { c.Stance.Shares = nil },
		"the shares add up to 200%":                func(c *ysgarth.Character) { c.Stance.Shares = ysgarth.Shares{100, 100} },
		"no skill named “Dodge”":                   func(c *ysgarth.Character) { c.Stance.Defense = "Dodge" },
		"Mental experience is −1":                  func(c *ysgarth.Character) { c.Experience[1] = -1 },
	} {
		c := eluned()
		spoil(c)
		assert.ErrorContains(t, c.Check(), want)
	}
}

func TestTheChanceOfAtMostARatingCountsWholeFaces(t *testing.T) {
	for rating, want := range map[string]string{"0": "0", "1/2": "0", "105/2": "13/25", "100": "1", "140": "1"} {
		parsed, _ := new(big.Rat).SetString(rating)
		assert.Equal(t, want, ysgarth.ChanceAtMost(parsed).RatString(), rating)
	}
}

func TestHealingStopsAtTheMaximumAndDamageDoesNotStop(t *testing.T) {
	c := eluned()
	c.HP, c.MaxHP = 10, 12
	assert.Equal(t, "HP −5 of 12", c.ChangeHP(-15).Title)
	assert.Equal(t, "+17, from −5", c.ChangeHP(40).Steps[0].Text)
}
