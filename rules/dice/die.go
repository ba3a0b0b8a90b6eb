package dice

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// A Die is one die of a term, and what happened to it.
type Die struct {
	Value int
	// Dropped marks a die that adds nothing, Exploded one that earned another roll,
	// Counted one that a count took, and Failed one that took one from a count.
	Dropped, Exploded, Counted, Failed bool
	// origin numbers the first die that this one descends from.
	origin int32
	// past is nil for most dice, which keeps a roll small.
	past *past
}

type past struct {
	rerolled, added []int
	face            *int
}

// Face is what the die showed before "mi", "ma" or "!p" changed its value.
func (d Die) Face() int {
	if d.past == nil || d.past.face == nil {
		return d.Value
	}
	return *d.past.face
}

// adjust makes the die count as another value.
func (d *Die) adjust(value int) {
	if value != d.Value {
		d.past, d.Value = &past{d.Rerolled(), d.Added(), new(d.Face())}, value
	}
}

// Rerolled lists the values that rerolls replaced, oldest first.
func (d Die) Rerolled() []int {
	if d.past == nil {
		return nil
	}
	return d.past.rerolled
}

// Added lists the rolls that "!!" added up to make the value.
func (d Die) Added() []int {
	if d.past == nil {
		return nil
	}
	return d.past.added
}

// replace puts a reroll in place of the value.
func (d *Die) replace(face int) {
	d.past = &past{rerolled: append(d.Rerolled(), d.Value)}
	d.Value, d.Exploded = face, false
}

// add adds an extra roll into the value.
func (d *Die) add(face int) {
	added := d.Added()
	if added == nil {
		added = []int{d.Value}
	}
	d.past = &past{rerolled: d.Rerolled(), added: append(added, face)}
	d.Value += face
}

// story tells what happened to the die: "1 rerolled to 6 exploded".
func (d Die) story() string {
	text := strconv.Itoa(d.Value)
	if d.Face() != d.Value {
		text = words.T("{face} taken as {die}", "face", strconv.Itoa(d.Face()), "die", text)
	}
	for _, value := range slices.Backward(d.Rerolled()) {
		text = words.T("{face} rerolled to {die}", "face", strconv.Itoa(value), "die", text)
	}
	if d.Exploded {
		text = words.T("{die} exploded", "die", text)
	}
	if added := d.Added(); len(added) > 0 {
		faces := make([]string, len(added))
		for i, value := range added {
			faces[i] = strconv.Itoa(value)
		}
		text = words.T("{die} as {faces}", "die", text, "faces", strings.Join(faces, " + "))
	}
	if d.Dropped {
		text = words.T("{die} dropped", "die", text)
	}
	if d.Counted {
		text = words.T("{die} counted", "die", text)
	}
	if d.Failed {
		text = words.T("{die} failed", "die", text)
	}
	return text
}
