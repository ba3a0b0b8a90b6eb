package techarcana

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A form ties fields to the parts of one value, wherever that is kept.
type form[T any] struct {
	v     *ui.View
	value *T
	edit  func(*ui.Tx) *T
}

func localForm[T any](v *ui.View, local *ui.Local[T]) form[T] {
	value := local.Get(v)
	return form[T]{v, &value, local.Edit}
}

func inside[T, V any](f form[T], part func(*T) *V) form[V] {
	return form[V]{f.v, part(f.value), func(tx *ui.Tx) *V { return part(f.edit(tx)) }}
}

func (f form[T]) set(tx *ui.Tx, value T) error {
	*f.edit(tx) = value
	return nil
}

// change is the action that edits the value, and says nothing.
func (f form[T]) change(edit func(*T)) ui.Action {
	return func(tx *ui.Tx) error {
		edit(f.edit(tx))
		return nil
	}
}

func (f form[T]) number(label string, low, high int, part func(*T) *int) ui.Number {
	return ui.Number{Label: label, Value: *part(f.value), Min: low, Max: high, Set: inside(f, part).set}
}

func (f form[T]) stepper(label string, low, high int, part func(*T) *int) g.Node {
	return f.v.Stepper(f.number(label, low, high, part))
}

func (f form[T]) text(box ui.Text, part func(*T) *string) g.Node {
	box.Value, box.Set = *part(f.value), inside(f, part).set
	return f.v.Text(box)
}

func choice[T any, V ~string](f form[T], name string, values []V, part func(*T) *V) ui.Choice[V] {
	c := ui.Choice[V]{Label: name, Value: *part(f.value), Set: inside(f, part).set}
	for _, value := range values {
		c.Options = append(c.Options, ui.Option[V]{Value: value, Label: label(value)})
	}
	return c
}

// label capitalises one of the rules' lower-case choices.
func label[T ~string](value T) string { return strings.ToUpper(string(value[:1])) + string(value[1:]) }

// facts joins whichever of the texts are not empty.
func facts(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " · ")
}

func options(buttons ...g.Node) g.Node { return h.Div(h.Class("options"), g.Group(buttons)) }

func column(sections ...g.Node) g.Node { return h.Div(h.Class("stack"), g.Group(sections)) }

// beside sets a button at the end of a field.
func beside(field, button g.Node) g.Node {
	return h.Div(h.Class("row field-row"), h.Div(h.Class("grow"), field), button)
}

// spending follows a budget's fields, so that a warning never moves them from under a thumb.
func spending(budget ta.Budget) g.Node {
	return h.Div(h.Aria("live", "polite"), g.If(budget.Warning != "", ui.Warning(budget.Warning)))
}
