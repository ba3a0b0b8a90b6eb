package dice

import (
	"slices"

	"github.com/tableside/tableside/internal/base/notation"
)

// patientRerolls is how often a random die is rerolled in the open. After that
// it goes straight to a face that stands, which has the same odds.
const patientRerolls = 20

// A hand holds one term's dice while its modifiers apply.
type hand struct {
	die     *notation.Die
	source  *Source
	purpose string
	dice    []Die
	// explosions counts them by origin, so that chained modifiers share one die's limit.
	explosions []int
}

func rollPool(pool *notation.Pool, count int, source *Source, text string) []Die {
	dice := make([]Die, count)
	h := &hand{die: &pool.Die, source: source, purpose: text, dice: dice}
	for i := range dice {
		dice[i].Value, dice[i].origin = h.draw(count-i), int32(i)
	}
	for i := range pool.Modifiers {
		switch modifier := &pool.Modifiers[i]; modifier.Action {
		case notation.RerollOnce, notation.RerollAlways:
			h.reroll(modifier)
		case notation.Explode, notation.Compound:
			if h.explosions == nil {
				h.explosions = make([]int, count)
			}
			h.explode(modifier)
		case notation.Clamp:
			for i := range h.dice {
				if die := &h.dice[i]; !die.Dropped {
					die.adjust(modifier.On.Nearest(die.Value))
				}
			}
		default:
			drop(h.dice, modifier)
		}
	}
	return h.dice
}

// draw rolls the first of the dice that are wanted now.
func (h *hand) draw(wanted int) (face int) {
	switch digits := h.die.Digits; {
	case digits > 0:
		for i := range digits {
			face = 10*face + h.source.face(digits*wanted-i, 1, 6, h.purpose)
		}
		return face
	case h.die.Faces != nil:
		return h.source.ownFace(wanted, h.die.Faces, h.purpose)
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

func (h *hand) reroll(modifier *notation.Modifier) {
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

func (h *hand) explode(modifier *notation.Modifier) {
	dice := make([]Die, 0, len(h.dice))
	for _, die := range h.dice {
		spent := &h.explosions[die.origin]
		for face := die.Value; !die.Dropped && modifier.On.Has(face) && *spent < notation.MaxExplosions; *spent++ {
			face, die.Exploded = h.draw(1), true
			if modifier.Action == notation.Explode {
				dice, die = append(dice, die), Die{Value: face, origin: die.origin}
				die.adjust(face - modifier.Penalty)
			} else {
				die.add(face - modifier.Penalty)
			}
		}
		dice = append(dice, die)
	}
	h.dice = dice
}

func drop(dice []Die, modifier *notation.Modifier) {
	keys := make([]int, 0, 16)
	for place := range dice {
		if die := &dice[place]; !die.Dropped {
			keys = append(keys, key(die.Value, place))
		}
	}
	slices.Sort(keys)
	lowest, highest := modifier.Drops(len(keys))
	for rank, key := range keys {
		dice[placeOf(key)].Dropped = rank < lowest || rank >= len(keys)-highest
	}
}
