package odds

import "math/big"

// flat reports whether there is one way to get each value.
func (p poly) flat() bool {
	for i := range p.counts {
		if p.counts[i].BitLen() != 1 {
			return false
		}
	}
	return true
}

// keepFair adds the highest, or the lowest, of fair dice.
//
// Let the last die kept show t, with j dice above it, on the h faces above t.
// Those j dice add (x·(1−xʰ)/(1−x))ʲ to k·t. Each numerator has only j+1 terms,
// and Horner's rule shares the divisions by 1−x, which are running sums, among all t.
func (m *meter) keepFair(die poly, ranks window) poly {
	if ranks.below == 0 {
		return m.keepFair(die.mirrored(), window{below: ranks.above, kept: ranks.kept}).mirrored()
	}
	n, k, sides := ranks.dice(), ranks.kept, len(die.counts)
	size := powerWords(die.all, n)
	perTotal := float64(k)*(addCost(size)+mulAddCost(size, float64(k/256+1))/2) + storeCost(size)
	if !m.afford(float64(k*sides)*perTotal + float64(sides)*remainderCost(size, 1, k)) {
		return certain(0)
	}

	all := raise(die.all, n)
	if k == 1 && all.IsUint64() {
		return highestFair(blank(die.low, die.high(), all), n)
	}
	rests := make([]*remainder, sides)
	for t := range rests {
		rests[t] = newRemainder(ranks.below, &die.counts[t], big.NewInt(int64(t)))
	}
	result := blank(k*die.low, k*die.high(), all)
	counts := result.counts
	choices, signed := binomials(n, k-1), binomials(k-1, k-1)
	for i := 1; i < k; i += 2 {
		signed[i].Neg(&signed[i])
	}
	var weight, product big.Int
	for j := k - 1; j >= 0; j-- {
		for t, rest := range rests {
			weight.Mul(rest.grow(), &choices[j])
			for i, at := 0, k*t+j; i <= j && at < len(counts); i, at = i+1, at+sides-1-t {
				counts[at].Add(&counts[at], product.Mul(&weight, &signed[i]))
			}
		}
		if j > 0 {
			divideByOneMinusX(counts)
			divideByOneMinusX(signed[:j])
		}
	}
	return result
}

// highestFair is the usual case, as in a roll with advantage. The ways to t are those to have no die above t, less those to have none above t−1.
func highestFair(result poly, n int) poly {
	var faces, below uint64
	for t := range result.counts {
		faces++
		atMost := faces
		for range n - 1 {
			atMost *= faces
		}
		result.counts[t].SetUint64(atMost - below)
		below = atMost
	}
	return result
}

func divideByOneMinusX(counts []big.Int) {
	for i := 1; i < len(counts); i++ {
		counts[i].Add(&counts[i], &counts[i-1])
	}
}

// binomials returns the ways to choose 0 to most things out of n.
func binomials(n, most int) []big.Int {
	row := make([]big.Int, most+1)
	row[0].SetInt64(1)
	var small big.Int
	for i := 1; i <= most; i++ {
		row[i].Mul(&row[i-1], small.SetInt64(int64(n-i+1)))
		row[i].Quo(&row[i], small.SetInt64(int64(i)))
	}
	return row
}
