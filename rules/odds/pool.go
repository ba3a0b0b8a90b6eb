package odds

import (
	"math/big"
	"slices"

	"github.com/tableside/tableside/rules/internal/notation"
)

// pool takes rerolls, then one explosion, then keeps and drops. In that order the
// dice stay alike and independent until the keeps, which only choose among ranks.
func (m *meter) pool(pool *notation.Pool) poly {
	if pool.Count == 0 || !m.afford(float64(pool.Die.Sides())*storeCost(1)) {
		return certain(0)
	}
	fresh, rest := fair(pool.Die), pool.Modifiers
	next := func(actions ...notation.Action) bool {
		return len(rest) > 0 && slices.Contains(actions, rest[0].Action)
	}
	die := fresh
	for ; next(notation.RerollOnce, notation.RerollAlways); rest = rest[1:] {
		die = m.reroll(die, fresh, rest[0])
	}
	// With nothing to keep or count, the two kinds of explosion give the same sum.
	if len(rest) == 1 && (next(notation.Explode) || next(notation.Compound) && pool.Counted == nil) {
		return m.power(m.explode(die, fresh, rest[0].On, pool.Score), pool.Count, echoes(pool, rest[0].On)...)
	}
	if next(notation.Compound) {
		die, rest = m.explode(die, fresh, rest[0].On, func(value int) int { return value }), rest[1:]
	}
	ranks := window{kept: pool.Count}
	for _, modifier := range rest {
		if !modifier.Selects() {
			m.err = ErrOrder
			return certain(0)
		}
		lowest, highest := modifier.Drops(ranks.kept)
		ranks = window{ranks.below + lowest, ranks.kept - lowest - highest, ranks.above + highest}
	}
	switch {
	case ranks.kept == 0:
		return certain(0)
	case ranks.kept == pool.Count:
		return m.power(die.scored(pool.Score, everyValue).reduced(), pool.Count)
	case pool.Counted == nil && die.flat() && (ranks.above == 0 || ranks.below == 0):
		return m.keepFair(die, ranks)
	}
	return m.keep(die, ranks, pool.Score)
}

// echoes describes how a die that explodes on one face repeats itself, ever less likely.
func echoes(pool *notation.Pool, on notation.Range) []echo {
	first, count := pool.Die.Matching(on)
	if back := pool.Score(pool.Die.Face(first)); count == 1 && back > 0 {
		return []echo{{back: back, ratio: pool.Die.Sides()}}
	}
	return nil
}

func everyValue(int) bool { return true }

// scored counts the ways to get each score, from the chosen values alone.
func (p poly) scored(score func(int) int, chosen func(int) bool) poly {
	low, high := score(p.low), score(p.low)
	for value := p.low; value <= p.high(); value++ {
		low, high = min(low, score(value)), max(high, score(value))
	}
	scores := blank(low, high, p.all)
	for value := p.low; value <= p.high(); value++ {
		if count := scores.at(score(value)); chosen(value) {
			count.Add(count, p.at(value))
		}
	}
	return scores.trimmed()
}

// reroll replaces the die's matching values with a fresh roll.
func (m *meter) reroll(die, fresh poly, modifier notation.Modifier) poly {
	if !m.afford(float64(len(fresh.counts)) * 3 * storeCost(words(die.all))) {
		return die
	}
	stands := func(value int) bool { return modifier.Action == notation.RerollOnce || !modifier.On.Has(value) }
	var replaced, choices big.Int
	for value := die.low; value <= die.high(); value++ {
		if modifier.On.Has(value) {
			replaced.Add(&replaced, die.at(value))
		}
	}
	for value := fresh.low; value <= fresh.high(); value++ {
		if stands(value) {
			choices.Add(&choices, fresh.at(value))
		}
	}
	after := blank(fresh.low, fresh.high(), new(big.Int).Mul(die.all, &choices))
	for value := fresh.low; value <= fresh.high(); value++ {
		count := after.at(value)
		if die.low <= value && value <= die.high() && !modifier.On.Has(value) {
			count.Mul(die.at(value), &choices)
		}
		if fresh.at(value).Sign() != 0 && stands(value) {
			count.Add(count, &replaced)
		}
	}
	return after.trimmed().reduced()
}

// explode scores a die with the fresh rolls that it earns, working back from the last one allowed.
func (m *meter) explode(die, fresh poly, on notation.Range, score func(int) int) poly {
	split := func(p poly) (stop, again poly) {
		return p.scored(score, func(value int) bool { return !on.Has(value) }), p.scored(score, on.Has)
	}
	chain := fresh.scored(score, everyValue)
	stop, again := split(fresh)
	var scratch big.Int
	for left := notation.MaxExplosions; left > 0; left-- {
		if left == 1 {
			stop, again = split(die)
		}
		longer := m.multiply(again, chain)
		if m.err != nil {
			return certain(0)
		}
		joined := poly{low: min(stop.low, longer.low), all: longer.all}
		joined.counts = make([]big.Int, max(stop.high(), longer.high())-joined.low+1)
		copy(joined.counts[longer.low-joined.low:], longer.counts)
		joined.addScaled(stop, chain.all, 0, &scratch)
		chain = joined.trimmed()
	}
	return chain
}
