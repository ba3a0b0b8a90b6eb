package markdown

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/site/internal/rolltable"
)

// A table is written in Markdown or included from a game. A cell's Content is
// its node, the rules.Ref that it links to, or nil for plain text.
type table struct {
	rolltable.Grid
	node     ast.Node
	title    string
	sortable bool
}

func (w *writer) table(t table) {
	w.index(t.title)
	w.endLine()
	rolled := rolltable.Read(t.Grid)
	if rolled == nil {
		w.open("figure", t.node)
		w.ordinaryTable(t)
	}
	for i, roll := range rolled {
		if i == 0 {
			w.open("figure", t.node)
		} else {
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
	w.put(`<div class="scroll" role="group" tabindex="0"`)
	w.attribute("aria-label", w.tableName(t))
	w.put("><table")
	if t.sortable {
		w.put(" data-sortable")
	}
	w.put(">")
}

const endTable = "</tbody></table></div></figure>\n"

func (w *writer) ordinaryTable(t table) {
	w.put(` class="table">`)
	if t.title != "" {
		w.put("<figcaption>")
		w.escaped(t.title)
		w.put("</figcaption>")
	}
	w.startTable(t)
	if slices.ContainsFunc(t.Head, isFilled) {
		w.put("<thead><tr>")
		w.headerCells(t, t.Head)
		w.put("</tr></thead>")
	}
	w.put("<tbody>\n")
	for _, row := range t.Rows {
		w.put("<tr>")
		w.cells(t, "td", row)
		w.put("</tr>\n")
	}
	w.put(endTable)
}

func (w *writer) rollTable(t table, roll rolltable.Table) {
	for _, fault := range roll.Faults {
		place, _ := fault.Near.Content.(ast.Node)
		w.warn(cmp.Or(place, t.node), "%s", fault.Message)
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

	head := slices.Clone(roll.Head)
	head[0].Text = cmp.Or(head[0].Text, roll.Label)
	if !slices.ContainsFunc(head[1:], isFilled) {
		head[1].Text = "Result"
	}
	w.put("<thead><tr>")
	w.headerCells(t, head)
	w.put("<th data-chance>Chance</th></tr></thead><tbody>\n")
	for _, row := range roll.Rows {
		w.put("<tr")
		if row.Chance.Percent != "" {
			w.put(` data-low="`, strconv.Itoa(row.Low), `" data-high="`, strconv.Itoa(row.High), `"`)
		}
		w.put(">")
		w.cells(t, "td", row.Cells)
		w.put("<td data-chance")
		w.attribute("title", row.Chance.Fraction)
		w.put(">")
		w.escaped(row.Chance.Percent)
		w.put("</td></tr>\n")
	}
	w.put(endTable)
}

func (w *writer) headerCells(t table, cells []rolltable.Cell) {
	w.inert++
	w.cells(t, "th", cells)
	w.inert--
}

func (w *writer) cells(t table, tag string, cells []rolltable.Cell) {
	for _, cell := range cells {
		w.cell(t, tag, cell)
	}
	w.index("\n")
}

func (w *writer) cell(t table, tag string, cell rolltable.Cell) {
	if cell.IsEmpty() {
		tag = "td" // an empty header names nothing
	}
	w.put("<", tag)
	w.attribute("class", cellClass(cell))
	w.put(">")
	if ref, linked := cell.Content.(rules.Ref); linked {
		w.anchor(w.ruleAddress(t.node, ref), "", func() { w.text(cell.Text) })
	} else if node, written := cell.Content.(ast.Node); written {
		w.children(node)
	} else {
		w.text(cell.Text)
	}
	w.put("</", tag, ">")
	w.index("\t")
}

func cellClass(cell rolltable.Cell) string {
	const sentence = 40 // characters, past which a cell must not be squeezed to a word a line
	node, written := cell.Content.(*east.TableCell)
	switch {
	case len(cell.Text) > sentence:
		return "long"
	case cell.Content != nil && (!written || isOnlyLink(node)):
		return "link"
	case written && (node.Alignment == east.AlignRight || node.Alignment == east.AlignCenter):
		return node.Alignment.String()
	}
	return ""
}

func isOnlyLink(node ast.Node) bool {
	only := node.FirstChild()
	return node.ChildCount() == 1 && (only.Kind() == ast.KindLink || only.Kind() == kindWikilink || isOnlyLink(only))
}
