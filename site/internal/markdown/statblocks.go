package markdown

import (
	"cmp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/markdown/statblock"
)

// statBlock writes a fence named "statblock" as labelled lines whose dice roll. It reports whether the node was one.
func (w *writer) statBlock(node ast.Node, source []byte) bool {
	if !statblock.IsFence(node, w.doc.source) {
		return false
	}
	block := statblock.Read(source)
	if !block.IsMapping() {
		w.code(node, statblock.WithoutComments(source))
		return true
	}
	w.open("div", node)
	w.Put(` class="callout stats">`)
	block, unknown := statblock.Inherit(block, w.creatures)
	if unknown != "" {
		w.warn(node, "nothing is inherited from “%.60s”: the book has no stat block with that name", unknown)
	}
	statblock.Write(statPage{w, w.doc.line(node)}, block)
	w.Put("</div>\n")
	return true
}

// creaturesOf finds the book's stat blocks, by their names in lower case. That of a page's front matter counts too.
func (r *Renderer) creaturesOf(pages []*book.Page) map[string]input.Fields {
	creatures := map[string]input.Fields{}
	add := func(block input.Fields, otherwise string) {
		name := strings.ToLower(cmp.Or(block.Get("name").Text(), otherwise))
		if !creatures[name].Exists() && !strings.EqualFold(block.First("monster", "creature").Text(), name) {
			creatures[name] = block
		}
	}
	for _, page := range pages {
		if page.Fields.Get("statblock").IsTrue() {
			add(input.Fields{}.With("name", input.TextValue(cmp.Or(page.Fields.Get("name").Text(), page.Name))).Merged(page.Facts), page.Name)
		}
		if !strings.Contains(string(page.Source), "statblock") {
			continue
		}
		doc := r.parseEmbedded(page)
		_ = ast.Walk(doc.root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering && statblock.IsFence(node, doc.source) {
				add(statblock.Read(node.Lines().Value(doc.source)), "")
			}
			return ast.WalkContinue, nil
		})
	}
	return creatures
}

// facts writes what the page's front matter says of its subject.
func (w *writer) facts() {
	if facts := w.doc.page.Facts; facts.Exists() {
		w.Put(`<div class="callout stats facts">`)
		statblock.WriteFacts(statPage{writer: w}, facts)
		w.Put("</div>\n")
		// The app's first screen quotes the first words of the home page.
		if w.doc.page == w.book.Home {
			w.words = w.words[:0]
		}
	}
}

// A statPage is a writer at some YAML, which starts after this line of the file.
type statPage struct {
	*writer
	line int
}

// Markdown writes a value, which may have links, emphasis and HTML.
func (w statPage) Markdown(value string, line int) {
	if !strings.ContainsAny(value, "[<*_&`$") {
		w.Text(value)
		return
	}
	inner := *w.writer
	inner.doc = &document{page: w.doc.page, source: []byte(value), anchors: w.doc.anchors, lineAt: func(int) int { return w.line + line }}
	root := w.plain.Parser().Parse(text.NewReader(inner.doc.source))
	inner.doc.root = root
	w.hide(inner.doc)
	for block := root.FirstChild(); block != nil; block = block.NextSibling() {
		if root.ChildCount() == 1 && block.Kind() == ast.KindParagraph {
			inner.children(block)
		} else {
			inner.render(block)
		}
	}
}
