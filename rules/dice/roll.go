package dice

import (
	"strings"

	"github.com/tableside/tableside/rules/internal/notation"
)

// A Roll is one result of an expression, with every die that it took.
type Roll struct {
	Total int
	// Terms are the dice terms from left to right, and Tail is the arithmetic after the last.
	Terms []Term
	Tail  string
	// Goal is nil unless the total is compared, and Success says whether it was met.
	Goal    *Goal
	Success bool
	Label   string
}

// A Term is the part of a roll that one "NdS" and its modifiers gave.
type Term struct {
	// Lead is the text since the term before, such as "[fire]+2*(".
	Lead     string
	Notation string
	Dice     []Die
	Value    int
}

// Roll rolls the expression. With given faces, ask the source's Err before using the result.
func (e *Expr) Roll(source *Source) (roll Roll) {
	tree := e.tree()
	start, end := tree.Span()
	r := roller{source: source, text: tree.Text(), shown: start, terms: make([]Term, 0, 1)}
	roll.Total = r.evaluate(tree.Root())
	roll.Terms, roll.Tail = r.terms, r.text[r.shown:end]
	roll.Goal, roll.Label = e.Goal(), tree.Label()
	roll.Success = roll.Goal != nil && tree.Goal().Has(roll.Total)
	return roll
}

type roller struct {
	source *Source
	text   string
	// shown is how much of the text the terms cover.
	shown int
	terms []Term
}

func (r *roller) evaluate(node *notation.Node) int {
	switch {
	case node.Pool != nil:
		// The term is filled in place, since copying a struct is slow as WebAssembly.
		r.terms = append(r.terms, Term{})
		term, pool := &r.terms[len(r.terms)-1], node.Pool
		term.Lead, term.Notation = r.text[r.shown:pool.Start], r.text[pool.Start:pool.End]
		term.Dice, term.Value = rollPool(pool, r.source, term.Notation)
		r.shown = pool.End
		return term.Value
	case node.Op != 0:
		return node.Op.Apply(r.evaluate(node.Left), r.evaluate(node.Right))
	}
	return node.Constant
}

// Working writes the expression with each term's dice after it: "4d6kh3 (6, 5, 3, 1 dropped)+2".
func (r Roll) Working() string {
	var text strings.Builder
	for _, term := range r.Terms {
		dice := make([]string, len(term.Dice))
		for i, die := range term.Dice {
			dice[i] = die.story()
		}
		text.WriteString(term.Lead + term.Notation + " (" + strings.Join(dice, ", ") + ")")
	}
	return text.String() + r.Tail
}
