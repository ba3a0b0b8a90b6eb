package odds

import (
	"math/big"

	"github.com/tableside/tableside/internal/base/notation"
)

// A source puts dice on the table, whatever any other does. It is some copies of
// one die, each with the extra dice that it earns, or else one of some hands.
type source struct {
	// first is the die's first value.
	first *Distribution
	// fresh is each extra roll, and is nil unless the explosion applies.
	fresh     *Distribution
	explosion *notation.Modifier
	// clamp holds every value, once all is rolled.
	clamp notation.Range
	// copies is their number, or the most that rolled gives.
	copies int
	rolled *Distribution
	hands  []hand
	// each counts all the ways of one copy.
	each *big.Int
}

// A hand is some dice that stand together.
type hand struct {
	values []int
	ways   *big.Int
}

func single(d *Distribution) *source {
	return &source{first: d, clamp: everything, copies: 1, each: d.all}
}

// explode lets each copy earn extra dice.
func (s *source) explode(fresh *Distribution, explosion *notation.Modifier) *source {
	s.fresh, s.explosion = fresh, explosion
	s.each = new(big.Int).Mul(s.each, raise(fresh.all, notation.MaxExplosions))
	return s
}

func (s *source) all() *big.Int {
	if s.rolled == nil && s.copies == 1 {
		return s.each
	}
	if s.rolled != nil {
		return new(big.Int).Mul(raise(s.each, s.copies), s.rolled.all)
	}
	return raise(s.each, s.copies)
}

// values appends all that a die of the source can show.
func (s *source) values(values []int) []int {
	for _, value := range s.first.totals {
		values = append(values, s.clamp.Nearest(value))
	}
	if s.fresh != nil {
		for _, value := range s.fresh.totals {
			values = append(values, s.clamp.Nearest(value-s.explosion.Penalty))
		}
	}
	return values
}

// unmarkedWays returns all the ways of a single die that shows only these values, if they fit a word, and otherwise 0.
func (s *source) unmarkedWays(values *notation.Range) uint {
	if values == nil || s.copies != 1 || s.rolled != nil || s.fresh != nil || s.hands != nil ||
		len(s.each.Bits()) > 1 || !values.Has(s.first.Min()) || !values.Has(s.first.Max()) {
		return 0
	}
	return uint(s.each.Bits()[0])
}

// A marking says which marks a die of some value bears, and what it adds to the total.
type marking func(value int) (row, column, score int)

// weigh counts the source's ways by their marks and total.
func (t *table) weigh(s *source, mark marking) grid {
	var one grid
	switch {
	case s.hands != nil:
		one = t.weighHands(s.hands, mark)
	case s.fresh != nil:
		one = t.weighExplosions(s, mark)
	default:
		one, _ = t.weighDie(s, s.first, 0, mark)
	}
	if s.rolled == nil {
		return t.raised(one, s.copies)
	}
	// Horner's rule, from the most copies down. Each copy not rolled is made up with all of its ways.
	sum, unrolled, next := t.blank(), big.NewInt(1), len(s.rolled.totals)-1
	t.growing(s.copies+1, func(i int) {
		sum = t.times(sum, one)
		if next >= 0 && s.rolled.totals[next] == s.copies-i {
			t.addProduct(&sum[0], series{words: s.rolled.counts[next].Bits()}, series{words: unrolled.Bits()})
			next--
		}
		unrolled.Mul(unrolled, s.each)
	})
	return sum
}

