package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/core/rules"
)

// On a phone, a sentence must not be squeezed to a word a line, and a phrase such as "2d + ATP" must not wrap.
// A table of many columns scrolls anyway, so its shorter texts get room too.
const sentenceLength, phraseLength, manyColumns = 40, 9, 6

func isSentence(cell rolltable.Cell) bool { return len(cell.Text) > sentenceLength }

// hasSentences reports a table in which a quarter of the rows or more hold one.
func hasSentences(rows [][]rolltable.Cell) bool {
	count := 0
	for _, row := range rows {
		if slices.ContainsFunc(row, isSentence) {
			count++
		}
	}
	return 4*count >= len(rows)
}

func (w *writer) headerCells(t table) {
	w.inert++
	for _, cell := range t.Head {
		if cell.IsEmpty() {
			w.cell(t, "td", cell, "") // an empty header names nothing
		} else {
			w.cell(t, "th", cell, "")
		}
	}
	w.inert--
	w.index("\n")
}

func (w *writer) cells(t table, cells []rolltable.Cell) {
	for i, cell := range cells {
		label := ""
		if t.stacked && len(cells) > 2 && !cell.IsEmpty() && (i > 0 || !t.rolled) {
			label = t.Head[i].Text
		}
		w.cell(t, "td", cell, label)
	}
	w.index("\n")
}

// cell writes one cell. The label names it where its column's header is not shown.
func (w *writer) cell(t table, tag string, cell rolltable.Cell, label string) {
	w.put("<", tag)
	w.attribute("class", t.cellClass(cell))
	w.attribute("data-label", label)
	w.put(">")
	if label, named := strings.CutPrefix(cell.Text, "dice:"); named && tag == "th" { // the dice roller's mark, not the book's
		cell = rolltable.Cell{Text: strings.TrimSpace(label)}
	}
	switch content := cell.Content.(type) {
	case rules.Ref:
		w.anchor(w.ruleAddress(t.node, content), "", func() { w.text(cell.Text) })
	case rawCell:
		w.raw(t.node, content)
	case ast.Node:
		w.children(content)
	default:
		w.text(cell.Text)
	}
	w.put("</", tag, ">")
	w.index("\t")
}

func (t table) cellClass(cell rolltable.Cell) string {
	node, written := cell.Content.(*east.TableCell)
	_, linked := cell.Content.(rules.Ref)
	switch {
	case isSentence(cell), len(t.Head) > manyColumns && len(cell.Text) > sentenceLength/3:
		return "long"
	case linked || written && isOnlyLink(node):
		return "link"
	case written && !t.rolled && (node.Alignment == east.AlignRight || node.Alignment == east.AlignCenter):
		return node.Alignment.String()
	case len(cell.Text) <= phraseLength && strings.Contains(cell.Text, " "):
		return "short"
	}
	return ""
}

func isOnlyLink(node ast.Node) bool {
	only := node.FirstChild()
	return node.ChildCount() == 1 && (only.Kind() == ast.KindLink || only.Kind() == kindWikilink || isOnlyLink(only))
}
