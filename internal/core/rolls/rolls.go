// Package rolls is what the app and the command need of an expression, beyond the public packages dice and odds.
package rolls

import (
	"math/big"
	"slices"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// Parse is dice.Parse for a text that may hold several rolls, as "d20+5; 2d6+3" and "6#4d6kh3" do.
// A repeated roll is the same Expr each time.
func Parse(text string) ([]*dice.Expr, error) {
	trees, refusal := notation.ParseAll(text)
	if refusal != nil {
		return nil, (*dice.Refusal)(refusal)
	}
	exprs := make([]*dice.Expr, len(trees))
	for i, tree := range trees {
		exprs[i] = (*dice.Expr)(tree)
	}
	return exprs, nil
}

// Shown returns an expression as a player reads it. A count of one die, such as "d100<=55", gives 0 or 1,
// so it is shown as "(d100)<=55", which takes the same faces. Any other is shown as itself.
func Shown(expr *dice.Expr) *dice.Expr {
	if check := (*notation.Expr)(expr).Check(); check != nil {
		return (*dice.Expr)(check)
	}
	return expr
}

// Odds is odds.Of for several rolls, each with an equal share of the one second.
func Odds(exprs []*dice.Expr) (all []*odds.Distribution, err error) {
	all = make([]*odds.Distribution, len(exprs))
	for i, expr := range exprs {
		if all[i], err = odds.Of((*dice.Expr)((*notation.Expr)(expr).Among(len(exprs)))); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// Hints points out, from left to right, text that other tools read differently.
func Hints(expr *dice.Expr) []notation.Hint { return (*notation.Expr)(expr).Hints() }

// An Outcome is some ranges of totals that share a name, with their chance.
type Outcome struct {
	Name   string
	Totals []dice.Goal
	Chance *big.Rat
}

// Outcomes lists those that an expression names, in the order written, given its distribution.
func Outcomes(expr *dice.Expr, d *odds.Distribution) (named []Outcome) {
	for _, written := range (*notation.Expr)(expr).Outcomes() {
		at := slices.IndexFunc(named, func(o Outcome) bool { return o.Name == written.Name })
		if at < 0 {
			at, named = len(named), append(named, Outcome{Name: written.Name, Chance: new(big.Rat)})
		}
		outcome := &named[at]
		outcome.Totals = append(outcome.Totals, dice.Goal{Low: written.Low, High: written.High})
		outcome.Chance.Add(outcome.Chance, d.Between(written.Low, written.High))
	}
	return named
}
