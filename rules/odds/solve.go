package odds

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/internal/notation"
)

// The reasons that an expression has no odds.
var (
	ErrTooLarge = errors.New("the exact odds would take too long to work out, but the roll itself still works")
	ErrOrder    = errors.New("exact odds are not worked out for a keep or drop after “!”, nor for a reroll or " +
		"explosion after an explosion, keep or drop, but the roll itself still works")
)

// Of works out an expression's distribution. It refuses one that would take
// more than about a second, counting the time to print all of its Outcomes.
func Of(expr *dice.Expr) (*Distribution, error) {
	work := &meter{left: float64(fullBudget)}
	d, err := work.solve(expr)
	if err != nil {
		return nil, err
	}
	if !work.afford(float64(len(d.totals)) * printCost(words(d.all))) {
		return nil, ErrTooLarge
	}
	return d, nil
}

// Within is Of for a caller that cannot wait, and that will not list every outcome.
// The budget is an estimate for native code on a laptop, so the answer never depends on a clock.
func Within(expr *dice.Expr, budget time.Duration) (*Distribution, error) {
	return (&meter{left: float64(budget)}).solve(expr)
}

// Sum returns the distribution of count dice, for a rule that knows its dice are few.
// The count must not be negative, and a die needs a side.
func Sum(count, sides int) *Distribution {
	unlimited := &meter{left: math.Inf(1)}
	return unlimited.power(fair(notation.Die{Low: 1, High: sides}), count).distribution()
}

func (m *meter) solve(expr *dice.Expr) (*Distribution, error) {
	d := m.node((*notation.Expr)(expr).Root())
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
		return m.pool(node.Pool).distribution()
	case node.Op != 0:
		return m.combine(node.Op, m.node(node.Left), m.node(node.Right))
	}
	return certain(node.Constant).distribution()
}

func (m *meter) combine(op notation.Op, a, b *Distribution) *Distribution {
	if (op == '+' || op == '-') && a.dense() && b.dense() {
		right := b.poly()
		if op == '-' {
			right = right.mirrored()
		}
		return m.multiply(a.poly(), right).distribution()
	}
	return m.pairwise(op, a, b)
}

// pairwise tries each total of a with each total of b.
func (m *meter) pairwise(op notation.Op, a, b *Distribution) *Distribution {
	pairs := float64(len(a.totals)) * float64(len(b.totals))
	distinct := pairs
	if op == '/' {
		distinct = min(pairs, 2*float64(max(-a.Min(), a.Max()))+1)
	}
	size := words(a.all) + words(b.all)
	if !m.afford(pairs*(lookupCost+mulAddCost(words(a.all), words(b.all))) + distinct*(entryCost+storeCost(size))) {
		return a
	}
	counts := map[int]*big.Int{}
	d := &Distribution{all: new(big.Int).Mul(a.all, b.all)}
	var product big.Int
	for i, left := range a.totals {
		for j, right := range b.totals {
			total := op.Apply(left, right)
			count := counts[total]
			if count == nil {
				count = new(big.Int)
				counts[total], d.totals = count, append(d.totals, total)
			}
			count.Add(count, product.Mul(&a.counts[i], &b.counts[j]))
		}
	}
	slices.Sort(d.totals)
	d.counts = make([]big.Int, len(d.totals))
	for i, total := range d.totals {
		d.counts[i].SetBits(counts[total].Bits())
	}
	return d
}

// dense reports whether most numbers in the distribution's span are possible totals.
func (d *Distribution) dense() bool { return d.Max()-d.Min() < 2*len(d.totals) }

func (d *Distribution) poly() poly {
	p := poly{low: d.Min(), counts: make([]big.Int, d.Max()-d.Min()+1), all: d.all}
	for i, total := range d.totals {
		p.at(total).SetBits(d.counts[i].Bits())
	}
	return p
}

func (p poly) distribution() *Distribution {
	d := &Distribution{all: p.all, totals: make([]int, 0, len(p.counts)), counts: make([]big.Int, len(p.counts))}
	for i := range p.counts {
		if p.counts[i].Sign() != 0 {
			d.counts[len(d.totals)].SetBits(p.counts[i].Bits())
			d.totals = append(d.totals, p.low+i)
		}
	}
	d.counts = d.counts[:len(d.totals)]
	return d
}
