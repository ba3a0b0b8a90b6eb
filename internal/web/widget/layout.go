package widget

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/rules"
)

// Buttons sets buttons in lines that they stretch to fill.
func Buttons(buttons ...g.Node) g.Node { return h.Div(h.Class("options"), g.Group(buttons)) }

// ButtonGroup is Buttons under a legend.
func ButtonGroup(legend string, buttons g.Node) g.Node { return Fieldset(legend, false, buttons) }

// Fieldset is ButtonGroup with a legend that may be for screen readers alone.
func Fieldset(legend string, hideLegend bool, buttons g.Node) g.Node {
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

// Classes joins whichever of the class names are not empty.
func Classes(names ...string) string { return joined(names, " ") }

func joined(texts []string, separator string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), separator)
}

// When is a text if the condition holds, and otherwise empty.
func When(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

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
func Facts(texts ...string) string { return joined(texts, factSeparator) }

const factSeparator = " · "

// WrapBetweenFacts draws a line of [Facts] so that "Hit 55%" is not split where the line wraps.
func WrapBetweenFacts(line string) g.Node {
	if !strings.Contains(line, factSeparator) {
		return g.Text(line)
	}
	return g.Map(strings.SplitAfter(line, factSeparator), func(fact string) g.Node {
		return g.Group{h.Span(h.Class("fact"), g.Text(strings.TrimSpace(fact))), g.If(strings.HasSuffix(fact, " "), g.Text(" "))}
	})
}

// Hint is a line of quiet explanation.
func Hint(text string) g.Node { return h.P(h.Small(g.Text(text))) }

// Warning is a line that must be noticed, though it blocks nothing.
func Warning(text string) g.Node { return h.P(h.Class("card warning"), g.Text(text)) }

// Chip marks a condition.
func Chip(text string) g.Node { return h.Span(h.Class("chip"), g.Text(text)) }
