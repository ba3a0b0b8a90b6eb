package ui

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/widget"
)

// Number is a field for a whole number, which applies on Enter or on leaving it.
type Number struct {
	Label           string
	Value, Min, Max int
	// Live applies it on every keystroke too, for a price or a chance that follows the typing.
	Live bool
	Set  func(*Tx, int) error
}

// Number draws a plain number field. One that can be negative has a button for the sign,
// since a phone's number pad has no minus key.
func (v *View) Number(n Number) g.Node {
	field, input := v.numberInput(n)
	if n.Min < 0 {
		input = h.Div(h.Class("stepper"), input, v.numberKey(n, "±", "Change the sign of ", -n.Value))
	}
	return h.Div(h.Class("field"), labelFor(field), input, v.message(field))
}

// Stepper draws a number field between minus and plus. It needs about 140 px.
func (v *View) Stepper(n Number) g.Node {
	field, input := v.numberInput(n)
	return h.Div(h.Class("field"), labelFor(field), v.between(n, input), v.message(field))
}

// Meter draws a Stepper as a card, with its maximum and a bar.
func (v *View) Meter(n Number) g.Node {
	field, input := v.numberInput(n)
	return h.Div(h.Class("card meter"),
		h.Div(h.Class("row"), labelFor(field), h.Small(g.Text("of "+numeral.Format(n.Max)))),
		v.between(n, input), widget.Bar(n.Value, n.Max), v.message(field),
	)
}

func (v *View) numberInput(n Number) (*shownField, g.Node) {
	field := v.field(shownField{label: n.Label, value: strconv.Itoa(n.Value)})
	text, identity := v.fieldText(field)
	return field, h.Input(identity, h.Type("number"), g.Attr("inputmode", "numeric"), g.Attr("enterkeyhint", "done"),
		h.Min(strconv.Itoa(n.Min)), h.Max(strconv.Itoa(n.Max)), h.Value(text),
		v.onEntry(field, n.Live, func(tx *Tx, text string) error {
			if text == field.value {
				return nil
			}
			value, err := numeral.Parse(text, n.Min, n.Max)
			if err != nil {
				return fmt.Errorf("%s %w", n.Label, err)
			}
			return n.Set(tx, value)
		}),
	)
}

func (v *View) between(n Number, input g.Node) g.Node {
	return h.Div(h.Class("stepper"),
		v.numberKey(n, "−", "Lower ", n.Value-1), input, v.numberKey(n, "+", "Raise ", n.Value+1))
}

func (v *View) numberKey(n Number, sign, verb string, value int) g.Node {
	// A value already out of range may still step back toward it.
	allowed := value >= min(n.Min, n.Value) && value <= max(n.Max, n.Value)
	return h.Button(h.Type("button"), h.Class("button icon screen-only"), h.Aria("label", verb+n.Label),
		g.If(!allowed, h.Aria("disabled", "true")), g.Text(sign),
		Repeats(), v.OnTap(verb+n.Label, func(tx *Tx) error {
			if !allowed {
				return nil
			}
			return n.Set(tx, value)
		}),
	)
}
