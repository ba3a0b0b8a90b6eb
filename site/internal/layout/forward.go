package layout

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/site/internal/book"
)

// Forward returns a page that sends readers from an address on to a page.
func Forward(address string, page *book.Page) []byte {
	root := book.Root(address)
	return standalonePage(page.Title, "", h.Meta(g.Attr("http-equiv", "refresh"), h.Content("0; url="+root+page.Address)),
		h.H1(g.Text(page.Title)),
		h.P(g.Text("This page is at "), link(root, page), g.Text(".")),
	)
}

// standalonePage needs no other file. It may run the script with this hash.
func standalonePage(title, scriptHash string, head g.Node, body ...g.Node) []byte {
	return render(0, h.Doctype(h.HTML(h.Lang("en"), h.Style("color-scheme: light dark; font: 1rem / 1.5 system-ui, sans-serif"),
		h.Head(g.Raw(strings.Replace(commonHead, "'wasm-unsafe-eval'", scriptHash, 1)), head, h.TitleEl(g.Text(title)), h.Link(h.Rel("icon"), h.Href("data:,"))),
		h.Body(h.Main(h.Style("max-width: 30rem; margin: 3rem auto; padding: 0 1rem"), g.Group(body))),
	)))
}
