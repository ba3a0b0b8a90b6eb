package widget

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
)

// A Cover introduces an author's book on the app's first screen: how its home page opens, and its parts.
type Cover struct {
	Opening, Language, Address string
	Parts                      []Part
}

// A Part is a link to one of a book's pages, with how many are below it.
type Part struct {
	Label, Address string
	Pages          int
}

// Draw gives nothing for nil.
func (c *Cover) Draw() g.Node {
	if c == nil {
		return nil
	}
	return g.Group{
		g.If(c.Opening != "", h.P(h.Lang(c.Language), h.Dir("auto"), g.Text(c.Opening))),
		h.P(h.A(h.Class("button go"), h.Href(c.Address), g.Text(words.T("Read the rules")))),
		Parts(c.Parts),
	}
}

// Parts lists those of a book, or of one of its folders.
func Parts(parts []Part) g.Node {
	return g.If(len(parts) > 0, h.Nav(h.Class("children"), h.Aria("label", words.T("Pages in this part")), h.Ul(h.Class("links"),
		g.Map(parts, func(part Part) g.Node {
			return h.Li(h.A(h.Href(part.Address), g.Text(part.Label), g.Iff(part.Pages > 0, func() g.Node {
				return h.Small(g.Text(" " + words.N(part.Pages, "{count} page", "{count} pages")))
			})))
		}))))
}
