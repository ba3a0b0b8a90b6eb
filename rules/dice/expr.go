// Package dice parses and rolls dice notation, such as "4d6kh3+2" or "3d+2 vs 15".
//
// [Parse] refuses whatever could go wrong in a roll, so an [Expr] always has a
// result. Its faces come from a [Source]: random, seeded, or rolled on the table.
// Package odds gives the exact chances of the same Expr.
package dice

import (
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
)

// An Expr is a parsed expression. It never changes, and can be rolled any number of times.
type Expr notation.Expr

// Parse reads one roll, as people type or paste it. Its error is a [*Refusal].
func Parse(text string) (*Expr, error) {
	expr, refusal := notation.Parse(text)
	if refusal != nil {
		return nil, (*Refusal)(refusal)
	}
	return (*Expr)(expr), nil
}

// String returns the expression as it was written, without the space around it.
func (e *Expr) String() string { return strings.TrimSpace(e.tree().Own()) }

// Goal returns the totals that succeed, or nil unless the total is compared with a number.
func (e *Expr) Goal() *Goal {
	if goal := e.tree().Goal(); goal != nil && goal.Target == nil {
		return new(Goal(goal.Range))
	}
	return nil
}

func (e *Expr) tree() *notation.Expr { return (*notation.Expr)(e) }

// A Goal holds the totals that succeed, from Low to High. An open end is math.MinInt or math.MaxInt.
type Goal struct{ Low, High int }

// String describes the goal: "15 or more", "10 or less" or "exactly 7".
func (g Goal) String() string { return notation.Range(g).String() }

// A Refusal says why a text is not an expression.
type Refusal struct {
	// Position is where the fault begins, in characters from 1.
	Position int
	Reason   string
	// Suggestions are whole expressions that the text may have meant. Each of them parses.
	Suggestions []string
}

func (r *Refusal) Error() string {
	text := words.T("at position {position}, {reason}", "position", strconv.Itoa(r.Position), "reason", r.Reason)
	if len(r.Suggestions) > 0 {
		offers := words.T("“{text}”", "text", r.Suggestions[0])
		for _, other := range r.Suggestions[1:] {
			offers = words.Any([]string{offers, words.T("“{text}”", "text", other)})
		}
		return words.T("{reason}; try {offers}", "reason", text, "offers", offers)
	}
	return text
}