// weighDie weighs the rolls that end there apart from those that earn another.
func (t *table) weighDie(s *source, die *Distribution, penalty int, mark marking) (stop, again grid) {
	if stop = t.blank(); s.fresh != nil {
		again = t.blank()
	}
	if !t.afford(float64(len(die.totals)) * (markCost + float64(t.slot)*wordCost)) {
		return stop, again
	}
	var blanks big.Word
	quick := t.unmarked != nil && s.fresh == nil && len(die.all.Bits()) == 1
	for i, value := range die.totals {
		if quick && t.unmarked.Has(value) {
			blanks += die.counts[i].Bits()[0]
			continue
		}
		g := stop
		if s.fresh != nil && s.explosion.On.Has(value) {
			g = again
		}
		row, column, score := mark(s.clamp.Nearest(value - penalty))
		if row >= t.rows || column >= t.columns {
			continue
		}
		cell, ways := &g[row*t.columns+column], die.counts[i].Bits()
		if len(cell.words) == 0 && score != 0 {
			// The values still to come mostly follow this one, a slot each.
			cell.words = t.zeros((len(die.totals)-i)*t.slot + spill)[:0]
		}
		// A value that follows straight on is the usual case, and needs no arithmetic.
		if end := len(cell.words); end > 0 && end == score-cell.low && end < cap(cell.words) && t.slot == 1 {
			cell.words = append(cell.words, ways[0])
		} else if target := t.room(cell, score, len(die.all.Bits())); target != nil {
			// No sum of counts outgrows all, so nothing spills.
			addWords(target, ways, 1)
		}
	}
	if blanks > 0 {
		stop[0] = series{words: t.word(blanks)}
	}
	return stop, again
}

// weighExplosions adds up the runs of each length. Each roll not taken is made up with all of its ways.
func (t *table) weighExplosions(s *source, mark marking) grid {
	firstStop, run := t.weighDie(s, s.first, 0, mark)
	stop, again := t.weighDie(s, s.fresh, s.explosion.Penalty, mark)
	untaken := raise(s.fresh.all, notation.MaxExplosions)
	sum, runs := t.times(firstStop, t.scalar(untaken.Bits())), t.blank()
	// Runs of one face lie far apart, so they are cheaper to take one by one than as a series.
	apart := s.fresh.count(s.explosion.On.Low, s.explosion.On.High).BitLen() == 1
	for range notation.MaxExplosions {
		padded := t.times(run, t.scalar(untaken.Quo(untaken, s.fresh.all).Bits()))
		if apart {
			t.addTimes(sum, padded, stop)
		} else {
			t.addTimes(runs, padded, t.scalar(oneWord))
		}
		run = t.times(run, again)
	}
	// The longest run ends without a roll that stops it.
	return t.addTimes(t.addTimes(sum, runs, stop), run, t.scalar(oneWord))
}

func (t *table) weighHands(hands []hand, mark marking) grid {
	g := t.blank()
	for _, h := range hands {
		t.afford(float64(len(h.values)) * markCost)
		rows, columns, total := 0, 0, 0
		for _, value := range h.values {
			row, column, score := mark(value)
			rows, columns, total = rows+row, columns+column, total+score
		}
		if rows < t.rows && columns < t.columns {
			t.add(&g[rows*t.columns+columns], total, h.ways.Bits())
		}
	}
	return g
}

// hands lists what a keep or drop can leave of like dice. Their order is ignored, which leaves far fewer than the rolls.
func (m *meter) hands(s *source, ranks window) (hands []hand) {
	n, die := ranks.dice(), s.first
	count := 1.0
	for i := range n {
		count *= float64(len(die.totals)+i) / float64(i+1)
	}
	if !m.afford(count * float64(n+4) * storeCost(powerWords(die.all, n))) {
		return []hand{{ways: big.NewInt(1)}}
	}
	values := make([]int, n)
	var deal func(dealt, lowest int, ways *big.Int)
	deal = func(dealt, lowest int, ways *big.Int) {
		if dealt == n {
			hands = append(hands, hand{append([]int(nil), values[ranks.below:n-ranks.above]...), ways})
		}
		for rank := lowest; rank < len(die.totals) && dealt < n; rank++ {
			more := ways
			for same := 1; dealt+same <= n; same++ {
				values[dealt+same-1] = s.clamp.Nearest(die.totals[rank])
				more = new(big.Int).Mul(more, &die.counts[rank])
				more.Quo(more.Mul(more, big.NewInt(int64(dealt+same))), big.NewInt(int64(same)))
				deal(dealt+same, rank+1, more)
			}
		}
	}
	deal(0, 0, big.NewInt(1))
	return hands
}
