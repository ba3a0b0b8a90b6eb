package markdown

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/site/internal/rolltable"
)

// A table is written in Markdown or included from a game. A cell's Content is
// its node, the rules.Ref that it links to, or nil for plain text.
type table struct {
	rolltable.Grid
	node     ast.Node
	title    string
	sortable bool
	rolled   bool
	// stacked marks a table of sentences, whose cells a phone shows one below another.
	stacked bool
}

func (w *writer) table(t table) {
	w.index(t.title)
	w.endLine()
	w.open("figure", t.node)
	rolls := rolltable.Read(t.Grid)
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
	t.stacked = !t.sortable && len(t.Head) > 2 && hasSentences(t.Rows)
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

func (w *writer) rollTable(t table, roll rolltable.Table) {
	for _, fault := range roll.Faults {
		place, _ := fault.Near.Content.(ast.Node)
		w.warn(cmp.Or(place, t.node), "%s", fault.Message)
	}
	if roll.Caption != "" {
		t.title = roll.Caption
		w.index(t.title + "\n")
	}
	t.rolled, t.stacked, t.Head = true, !t.sortable && hasSentences(t.Rows), slices.Clone(roll.Head)
	t.Head[0].Text = cmp.Or(t.Head[0].Text, roll.Label)
	if len(t.Head) == 2 && t.Head[1].IsEmpty() {
		t.Head[1].Text = "Result"
	}

	w.put(` class="table" data-roll-table`)
	w.attribute("data-title", w.tableName(t))
	w.put("><figcaption>")
	if t.title != "" {
		w.put("<span>")
		w.escaped(t.title)
		w.put("</span>")
	}
	w.put(`<button type="button" class="button go"`)
	w.attribute("data-roll", roll.Expr)
	w.put(">Roll ")
	w.escaped(roll.Label)
	w.put("</button></figcaption>")
	w.startTable(t)
	w.put("<thead><tr>")
	w.headerCells(t)
	w.put("<th data-chance>Chance</th></tr></thead><tbody>\n")
	for _, row := range roll.Rows {
		w.result(t, row)
	}
	w.put(endTable)
}

func (w *writer) result(t table, row rolltable.Row) {
	w.put("<tr")
	if row.Chance.Percent != "" {
		w.put(` data-low="`, strconv.Itoa(row.Low), `" data-high="`, strconv.Itoa(row.High), `"`)
	}
	w.put(">")
	w.cells(t, row.Cells)
	w.put("<td data-chance")
	w.attribute("title", row.Chance.Fraction)
	w.put(">")
	w.escaped(row.Chance.Percent)
	w.put("</td></tr>\n")
}
