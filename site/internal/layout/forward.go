package layout

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/book"
)

// keepFragment forwards before the refresh does, which would lose the heading that the address names.
const keepFragment = `location.replace(document.links[0].href + location.hash);`

// Forward returns a page that sends readers from an address on to a page.
func Forward(address string, page *book.Page) []byte {
	root := book.Root(address)
	return standalonePage(page.Title, keepFragment, h.Meta(g.Attr("http-equiv", "refresh"), h.Content("0; url="+root+page.Address)),
		h.H1(g.Text(page.Title)),
		h.P(g.Text(words.T("This page is at")+" "), link(root, page), g.Text(".")),
	)
}

// standalonePage needs no other file. It may run its own script, and no other that it spells out.
func standalonePage(title, script string, head g.Node, body ...g.Node) []byte {
	allowing := strings.Replace(commonHead, "wasm-unsafe-eval", scriptHash(script), 1)
	return render(0, h.Doctype(h.HTML(language(ourLanguage()), h.Style("color-scheme: light dark; font: 1rem / 1.5 system-ui, sans-serif"),
		h.Head(g.Raw(allowing), head, h.TitleEl(g.Text(title)), h.Link(h.Rel("icon"), h.Href("data:,")), h.Script(h.Type("module"), g.Raw(script))),
		h.Body(h.Main(h.Style("max-width: 30rem; margin: 3rem auto; padding: 0 1rem"), g.Group(body))),
	)))
}
