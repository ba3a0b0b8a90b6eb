package markdown

import (
	"bytes"
	"cmp"
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
	"github.com/tableside/tableside/site/internal/markdown/tables"
)

// grids renders Markdown's tables.
type grids struct{}

func (grids) Extend(m goldmark.Markdown) { renderers{east.KindTable: (*writer).tableNode}.addTo(m) }

func (w *writer) tableNode(node ast.Node) {
	if !node.HasChildren() {
		w.fail(node, "this table is too large: the limit is %s cells", numeral.Format(syntax.MaxCells))
		return
	}
	t := tables.ReadMarkdown(node, w.doc.plainText)
	t.Bare, t.Around = w.builtIn, w.surroundings(node)
	w.table(node, t)
}

// surroundings remembers the words of each block, which every later table on the page may look back at.
func (w *writer) surroundings(table ast.Node) func() rolltable.Surroundings {
	return tables.Surroundings(table, func(block ast.Node) string {
		if _, known := w.blockTexts[block]; !known {
			w.blockTexts[block] = w.doc.plainText(block)
		}
		return w.blockTexts[block]
	}, w.doc.title())
}

var htmlTable = regexp.MustCompile(`(?is)<table\b.*?</table\s*>`)

// rawNode writes HTML. A table in it that is rolled on is written as Markdown's would be.
func (w *writer) rawNode(node ast.Node) {
	source, done := w.doc.rawSource(node), 0
	if node.Kind() == ast.KindHTMLBlock && bytes.Contains(bytes.ToLower(source), []byte("<table")) {
		source = policy().SanitizeBytes(linkFrames(source)) // so that a table in a comment stays out
		for _, at := range htmlTable.FindAllIndex(source, -1) {
			t := tables.ReadHTML(source[at[0]:at[1]])
			t.Around = w.surroundings(node)
			if rolls, warning := rolltable.Read(t.Grid); warning != "" {
				w.warn(node, "%s", warning)
			} else if rolls != nil {
				w.raw(node, source[done:at[0]])
				w.table(node, t)
				done = at[1]
			}
		}
	}
	w.raw(node, source[done:])
}

// table writes a table that stands at a node, as one or more that are rolled on if it can be.
func (w *writer) table(node ast.Node, t tables.Table) {
	w.Index(t.Title)
	w.EndLine()
	w.open("figure", node)
	if node.Kind() == syntax.KindInclude && t.Die != "" {
		w.Put(" data-included")
	}
	rolls, warning := rolltable.Read(t.Grid)
	if rolls == nil && w.isNamedBySpan(node) {
		rolls = rolltable.Evenly(t.Grid)
	} else if warning != "" {
		w.warn(node, "%s", warning)
	}
	t.Under = w.lastHeading()
	if rolls == nil {
		tables.Write(tablePage{w, node}, t)
	}
	for i, roll := range rolls {
		if i > 0 {
			w.Put("<figure")
		}
		for _, fault := range roll.Faults {
			place, _ := fault.Near.Content.(ast.Node)
			w.warn(cmp.Or(place, node), "%s", words.English(fault.Why))
		}
		tables.WriteRolled(tablePage{w, node}, t, roll)
	}
}

// lastHeading is the heading or title that the text being written stands under.
func (w *writer) lastHeading() string {
	if w.embedding != nil {
		return w.doc.title()
	}
	return cmp.Or(w.section.Heading, w.body.Title)
}

// A tablePage is a writer at a table.
type tablePage struct {
	*writer
	node ast.Node
}

func (w tablePage) Cell(cell rolltable.Cell, inHeader bool) {
	if inHeader {
		w.inert++
		defer func() { w.inert-- }()
	}
	switch content := cell.Content.(type) {
	case rules.Ref:
		w.anchor(w.ruleAddress(w.node, content), "", func() { w.Text(cell.Text) })
	case tables.RawCell:
		w.raw(w.node, content)
	case ast.Node:
		w.children(content)
	default:
		w.Text(cell.Text)
	}
}
