// Package layout puts the frame and navigation around the reference's pages.
package layout

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"io"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/site/internal/book"
)

// policy keeps every request on the site's own origin, and runs no script that a page spells out itself.
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
	"img-src 'self' data: blob:; object-src 'none'; frame-src 'none'; base-uri 'none'; form-action 'self'"

// scriptHash lets a policy allow one script that a page spells out.
func scriptHash(script string) string {
	sum := sha256.Sum256([]byte(script))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// A Site is what all pages share.
type Site struct {
	Title, Version string
	// Assets leads from the site's root to the styles and scripts.
	Assets string
	// Games says that the site has the built-in games' screens.
	Games    bool
	WasmSize int
	// Relay is what RelayAddress returned.
	Relay string
	// Cover introduces an author's book.
	Cover *widget.Cover
	// Own is the author's game, which may say nothing, and Colour is that of the browser's bar.
	Own    *sheet.Game
	Colour string
	// Icon is the file that a browser's tab shows.
	Icon string
}

// Language is that of the site as a whole.
func (s Site) Language() string { return cmp.Or(s.Own.Language, "en") }

func (s Site) tabs(root string, current widget.Tab) g.Node {
	return widget.TabBar{Games: s.Games || s.Own.Sheets != nil, Fights: s.Games || s.Own.HasFights(), Rules: s.Own.Start}.Draw(root, current)
}

// Page returns a page of the reference. Body and contents are HTML, and game is the page's game, if any.
func (s Site) Page(page *book.Page, game string, body []byte, contents string) []byte {
	root, own := book.Root(page.Address), g.If(!isInOurLanguage(page.FrontMatter), language(page.FrontMatter))
	return render(len(body), s.document(root, page.Title, game, page.FrontMatter,
		h.Header(
			h.A(h.Class("search-link grow"), g.Attr("data-search"), h.Href(root+"search/"), g.Text(words.T("Search the rules"))),
			g.If(contents != "", h.A(h.Class("button to-contents"), h.Href("#:contents"), g.Text(words.T("Contents")))),
		),
		h.Main(own,
			breadcrumbs(root, page),
			h.Article(h.Class("prose"), own, raw(body), widget.Parts(partsOf(root, page.Children)), g.If(page.Address == book.Address(""), s.compendiums(root))),
			turns(root, page),
			g.If(contents != "", h.Nav(h.Class("contents"), h.Aria("label", words.T("On this page")), h.ID(":contents"),
				h.P(h.Class("label"), g.Text(words.T("On this page"))), g.Raw(contents))),
			siblings(root, page),
		),
	))
}

// Search returns the page on which a script shows results.
func (s Site) Search() []byte {
	return render(0, s.document("../", words.T("Search"), "", ourLanguage(), h.Main(h.Class("stack searching"),
		h.H1(g.Text(words.T("Search"))),
		h.Div(g.Attr("data-search-page")),
		h.NoScript(h.P(g.Text(words.T("Search needs JavaScript, which is switched off.")+" "), h.A(h.Href("../rules/"), g.Text(words.T("Browse the rules"))))),
	)))
}

func (s Site) document(root, title, game string, matter book.FrontMatter, parts ...g.Node) g.Node {
	assets := root + s.Assets
	module := func(name string) g.Node { return h.Script(h.Src(assets+name), h.Type("module")) }
	if title != s.Title {
		title += " · " + s.Title
	}
	return h.Doctype(h.HTML(language(matter), g.If(game != "", h.Data("game", game)),
		h.Head(
			g.Raw(commonHead), h.Meta(h.Name("theme-color"), h.Content(s.Colour)), h.TitleEl(g.Text(title)),
			h.Link(h.Rel("manifest"), h.Href(root+"manifest.webmanifest")),
			h.Link(h.Rel("icon"), h.Href(root+s.Icon)),
			h.Link(h.Rel("apple-touch-icon"), h.Href(root+"icon-180.png")),
			h.Link(h.Rel("stylesheet"), h.Href(assets+"style.css")),
			h.Script(h.Src(assets+"early.js")), module("reference.js"),
		),
		h.Body(g.If(!isInOurLanguage(matter), g.Group{h.Lang(ourLanguage().Language), h.Dir(cmp.Or(ourLanguage().Direction, "ltr"))}), h.Div(h.Class("frame reference"), g.Group(parts),
			h.Div(h.Class("dock"), widget.Tray(nil), s.tabs(root, widget.RulesTab)),
		)),
	))
}

// language marks an element as being in a page's language.
func language(matter book.FrontMatter) g.Node {
	return g.Group{h.Lang(matter.Language), g.If(matter.Direction == "rtl" || ourLanguage().Direction == "rtl", h.Dir(cmp.Or(matter.Direction, "ltr")))}
}

// ourLanguage is that of the frame, and of all that scripts add to it.
func ourLanguage() book.FrontMatter {
	return book.FrontMatter{Language: cmp.Or(words.Current().Tag, "en"), Direction: words.Current().Direction}
}

func isInOurLanguage(matter book.FrontMatter) bool {
	ours := ourLanguage()
	return matter.Language == ours.Language && (matter.Direction == "rtl") == (ours.Direction == "rtl")
}

const commonHead = `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta http-equiv="Content-Security-Policy" content="` + policy + `">
`

func raw(html []byte) g.Node {
	return g.NodeFunc(func(w io.Writer) error {
		_, err := w.Write(html)
		return err
	})
}

func render(bodySize int, document g.Node) []byte {
	const frameSize = 6 << 10
	page := bytes.NewBuffer(make([]byte, 0, bodySize+frameSize))
	_ = document.Render(page) // a Buffer takes everything
	return page.Bytes()
}
