package dice

import (
	"strconv"
	"strings"
)

// A Die is one die of a term, and what happened to it.
type Die struct {
	Value int
	// Dropped marks a die that adds nothing, Exploded one that earned another roll,
	// and Counted one that a count took.
	Dropped, Exploded, Counted bool
	// origin numbers the first die that this one descends from.
	origin int32
	// past is nil for most dice, which keeps a roll small.
	past *past
}

type past struct{ rerolled, added []int }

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
	d.past = &past{d.Rerolled(), append(added, face)}
	d.Value += face
}

// story tells what happened to the die: "1 rerolled to 6 exploded".
func (d Die) story() string {
	var text strings.Builder
	for _, value := range d.Rerolled() {
		text.WriteString(strconv.Itoa(value) + " rerolled to ")
	}
	text.WriteString(strconv.Itoa(d.Value))
	if d.Exploded {
		text.WriteString(" exploded")
	}
	joint := " as "
	for _, value := range d.Added() {
		text.WriteString(joint + strconv.Itoa(value))
		joint = " + "
	}
	if d.Dropped {
		text.WriteString(" dropped")
	}
	if d.Counted {
		text.WriteString(" counted")
	}
	return text.String()
}
