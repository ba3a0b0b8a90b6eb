package ui

import (
	"encoding/json"
	"hash/crc32"
	"reflect"
	"strconv"

	g "maragu.dev/gomponents"
)

// A Draft draws fields for the parts of a half-filled form, which is a Local.
//
//	sword, draft := ui.DraftOf(v, &newSword)
//	draft.Stepper("Price", 0, 100, &sword.Price)
type Draft struct {
	View *View
	// Keep stores the value, once a part of it has been changed.
	Keep Action
}

// DraftOf returns this drawing's copy of a Local's value, and the Draft for that copy's parts.
func DraftOf[T any](v *View, local *Local[T]) (*T, Draft) {
	value := local.Get(v)
	return &value, Draft{v, func(tx *Tx) error { return local.Set(tx, value) }}
}

// InPanel is the draft of the panel that Open has opened. It Lasts.
func (l *Local[T]) InPanel(scope Scope) *Local[T] {
	open := OpenPanel.Get(scope)
	return &Local[T]{Name: classes(l.Name, open.Who, open.Draft), Lasts: true, shared: l.initial()}
}

// Open opens a panel on a draft that starts as a value, or takes up the one that was left half done.
// A draft of a value that has since changed is not taken up: saving it would undo that change.
func (l *Local[T]) Open(tx *Tx, panel Opened, from T) error {
	text, err := json.Marshal(from)
	panel.Draft = strconv.FormatUint(uint64(crc32.ChecksumIEEE(text)), 36)
	*OpenPanel.Edit(tx) = panel
	if draft := l.InPanel(tx); reflect.DeepEqual(draft.Get(tx), *l.initial()) {
		*draft.Edit(tx), tx.onlyOpened = from, true
	}
	return err
}

// Setter makes a field's Set for one part of a draft.
func Setter[T any](d Draft, part *T) func(*Tx, T) error {
	return func(tx *Tx, value T) error {
		*part = value
		return d.Keep(tx)
	}
}

// Number draws a plain field for a number.
func (d Draft) Number(label string, low, high int, part *int) g.Node {
	return d.View.Number(d.number(label, low, high, part))
}

// Stepper draws a number between minus and plus.
func (d Draft) Stepper(label string, low, high int, part *int) g.Node {
	return d.View.Stepper(d.number(label, low, high, part))
}

func (d Draft) number(label string, low, high int, part *int) Number {
	return Number{Label: label, Value: *part, Min: low, Max: high, Live: true, Set: Setter(d, part)}
}

// Text draws a text box.
func (d Draft) Text(box Text, part *string) g.Node {
	box.Value, box.Set = *part, Setter(d, part)
	return d.View.Text(box)
}

// Switch draws a switch.
func (d Draft) Switch(label, hint string, part *bool) g.Node {
	return d.View.Switch(Switch{Label: label, Hint: hint, On: *part, Set: Setter(d, part)})
}
