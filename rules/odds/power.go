package odds

import "math/big"

// power adds n like dice with J. C. P. Miller's recurrence.
//
// Q = Pⁿ satisfies P·Q′ = n·P′·Q, which gives each count of Q from those before
// it, with a term for each term of P. A die's counts come in flat runs, so both
// sides are first multiplied by (1−x)², which leaves terms only where a run ends:
// three for a fair die of any size.
func (m *meter) power(die poly, n int) poly {
	die = die.trimmed()
	switch {
	case n == 0 || !m.afford(float64(len(die.counts))*4*storeCost(words(die.all))):
		return certain(0)
	case n == 1:
		return die
	}
	terms := recurrence(die, n)
	last := n * (len(die.counts) - 1)
	computed := last
	if die.symmetric() {
		computed = last / 2
	}
	small, size := words(die.all), powerWords(die.all, n)
	perCount := float64(len(terms)+4) * (mulAddCost(small, size) + addCost(small))
	if !m.afford(float64(computed)*perCount + float64(last)*storeCost(size)) {
		return certain(0)
	}

	q := blank(n*die.low, n*die.low+last, raise(die.all, n))
	q.counts[0].Set(raise(&die.counts[0], n))
	var sum, product, divisor, remainder big.Int
	for k := 1; k <= computed; k++ {
		sum.SetInt64(0)
		for i := 0; i < len(terms) && terms[i].back <= k; i++ {
			t := &terms[i]
			sum.Add(&sum, product.Mul(&t.factor, &q.counts[k-t.back]))
			t.factor.Sub(&t.factor, &t.decline)
		}
		q.counts[k].QuoRem(&sum, divisor.Add(&divisor, &die.counts[0]), &remainder)
	}
	for k := computed + 1; k <= last; k++ {
		q.counts[k].Set(&q.counts[last-k])
	}
	return q
}

// A term adds factor times the count that lies back places earlier. Each use takes decline from the factor.
type term struct {
	back            int
	factor, decline big.Int
}

// recurrence returns the terms of U₀·k·Qₖ = Σ (Vᵢ − (k−i)·Uᵢ)·Qₖ₋ᵢ,
// where U is P·(1−x)² and V is n·x·P′·(1−x)².
func recurrence(die poly, n int) []term {
	u, v := blank(0, len(die.counts)+1, die.all).counts, blank(0, len(die.counts)+1, die.all).counts
	var scale big.Int
	for i := range die.counts {
		u[i].Set(&die.counts[i])
		v[i].Mul(&die.counts[i], scale.SetInt64(int64(n*i)))
	}
	for range 2 {
		for i := len(u) - 1; i > 0; i-- {
			u[i].Sub(&u[i], &u[i-1])
			v[i].Sub(&v[i], &v[i-1])
		}
	}
	var terms []term
	for i := 1; i < len(u); i++ {
		if u[i].Sign() != 0 || v[i].Sign() != 0 {
			terms = append(terms, term{back: i, factor: v[i], decline: u[i]})
		}
	}
	return terms
}

func (p poly) symmetric() bool {
	for i := range len(p.counts) / 2 {
		if p.counts[i].Cmp(&p.counts[len(p.counts)-1-i]) != 0 {
			return false
		}
	}
	return true
}
