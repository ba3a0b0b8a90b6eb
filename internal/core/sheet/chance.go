package sheet

import (
	"math/big"
	"slices"
	"time"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// ChanceBudget is how much work the odds on one button may take, as an estimate for native code.
const ChanceBudget = 10 * time.Millisecond

// A Chance is what to expect of a roll: each named outcome, or else success, or else the mean. With none of those, it is not known.
type Chance struct {
	Outcomes, Marks []Share
	Success, Mean   *big.Rat
	// Pending marks one that is still being worked out.
	Pending bool
}

// A Share is the chance of one outcome or mark.
type Share struct {
	Name   string
	Chance *big.Rat
}

func (s Share) String() string { return s.Name + " " + numeral.Percent(s.Chance, 0) }

// Known is false of a chance that was too much work.
func (c Chance) Known() bool {
	return c.Outcomes != nil || c.Marks != nil || c.Success != nil || c.Mean != nil
}

// ChanceOf works out a Chance, if that fits a budget.
func ChanceOf(expr *dice.Expr, budget time.Duration) (chance Chance) {
	d, err := odds.Within(rolls.Shown(expr), budget)
	if err != nil {
		return chance
	}
	for _, outcome := range rolls.Outcomes(rolls.Shown(expr), d) {
		chance.Outcomes = append(chance.Outcomes, Share{outcome.Name, outcome.Chance})
	}
	if chance.Outcomes == nil {
		chance.Success = d.Success()
	}
	if !chance.Known() {
		chance.Mean = d.Mean()
	}
	return chance
}

// Parts words each part of it.
func (c Chance) Parts() (texts []string) {
	switch {
	case c.Pending:
		return []string{"…"}
	case !c.Known():
		return []string{words.T("no odds: too much to work out")}
	case c.Success != nil:
		texts = []string{numeral.Percent(c.Success, 0)}
	case c.Mean != nil:
		texts = []string{words.T("mean {mean}", "mean", numeral.Decimal(c.Mean, 1))}
	}
	for _, share := range slices.Concat(c.Outcomes, c.Marks) {
		texts = append(texts, share.String())
	}
	return texts
}

func (c Chance) String() string { return words.List(c.Parts()) }
