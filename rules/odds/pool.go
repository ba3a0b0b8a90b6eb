package odds

import (
	"math"
	"math/big"
	"slices"
	"sort"

	"github.com/tableside/tableside/internal/base/notation"
)

var everything = notation.Range{Low: math.MinInt, High: math.MaxInt}

func (m *meter) pool(pool *notation.Pool) *Distribution {
	// Most dice are plain, and in a group each is a pool.
	if pool.Members == nil && pool.Count == 1 && pool.Rolled == nil && len(pool.Modifiers) == 0 && pool.Counted == nil {
		m.afford(float64(pool.Die.Sides()) * storeCost(1))
		return fair(&pool.Die)
	}
	parts := independent(pool)
	sources := make([][]*source, len(parts))
	for i, part := range parts {
		sources[i] = m.sources(part)
	}
	scored := func(counted notation.Range) *Distribution {
		score := func(value int) int { return pool.Score(counted, value) }
		sum := m.scored(parts[0], sources[0], score)
		for i := 1; i < len(parts); i++ {
			sum = m.combine(&notation.Node{Op: '+'}, sum, m.scored(parts[i], sources[i], score))
		}
		return sum
	}
	switch {
	case pool.Counted == nil:
		return scored(everything)
	case pool.Counted.Target == nil:
		return scored(pool.Counted.Range)
	}
	targets, counts := m.node(pool.Counted.Target), mixture{meter: m}
	m.each(len(targets.totals), func(i int) {
		counts.add(&targets.counts[i], scored(pool.Counted.Against(targets.totals[i])))
	})
	return counts.result()
}

// independent splits a group into its terms, unless it ranks the dice of one against another's.
func independent(pool *notation.Pool) []*notation.Pool {
	if !pool.Loose || len(pool.Members) > 1 && len(pool.Modifiers) > 0 {
		return []*notation.Pool{pool}
	}
	parts := make([]*notation.Pool, len(pool.Members))
	for i, member := range pool.Members {
		part := *member.Pool
		part.Modifiers, part.Counted = append(slices.Clip(part.Modifiers), pool.Modifiers...), pool.Counted
		parts[i] = &part
	}
	return parts
}

func (m *meter) sources(pool *notation.Pool) []*source {
	if pool.Members == nil {
		return []*source{m.source(pool)}
	}
	sources := make([]*source, len(pool.Members))
	for i, member := range pool.Members {
		if !pool.Loose || member.Pool.Single() {
			sources[i] = single(m.node(member))
			continue
		}
		s, c := m.source(member.Pool), cutOf(member.Pool.Modifiers)
		switch sources[i] = s; {
		case c == cut{} || m.err != nil:
		case s.rolled != nil || s.fresh != nil:
			m.err = ErrOrder
		default:
			s.hands, s.each, s.copies = m.hands(s, c.window(s.copies)), s.all(), 1
		}
	}
	return sources
}

// source takes rerolls, then one explosion, then keeps and drops, with clamps anywhere. In that order
// the dice stay alike and independent until the keeps, which only choose among ranks. A clamp keeps their order.
func (m *meter) source(pool *notation.Pool) *source {
	if pool.Count == 0 || !m.afford(float64(pool.Die.Sides())*storeCost(1)) {
		return &source{first: certain(0).distribution(), each: big.NewInt(1)}
	}
	fresh := fair(&pool.Die)
	s, settled := single(fresh), false
	for i := range pool.Modifiers {
		switch modifier := &pool.Modifiers[i]; {
		case modifier.Rolls() && settled:
			m.err = ErrOrder
		case modifier.Selects():
			settled = true
		case modifier.Action == notation.Clamp && s.fresh != nil:
			s.clamp = notation.Range{Low: modifier.On.Nearest(s.clamp.Low), High: modifier.On.Nearest(s.clamp.High)}
		case modifier.Action == notation.Clamp:
			s = single(m.mapped(s.first, modifier.On.Nearest))
		case modifier.Action == notation.Explode:
			s, settled = s.explode(fresh, modifier), true
		case modifier.Action == notation.Compound:
			s, settled = single(m.sift([]*source{s.explode(fresh, modifier)}, cut{}, itself).distribution()), true
		default:
			s = single(m.reroll(s.first, fresh, modifier))
		}
	}
	if s.copies = pool.Count; pool.Rolled != nil {
		s.rolled = m.node(pool.Rolled)
		s.copies = max(s.rolled.Max(), 0)
	}
	return s
}

func itself(value int) int { return value }

