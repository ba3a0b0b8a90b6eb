package markdown

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
)

// links points links and images at what the build publishes.
type links struct{}

func (links) Extend(m goldmark.Markdown) {
	renderers{
		ast.KindLink:        (*writer).linkNode,
		ast.KindAutoLink:    (*writer).autoLink,
		ast.KindImage:       (*writer).imageNode,
		syntax.KindWikilink: (*writer).wikilinkNode,
	}.addTo(m)
}

var (
	scheme      = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]*:`)
	safeSchemes = []string{"https:", "http:", "mailto:", "tel:"}
)

// external returns a destination on another site, encoded, or else "".
func external(destination string) string {
	if strings.HasPrefix(destination, "//") {
		destination = "https:" + destination
	}
	if !strings.Contains(destination, ":") || !slices.Contains(safeSchemes, strings.ToLower(scheme.FindString(destination))) {
		return ""
	}
	return string(util.URLEscape([]byte(destination), false))
}

func (w *writer) linkNode(node ast.Node) {
	link := node.(*ast.Link)
	w.link(node, decode(link.Destination), decode(link.Title), func() { w.children(node) })
}

func (w *writer) autoLink(node ast.Node) {
	link := node.(*ast.AutoLink)
	destination := string(link.URL(w.doc.source))
	if link.AutoLinkType == ast.AutoLinkEmail && external(destination) == "" {
		destination = "mailto:" + destination
	}
	w.link(node, destination, "", func() { w.Text(string(link.Label(w.doc.source))) })
}

func (w *writer) link(node ast.Node, destination, title string, label func()) {
	href := w.href(node, destination)
	if w.isDeadLinkToDice(node, href) {
		href = ""
	}
	w.anchor(href, title, label)
}

// anchor writes a link, or only its label where it leads nowhere or is inside another.
func (w *writer) anchor(href, title string, label func()) {
	if href == "" || w.inLink > 0 {
		label()
		return
	}
	w.Put("<a")
	w.Attribute("href", href)
	w.Attribute("title", title)
	w.Put(">")
	w.inLink++
	label()
	w.inLink--
	w.Put("</a>")
}

// href returns the address for a link's destination. It warns, and returns "", if there is none.
func (w *writer) href(node ast.Node, destination string) string {
	destination = strings.TrimSpace(destination)
	if address := external(destination); address != "" || destination == "" {
		return address
	}
	target, found := w.book.Resolve(w.doc.page, destination)
	switch {
	case found:
		return w.address(node, target)
	case scheme.MatchString(destination):
		w.warn(node, "link left out: a site may lead only to http, https, mailto and tel addresses, not “%.60s”", destination)
	default:
		w.warnBroken(node, destination)
	}
	return ""
}

func (w *writer) warnBroken(node ast.Node, destination string) {
	if w.book.LeadsToHidden(w.doc.page, destination) {
		w.warn(node, "broken link: “%.200s” is left out, because its front matter or the book's configuration says not to publish it", destination)
	} else {
		w.warn(node, "broken link: there is no page or file “%.200s”", destination)
	}
}

func (w *writer) address(node ast.Node, target book.Target) string {
	if target.Attachment != nil {
		return w.publish(node, target)
	}
	address := w.root + target.Page.Address
	if looseKey(target.Fragment) == "" {
		return address
	}
	if target.Page == w.host.page {
		address = ""
	}
	w.body.crossing = append(w.body.crossing, crossReference{target, address, w.problem(node, "")})
	return address + "#" + book.Escape(target.Fragment)
}

func (w *writer) wikilinkNode(node ast.Node) { w.wikilink(node, node.(*syntax.Wikilink)) }

func (w *writer) wikilink(place ast.Node, link *syntax.Wikilink) {
	href := ""
	target, found := w.book.ResolveWiki(w.doc.page, link.Target)
	switch {
	case !found:
		w.warnBroken(place, link.Target)
	case link.Embed:
		alt, width := cutImageSize(link.Label)
		w.embed(place, target, alt, width)
		return
	default:
		href = w.address(place, target)
	}
	if link.Embed {
		w.placeholder(link.Name())
		return
	}
	w.anchor(href, "", func() { w.Text(link.Shown()) })
}
