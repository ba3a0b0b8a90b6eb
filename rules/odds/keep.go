package odds

import "math/big"

// A window is the ranks that a pool keeps, with the number of dice dropped below and above them.
type window struct{ below, kept, above int }

func (w window) dice() int { return w.below + w.kept + w.above }

// keptOf says how many of the highest dice are within the window.
func (w window) keptOf(highest int) int { return min(max(highest-w.above, 0), w.kept) }

// A group is a run of a die's values that score the same, so their order does not matter.
type group struct {
	score int
	ways  big.Int
}

// groups lists them from the highest value down.
func (p poly) groups(score func(int) int) []group {
	var groups []group
	for value := p.high(); value >= p.low; value-- {
		if p.at(value).Sign() == 0 {
			continue
		}
		if len(groups) == 0 || groups[len(groups)-1].score != score(value) {
			groups = append(groups, group{score: score(value)})
		}
		ways := &groups[len(groups)-1].ways
		ways.Add(ways, p.at(value))
	}
	return groups
}

// keep scores a window of any dice. It goes down the values, and placed[n] counts
// the scores of the ways that exactly n dice are higher than the value in hand.
// Each value is either that of the last die kept, or is shown by some more dice.
func (m *meter) keep(die poly, ranks window, score func(int) int) poly {
	n, open := ranks.dice(), ranks.above+ranks.kept
	if !m.afford(float64(len(die.counts)) * storeCost(words(die.all))) {
		return certain(0)
	}
	groups := die.groups(score)
	low, high := groups[0].score, groups[0].score
	for _, g := range groups {
		low, high = min(low, g.score), max(high, g.score)
	}
	if !m.affordKeep(die, ranks, len(groups), high-low) {
		return certain(0)
	}

	result := blank(ranks.kept*low, ranks.kept*high, raise(die.all, n))
	placed := make([]poly, open)
	for i := range placed {
		placed[i] = blank(ranks.keptOf(i)*low, ranks.keptOf(i)*high, raise(die.all, i))
	}
	placed[0].counts[0].SetInt64(1)
	lower := new(big.Int).Set(die.all)
	var factor, scratch, small big.Int
	for _, g := range groups {
		lower.Sub(lower, &g.ways)
		rest := newRemainder(ranks.below, &g.ways, lower)
		for higher := open - 1; higher >= 0; higher-- {
			from := placed[higher].trimmed()
			shift := func(upTo int) int { return (ranks.keptOf(upTo) - ranks.keptOf(higher)) * g.score }
			result.addScaled(from, rest.grow(), shift(open), &scratch)
			factor.SetInt64(1)
			for same := 1; higher+same < open && lower.Sign() > 0 && from.counts[0].Sign() != 0; same++ {
				scratch.Mul(&factor, &g.ways)
				factor.Mul(&scratch, small.SetInt64(int64(n-higher-same+1)))
				factor.Quo(&factor, small.SetInt64(int64(same)))
				placed[higher+same].addScaled(from, &factor, shift(higher+same), &scratch)
			}
		}
	}
	return result
}

func (m *meter) affordKeep(die poly, ranks window, groups, span int) bool {
	n, open := ranks.dice(), ranks.above+ranks.kept
	size := powerWords(die.all, n)
	cost := float64(ranks.kept*span)*storeCost(size) + float64(groups)*remainderCost(size, words(die.all), open)
	for higher := range open {
		// On average a row is half filled. Only the first value finds it empty, and the last adds to no other.
		length, have := float64(ranks.keptOf(higher)*span+1), powerWords(die.all, higher)+float64(n)/128
		gained := powerWords(die.all, (open-higher)/2)
		cost += length * (storeCost(have) + 3*float64(groups))
		cost += float64(groups-1) * length / 2 * mulAddCost(have, powerWords(die.all, n-higher))
		cost += float64(max(groups-2, 0)*(open-higher-1)) * (length/2 + 4) * mulAddCost(have, gained)
	}
	return m.afford(cost)
}

// A remainder counts the ways that the dice not yet placed make one value the last
// kept: none is higher, and no more are lower than the window drops.
type remainder struct {
	dice, dropped int
	same, either  *big.Int
	// count is the answer, and excess the ways that one more die makes too many lower.
	count, excess  *big.Int
	scratch, small big.Int
}

// newRemainder starts with just the dropped dice. One die shows the value in same ways, and less in lower ways.
func newRemainder(dropped int, same, lower *big.Int) *remainder {
	either := new(big.Int).Add(same, lower)
	return &remainder{
		dice: dropped, dropped: dropped, same: same, either: either,
		count: raise(either, dropped), excess: raise(lower, dropped+1),
	}
}

// grow adds one die and returns the count, which holds until the next call.
func (r *remainder) grow() *big.Int {
	r.count.Sub(r.scratch.Mul(r.count, r.either), r.excess)
	r.dice++
	r.scratch.Mul(r.excess, r.same)
	r.scratch.Mul(&r.scratch, r.small.SetInt64(int64(r.dice)))
	r.excess.Quo(&r.scratch, r.small.SetInt64(int64(r.dice-r.dropped)))
	return r.count
}

func remainderCost(size, dieSize float64, steps int) float64 {
	return 800 + 2*mulCost(size, size) + float64(steps)*6*mulAddCost(size, dieSize)
}
