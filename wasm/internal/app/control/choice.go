package control

import (
	"cmp"
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Choice is one value out of a few.
type Choice[T comparable] struct {
	// Key is as for a Button.
	Key       string
	Label     string
	HideLabel bool
	Value     T
	Options   []Option[T]
	Set       func(*ui.Tx, T) error
}

// An Option is one of a Choice's values. Its note is a small second line.
type Option[T comparable] struct {
	Value       T
	Label, Note string
}

// Options labels values with their own text.
func Options[T ~string](values ...T) []Option[T] {
	options := make([]Option[T], len(values))
	for i, value := range values {
		options[i] = Option[T]{Value: value, Label: string(value)}
	}
	return options
}

// Buttons draws every option as a button, so that choosing is one tap.
func (c Choice[T]) Buttons(v *ui.View) g.Node {
	return widget.Fieldset(c.Label, c.HideLabel, g.Map(c.Options, func(option Option[T]) g.Node {
		button := Button{Label: option.Label, Key: fmt.Sprint(cmp.Or(c.Key, c.Label), " ", option.Value), Do: func(tx *ui.Tx) error { return c.Set(tx, option.Value) }}
		if option.Note != "" {
			button.Notes = []string{option.Note}
		}
		return button.Toggle(v, option.Value == c.Value)
	}))
}

// Menu draws the options as a drop-down list, for when there are many.
func (c Choice[T]) Menu(v *ui.View) g.Node {
	var chosen string
	options := make(g.Group, len(c.Options))
	for i, option := range c.Options {
		if option.Value == c.Value {
			chosen = option.Label
		}
		options[i] = h.Option(h.Value(strconv.Itoa(i)), g.If(option.Value == c.Value, h.Selected()),
			g.Text(option.Label+widget.When(option.Note != "", " · "+option.Note)))
	}
	field := v.AddField(ui.Field{Key: cmp.Or(c.Key, c.Label), Label: c.Label, Value: chosen})
	_, identity := v.FieldText(field)
	return h.Div(h.Class("field"), ui.LabelFor(field, g.If(c.HideLabel, h.Class("unseen"))),
		h.Select(identity, options, v.OnEntry(field, false, func(tx *ui.Tx, text string) error {
			index, err := numeral.Parse(text, 0, len(c.Options)-1)
			if err != nil {
				return err
			}
			return c.Set(tx, c.Options[index].Value)
		})),
		v.FieldMessage(field),
	)
}

// Switch is something that is on or off.
type Switch struct {
	// Key is as for a Button.
	Key         string
	Label, Hint string
	On          bool
	// Checkbox marks one of a list to choose from.
	Checkbox bool
	Set      func(*ui.Tx, bool) error
}

// Draw draws a switch with its label.
func (s Switch) Draw(v *ui.View) g.Node {
	return h.Button(h.Type("button"), h.Class("switch"), h.Role(cmp.Or(widget.When(s.Checkbox, "checkbox"), "switch")), h.Aria("checked", strconv.FormatBool(s.On)),
		v.OnTap(cmp.Or(s.Key, s.Label), func(tx *ui.Tx) error { return s.Set(tx, !s.On) }),
		h.Span(h.Class("grow"), g.Text(s.Label), g.If(s.Hint != "", h.Small(g.Text(" "+s.Hint)))),
	)
}
