package layout

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/site/internal/book"
)

// nearby is the most pages of a folder that each of them lists, which keeps a page small in any book.
const nearby = 25

func link(root string, page *book.Page, more ...g.Node) g.Node {
	return h.A(h.Href(root+page.Address), g.Group(more), g.Text(page.Label()))
}

func breadcrumbs(root string, page *book.Page) g.Node {
	if page.Parent == nil {
		return nil
	}
	return h.Nav(h.Class("crumbs"), h.Aria("label", words.T("Breadcrumbs")),
		g.Map(page.Ancestors(), func(above *book.Page) g.Node { return link(root, above) }))
}

func partsOf(root string, pages []*book.Page) (parts []widget.Part) {
	for _, page := range pages {
		parts = append(parts, widget.Part{Label: page.Label(), Address: root + page.Address, Pages: countBelow(page)})
	}
	return parts
}

func countBelow(page *book.Page) (count int) {
	for _, child := range page.Children {
		count += 1 + countBelow(child)
	}
	return count
}

func turns(root string, page *book.Page) g.Node {
	if page.Previous == nil && page.Next == nil {
		return nil
	}
	turn := func(to *book.Page, rel, label string) g.Node {
		if to == nil {
			return nil
		}
		return link(root, to, h.Class("button"), h.Rel(rel), h.Small(g.Text(label+" ")))
	}
	return h.Nav(h.Class("turns"), h.Aria("label", words.T("Previous and next")), turn(page.Previous, "prev", words.T("Previous")), turn(page.Next, "next", words.T("Next")))
}

// siblings lists the pages around this one in its folder.
func siblings(root string, page *book.Page) g.Node {
	if page.Parent == nil || len(page.Parent.Children) < 2 {
		return nil
	}
	all := page.Parent.Children
	first := max(min(page.Position-nearby/2, len(all)-nearby), 0)
	heading, title := words.Message("In {folder}"), page.Parent.Label()
	return h.Nav(h.Class("siblings"), h.Aria("label", heading.With("folder", title)),
		h.P(h.Class("label"), h.Data("say", string(heading)), h.Data("folder", title), g.Text(heading.With("folder", title))), h.Ul(h.Class("links"),
			g.Map(all[first:min(first+nearby, len(all))], func(sibling *book.Page) g.Node {
				return h.Li(link(root, sibling, g.If(sibling == page, h.Aria("current", "page"))))
			}),
			g.If(len(all) > nearby, h.Li(h.A(h.Href(root+page.Parent.Address), g.Text(words.N(len(all), "All {count} page…", "All {count} pages…"))))),
		))
}
