package twophones

import (
	"maps"
	"slices"
)

// The model is the merge done the slow and obvious way: it keeps every operation, with all that its phone knew at the time.

type verb int

const (
	// add changes a number, and reset sets it whatever it was.
	add verb = iota
	reset
	// settle says what a number has come to: it holds a sum to its range, or answers a question.
	settle
	// unreset takes back a reset, and settles the number as it then stands.
	unreset
)

type operation struct {
	verb  verb
	field string
	n     int
	// occasion is shared by operations that are one event.
	occasion string
	past     knowledge
	// follows holds the resets that stood when it was made. It holds nil if there had been none.
	follows []*operation
}

// knowledge is the operations that a phone or a file holds.
type knowledge map[*operation]bool

func (k knowledge) with(other knowledge) knowledge {
	all := maps.Clone(k)
	maps.Copy(all, other)
	return all
}

// latest lists the operations on a field, of some verbs, that no operation of the others has replaced.
func (k knowledge) latest(field string, of []verb, replacedBy ...verb) (found []*operation) {
	for op := range k {
		replaced := false
		for later := range k {
			replaced = replaced || later.field == field && slices.Contains(replacedBy, later.verb) && later.past[op]
		}
		if op.field == field && slices.Contains(of, op.verb) && !replaced {
			found = append(found, op)
		}
	}
	return found
}

// A reading is one way that a field may stand. Where the design leaves a choice, as between two different resets, there are several.
type reading struct {
	value int
	// leftOut is what was added without knowing of the reset that stands.
	leftOut int
	follows []*operation
}

func overlap(a, b []*operation) bool {
	return slices.ContainsFunc(a, func(op *operation) bool { return slices.Contains(b, op) })
}

func (k knowledge) readings(field string, start int) (all []reading) {
	resets := k.latest(field, []verb{reset}, reset, unreset)
	settled := k.latest(field, []verb{settle, unreset}, reset, unreset, settle)
	if resets == nil && settled == nil {
		return k.sum(&operation{field: field, n: start}, []*operation{nil}, nil)
	}
	for _, base := range settled {
		if resets == nil {
			all = append(all, k.sum(base, base.follows, nil)...)
		}
	}
	for _, standing := range resets {
		same := slices.DeleteFunc(slices.Clone(resets), func(other *operation) bool {
			return other.n != standing.n && (other.occasion == "" || other.occasion != standing.occasion)
		})
		bases := slices.DeleteFunc(slices.Clone(settled), func(base *operation) bool { return !overlap(base.follows, same) })
		if len(bases) == 0 {
			all = append(all, k.sum(standing, same, resets)...)
		}
		for _, base := range bases {
			all = append(all, k.sum(base, slices.Concat(same, base.follows), resets)...)
		}
	}
	return all
}

// sum adds to a base whatever followed the same resets, and neither it nor any reset knew of.
func (k knowledge) sum(base *operation, follows, resets []*operation) []reading {
	all := []reading{{value: base.n, follows: follows}}
	for op := range k {
		known := base.past[op] || slices.ContainsFunc(resets, func(reset *operation) bool { return reset.past[op] })
		if op.field != base.field || op.verb != add || known {
			continue
		}
		var next []reading
		for _, r := range all {
			if overlap(op.follows, follows) {
				next = append(next, reading{r.value + op.n, r.leftOut, follows})
			}
			if slices.ContainsFunc(op.follows, func(reset *operation) bool { return !slices.Contains(follows, reset) }) {
				next = append(next, reading{r.value, r.leftOut + op.n, follows})
			}
		}
		all = next
	}
	return all
}
