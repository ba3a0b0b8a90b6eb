package ui

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules"
)

var explained = Local[string]{Name: "explained"}

// Numbers draws derived numbers as tiles. Tapping one shows its parts and a link to its rule.
func (v *View) Numbers(numbers ...rules.Number) g.Node {
	open := slices.IndexFunc(numbers, func(n rules.Number) bool { return n.Name == explained.Get(v) })
	tiles := make(g.Group, len(numbers))
	for i, number := range numbers {
		tiles[i] = h.Button(h.Type("button"), h.Class("card tile"), h.Aria("expanded", strconv.FormatBool(i == open)),
			v.onLook("explain "+number.Name, explained.Becomes(when(i != open, number.Name))),
			h.Small(g.Text(number.Name+" ")), h.B(g.Text(numeral.Format(number.Value))),
		)
	}
	return h.Div(h.Class("numbers"),
		h.Div(h.Class("tiles"), tiles),
		h.Div(h.Aria("live", "polite"), g.Iff(open >= 0, func() g.Node { return Explain(numbers[open]) })),
	)
}

// Explain draws a number as the sum of its parts, with a link to its rule.
func Explain(number rules.Number) g.Node {
	var terms g.Group
	for i, part := range number.Parts {
		value := numeral.Format(max(part.Value, -part.Value))
		switch {
		case part.Value < 0:
			value = " − " + value
		case i > 0:
			value = " + " + value
		}
		terms = append(terms, g.Text(value), g.If(part.Label != "", h.Small(g.Text(" from "+part.Label))))
	}
	return h.Div(h.Class("card on row"),
		h.P(h.Class("grow"), h.B(g.Text(number.Name+" "+numeral.Format(number.Value))), g.If(terms != nil, g.Text(" = ")), terms),
		g.If(number.Rule != "", RuleLink("Rule", number.Rule)),
	)
}
