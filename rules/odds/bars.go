package odds

import (
	"math/big"
)

// A Bar is one column of a chart: the totals from Low to High, and their chance to about 16 decimal places.
type Bar struct {
	Low, High int
	Chance    float64
}

// faint is the chance of a tail that is too thin to draw.
const faint = 1e-4

// Bars lays the distribution out in at most limit bars of equal width, without
// reducing any fraction. When not every total can have a bar, a tail rarer than
// 1 in 10,000 is folded into the bar at that end.
func (d *Distribution) Bars(limit int) []Bar {
	limit = max(limit, 1)
	step := d.step()
	low, high := d.Min(), d.Max()
	if (high-low)/step >= limit {
		low, high = d.bulk()
	}
	width := ((high-low)/step/limit + 1) * step
	bars := make([]Bar, (high-low)/width+1)
	for i := range bars {
		bars[i] = Bar{Low: low + i*width, High: low + (i+1)*width - step}
	}
	bars[0].Low, bars[len(bars)-1].High = d.Min(), d.Max()
	for i, bar := range bars {
		bars[i].Chance = d.rounded(d.count(bar.Low, bar.High))
	}
	return bars
}

// step is the largest spacing that reaches every total, such as 10 for d6×10.
func (d *Distribution) step() int {
	step := 0
	for _, total := range d.totals {
		for gap := total - d.Min(); gap != 0 && step != 1; {
			step, gap = gap, step%gap
		}
	}
	return max(step, 1)
}

// bulk returns the range of totals that is left without the faint tails.
func (d *Distribution) bulk() (low, high int) {
	edge := new(big.Int).Quo(d.all, big.NewInt(1/faint))
	first, last := 0, len(d.totals)-1
	for tail := new(big.Int); tail.Add(tail, &d.counts[first]).Cmp(edge) < 0; {
		first++
	}
	for tail := new(big.Int); tail.Add(tail, &d.counts[last]).Cmp(edge) < 0; {
		last--
	}
	return d.totals[first], d.totals[last]
}

// rounded divides the leading bits alone, since the whole numbers may be too large for a float.
func (d *Distribution) rounded(count *big.Int) float64 {
	excess := uint(max(d.all.BitLen()-63, 0))
	leading := func(n *big.Int) float64 { return float64(new(big.Int).Rsh(n, excess).Int64()) }
	return leading(count) / leading(d.all)
}
