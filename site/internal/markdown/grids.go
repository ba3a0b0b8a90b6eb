package markdown

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/internal/core/rolltable"
)

// A table is written in Markdown or included from a game. A cell's Content is
// its node or HTML, the rules.Ref that it links to, or nil for plain text.
type table struct {
	rolltable.Grid
	node     ast.Node
	title    string
	sortable bool
	filters  []string
	included bool
	rolled   bool
	// stacked marks a table of sentences, whose cells a phone shows one below another.
	stacked bool
}

func (w *writer) table(t table) {
	w.index(t.title)
	w.endLine()
	w.open("figure", t.node)
	if t.included && t.Die != "" {
		w.put(" data-included")
	}
	rolls, warning := rolltable.Read(t.Grid)
	if rolls == nil && w.isNamedBySpan(t.node) {
		rolls = rolltable.Evenly(t.Grid)
	} else if warning != "" {
		w.warn(t.node, "%s", warning)
	}
	if rolls == nil {
		w.ordinaryTable(t)
	}
	for i, roll := range rolls {
		if i > 0 {
			w.put("<figure")
		}
		w.rollTable(t, roll)
	}
}

// tableName is what a table is called where it has no title of its own.
func (w *writer) tableName(t table) string {
	if w.embedding != nil {
		return cmp.Or(t.title, w.doc.title())
	}
	return cmp.Or(t.title, w.section.Heading, w.body.Title)
}

// startTable opens a box that scrolls sideways, by keyboard too, if the table is wider than the screen.
func (w *writer) startTable(t table) {
	const shortKey = 4
	w.put(`<div class="scroll" role="group" tabindex="0"`)
	w.attribute("aria-label", w.tableName(t))
	w.put("><table")
	switch {
	case t.filters != nil:
		w.put(` class="cards" data-sortable`)
		w.attribute("data-filters", strings.Join(t.filters, "|"))
	case t.sortable:
		w.put(" data-sortable")
	case !t.stacked:
	case t.rolled || t.Head[0].IsEmpty() && !slices.ContainsFunc(t.Rows, func(row []rolltable.Cell) bool { return len(row[0].Text) > shortKey }):
		w.put(` class="stacked keyed"`)
	default:
		w.put(` class="stacked"`)
	}
	w.put(">")
}

const endTable = "</tbody></table></div></figure>\n"

func (w *writer) ordinaryTable(t table) {
	t.stacked = t.filters != nil || !t.sortable && len(t.Head) > 2 && hasSentences(t.Rows)
	w.put(` class="table">`)
	if t.title != "" {
		w.put("<figcaption>")
		w.escaped(t.title)
		w.put("</figcaption>")
	}
	w.startTable(t)
	if slices.ContainsFunc(t.Head, isFilled) {
		w.put("<thead><tr>")
		w.headerCells(t)
		w.put("</tr></thead>")
	}
	w.put("<tbody>\n")
	for _, row := range t.Rows {
		w.put("<tr>")
		w.cells(t, row)
		w.put("</tr>\n")
	}
	w.put(endTable)
}