// scored picks the quickest method that fits.
func (m *meter) scored(pool *notation.Pool, sources []*source, score func(int) int) *Distribution {
	if m.err != nil {
		return certain(0).distribution()
	}
	c, dice, fixed := cutOf(pool.Modifiers), 0, true
	for _, s := range sources {
		dice, fixed = dice+s.copies, fixed && s.rolled == nil && s.fresh == nil && s.hands == nil
	}
	if fixed {
		c = c.window(dice).cut()
	}
	switch s := sources[0]; {
	case c.keeps && c.edge == 0:
		return certain(0).distribution()
	case c.skip == 0 && c.edge == 0:
		sum := m.sum(pool, s, score)
		for _, s := range sources[1:] {
			sum = m.combine(&notation.Node{Op: '+'}, sum, m.sum(pool, s, score))
		}
		return sum
	case fixed && len(sources) == 1:
		ranks, die := c.window(dice), m.poly(s.first)
		if pool.Counted == nil && die.flat() && c.skip == 0 {
			return m.keepFair(die, ranks).distribution()
		}
		return m.keep(die, ranks, score).distribution()
	case fixed && dice == len(sources) && c.skip == 0 && c.window(dice).kept == 1 && !slices.ContainsFunc(sources, several):
		best := s.first
		for _, s := range sources[1:] {
			best = m.extreme(best, s.first, c.rising)
		}
		return m.mapped(best, score)
	}
	return m.sift(sources, c, score).distribution()
}

func several(s *source) bool { return s.copies != 1 }

// sum adds the scores of all of a source's dice.
func (m *meter) sum(pool *notation.Pool, s *source, score func(int) int) *Distribution {
	switch {
	case s.copies == 0:
		return certain(0).distribution()
	case s.hands != nil:
		return m.sift([]*source{s}, cut{}, score).distribution()
	case s.fresh != nil:
		one := *s
		one.copies, one.rolled = 1, nil
		return m.copies(s, m.sift([]*source{&one}, cut{}, score), s.echoes(score))
	}
	die := m.mapped(s.first, score)
	if s.copies == 1 && s.rolled == nil {
		return die
	}
	// Faces that lie far apart would make a poly of little but zeros.
	if s.rolled == nil && die.Max()-die.Min() > 100*len(die.totals) {
		sum := die
		m.growing(s.copies-1, func(int) { sum = m.combine(&notation.Node{Op: '+'}, sum, die) })
		return sum
	}
	return m.copies(s, m.poly(die).reduced(), compoundEchoes(pool))
}

// copies adds up as many of a die as the source has.
func (m *meter) copies(s *source, die poly, echoes []echo) *Distribution {
	if s.rolled == nil {
		return m.power(die, s.copies, echoes...).distribution()
	}
	size, length := powerWords(die.all, s.copies), float64(len(die.counts))
	if length*size*size < smallPower {
		packed := single(die.distribution())
		packed.copies, packed.rolled = s.copies, s.rolled
		return m.sift([]*source{packed}, cut{}, itself).distribution()
	}
	low, high := min(s.copies*die.low, 0), max(s.copies*die.high(), 0)
	if !m.afford(float64(high-low) * storeCost(size)) {
		return certain(0).distribution()
	}
	sum := blank(low, high, new(big.Int).Mul(raise(die.all, s.copies), s.rolled.all))
	var scratch big.Int
	m.each(len(s.rolled.totals), func(i int) {
		n := s.rolled.totals[i]
		ways := raise(die.all, s.copies-n)
		if part := m.power(die, n, echoes...); m.afford(float64(len(part.counts)) * mulAddCost(words(ways), words(part.all))) {
			sum.addScaled(part, ways.Mul(ways, &s.rolled.counts[i]), 0, &scratch)
		}
	})
	if m.err != nil {
		return certain(0).distribution()
	}
	return sum.distribution()
}

// echoes describes how a die that explodes on one face repeats itself, ever less likely.
func (s *source) echoes(score func(int) int) []echo {
	at := sort.SearchInts(s.fresh.totals, s.explosion.On.Low)
	if at == len(s.fresh.totals) || s.fresh.count(s.explosion.On.Low, s.explosion.On.High).BitLen() != 1 {
		return nil
	}
	if back := score(s.clamp.Nearest(s.fresh.totals[at] - s.explosion.Penalty)); back > 0 {
		return []echo{{back: back, ratio: int(s.fresh.all.Int64())}}
	}
	return nil
}

// compoundEchoes are those of dice that have been added up already.
func compoundEchoes(pool *notation.Pool) []echo {
	if last := len(pool.Modifiers) - 1; last >= 0 && pool.Modifiers[last].Action == notation.Compound && pool.Counted == nil {
		return (&source{fresh: fair(&pool.Die), explosion: &pool.Modifiers[last], clamp: everything}).echoes(itself)
	}
	return nil
}

// reroll replaces the die's matching values with a fresh roll.
func (m *meter) reroll(die, fresh *Distribution, modifier *notation.Modifier) *Distribution {
	if modifier.Action == notation.RerollAlways {
		fresh = fresh.outside(modifier.On)
	}
	stands, after := die.outside(modifier.On), mixture{meter: m}
	if stands.all.Sign() > 0 {
		after.add(stands.all, stands)
	}
	if replaced := new(big.Int).Sub(die.all, stands.all); replaced.Sign() > 0 {
		after.add(replaced, fresh)
	}
	return after.result()
}

// outside keeps only the ways to miss a range.
func (d *Distribution) outside(r notation.Range) *Distribution {
	rest := &Distribution{all: new(big.Int).Sub(d.all, d.count(r.Low, r.High))}
	for i, total := range d.totals {
		if !r.Has(total) {
			rest.totals, rest.counts = append(rest.totals, total), append(rest.counts, d.counts[i])
		}
	}
	return rest
}
