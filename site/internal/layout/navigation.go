package layout

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/book"
)

// nearby is the most pages of a folder that each of them lists, which keeps a page small in any book.
const nearby = 25

func link(root string, page *book.Page, more ...g.Node) g.Node {
	return h.A(h.Href(root+page.Address), g.Group(more), g.Text(page.Label()))
}

func linkList(class, title string, parts ...g.Node) g.Node {
	return h.Nav(h.Class(class), h.Aria("label", title), h.P(h.Class("label"), g.Text(title)), g.Group(parts))
}

func breadcrumbs(root string, page *book.Page) g.Node {
	if page.Parent == nil {
		return nil
	}
	return h.Nav(h.Class("crumbs"), h.Aria("label", words.T("Breadcrumbs")),
		g.Map(page.Ancestors(), func(above *book.Page) g.Node { return link(root, above) }))
}

func children(root string, page *book.Page) g.Node {
	if len(page.Children) == 0 {
		return nil
	}
	return h.Nav(h.Class("children"), h.Aria("label", words.T("Pages in this part")), h.Ul(h.Class("links"),
		g.Map(page.Children, func(child *book.Page) g.Node {
			return h.Li(h.A(h.Href(root+child.Address), g.Text(child.Label()), g.Iff(len(child.Children) > 0, func() g.Node {
				return h.Small(g.Text(" " + words.N(countBelow(child), "{count} page", "{count} pages")))
			})))
		})))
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
	return linkList("siblings", words.T("In {part}", "part", page.Parent.Label()), h.Ul(h.Class("links"),
		g.Map(all[first:min(first+nearby, len(all))], func(sibling *book.Page) g.Node {
			return h.Li(link(root, sibling, g.If(sibling == page, h.Aria("current", "page"))))
		}),
		g.If(len(all) > nearby, h.Li(h.A(h.Href(root+page.Parent.Address), g.Text(words.N(len(all), "All {count} page…", "All {count} pages…"))))),
	))
}
