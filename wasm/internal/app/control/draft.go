package control

import (
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A Draft draws fields for the parts of a half-filled form, which is a Local.
//
//	sword, draft := ui.DraftOf(v, &newSword)
//	draft.Stepper("Price", 0, 100, &sword.Price)
type Draft struct {
	View *ui.View
	// Keep stores the value, once a part of it has been changed.
	Keep ui.Action
}

// DraftOf returns this drawing's copy of a Local's value, and the Draft for that copy's parts.
func DraftOf[T any](v *ui.View, local *ui.Local[T]) (*T, Draft) {
	value := local.Get(v)
	return &value, Draft{v, func(tx *ui.Tx) error { return local.Set(tx, value) }}
}

// Setter makes a field's Set for one part of a draft.
func Setter[T any](d Draft, part *T) func(*ui.Tx, T) error {
	return func(tx *ui.Tx, value T) error {
		*part = value
		return d.Keep(tx)
	}
}

// Number draws a plain field for a number.
func (d Draft) Number(label string, low, high int, part *int) g.Node {
	return d.number(label, low, high, part).Field(d.View)
}

// Stepper draws a number between minus and plus.
func (d Draft) Stepper(label string, low, high int, part *int) g.Node {
	return d.number(label, low, high, part).Stepper(d.View)
}

func (d Draft) number(label string, low, high int, part *int) Number {
	return Number{Label: label, Value: *part, Min: low, Max: high, Live: true, Set: Setter(d, part)}
}

// Text draws a text box.
func (d Draft) Text(box Text, part *string) g.Node {
	box.Value, box.Set = *part, Setter(d, part)
	return box.Draw(d.View)
}

// Switch draws a switch.
func (d Draft) Switch(label, hint string, part *bool) g.Node {
	return Switch{Label: label, Hint: hint, On: *part, Set: Setter(d, part)}.Draw(d.View)
}
