package tables

import (
	"slices"
	"sync"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"github.com/tableside/tableside/internal/core/rolltable"
)

// ReadMarkdown returns the cells of a table. plainText gives the words of a node.
func ReadMarkdown(node ast.Node, plainText func(ast.Node) string) Table {
	var rows [][]rolltable.Cell
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		cells := make([]rolltable.Cell, 0, row.ChildCount())
		for child := row.FirstChild(); child != nil; child = child.NextSibling() {
			cell := rolltable.Cell{Text: plainText(child)}
			if _, onlySpace := child.FirstChild().(*ast.Text); cell.Text != "" || child.HasChildren() && !onlySpace {
				cell.Content = child
			}
			cells = append(cells, cell)
		}
		rows = append(rows, cells)
	}
	// Markdown demands a header, so books without one leave it blank, and may put a bold one below.
	if len(rows) > 2 && !slices.ContainsFunc(rows[0], isFilled) && isBoldHeader(rows[1], rows[2]) {
		rows = rows[1:]
	}
	return Table{Grid: rolltable.Grid{Head: rows[0], Rows: rows[1:]}}
}

func isFilled(cell rolltable.Cell) bool { return !cell.IsEmpty() }

func isBoldHeader(first, second []rolltable.Cell) bool {
	isLight := func(cell rolltable.Cell) bool {
		node, filled := cell.Content.(ast.Node)
		return filled && (node.ChildCount() > 1 || node.FirstChild().Kind() != ast.KindEmphasis)
	}
	startsWithDigit := first[0].Text != "" && util.IsNumeric(first[0].Text[0])
	return !startsWithDigit && !slices.ContainsFunc(first, isLight) && slices.ContainsFunc(second, isLight)
}

// Surroundings returns a function that gathers, once, the text before a table: what leads to it, back
// to its heading, and then the heading and introduction of each section that holds it.
func Surroundings(table ast.Node, plainText func(ast.Node) string, title string) func() rolltable.Surroundings {
	const lookBack = 400 // blocks; a bound for pages of thousands of tables
	return sync.OnceValue(func() (around rolltable.Surroundings) {
		var opening []string
		level, direct := 7, true
		node := table
		for range lookBack {
			for node.PreviousSibling() == nil && node.Parent() != nil {
				node = node.Parent()
			}
			if node = node.PreviousSibling(); node == nil {
				break
			} else if node.Kind() == east.KindTable {
				direct = false
				continue
			}
			text := plainText(node)
			heading, isHeading := node.(*ast.Heading)
			switch {
			case isHeading && heading.Level >= level:
				opening = nil
			case direct:
				around.Near = append(around.Near, text)
			default:
				opening, around.Earlier = append(opening, text), append(around.Earlier, text)
			}
			if isHeading && heading.Level < level {
				if direct {
					around.Heading = text
				}
				around.Far, opening = append(around.Far, opening...), nil
				level, direct = heading.Level, false
			}
		}
		around.Far = append(append(around.Far, opening...), title)
		return around
	})
}
