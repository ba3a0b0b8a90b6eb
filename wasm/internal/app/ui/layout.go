package ui

import (
	"maps"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Section groups things under a small heading.
func Section(heading string, children ...g.Node) g.Node {
	return h.Section(h.Class("stack"), h.H2(h.Class("label"), g.Text(heading)), g.Group(children))
}

// Stack sets things one under another.
func Stack(children ...g.Node) g.Node { return h.Div(h.Class("stack"), g.Group(children)) }

// Card boxes things, one under another.
func Card(children ...g.Node) g.Node { return h.Div(h.Class("card stack"), g.Group(children)) }

// Row sets things side by side, and wraps them if they do not fit.
func Row(children ...g.Node) g.Node { return h.Div(h.Class("row wrap"), g.Group(children)) }

// Grid sets things in equal columns: two on a phone.
func Grid(children ...g.Node) g.Node { return h.Div(h.Class("grid"), g.Group(children)) }

// NarrowGrid is Grid with four columns on a phone.
func NarrowGrid(children ...g.Node) g.Node { return h.Div(h.Class("grid narrow"), g.Group(children)) }

// Columns sets sections side by side on a Wide page, and one under another on a phone.
func Columns(children ...g.Node) g.Node { return h.Div(h.Class("columns"), g.Group(children)) }

// Item is a card with a name, a small line of detail, and controls at its end.
func Item(name, detail string, controls ...g.Node) g.Node {
	return h.Div(h.Class("card row wrap"), Caption(name, detail), g.Group(controls))
}

// Caption is a name over a small line of detail. It takes the slack of a Row.
func Caption(name, detail string) g.Node {
	return h.Div(h.Class("grow caption"), h.B(g.Text(name)), g.If(detail != "", h.Small(g.Text(" "+detail))))
}

// Facts joins whichever of the texts are not empty, for a line of detail.
func Facts(texts ...string) string { return joined(texts, " · ") }

// Hint is a line of quiet explanation.
func Hint(text string) g.Node { return h.P(h.Small(g.Text(text))) }

// Warning is a line that must be noticed, though it blocks nothing.
func Warning(text string) g.Node { return h.P(h.Class("card warning"), g.Text(text)) }

// Chip marks a condition.
func Chip(text string) g.Node { return h.Span(h.Class("chip"), g.Text(text)) }

var openFolds = Local[map[string]bool]{Name: "folds"}

// Fold hides something seldom needed under a heading. It is drawn only while open, or for printing.
func (v *View) Fold(heading string, body func() g.Node) g.Node {
	name := v.about + heading
	open := openFolds.Get(v)[name] || v.Printing
	on := v.onLook
	if open {
		// Closing it would hide a refused field, and leave the old value to act.
		on = v.OnTap
	}
	toggle := on("fold "+heading, func(tx *Tx) error {
		folds := map[string]bool{}
		maps.Copy(folds, openFolds.Get(tx))
		folds[name] = !open
		return openFolds.Set(tx, folds)
	})
	return h.Section(h.Class("stack fold"),
		h.H2(h.Class("label"), h.Button(h.Type("button"), h.Aria("expanded", strconv.FormatBool(open)), toggle, g.Text(heading))),
		g.Iff(open, body),
	)
}
