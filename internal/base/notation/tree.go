// Package notation parses dice notation into the one tree that both the roller and the odds read.
//
// Whatever could go wrong in a roll is refused here, so a tree always has a result.
package notation

import (
	"cmp"
	"math"

	"github.com/tableside/tableside/internal/base/words"
)

// The limits of one expression.
const (
	MaxDice       = 1000
	MaxSides      = 10_000
	MaxOwnFaces   = 100
	MaxFace       = 1_000_000_000
	MaxRolls      = 20
	MaxLength     = 500
	MaxDepth      = 32
	MaxResult     = 1 << 53
	MaxExplosions = 20
)

// An Expr is one parsed roll. Its fields are private so that package dice can export the type.
type Expr struct {
	text string
	root *Node
	goal *Comparison
	// notes is nil for most rolls, which keeps them small.
	notes *notes
	// What is rolled lies from start to end in the text.
	start, end int
	// The roll is made times over, and then next is.
	times int
	next  *Expr
	// others counts the rolls whose odds are worked out along with its own.
	others int
	// These hold a usual tree, such as that of 4d6kh3+2, so that parsing it allocates once.
	firstNodes [3]Node
	firstPool  Pool
}

// Among returns the expression as one of count rolls, which divide the time for their odds equally.
func (e *Expr) Among(count int) *Expr {
	one := *e
	one.others = count - 1
	return &one
}

// Share is its part of the time for odds.
func (e *Expr) Share() float64 { return 1 / float64(e.others+1) }

type notes struct {
	own, label string
	outcomes   []Outcome
	hints      []Hint
	exact      Fraction
}

var noNotes notes

func (e *Expr) noted() *notes {
	if e.notes == nil {
		return &noNotes
	}
	return e.notes
}

// note returns the notes to write in.
func (e *Expr) note() *notes {
	if e.notes == nil {
		e.notes = &notes{}
	}
	return e.notes
}

// addLabel joins one after the dice to any before them.
func (e *Expr) addLabel(label string) {
	if e.Label() != "" && label != "" {
		e.notes.label += ": "
	}
	e.note().label += label
}

// Text is all that was written, which every offset refers to.
func (e *Expr) Text() string { return e.text }

// Own is the text of this roll, without any others.
func (e *Expr) Own() string { return cmp.Or(e.noted().own, e.text) }

// Root is the arithmetic that gives the total.
func (e *Expr) Root() *Node { return e.root }

// Goal is nil unless the total is compared.
func (e *Expr) Goal() *Comparison { return e.goal }

// Label is the text after "#".
func (e *Expr) Label() string { return e.noted().label }

// Outcomes are the named ranges, in the order written.
func (e *Expr) Outcomes() []Outcome { return e.noted().outcomes }

// Hints point out what other tools would read differently.
func (e *Expr) Hints() []Hint { return e.noted().hints }

// Span gives the offsets of the arithmetic in the text, with any rolled target.
func (e *Expr) Span() (start, end int) { return e.start, e.end }

// Check turns a count of one die into a comparison of its face. It returns nil for any other roll.
func (e *Expr) Check() *Expr {
	pool := e.root.Pool
	if pool == nil || pool.Counted == nil || pool.Failed != nil || !pool.Single() || e.goal != nil || e.Outcomes() != nil {
		return nil
	}
	check, face := *e, *pool
	face.Counted, face.End = nil, pool.countStart
	check.root, check.goal = &Node{Pool: &face}, pool.Counted
	if pool.Counted.Target == nil && e.end == pool.End {
		check.end = face.End
	}
	return &check
}

// A Hint says how a text was read. Other is the whole text as another tool reads it, or empty.
type Hint struct{ Text, Other string }

// An Outcome is the name of some totals.
type Outcome struct {
	Name      string
	Low, High int
}

