package tables

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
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

func writeHeaderCells(w Page, t Table) {
	for _, cell := range t.Head {
		if cell.IsEmpty() {
			writeCell(w, t, "td", cell, "") // an empty header names nothing
		} else {
			writeCell(w, t, "th", cell, "")
		}
	}
	w.Index("\n")
}

func writeCells(w Page, t Table, cells []rolltable.Cell) {
	for i, cell := range cells {
		label := ""
		if t.stacked && len(cells) > 2 && !cell.IsEmpty() && (i > 0 || !t.rolled) {
			label = t.Head[i].Text
		}
		writeCell(w, t, "td", cell, label)
	}
	w.Index("\n")
}

// writeCell writes one cell. The label names it where its column's header is not shown.
func writeCell(w Page, t Table, tag string, cell rolltable.Cell, label string) {
	w.Put("<", tag)
	w.Attribute("class", t.cellClass(cell))
	w.Attribute("data-label", label)
	w.Put(">")
	if label, named := strings.CutPrefix(cell.Text, "dice:"); named && tag == "th" { // the dice roller's mark, not the book's
		cell = rolltable.Cell{Text: strings.TrimSpace(label)}
	}
	w.Cell(cell, tag == "th")
	w.Put("</", tag, ">")
	w.Index("\t")
}

func (t Table) cellClass(cell rolltable.Cell) string {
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
	return node.ChildCount() == 1 && (only.Kind() == ast.KindLink || only.Kind() == syntax.KindWikilink || isOnlyLink(only))
}
