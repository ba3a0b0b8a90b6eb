// Package notation parses dice notation into the one tree that both the roller and the odds read.
//
// Whatever could go wrong in a roll is refused here, so a tree always has a result.
package notation

import (
	"math"
	"strings"
)

// The limits of one expression.
const (
	MaxDice       = 1000
	MaxSides      = 10_000
	MaxLength     = 500
	MaxDepth      = 32
	MaxResult     = 1 << 53
	MaxExplosions = 20
)

// An Expr is a parsed expression. Its fields are private so that package dice can export the type.
type Expr struct {
	text string
	root *Node
	goal *Range
	// The root lies from start to end in the text, and the label from label on.
	start, end, label int
	// These hold a usual tree, such as that of 4d6kh3+2, so that parsing it allocates once.
	firstNodes [3]Node
	firstPool  Pool
}

// Text is the expression as it was written.
func (e *Expr) Text() string { return e.text }

// Root is the arithmetic that gives the total.
func (e *Expr) Root() *Node { return e.root }

// Goal holds the totals that succeed. It is nil unless the total is compared.
func (e *Expr) Goal() *Range { return e.goal }

// Label is the text after "#".
func (e *Expr) Label() string { return strings.TrimSpace(e.text[e.label:]) }

// Span gives the offsets of the arithmetic in the text.
func (e *Expr) Span() (start, end int) { return e.start, e.end }

// A Node is a pool of dice, an operation on two nodes, or else a constant.
// A negation is a subtraction from zero.
type Node struct {
	Pool        *Pool
	Op          Op
	Left, Right *Node
	Constant    int
}

// An Op is one of + - * /.
type Op byte

// Apply does the arithmetic. Division rounds toward minus infinity.
func (op Op) Apply(a, b int) int {
	switch op {
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return a * b
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// A Pool is a number of like dice and what is done to them.
type Pool struct {
	Count     int
	Die       Die
	Modifiers []Modifier
	// Counted, when set, makes the result the number of dice within it, not their sum.
	Counted *Range
	// Start and End are offsets in the text, without brackets or tag.
	Start, End int
	// firstModifier saves an allocation.
	firstModifier [1]Modifier
}

// Score is what a die of this value adds to the pool's result.
func (p *Pool) Score(value int) int {
	switch {
	case p.Counted == nil:
		return value
	case p.Counted.Has(value):
		return 1
	}
	return 0
}

// A Modifier changes a pool. Keeps and drops use Count; the others act on the dice within On.
type Modifier struct {
	Action Action
	Count  int
	On     Range
}

// An Action is a kind of modifier.
type Action int

// The actions. Those that keep or drop come first.
const (
	KeepHighest Action = iota
	KeepLowest
	DropHighest
	DropLowest
	RerollOnce
	RerollAlways
	Explode
	Compound
)

// Selects reports whether the modifier keeps or drops.
func (m Modifier) Selects() bool { return m.Action <= DropLowest }

// Drops says how many of the lowest and of the highest dice a keep or drop takes from those standing.
func (m Modifier) Drops(standing int) (lowest, highest int) {
	switch m.Action {
	case KeepHighest:
		return standing - m.Count, 0
	case KeepLowest:
		return 0, standing - m.Count
	case DropHighest:
		return 0, m.Count
	default:
		return m.Count, 0
	}
}

// A Range holds the numbers from Low to High. Every comparison is one.
type Range struct{ Low, High int }

// Has reports whether n is within the range.
func (r Range) Has(n int) bool { return r.Low <= n && n <= r.High }

func compare(sign kind, n int) Range {
	switch sign {
	case '≥', vs:
		return Range{n, math.MaxInt}
	case '>':
		return Range{n + 1, math.MaxInt}
	case '≤':
		return Range{math.MinInt, n}
	case '<':
		return Range{math.MinInt, n - 1}
	}
	return Range{n, n}
}
