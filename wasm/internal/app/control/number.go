package control

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Number is a field for a whole number, which applies on Enter or on leaving it.
type Number struct {
	// Key is as for a Button.
	Key             string
	Label           string
	Value, Min, Max int
	// Live applies it on every keystroke too, for a price or a chance that follows the typing.
	Live bool
	Set  func(*ui.Tx, int) error
}

// Field draws a plain number field. One that can be negative has a button for the sign,
// since a phone's number pad has no minus key.
func (n Number) Field(v *ui.View) g.Node {
	field, input := numberInput(v, n)
	if n.Min < 0 {
		input = h.Div(h.Class("stepper"), input, numberKey(v, n, "±", words.T("Change the sign of {label}", "label", n.Label), -n.Value))
	}
	return h.Div(h.Class("field"), ui.LabelFor(field), input, v.FieldMessage(field))
}

// Stepper draws a number field between minus and plus. It needs about 140 px.
func (n Number) Stepper(v *ui.View) g.Node {
	field, input := numberInput(v, n)
	return h.Div(h.Class("field"), ui.LabelFor(field), between(v, n, input), v.FieldMessage(field))
}

// Meter draws a Stepper as a card, with its maximum and a bar.
func (n Number) Meter(v *ui.View) g.Node {
	field, input := numberInput(v, n)
	return h.Div(h.Class("card meter"),
		h.Div(h.Class("row"), ui.LabelFor(field), h.Small(g.Text(words.T("of {max}", "max", n.Max)))),
		between(v, n, input), widget.Bar(n.Value, n.Max), v.FieldMessage(field),
	)
}

func numberInput(v *ui.View, n Number) (*ui.Field, g.Node) {
	field := v.AddField(ui.Field{Key: cmp.Or(n.Key, n.Label), Label: n.Label, Value: strconv.Itoa(n.Value)})
	text, identity := v.FieldText(field)
	return field, h.Input(identity, h.Type("number"), g.Attr("inputmode", "numeric"), g.Attr("enterkeyhint", "done"),
		h.Min(strconv.Itoa(n.Min)), h.Max(strconv.Itoa(n.Max)), h.Value(text),
		v.OnEntry(field, n.Live, func(tx *ui.Tx, text string) error {
			if text == field.Value {
				return nil
			}
			value, err := numeral.Parse(numeral.Typed(text), n.Min, n.Max)
			if err != nil {
				return words.Error("{field} {reason}", "field", n.Label, "reason", err)
			}
			return n.Set(tx, value)
		}),
	)
}

func between(v *ui.View, n Number, input g.Node) g.Node {
	return h.Div(h.Class("stepper"),
		numberKey(v, n, "−", words.T("Lower {label}", "label", n.Label), n.Value-1), input, numberKey(v, n, "+", words.T("Raise {label}", "label", n.Label), n.Value+1))
}

func numberKey(v *ui.View, n Number, sign, name string, value int) g.Node {
	// A value already out of range may still step back toward it.
	allowed := value >= min(n.Min, n.Value) && value <= max(n.Max, n.Value)
	return h.Button(h.Type("button"), h.Class("button icon screen-only"), h.Aria("label", name),
		g.If(!allowed, h.Aria("disabled", "true")), g.Text(sign),
		ui.Repeats(), v.OnTap(sign+cmp.Or(n.Key, n.Label), func(tx *ui.Tx) error {
			if !allowed {
				return nil
			}
			return n.Set(tx, value)
		}),
	)
}
