package dice

import (
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
)

// A Roll is one result of an expression, with every die that it took.
type Roll struct {
	Total int
	// Terms are the dice terms from left to right, and Tail is the arithmetic after the last.
	Terms []Term
	Tail  string
	// Goal is nil unless the total is compared, and Success says whether it was met. A rolled target is in the terms.
	Goal    *Goal
	Success bool
	Label   string
	// Outcome is the total's name, if it has one.
	Outcome string
}

// A Term is the part of a roll that one "NdS" and its modifiers gave.
type Term struct {
	// Lead is the text since the term before, such as "[fire]+2*(".
	Lead     string
	Notation string
	Dice     []Die
	Value    int
	// Sides is the number of faces on each die as it lies on the table, so 6 for a d66 or dF.
	Sides int
}

// Roll rolls the expression. With given faces, ask the source's Err before using the result.
func (e *Expr) Roll(source *Source) (roll Roll) {
	tree := e.tree()
	start, end := tree.Span()
	r := roller{source: source, text: tree.Text(), shown: start}
	roll.Total = r.evaluate(tree.Root()).Over
	if goal := tree.Goal(); goal != nil {
		wanted := r.wanted(goal)
		roll.Goal, roll.Success = new(Goal(wanted)), wanted.Has(roll.Total)
	}
	roll.Terms, roll.Tail, roll.Label = r.terms, r.text[r.shown:end], tree.Label()
	for _, outcome := range tree.Outcomes() {
		if outcome.Low <= roll.Total && roll.Total <= outcome.High {
			roll.Outcome = outcome.Name
		}
	}
	return roll
}

type roller struct {
	source *Source
	text   string
	// shown is how much of the text the terms cover.
	shown int
	terms []Term
}

func (r *roller) evaluate(node *notation.Node) notation.Fraction {
	switch choice := node.Choice; {
	case node.Pool != nil && node.Pool.Members != nil:
		return notation.Whole(r.group(node.Pool))
	case node.Pool != nil:
		return notation.Whole(r.pool(node.Pool))
	case node.Op != 0:
		return node.Apply(r.evaluate(node.Left), r.evaluate(node.Right))
	case choice == nil:
		return notation.Whole(node.Constant)
	case choice.When.Has(r.evaluate(choice.Test).Over):
		return r.evaluate(choice.Then)
	default:
		return r.evaluate(choice.Else)
	}
}

// wanted rolls any target, and returns the values that match.
func (r *roller) wanted(c *notation.Comparison) notation.Range {
	if c.Target == nil {
		return c.Range
	}
	return c.Against(r.evaluate(c.Target).Over)
}

func (r *roller) pool(pool *notation.Pool) int {
	count := pool.Count
	if pool.Rolled != nil {
		count = r.evaluate(pool.Rolled).Over
	}
	// The term is filled in place, since copying a struct is slow as WebAssembly.
	place := len(r.terms)
	r.terms = append(r.terms, Term{})
	term := &r.terms[place]
	term.Lead, term.Notation, r.shown = r.text[r.shown:pool.Start], r.text[pool.Start:pool.End], pool.End
	if term.Sides = pool.Die.Sides(); pool.Die.Digits > 0 || pool.Die.Low < 0 && pool.Die.Faces == nil {
		term.Sides = 6
	}
	term.Dice = rollPool(pool, count, r.source, term.Notation)
	value := r.score(pool, term.Dice)
	// A rolled target may have moved the terms.
	r.terms[place].Value = value
	arrange(r.terms[place].Dice, pool.Sort)
	return value
}

// score adds up or counts the dice that stand.
func (r *roller) score(pool *notation.Pool, dice []Die) (value int) {
	var counted notation.Range
	if pool.Counted != nil {
		counted = r.wanted(pool.Counted)
	}
	for i := range dice {
		if die := &dice[i]; !die.Dropped {
			value += pool.Score(counted, die.Value)
			die.Counted = pool.Counted != nil && counted.Has(die.Value)
			die.Failed = pool.Failed != nil && pool.Failed.Has(die.Value)
		}
	}
	return value
}

// Working writes the expression with each term's dice after it: "4d6kh3 (6, 5, 3, 1 dropped)+2".
func (r Roll) Working() string {
	var text strings.Builder
	for _, term := range r.Terms {
		dice := make([]string, len(term.Dice))
		for i, die := range term.Dice {
			dice[i] = die.story()
		}
		text.WriteString(term.Lead + words.Dice(term.Notation) + " (" + strings.Join(dice, ", ") + ")")
	}
	return text.String() + r.Tail
}