// A Node is a pool of dice, a choice, an operation on two nodes, or else a constant.
// A negation is a subtraction from zero, and a function of one value has zero on its right.
type Node struct {
	Pool        *Pool
	Choice      *Choice
	Left, Right *Node
	Constant    int
	Op          Op
	// Exact marks an operation inside a rounding, where a value may be a fraction.
	Exact bool
	// under bounds what the value is divided by. It is nil for a whole number.
	under *bounds
	// name is the place, counted from 1, of the name in a formula that the constant stands in for.
	name int
}

// A Choice is Then if the value of Test is When, and otherwise Else.
type Choice struct {
	Test, Then, Else *Node
	When             Range
}

// An Op is one of + - * /, or one of the constants.
type Op byte

// The functions. A rounding applies to the two parts of a fraction.
const (
	Min Op = iota + 1
	Max
	Abs
	Floor
	Ceil
	Round
)

func (op Op) rounds() bool { return Floor <= op && op <= Round }

// Apply does the arithmetic. Division rounds toward minus infinity.
func (op Op) Apply(a, b int) int {
	switch op {
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return a * b
	case Min:
		return min(a, b)
	case Max:
		return max(a, b)
	case Abs:
		return max(a, -a)
	case Ceil:
		a += b - 1
	case Round:
		a, b = 2*a+b, 2*b
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// A Fraction is in lowest terms, with Under above zero.
type Fraction struct{ Over, Under int }

// Whole returns a whole number as a fraction.
func Whole(n int) Fraction { return Fraction{n, 1} }

// Apply does the node's operation on the values of its two sides.
func (n *Node) Apply(a, b Fraction) Fraction {
	switch {
	case !n.Exact:
		return Whole(n.Op.Apply(a.Over, b.Over))
	case n.Op.rounds():
		return Whole(n.Op.Apply(a.Over, a.Under))
	case n.Op == '*':
		return lowestTerms(a.Over*b.Over, a.Under*b.Under)
	case n.Op == '/':
		return lowestTerms(a.Over*b.Under, a.Under*b.Over)
	}
	return lowestTerms(n.Op.Apply(a.Over*b.Under, b.Over*a.Under), a.Under*b.Under)
}

func lowestTerms(over, under int) Fraction {
	common := gcd(over, under)
	if (common < 0) != (under < 0) {
		common = -common
	}
	return Fraction{over / common, under / common}
}

// A Comparison holds the values that match a target: Range, or if Target is rolled, what Against gives.
type Comparison struct {
	Range
	Target *Node
	sign   kind
}

// Against returns the values that match a target of this value.
func (c *Comparison) Against(target int) Range {
	switch c.sign {
	case '≥', vs, 't':
		return Range{target, math.MaxInt}
	case '>':
		return Range{target + 1, math.MaxInt}
	case '≤':
		return Range{math.MinInt, target}
	case '<':
		return Range{math.MinInt, target - 1}
	}
	return Range{target, target}
}

func (c *Comparison) wantsLow() bool { return c != nil && (c.sign == '<' || c.sign == '≤') }

// A Range holds the numbers from Low to High.
type Range struct{ Low, High int }

// Has reports whether n is within the range.
func (r Range) Has(n int) bool { return r.Low <= n && n <= r.High }

// Nearest returns the number within the range that is nearest to n.
func (r Range) Nearest(n int) int { return min(max(n, r.Low), r.High) }

func (r Range) meets(other Range) bool { return r.Low <= other.High && other.Low <= r.High }

func (r Range) holds(other Range) bool { return r.Low <= other.Low && other.High <= r.High }

func (r Range) joined(other Range) Range {
	return Range{min(r.Low, other.Low), max(r.High, other.High)}
}

// String describes the range as a comparison gave it.
func (r Range) String() string {
	switch {
	case r.High == math.MaxInt:
		return words.T("{number} or more", "number", r.Low)
	case r.Low == math.MinInt:
		return words.T("{number} or less", "number", r.High)
	}
	return words.T("exactly {number}", "number", r.Low)
}
