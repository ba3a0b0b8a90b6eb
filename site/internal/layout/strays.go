package layout

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/site/internal/book"
)

// NotFound returns 404.html. A host shows it at any address, so it cannot know the way to the site's root.
func (s Site) NotFound() []byte {
	return notice("Page not found · "+s.Title, nil,
		h.H1(g.Text("Page not found")),
		h.P(g.Text("There is no page at this address. It may have been renamed.")),
		h.P(h.A(h.Href("../"), g.Text("Go up one level"))),
	)
}

// Forward returns a page that sends readers from an address on to a page.
func Forward(address string, page *book.Page) []byte {
	root := book.Root(address)
	return notice(page.Title, h.Meta(g.Attr("http-equiv", "refresh"), h.Content("0; url="+root+page.Address)),
		h.H1(g.Text(page.Title)),
		h.P(g.Text("This page is at "), link(root, page), g.Text(".")),
	)
}

// notice is a page that needs no other file.
func notice(title string, head g.Node, body ...g.Node) []byte {
	return render(0, h.Doctype(h.HTML(h.Lang("en"), h.Style("color-scheme: light dark; font: 1rem / 1.5 system-ui, sans-serif"),
		h.Head(commonHead, head, h.TitleEl(g.Text(title)), h.Link(h.Rel("icon"), h.Href("data:,"))),
		h.Body(h.Main(h.Style("max-width: 30rem; margin: 3rem auto; padding: 0 1rem"), g.Group(body))),
	)))
}
