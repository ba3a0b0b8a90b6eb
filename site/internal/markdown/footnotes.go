package markdown

import (
	"html"
	"strconv"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/tableside/tableside/internal/base/words"
)

// footnotes is goldmark's, but a note in embedded text leads to the page that holds it.
type footnotes struct{}

func (footnotes) Extend(m goldmark.Markdown) {
	extension.NewFootnote(
		extension.WithFootnoteBacklinkHTML("↑"),
		extension.WithFootnoteBacklinkTitle(html.EscapeString(words.T("Back to the text"))),
	).Extend(m)
	renderers{east.KindFootnoteLink: (*writer).footnoteLink}.addTo(m)
}

// An inlineNote is Obsidian's ^[note], which becomes an ordinary footnote at a place after the page's text.
type inlineNote struct {
	text        string
	line, place int
}

func noteLabel(index int) string { return "[^inline:" + strconv.Itoa(index) + "]" }

// withNotes appends the definitions of the document's inline notes.
func (d *document) withNotes(source []byte) []byte {
	for i, note := range d.notes {
		d.notes[i].place = len(source)
		source = append(source, "\n"+noteLabel(i)+": "+note.text+"\n"...)
	}
	return source
}

func (w *writer) footnoteLink(node ast.Node) {
	link := node.(*east.FootnoteLink)
	number, page := strconv.Itoa(link.Index), ""
	w.Put("<sup")
	switch {
	case w.embedding != nil:
		page = w.root + w.doc.page.Address
	case link.RefIndex == 0:
		w.Attribute("id", "fnref:"+number)
	default:
		w.Attribute("id", "fnref"+strconv.Itoa(link.RefIndex)+":"+number)
	}
	w.Put(">")
	w.anchor(page+"#fn:"+number, "", func() { w.Put(number) })
	w.Put("</sup>")
}
