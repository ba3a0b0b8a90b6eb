package odds

import (
	"math"
	"math/big"
	"time"

	"github.com/tableside/tableside/internal/base/notation"
	wording "github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
)

// The reasons that an expression has no odds.
var (
	ErrTooLarge = wording.Error("the exact odds would take too long to work out, but the roll itself still works")
	ErrOrder    = wording.Error("exact odds are not worked out for a reroll or explosion after an explosion, keep or drop, nor for a group's keep of what is kept from an uncertain number of dice, but the roll itself still works")
)

// Of works out an expression's distribution. It refuses one that would take
// more than about a second, counting the time to print all of its Outcomes.
func Of(expr *dice.Expr) (*Distribution, error) {
	m := &meter{left: float64(fullBudget) * (*notation.Expr)(expr).Share()}
	d, err := m.solve(expr)
	if err == nil && !m.afford(float64(len(d.totals))*printCost(words(d.all))) {
		return nil, ErrTooLarge
	}
	return d, err
}

// Within is Of for a caller that cannot wait, and that will not list every outcome.
// The budget is an estimate for native code on a laptop, so the answer never depends on a clock.
func Within(expr *dice.Expr, budget time.Duration) (*Distribution, error) {
	d, _, err := Metered(expr, budget)
	return d, err
}

// Metered is Within for a caller with several expressions and one budget. It also returns how much of that was spent.
func Metered(expr *dice.Expr, budget time.Duration) (*Distribution, time.Duration, error) {
	m := &meter{left: float64(budget)}
	d, err := m.solve(expr)
	return d, budget - time.Duration(max(m.left, 0)), err
}

// Sum returns the distribution of count dice, for a rule that knows its dice are few.
// The count must not be negative, and a die needs a side.
func Sum(count, sides int) *Distribution {
	unlimited := &meter{left: math.MaxFloat64}
	return unlimited.power(unlimited.poly(fair(&notation.Die{Low: 1, High: sides})), count).distribution()
}

func (m *meter) solve(expr *dice.Expr) (*Distribution, error) {
	tree := (*notation.Expr)(expr)
	d := m.node(tree.Root())
	if goal := tree.Goal(); goal != nil && goal.Target != nil {
		margin, wanted := m.combine(&notation.Node{Op: '-'}, d, m.node(goal.Target)), goal.Against(0)
		d.success = margin.Between(wanted.Low, wanted.High)
	}
	if m.err != nil {
		return nil, m.err
	}
	d.goal = expr.Goal()
	return d, nil
}

func (m *meter) node(node *notation.Node) *Distribution {
	switch {
	case m.err != nil:
	case node.Pool != nil:
		return m.pool(node.Pool)
	case node.Choice != nil:
		return m.choice(node.Choice)
	case node.Op != 0:
		return m.combine(node, m.node(node.Left), m.node(node.Right))
	}
	return certain(node.Constant).distribution()
}

func (m *meter) choice(choice *notation.Choice) *Distribution {
	// A sheet's formulas are full of tests that have no dice.
	if value, fixed := choice.Test.Fixed(); fixed && choice.When.Has(value) {
		return m.node(choice.Then)
	} else if fixed {
		return m.node(choice.Else)
	}
	test := m.node(choice.Test)
	var then, otherwise big.Int
	for i, total := range test.totals {
		if choice.When.Has(total) {
			then.Add(&then, &test.counts[i])
		}
	}
	otherwise.Sub(test.all, &then)
	either := mixture{meter: m}
	if then.Sign() > 0 {
		either.add(&then, m.node(choice.Then))
	}
	if otherwise.Sign() > 0 {
		either.add(&otherwise, m.node(choice.Else))
	}
	return either.result()
}

// dense reports whether most numbers in the distribution's span are possible totals.
func (d *Distribution) dense() bool { return d.Max()-d.Min() < 2*len(d.totals) }

func (m *meter) poly(d *Distribution) poly {
	span := d.Max() - d.Min() + 1
	if span == len(d.totals) {
		return poly{low: d.Min(), counts: d.counts, all: d.all}
	}
	if !m.afford(float64(span) * storeCost(1)) {
		return certain(0)
	}
	p := poly{low: d.Min(), counts: make([]big.Int, span), all: d.all}
	for i, total := range d.totals {
		p.at(total).SetBits(d.counts[i].Bits())
	}
	return p
}

func (p poly) distribution() *Distribution {
	d := &Distribution{all: p.all, totals: make([]int, 0, len(p.counts)), counts: p.counts}
	for i := range p.counts {
		if p.counts[i].Sign() != 0 {
			d.totals = append(d.totals, p.low+i)
		}
	}
	if len(d.totals) < len(p.counts) {
		d.counts = make([]big.Int, len(d.totals))
		for i, total := range d.totals {
			d.counts[i].SetBits(p.at(total).Bits())
		}
	}
	return d
}
