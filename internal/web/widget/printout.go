package widget

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
)

// Printout sets a record's sections in two columns, for paper. The notes come last.
func Printout(notes string, sections ...g.Node) g.Node {
	return h.Div(h.Class("printout"), g.Group(sections), Section(words.T("Notes"), h.P(g.Text(notes))))
}

// Printed is one line of a Printout.
func Printed(name, value string) g.Node {
	return h.P(h.Class("printed"), h.B(g.Text(name+" ")), h.Span(g.Text(value)))
}
