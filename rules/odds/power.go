package odds

import "math/big"

// smallPower is in words.
const smallPower = 400

// power adds n like dice with J. C. P. Miller's recurrence.
//
// Q = Pⁿ satisfies P·Q′ = n·P′·Q, which gives each count of Q from those before
// it, with a term for each term of P. A die's counts come in flat runs, so both
// sides are first multiplied by (1−x)², which leaves terms only where a run ends:
// three for a fair die of any size. Any echoes thin the terms further.
func (m *meter) power(die poly, n int, echoes ...echo) poly {
	die = die.trimmed()
	if n == 1 && m.afford(float64(len(die.counts))*storeCost(words(die.all))) {
		return die
	}
	if n == 0 || !m.afford(float64(len(die.counts))*4*storeCost(words(die.all))) {
		return certain(0)
	}
	// A small power is quicker as one integer's.
	if size := powerWords(die.all, n); float64(n*len(die.counts))*size < smallPower {
		all := raise(die.all, n)
		t := table{packing: m.packing(all), rows: 1, columns: 1}
		return t.unpacked(t.raised(grid{t.packed(die)}, n)[0], all)
	}
	first, terms := recurrence(die, n, append(echoes, echo{back: 1, ratio: 1}))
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
		q.counts[k].QuoRem(&sum, divisor.Add(&divisor, first), &remainder)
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

// An echo is the polynomial ratio − x^back. Multiplying by it cancels
// each count that is the one back places earlier, divided by ratio.
type echo struct{ back, ratio int }

// recurrence returns U₀ and the terms of U₀·k·Qₖ = Σ (Vᵢ − (k−i)·Uᵢ)·Qₖ₋ᵢ,
// where U is P, and V is n·x·P′, each times the square of every echo.
func recurrence(die poly, n int, echoes []echo) (first *big.Int, terms []term) {
	last := len(die.counts) - 1
	for _, e := range echoes {
		last += 2 * e.back
	}
	u, v := blank(0, last, die.all).counts, blank(0, last, die.all).counts
	var scale big.Int
	for i := range die.counts {
		u[i].Set(&die.counts[i])
		v[i].Mul(&die.counts[i], scale.SetInt64(int64(n*i)))
	}
	for _, e := range echoes {
		scale.SetInt64(int64(e.ratio))
		for _, counts := range [][]big.Int{u, u, v, v} {
			for i := last; i >= 0; i-- {
				if counts[i].Mul(&counts[i], &scale); i >= e.back {
					counts[i].Sub(&counts[i], &counts[i-e.back])
				}
			}
		}
	}
	for i := 1; i <= last; i++ {
		if u[i].Sign() != 0 || v[i].Sign() != 0 {
			terms = append(terms, term{back: i, factor: v[i], decline: u[i]})
		}
	}
	return &u[0], terms
}

func (p poly) symmetric() bool {
	for i := range len(p.counts) / 2 {
		if p.counts[i].Cmp(&p.counts[len(p.counts)-1-i]) != 0 {
			return false
		}
	}
	return true
}
