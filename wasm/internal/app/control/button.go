// Package control draws the controls that screens are made of: buttons, fields, choices and folds.
package control

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/ui"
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
	Do    ui.Action
	// Refusal greys the button out; a tap then says why.
	Refusal error
	// Key says what the button does. A label that is translated, or that changes as it is used, cannot.
	// Only a game's own words, which are never translated, may leave it to the Label and Of.
	Key string
	// Repeats lets every quick tap count, as on a plus or a roll. Otherwise a double tap is one tap.
	Repeats bool
	// Anytime lets it work while a field is refused. It suits an action that reads no field.
	Anytime bool
}

// Draw draws a button. One with no action submits its Form.
func (b Button) Draw(v *ui.View, attributes ...g.Node) g.Node {
	if b.Refusal != nil {
		b.Do = func(*ui.Tx) error { return b.Refusal }
		attributes = append(attributes, h.Aria("disabled", "true"))
	}
	if b.Do != nil {
		on := v.OnTap
		if b.Anytime {
			on = v.OnTapAnytime
		}
		attributes = append(attributes, h.Type("button"), on(cmp.Or(b.Key, widget.Classes(b.Label, b.Of)), b.Do))
	}
	if b.Repeats {
		attributes = append(attributes, ui.Repeats())
	}
	return h.Button(h.Class("button"+string(b.Style)), g.Group(attributes), g.Text(b.Label),
		g.If(b.Of != "", h.Span(h.Class("unseen"), g.Text(" "+b.Of))),
		g.Map(b.Notes, func(note string) g.Node { return h.Small(g.Text(" "), widget.WrapBetweenFacts(note)) }),
	)
}

// Toggle draws a button that is pressed or not.
func (b Button) Toggle(v *ui.View, pressed bool) g.Node {
	return b.Draw(v, h.Aria("pressed", strconv.FormatBool(pressed)))
}
