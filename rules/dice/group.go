package dice

import (
	"slices"

	"github.com/tableside/tableside/internal/base/notation"
)

// group treats each member, or each die of a loose group, as one die, and then marks the real dice to match.
func (r *roller) group(pool *notation.Pool) int {
	var members []Die
	var behind [][]*Die
	first := len(r.terms)
	for _, node := range pool.Members {
		from := len(r.terms)
		total := r.evaluate(node).Over
		if !pool.Loose {
			members, behind = append(members, Die{Value: total}), append(behind, standing(r.terms[from:]))
			continue
		}
		// Any terms before the last rolled its count.
		for _, die := range standing(r.terms[len(r.terms)-1:]) {
			members, behind = append(members, Die{Value: die.Value}), append(behind, []*Die{die})
		}
	}
	// Totals may be too large to drop by, so their ranks stand in.
	totals, ranks := make([]int, len(members)), make([]Die, len(members))
	for i := range members {
		totals[i] = members[i].Value
	}
	slices.Sort(totals)
	for i := range members {
		ranks[i].Value, _ = slices.BinarySearch(totals, members[i].Value)
	}
	for i := range pool.Modifiers {
		drop(ranks, &pool.Modifiers[i])
	}
	for i := range members {
		members[i].Dropped = ranks[i].Dropped
	}
	value := r.score(pool, members)
	for i, dice := range behind {
		for _, die := range dice {
			die.Dropped = members[i].Dropped
		}
		if last := len(dice) - 1; last >= 0 && pool.Counted != nil {
			dice[last].Counted, dice[last].Failed = members[i].Counted, members[i].Failed
		}
	}
	for i := range r.terms[first:] {
		arrange(r.terms[first+i].Dice, pool.Sort)
	}
	return value
}

func standing(terms []Term) (dice []*Die) {
	for i := range terms {
		for j := range terms[i].Dice {
			if die := &terms[i].Dice[j]; !die.Dropped {
				dice = append(dice, die)
			}
		}
	}
	return dice
}

// arrange sorts dice upward if order is 1, and downward if it is -1.
func arrange(dice []Die, order int8) {
	if order == 0 {
		return
	}
	unsorted, keys := slices.Clone(dice), make([]int, len(dice))
	for place := range dice {
		keys[place] = key(int(order)*dice[place].Value, place)
	}
	slices.Sort(keys)
	for rank, key := range keys {
		dice[rank] = unsorted[placeOf(key)]
	}
}

// A key is a die's value and then its place, so that ties always fall the same way.
const placeBits = 16

func key(value, place int) int { return value<<placeBits | place }

func placeOf(key int) int { return key & (1<<placeBits - 1) }
