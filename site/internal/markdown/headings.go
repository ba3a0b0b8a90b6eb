package markdown

import (
	"cmp"
	"html"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
	"github.com/tableside/tableside/site/internal/search"
)

// headings gives headings their anchors, and a page its title and contents list.
type headings struct{}

func (headings) Extend(m goldmark.Markdown) {
	renderers{ast.KindHeading: (*writer).heading, syntax.KindAttributeLine: (*writer).attributeLine}.addTo(m)
}

type heading struct {
	node *ast.Heading
	text string
}

// outline finds the document's headings, and makes every anchor unique.
func (d *document) outline() {
	first := d.root.FirstChild()
	for first != nil && (first.Kind() == ast.KindHTMLBlock && d.isInvisible(first) || d.isBanner(first)) {
		first = first.NextSibling()
	}
	if opening, ok := d.asHeading(first).(*ast.Heading); ok && opening.Level == 1 && d.plainText(opening) != "" {
		d.opening = opening
	}
	d.anchors, d.anchored = newAnchors(), map[string]ast.Node{}
	d.claimAnchors(d.root)
}

// isBanner reports a paragraph of nothing but pictures, which may stand above a title.
func (d *document) isBanner(node ast.Node) bool {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		link, isWikilink := child.(*syntax.Wikilink)
		isPicture := child.Kind() == ast.KindImage || isWikilink && link.Embed && slices.Contains(imageKinds, strings.ToLower(path.Ext(link.Target)))
		if !isPicture && (child.Kind() != ast.KindText || d.plainText(child) != "") {
			return false
		}
	}
	return node.Kind() == ast.KindParagraph
}

var htmlTitle = regexp.MustCompile(`(?i)^\s*<h1\b[^<>]*>\s*([^<]+)</h1>\s*$`)

// asHeading replaces a level-one heading written in HTML, as READMEs do to centre it. Any other node stays.
func (d *document) asHeading(node ast.Node) ast.Node {
	block, ok := node.(*ast.HTMLBlock)
	if !ok {
		return node
	}
	start, stop := block.Lines().At(0).Start, block.Lines().At(block.Lines().Len()-1).Stop
	match := htmlTitle.FindSubmatchIndex(d.source[start:stop])
	if match == nil || !htmlTitle.Match(d.rawSource(node)) {
		return node
	}
	title := ast.NewHeading(1)
	title.AppendChild(title, ast.NewTextSegment(text.NewSegment(start+match[2], start+match[3])))
	d.root.ReplaceChild(d.root, node, title)
	return title
}

func (d *document) claimAnchors(node ast.Node) {
	id := syntax.AnchorOf(node)
	if h, ok := node.(*ast.Heading); ok {
		text := d.plainText(node)
		syntax.SetAnchor(node, d.anchors.claim(cmp.Or(id, slug(text), "section"), text))
		if h != d.opening && text != "" {
			d.headings = append(d.headings, heading{h, text})
		}
	} else if id != "" {
		syntax.SetAnchor(node, d.anchors.claim(id, id))
	}
	if id = syntax.AnchorOf(node); id != "" {
		d.anchored[id] = node
	}
	for child := node.FirstChild(); child != nil && child.Type() == ast.TypeBlock; child = child.NextSibling() {
		d.claimAnchors(child)
	}
}

func (d *document) title() string {
	if d.page.Title == "" && d.opening != nil {
		return d.plainText(d.opening)
	}
	return cmp.Or(d.page.Title, d.page.Subject, d.page.Name)
}

func (w *writer) title() {
	w.body.Title = w.doc.title()
	opening := w.doc.opening
	if opening == nil {
		w.Put("<h1>", html.EscapeString(w.body.Title), "</h1>\n")
		return
	}
	w.open("h1", opening)
	w.Put(">", html.EscapeString(w.body.Title), "</h1>\n")
	if text := w.doc.plainText(opening); looseKey(text) != looseKey(w.body.Title) {
		w.body.Subtitle = text
		w.Put(`<p class="subtitle">`, html.EscapeString(text), "</p>\n")
	}
	// The title is plain text, so images in the heading follow it.
	for child := opening.FirstChild(); child != nil; child = child.NextSibling() {
		if link, ok := child.(*syntax.Wikilink); child.Kind() == ast.KindImage || ok && link.Embed {
			w.render(child)
		}
	}
}

func (w *writer) heading(node ast.Node) {
	text, id, level := w.doc.plainText(node), syntax.AnchorOf(node), node.(*ast.Heading).Level
	if !node.HasChildren() {
		return
	}
	tag := "h" + strconv.Itoa(max(level, 2)) // the title is a page's only h1
	own := w.embedding == nil && text != ""
	if own {
		w.startSection(search.Section{Heading: text, Anchor: id, Level: level})
	}
	w.open(tag, node)
	if level == 1 {
		w.Attribute("class", "part")
	}
	w.Put(">")
	w.inert++
	w.children(node)
	w.inert--
	if own {
		w.words = w.words[:0]
		w.Put(`<a class="anchor" href="#`, book.Escape(id), `" aria-hidden="true" tabindex="-1"></a>`)
	}
	w.Put("</", tag, ">\n")
}

// contents lists the headings of the top two levels, or of the top one alone where two would be a long scroll.
func (d *document) contents() string {
	const comfortable = 60
	var count [7]int
	for _, h := range d.headings {
		count[h.node.Level]++
	}
	used := func(n int) bool { return n > 0 }
	top := slices.IndexFunc(count[:], used)
	if top < 0 {
		return ""
	}
	deepest := top + 1 + slices.IndexFunc(count[top+1:], used)
	if count[top] > 3 && count[top]+count[deepest] > comfortable {
		deepest = top
	}
	var list strings.Builder
	list.WriteString(`<ul class="links">`)
	for _, h := range d.headings {
		item := "<li>"
		if h.node.Level > deepest {
			continue
		} else if h.node.Level > top {
			item = `<li class="minor">`
		}
		list.WriteString(item + `<a href="#` + book.Escape(syntax.AnchorOf(h.node)) + `">` + html.EscapeString(h.text) + "</a></li>")
	}
	list.WriteString("</ul>")
	return list.String()
}

// attributeLine renders {:toc}, the only such line that parsing leaves.
func (w *writer) attributeLine(ast.Node) {
	if w.embedding == nil && !w.showsTOC {
		w.showsTOC = true
		w.Put("<nav")
		w.Attribute("aria-label", words.T("Contents"))
		w.Put(">", w.doc.contents(), "</nav>\n")
	}
}
