package odds

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/tableside/tableside/internal/base/notation"
)

// A cut is what keeps and drops leave of any number of dice. They are ranked from the highest
// down, or if rising from the lowest up. It skips the first few, and then either
// keeps the next edge of them, or keeps all but the last edge.
type cut struct {
	rising, keeps bool
	skip, edge    int
}

func cutOf(modifiers []notation.Modifier) cut {
	var c cut
	for i := range modifiers {
		switch m := &modifiers[i]; {
		case !m.Selects():
		case c.keeps:
			last, first := m.Drops(c.edge)
			if c.rising {
				first, last = last, first
			}
			c.skip, c.edge = c.skip+first, c.edge-first-last
		case m.Action == notation.KeepHighest:
			c.keeps, c.edge = true, m.Count
		case m.Action == notation.KeepLowest:
			c = cut{rising: true, keeps: true, skip: c.edge, edge: m.Count}
		case m.Action == notation.DropHighest:
			c.skip += m.Count
		default:
			c.edge += m.Count
		}
	}
	// Skipping is the dearer of the two ways to drop.
	if !c.keeps && c.skip > c.edge {
		c = cut{rising: true, skip: c.edge, edge: c.skip}
	}
	return c
}

// window is the cut of a known number of dice.
func (c cut) window(dice int) window {
	kept := dice - c.skip - c.edge
	if c.keeps {
		kept = c.edge
	}
	if c.rising {
		return window{c.skip, kept, dice - c.skip - kept}
	}
	return window{dice - c.skip - kept, kept, c.skip}
}

// cut is the cheapest that leaves the window.
func (w window) cut() cut {
	c, far := cut{skip: w.above}, w.below
	if w.below < w.above {
		c, far = cut{rising: true, skip: w.below}, w.above
	}
	if c.keeps, c.edge = w.kept <= far, far; c.keeps {
		c.edge = w.kept
	}
	return c
}

// A sieve scores a cut of dice that are unlike, or uncertain in number.
//
// Say that it keeps the highest k. Take a threshold, and mark the dice that reach it. Where j < k are marked,
// make them up to k with dice of the threshold's value. That is the right total just when the threshold is the
// value of the last die kept. Subtracting the same with the next threshold's marks cancels every other.
// The sources are independent, so for each threshold the ways are a product. A drop is the same from the other end,
// with the made-up dice taken away, and a skip takes a second threshold with a second mark.
type sieve struct {
	table
	cut
	sources []*source
	values  []int
	score   func(int) int
	// sums holds plus and minus, which outlast the table's grids.
	sums        *packing
	plus, minus series
}

func (m *meter) sift(sources []*source, c cut, score func(int) int) poly {
	size := 0.0
	for _, s := range sources {
		size += powerWords(s.each, s.copies)
	}
	if c.keeps && c.edge == 0 || !m.afford(mulCost(size, size)) {
		return certain(0)
	}
	all, values := big.NewInt(1), 0
	for _, s := range sources {
		all, values = all.Mul(all, s.all()), values+len(s.first.totals)
	}
	s := &sieve{table: table{packing: m.packing(all), rows: max(c.edge, 1), columns: max(c.skip, 1)}, cut: c, sources: sources, score: score}
	if c.keeps {
		s.rows += c.skip
	}
	if c.skip == 0 && c.edge == 0 {
		return s.unpacked(s.product(func(value int) (int, int, int) { return 0, 0, score(value) })[0], all)
	}
	s.values = make([]int, 0, values)
	for _, source := range sources {
		s.values = source.values(s.values)
	}
	m.afford(float64(len(s.values)) * lookupCost)
	slices.Sort(s.values)
	if s.values = slices.Compact(s.values); !c.rising {
		slices.Reverse(s.values)
	}
	if c.keeps && c.skip == 0 {
		s.unmarked = new(everything)
	}
	if s.sums = m.packing(all); c.skip == 0 {
		s.thresholds(score, func(int) bool { return false }, 0, &s.plus, &s.minus)
	} else {
		m.each(len(s.values), s.skipTo)
	}
	if m.err != nil {
		return certain(0)
	}
	// Both sums take the same lowest slot, so that they can be subtracted as integers.
	s.sums.add(&s.plus, min(s.plus.low, s.minus.low), oneWord)
	s.sums.add(&s.minus, s.plus.low, oneWord)
	difference := new(big.Int).Sub(s.a.SetBits(s.plus.words), s.b.SetBits(s.minus.words))
	return s.unpacked(series{s.plus.low, difference.Bits()}, all)
}

func (s *sieve) product(mark marking) grid {
	// Sources that cannot bear a mark only multiply the ways.
	idle := uint(1)
	var g grid
	for _, source := range s.sources {
		if ways := source.unmarkedWays(s.unmarked); ways > 0 && bits.Len(ways)+bits.Len(idle) <= bits.UintSize {
			idle *= ways
		} else if g == nil {
			g = s.weigh(source, mark)
		} else {
			g = s.times(g, s.weigh(source, mark))
		}
	}
	if g == nil {
		return s.scalar(s.word(big.Word(idle)))
	}
	if idle > 1 {
		g = s.times(g, s.scalar(s.word(big.Word(idle))))
	}
	return g
}

// before reports whether a die of one value ranks before a die of another.
func (s *sieve) before(a, b int) bool { return a != b && (a < b) == s.rising }

// skipTo takes the ways that the last die skipped has the value of this rank.
// The skipped dice all score as that one does, so they can be taken off at the end.
func (s *sieve) skipTo(rank int) {
	last := s.values[rank]
	score := func(value int) int {
		if s.before(value, last) {
			value = last
		}
		return s.score(value)
	}
	shift := -s.skip * s.score(last)
	s.thresholds(score, func(value int) bool { return s.before(value, last) }, shift, &s.plus, &s.minus)
	s.thresholds(score, func(value int) bool { return !s.before(last, value) }, shift, &s.minus, &s.plus)
}

// thresholds adds the ways in which too few dice are early to fill the skip.
func (s *sieve) thresholds(score func(int) int, early func(int) bool, shift int, plus, minus *series) {
	// A drop counts its ranks from the far end.
	value, sign := func(rank int) int { return s.values[rank] }, 1
	if !s.keeps {
		value, sign = func(rank int) int { return s.values[len(s.values)-1-rank] }, -1
	}
	s.each(len(s.values), func(rank int) {
		// The sums grow more cheaply upward.
		if s.keeps != s.rising {
			rank = len(s.values) - 1 - rank
		}
		threshold := value(rank)
		if rank > 0 && score(threshold) == score(value(rank-1)) {
			return
		}
		switch {
		case s.unmarked == nil:
		case s.rising:
			s.unmarked.Low = threshold
		default:
			s.unmarked.High = threshold
		}
		g := s.product(func(v int) (row, column, adds int) {
			if v != threshold && s.before(v, threshold) == s.keeps {
				row = 1
			}
			if early(v) {
				column = 1
			}
			if (row == 1) == s.keeps {
				adds = score(v)
			}
			return row, column, adds
		})
		for i, cell := range g {
			lacking := sign * (s.rows - i/s.columns)
			if s.sums.add(plus, cell.low+shift+lacking*score(threshold), cell.words); rank > 0 {
				s.sums.add(minus, cell.low+shift+lacking*score(value(rank-1)), cell.words)
			}
		}
		s.wipe()
	})
}
