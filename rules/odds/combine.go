package odds

import (
	"math/big"
	"slices"

	"github.com/tableside/tableside/internal/base/notation"
)

// combine does a node's operation on two independent values.
func (m *meter) combine(node *notation.Node, a, b *Distribution) *Distribution {
	switch op := node.Op; {
	case m.err != nil:
		return a
	case node.Exact:
	case op == notation.Min || op == notation.Max:
		return m.extreme(a, b, op == notation.Min)
	case (op == '+' || op == '-') && len(b.totals) == 1:
		return m.shifted(a, op.Apply(0, b.Min()))
	case op == '+' && a.dense() && b.dense():
		return m.multiply(m.poly(a), m.poly(b)).distribution()
	case op == '-' && a.dense() && b.dense():
		return m.multiply(m.poly(a), m.poly(b).mirrored()).distribution()
	}
	return m.pairwise(node, a, b)
}

// shifted adds a bonus, which changes no count.
func (m *meter) shifted(d *Distribution, bonus int) *Distribution {
	m.afford(float64(len(d.totals)) * wordCost)
	moved := &Distribution{totals: make([]int, len(d.totals)), counts: d.counts, all: d.all}
	for i, total := range d.totals {
		moved.totals[i] = total + bonus
	}
	return moved
}

// pairwise tries each total of a with each total of b.
func (m *meter) pairwise(node *notation.Node, a, b *Distribution) *Distribution {
	pairs := float64(len(a.totals)) * float64(len(b.totals))
	distinct, lookup := pairs, float64(lookupCost)
	if node.Exact {
		lookup *= 4
	} else if node.Op == '/' {
		distinct = min(pairs, 2*float64(max(-a.Min(), a.Max()))+1)
	}
	size := words(a.all) + words(b.all)
	if !m.afford(pairs*(lookup+mulAddCost(words(a.all), words(b.all))) + distinct*(entryCost+storeCost(size))) {
		return a
	}
	all := new(big.Int).Mul(a.all, b.all)
	if node.Op == '*' && !node.Exact && len(all.Bits()) == 1 {
		corners := []int{a.Min() * b.Min(), a.Min() * b.Max(), a.Max() * b.Min(), a.Max() * b.Max()}
		if low, high := slices.Min(corners), slices.Max(corners); float64(high)-float64(low) < 4*pairs {
			return smallProduct(a, b, low, high, all)
		}
	}
	var counts tally
	var product big.Int
	for i := range a.totals {
		for j := range b.totals {
			counts.add(node.Apply(a.value(i), b.value(j)), product.Mul(&a.counts[i], &b.counts[j]))
		}
	}
	return counts.distribution(all)
}

// smallProduct multiplies values whose products lie close together, from low to high, and whose counts each fit a word.
func smallProduct(a, b *Distribution, low, high int, all *big.Int) *Distribution {
	ways, d := make([]big.Word, high-low+1), &Distribution{all: all}
	for i, one := range a.totals {
		times := a.counts[i].Bits()[0]
		for j, other := range b.totals {
			ways[one*other-low] += times * b.counts[j].Bits()[0]
		}
	}
	for at, count := range ways {
		if count > 0 {
			d.totals = append(d.totals, low+at)
		}
	}
	d.counts = make([]big.Int, len(d.totals))
	for i, total := range d.totals {
		d.counts[i].SetBits(ways[total-low : total-low+1 : total-low+1])
	}
	return d
}

func (d *Distribution) value(i int) notation.Fraction {
	if d.unders == nil {
		return notation.Whole(d.totals[i])
	}
	return notation.Fraction{Over: d.totals[i], Under: d.unders[i]}
}

