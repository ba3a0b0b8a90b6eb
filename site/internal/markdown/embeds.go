package markdown

import (
	"cmp"
	"slices"
	"sync"
	"weak"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
)

const (
	maxEmbedDepth = 10
	maxEmbeds     = 2000
	maxPageHTML   = 32 << 20
)

// A documentCache shares embedded pages between those that embed them, for as long as memory is not wanted.
type documentCache struct{ byPage sync.Map }

func (r *Renderer) parseEmbedded(page *book.Page) *document {
	if cached, ok := r.embedded.byPage.Load(page); ok {
		if doc := cached.(weak.Pointer[document]).Value(); doc != nil {
			return doc
		}
	}
	doc := r.parse(page)
	r.embedded.byPage.Store(page, weak.Make(doc))
	return doc
}

// embedsPage reports a node that will be rendered as blocks.
func (w *writer) embedsPage(node ast.Node) bool {
	var target book.Target
	switch node := node.(type) {
	case *ast.Image:
		target, _ = w.book.Resolve(w.doc.page, decode(node.Destination))
	case *syntax.Wikilink:
		if node.Embed {
			target, _ = w.book.ResolveWiki(w.doc.page, node.Target)
		}
	}
	return target.Page != nil
}

// embed shows an attachment, a page or a part of a page in place.
func (w *writer) embed(node ast.Node, target book.Target, label, width string) {
	if target.Attachment != nil {
		w.attachment(node, target, label, width)
		return
	}
	doc := w.parseEmbedded(target.Page)
	link := func() { w.anchor(w.address(node, target), "", func() { w.Escaped(cmp.Or(label, doc.title())) }) }
	blocks := doc.part(target.Fragment)
	if len(blocks) == 0 || !holdsBlocks(node.Parent()) || !w.mayEmbed(node, target) {
		link() // which warns of a missing heading
		return
	}
	w.embeds++
	w.Put(`<div class="embed">`)
	inner := writer{job: w.job, doc: doc, builtIn: doc.page.BuiltIn, embedding: append(slices.Clip(w.embedding), target)}
	for _, block := range blocks {
		if block.Kind() == ast.KindListItem {
			inner.children(block)
		} else {
			inner.render(block)
		}
	}
	w.Put(`<p class="source">From `)
	label = ""
	link()
	w.Put("</p></div>")
}

func holdsBlocks(node ast.Node) bool {
	return node.Kind() == ast.KindParagraph || node.Kind() == ast.KindTextBlock || node.Kind() == east.KindTableCell
}

func (w *writer) mayEmbed(node ast.Node, target book.Target) bool {
	switch {
	case slices.Contains(w.embedding, target) || target == book.Target{Page: w.host.page}:
		w.warn(node, "this embed of “%s” is part of a cycle, so it is shown as a link", target.Page.Name)
		return false
	case len(w.embedding) == maxEmbedDepth:
		w.fail(node, "embeds are nested too deep here, starting from %s: the limit is %d", w.host.page.File, maxEmbedDepth)
	case w.embeds == maxEmbeds:
		w.fail(node, "%s has too many embeds: the limit is %d a page, nested ones included", w.host.page.File, maxEmbeds)
	}
	return w.hasRoom(node, 0)
}

// hasRoom reports whether the page can grow by this many bytes, and fails it if not.
func (w *writer) hasRoom(node ast.Node, size int) bool {
	if w.Len()+size > maxPageHTML {
		w.fail(node, "%s is too large with what it embeds: the limit is %d MB", w.host.page.File, maxPageHTML>>20)
	}
	return w.fault == nil
}

// part returns the blocks that a fragment names: the whole page, a heading's section or one block.
func (d *document) part(fragment string) (blocks []ast.Node) {
	first, level := d.root.FirstChild(), 0
	if fragment != "" {
		if first = d.anchored[d.anchors.find(fragment)]; first == nil {
			return nil
		}
		heading, ok := first.(*ast.Heading)
		if !ok {
			return []ast.Node{first}
		}
		level = heading.Level
	}
	for node := first; node != nil && node.Kind() != east.KindFootnoteList; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok && node != first && heading.Level <= level {
			break
		}
		if node != ast.Node(d.opening) {
			blocks = append(blocks, node)
		}
	}
	return blocks
}
