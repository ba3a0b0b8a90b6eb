package widget

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
)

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
		terms = append(terms, g.Text(value), g.If(part.Label != "", h.Small(g.Text(words.T(" from {label}", "label", part.Label)))))
	}
	return h.Div(h.Class("card on row"),
		h.P(h.Class("grow"), g.If(number.Purpose != "", g.Group{g.Text(number.Purpose + " "), h.Br()}), h.B(g.Text(number.Name+" "+numeral.Format(number.Value))), g.If(terms != nil, g.Text(" = ")), terms),
		g.If(number.Rule != "", RuleLink(words.T("Rule"), number.Rule)),
	)
}
