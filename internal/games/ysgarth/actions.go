package ysgarth

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const sides = 100

// ChanceAtMost is the chance that a d100 shows a rating or less. Whether that succeeds is for the book to say.
func ChanceAtMost(rating *big.Rat) *big.Rat {
	faces := new(big.Int).Quo(rating.Num(), rating.Denom()).Int64()
	return big.NewRat(min(faces, sides), sides)
}

// PlainRoll rolls a d100 beside a rating. It passes no judgement, since that rule cannot be read.
func PlainRoll(source *dice.Source, name string, rating *big.Rat) rules.Report {
	faces := source.Roll(1, sides, name)
	return rules.Report{
		Title: fmt.Sprintf("%s: rolled %d, rating %s", name, faces[0], decimal(rating)),
		Steps: []rules.Step{{Faces: faces, Text: "A plain d100. Judge it by your book."}},
	}
}

// StartRound begins the round with this number, and refills the Activity Points.
func (c *Character) StartRound(round int) rules.Report {
	c.Round, c.AP = round, c.RoundAP
	return rules.Report{Title: fmt.Sprintf("Round %d", c.Round), Steps: []rules.Step{kit.Step("Back to %d AP", c.AP)}}
}

// Afford says why the character cannot spend these Activity Points.
func (c *Character) Afford(what string, cost int) error {
	if cost > 0 && cost > c.AP {
		return fmt.Errorf("%s takes %d AP, and %s has %d left", what, cost, c.Name, c.AP)
	}
	return nil
}

// Spend pays Activity Points for a skill, or for anything else.
func (c *Character) Spend(what string, cost int) (rules.Report, error) {
	if err := c.Afford(what, cost); err != nil {
		return rules.Report{}, err
	}
	c.AP -= cost
	return rules.Report{
		Title: fmt.Sprintf("%s: %d AP spent", what, cost),
		Steps: []rules.Step{kit.Step("%d − %d = %d AP left", c.AP+cost, cost, c.AP)},
	}, nil
}

// ChangeHP adds to the hit points, up to their maximum. A loss is negative, and may take them below 0.
func (c *Character) ChangeHP(change int) rules.Report {
	before := c.HP
	c.HP = min(c.HP+change, max(c.MaxHP, c.HP))
	return rules.Report{
		Title: fmt.Sprintf("HP %s of %d", numeral.Format(c.HP), c.MaxHP),
		Steps: []rules.Step{kit.Step("%s, from %s", numeral.Signed(c.HP-before), numeral.Format(before))},
	}
}

// Resist buys multiples of an active characteristic, and makes a plain roll beside the rating.
func (c *Character) Resist(source *dice.Source, with Characteristic, multiple int) (rules.Report, error) {
	if !with.Active {
		return rules.Report{}, errors.New("only an active characteristic buys its resistance with AP")
	}
	if err := kit.Within("the multiple", multiple, 1, MaxMultiple); err != nil {
		return rules.Report{}, err
	}
	rating, cost := with.Resistance(multiple)
	spent, err := c.Spend(fmt.Sprintf("%s × %d", with.Name, multiple), cost)
	if err != nil {
		return rules.Report{}, err
	}
	report := PlainRoll(source, "Resist with "+with.Name, big.NewRat(int64(rating), 1))
	report.Steps = append(report.Steps, kit.Step("%s %d × %d = %d; %s", with.Name, with.Value, multiple, rating, spent.Steps[0].Text))
	return report, nil
}

// Award adds experience to the totals, if both are even enough.
func (c *Character) Award(award Experience) (rules.Report, error) {
	if dice.Sum(award[:]) == 0 {
		return rules.Report{}, errors.New("there are no points to spend")
	}
	steps, err := judgeAward(award, c.Experience)
	if err != nil {
		return rules.Report{}, err
	}
	c.Experience = c.Experience.plus(award)
	return rules.Report{Title: fmt.Sprintf("%d experience spent", dice.Sum(award[:])), Tone: rules.Good, Steps: steps}, nil
}
