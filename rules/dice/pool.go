package dice

import (
	"slices"

	"github.com/tableside/tableside/rules/internal/notation"
)

// patientRerolls is how often a random die is rerolled in the open. After that
// it goes straight to a face that stands, which has the same odds.
const patientRerolls = 20

// A hand holds one term's dice while its modifiers apply.
type hand struct {
	die     notation.Die
	source  *Source
	purpose string
	dice    []Die
	// explosions counts them by origin, so that chained modifiers share one die's limit.
	explosions []int
}

func rollPool(pool *notation.Pool, source *Source, text string) (dice []Die, value int) {
	dice = make([]Die, pool.Count)
	h := &hand{die: pool.Die, source: source, purpose: text, dice: dice}
	for i := range dice {
		dice[i].Value, dice[i].origin = h.draw(pool.Count-i), int32(i)
	}
	for _, modifier := range pool.Modifiers {
		switch modifier.Action {
		case notation.RerollOnce, notation.RerollAlways:
			h.reroll(modifier)
		case notation.Explode, notation.Compound:
			if h.explosions == nil {
				h.explosions = make([]int, pool.Count)
			}
			h.explode(modifier)
		default:
			h.drop(modifier)
		}
	}
	for i := range h.dice {
		if die := &h.dice[i]; !die.Dropped {
			value += pool.Score(die.Value)
			die.Counted = pool.Counted != nil && pool.Counted.Has(die.Value)
		}
	}
	return h.dice, value
}

// draw rolls the first of the dice that are wanted now.
func (h *hand) draw(wanted int) int {
	if h.die.Paired {
		return 10*h.source.face(2*wanted, 1, 6, h.purpose) + h.source.face(2*wanted-1, 1, 6, h.purpose)
	}
	return h.source.face(wanted, h.die.Low, h.die.High, h.purpose)
}

// drawOutside rolls among the faces that are not within a range.
func (h *hand) drawOutside(on notation.Range) int {
	first, count := h.die.Matching(on)
	rank := h.source.random.IntN(h.die.Sides() - count)
	if rank >= first {
		rank += count
	}
	return h.die.Face(rank)
}

func (h *hand) reroll(modifier notation.Modifier) {
	always := modifier.Action == notation.RerollAlways
	for i := range h.dice {
		die := &h.dice[i]
		for again := !die.Dropped; again && modifier.On.Has(die.Value); again = always {
			if always && len(die.Rerolled()) >= patientRerolls && !h.source.reading() {
				die.replace(h.drawOutside(modifier.On))
			} else {
				die.replace(h.draw(1))
			}
		}
	}
}

func (h *hand) explode(modifier notation.Modifier) {
	dice := make([]Die, 0, len(h.dice))
	for _, die := range h.dice {
		spent := &h.explosions[die.origin]
		for face := die.Value; !die.Dropped && modifier.On.Has(face) && *spent < notation.MaxExplosions; *spent++ {
			face, die.Exploded = h.draw(1), true
			if modifier.Action == notation.Explode {
				dice, die = append(dice, die), Die{Value: face, origin: die.origin}
			} else {
				die.add(face)
			}
		}
		dice = append(dice, die)
	}
	h.dice = dice
}

func (h *hand) drop(modifier notation.Modifier) {
	// A key is a die's value and then its place, so that ties always fall the same way.
	const placeBits = 16
	keys := make([]int, 0, 16)
	for place := range h.dice {
		if die := &h.dice[place]; !die.Dropped {
			keys = append(keys, die.Value<<placeBits|place)
		}
	}
	slices.Sort(keys)
	lowest, highest := modifier.Drops(len(keys))
	for rank, key := range keys {
		h.dice[key&(1<<placeBits-1)].Dropped = rank < lowest || rank >= len(keys)-highest
	}
}
