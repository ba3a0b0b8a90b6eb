package markdown

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// wikilinks reads [[Page#Heading|label]] and ![[embeds]].
type wikilinks struct{}

func (x wikilinks) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithInlineParsers(util.Prioritized(x, 50)))
	renderers{kindWikilink: (*writer).wikilinkNode}.addTo(m)
}

var kindWikilink = ast.NewNodeKind("Wikilink")

type wikilink struct {
	ast.BaseInline
	target, label string
	embed         bool
}

func (*wikilink) Kind() ast.NodeKind              { return kindWikilink }
func (n *wikilink) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// text is the label, or else the page's name and the heading.
func (n *wikilink) text() string {
	if n.embed {
		return ""
	}
	return cmp.Or(n.label, n.name())
}

func (n *wikilink) name() string {
	page, heading, hasMark := strings.Cut(n.target, "#")
	page = strings.TrimSuffix(page[strings.LastIndexByte(page, '/')+1:], ".md")
	switch {
	case !hasMark:
		return page
	case heading == "" || heading[0] == ' ': // as in "C# basics"
		return n.target[strings.LastIndexByte(n.target, '/')+1:]
	case page == "":
		return heading
	case strings.HasPrefix(heading, "^"):
		return page
	}
	return page + " › " + strings.ReplaceAll(heading, "#", " › ")
}

func (wikilinks) Trigger() []byte { return []byte("![") }

func (wikilinks) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	rest, embed := bytes.CutPrefix(line, []byte("!"))
	length := wikilinkLength(rest)
	if length == 0 || bytes.HasPrefix(rest[length:], []byte("(")) && !bytes.Contains(rest[:length], []byte("|")) {
		return nil
	}
	block.Advance(len(line) - len(rest) + length)
	link := newWikilink(string(rest[2 : length-2]))
	link.embed = embed
	return link
}

// wikilinkLength returns the length of the wikilink that starts a line, or 0.
func wikilinkLength(line []byte) int {
	rest, opened := bytes.CutPrefix(line, []byte("[["))
	if !opened {
		return 0
	}
	end := bytes.IndexAny(rest, "[]\n")
	if end < 1 || !bytes.HasPrefix(rest[end:], []byte("]]")) || util.IsBlank(rest[:end]) {
		return 0
	}
	return end + 4
}

func newWikilink(inside string) *wikilink {
	target, label, _ := strings.Cut(strings.ReplaceAll(inside, `\|`, "|"), "|")
	return &wikilink{target: strings.TrimSpace(target), label: strings.TrimSpace(label)}
}

func (w *writer) wikilinkNode(node ast.Node) { w.wikilink(node, node.(*wikilink)) }

func (w *writer) wikilink(place ast.Node, link *wikilink) {
	href := ""
	target, found := w.book.ResolveWiki(w.doc.page, link.target)
	switch {
	case !found:
		w.warnBroken(place, link.target)
	case link.embed:
		alt, width := cutImageSize(link.label)
		w.embed(place, target, alt, width)
		return
	default:
		href = w.address(place, target)
	}
	if link.embed {
		w.placeholder(link.name())
		return
	}
	w.anchor(href, "", func() { w.text(link.text()) })
}
