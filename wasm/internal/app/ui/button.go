package ui

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/rules"
)

// A Style is the look of a button. Styles add: Primary + Grow.
type Style string

// The styles.
const (
	Primary Style = " go"
	Danger  Style = " danger"
	// Grow takes the slack of a Row.
	Grow Style = " grow"
)

// A Button runs an action.
type Button struct {
	Label string
	// Notes are small lines under the label, such as a chance or a cost.
	Notes []string
	// Of finishes the label for a screen reader, where many buttons share it: "Use", of "Monomate".
	Of    string
	Style Style
	Do    Action
	// Refusal greys the button out; a tap then says why.
	Refusal error
	// Key says what the button does, where its Label and Of do not, or change as it is used.
	Key string
	// Repeats lets every quick tap count, as on a plus or a roll. Otherwise a double tap is one tap.
	Repeats bool
	// Anytime lets it work while a field is refused. It suits an action that reads no field.
	Anytime bool
}

// Button draws a button. One with no action submits its Form.
func (v *View) Button(b Button, attributes ...g.Node) g.Node {
	if b.Refusal != nil {
		b.Do = func(*Tx) error { return b.Refusal }
		attributes = append(attributes, h.Aria("disabled", "true"))
	}
	if b.Do != nil {
		on := v.OnTap
		if b.Anytime {
			on = v.onLook
		}
		attributes = append(attributes, h.Type("button"), on(cmp.Or(b.Key, classes(b.Label, b.Of)), b.Do))
	}
	if b.Repeats {
		attributes = append(attributes, Repeats())
	}
	return h.Button(h.Class("button"+string(b.Style)), g.Group(attributes), g.Text(b.Label),
		g.If(b.Of != "", h.Span(h.Class("unseen"), g.Text(" "+b.Of))),
		g.Map(b.Notes, func(note string) g.Node { return h.Small(g.Text(" " + note)) }),
	)
}

// Toggle draws a button that is pressed or not.
func (v *View) Toggle(b Button, pressed bool) g.Node {
	return v.Button(b, h.Aria("pressed", strconv.FormatBool(pressed)))
}

// Buttons sets buttons in lines that they stretch to fill.
func Buttons(buttons ...g.Node) g.Node { return h.Div(h.Class("options"), g.Group(buttons)) }

// ButtonGroup is Buttons under a legend.
func ButtonGroup(legend string, buttons g.Node) g.Node { return buttonGroup(legend, false, buttons) }

func buttonGroup(legend string, hideLegend bool, buttons g.Node) g.Node {
	return h.FieldSet(h.Class("field"), h.Legend(g.If(hideLegend, h.Class("unseen")), g.Text(legend)), Buttons(buttons))
}

// Link draws a link that looks like a button.
func Link(label, address string) g.Node {
	return h.A(h.Class("button"), h.Href(address), g.Text(label))
}

// LinkCard is a whole card that leads to an address. Its link is named by the name alone.
func LinkCard(name, detail, address string) g.Node {
	return h.Div(h.Class("card caption linked"), h.A(h.Href(address), g.Text(name)), h.Small(g.Text(detail)))
}

// RuleLink leads to a rule in the reference.
func RuleLink(label string, rule rules.Ref) g.Node {
	return h.A(h.Class("rule screen-only"), h.Href(rule.Address()), g.Text(label))
}