// extreme takes the higher of two values, or the lower, in one sweep toward that end.
func (m *meter) extreme(a, b *Distribution, lower bool) *Distribution {
	all := new(big.Int).Mul(a.all, b.all)
	most := len(a.totals) + len(b.totals)
	if !m.afford(float64(most) * (mulAddCost(words(a.all), words(b.all)) + storeCost(words(all)))) {
		return a
	}
	d := &Distribution{all: all, totals: make([]int, 0, most), counts: blank(1, most, all).counts}
	sides, step := [2]*Distribution{a, b}, 1
	var next [2]int
	if lower {
		next, step = [2]int{len(a.totals) - 1, len(b.totals) - 1}, -1
	}
	spent := func(side int) bool { return next[side] < 0 || next[side] == len(sides[side].totals) }
	var passed [2]big.Int
	var product big.Int
	for !spent(0) || !spent(1) {
		side := 0
		if spent(0) || !spent(1) && step*b.totals[next[1]] < step*a.totals[next[0]] {
			side = 1
		}
		total, ways := sides[side].totals[next[side]], &sides[side].counts[next[side]]
		if product.Mul(ways, &passed[1-side]).Sign() > 0 {
			if len(d.totals) == 0 || d.Max() != total {
				d.totals = append(d.totals, total)
			}
			count := &d.counts[len(d.totals)-1]
			count.Add(count, &product)
		}
		passed[side].Add(&passed[side], ways)
		next[side] += step
	}
	if d.counts = d.counts[:len(d.totals)]; lower {
		slices.Reverse(d.totals)
		slices.Reverse(d.counts)
	}
	return d
}

// mapped replaces each total. Either they keep their order, or they are a count's few scores.
func (m *meter) mapped(d *Distribution, score func(int) int) *Distribution {
	if !slices.ContainsFunc(d.totals, func(total int) bool { return score(total) != total }) ||
		!m.afford(float64(len(d.totals))*(lookupCost+storeCost(words(d.all)))) {
		return d
	}
	scores := make([]int, len(d.totals))
	for i, total := range d.totals {
		scores[i] = score(total)
	}
	slices.Sort(scores)
	scores = slices.Compact(scores)
	counts := blank(1, len(scores), d.all).counts
	for i, total := range d.totals {
		at, _ := slices.BinarySearch(scores, score(total))
		counts[at].Add(&counts[at], &d.counts[i])
	}
	return &Distribution{totals: scores, counts: counts, all: d.all}
}

// A mixture is one of several distributions, chosen by their weights.
type mixture struct {
	*meter
	weights []*big.Int
	parts   []*Distribution
}

func (x *mixture) add(weight *big.Int, part *Distribution) {
	x.afford(float64(len(part.totals)) * (lookupCost + entryCost + storeCost(words(part.all)+words(weight))))
	x.weights, x.parts = append(x.weights, weight), append(x.parts, part)
}

func (x *mixture) result() *Distribution {
	var weights, factor, product big.Int
	common := big.NewInt(1)
	for i, part := range x.parts {
		if !x.afford(printCost(max(words(common), words(part.all)))) {
			return part
		}
		weights.Add(&weights, x.weights[i])
		common.Mul(common, factor.Quo(part.all, factor.GCD(nil, nil, common, part.all)))
	}
	var counts tally
	for i, part := range x.parts {
		factor.Mul(factor.Quo(common, part.all), x.weights[i])
		if !x.afford(float64(len(part.totals)) * mulAddCost(words(&factor), words(part.all))) {
			return part
		}
		for j := range part.totals {
			counts.add(part.value(j), product.Mul(&part.counts[j], &factor))
		}
	}
	return counts.distribution(common.Mul(common, &weights))
}

// A tally counts values that come in any order.
type tally struct {
	counts map[notation.Fraction]*big.Int
	values []notation.Fraction
}

func (t *tally) add(value notation.Fraction, ways *big.Int) {
	count := t.counts[value]
	if count == nil {
		if count = new(big.Int); t.counts == nil {
			t.counts = map[notation.Fraction]*big.Int{}
		}
		t.counts[value], t.values = count, append(t.values, value)
	}
	count.Add(count, ways)
}

func (t *tally) distribution(all *big.Int) *Distribution {
	size := len(t.values)
	d := &Distribution{all: all, totals: make([]int, size), unders: make([]int, size), counts: make([]big.Int, size)}
	for i, value := range t.values {
		d.totals[i], d.unders[i] = value.Over, value.Under
	}
	if slices.Max(d.unders) == 1 {
		d.unders = nil
		slices.Sort(d.totals)
	}
	for i := range d.counts {
		d.counts[i].SetBits(t.counts[d.value(i)].Bits())
	}
	return d
}
