package tables

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
)

// RawCell is the HTML inside a cell.
type RawCell []byte

// ReadHTML returns no cells for a table that holds another, or is too large.
func ReadHTML(source []byte) (t Table) {
	page, err := html.Parse(bytes.NewReader(source))
	if err != nil || bytes.Count(source, []byte("<table")) > 1 {
		return t
	}
	var grid htmlGrid
	hasHead := false
	for node := range page.Descendants() {
		switch {
		case node.Type != html.ElementNode:
		case node.Data == "caption":
			t.Title = htmlText(node)
		case node.Data == "tr":
			grid.row, grid.column = grid.row+1, 0
		case node.Data == "td" || node.Data == "th":
			hasHead = hasHead || grid.row == 1 && (node.Data == "th" || node.Parent.Parent.Data == "thead")
			grid.add(node)
		}
	}
	if grid.row == 0 || grid.width*grid.row > syntax.MaxCells {
		return t
	}
	for row := range grid.row + 1 {
		cells := make([]rolltable.Cell, grid.width)
		for column := range cells {
			cells[column] = grid.cells[[2]int{row, column}]
		}
		t.Rows = append(t.Rows, cells)
	}
	if hasHead {
		t.Rows = t.Rows[1:]
	}
	t.Head, t.Rows = t.Rows[0], t.Rows[1:]
	return t
}

// An htmlGrid places cells by row, from 1, and column. Row 0 is a blank header.
type htmlGrid struct {
	cells              map[[2]int]rolltable.Cell
	row, column, width int
}

// add repeats a cell down the rows that it spans, as each is a result of its own. A header is not repeated.
func (g *htmlGrid) add(node *html.Node) {
	if g.cells == nil {
		g.cells = map[[2]int]rolltable.Cell{}
	}
	for _, taken := g.cells[[2]int{g.row, g.column}]; taken; _, taken = g.cells[[2]int{g.row, g.column}] {
		g.column++
	}
	cell := rolltable.Cell{Text: htmlText(node)}
	var inner bytes.Buffer
	for child := range node.ChildNodes() {
		_ = html.Render(&inner, child) // a Buffer takes everything
	}
	if cell.Text != "" || bytes.Contains(inner.Bytes(), []byte("<img")) {
		cell.Content = RawCell(inner.Bytes())
	}
	rows, columns := spanOf(node, "rowspan"), spanOf(node, "colspan")
	for i := 0; i < rows*columns && len(g.cells) <= syntax.MaxCells; i++ {
		place := [2]int{g.row + i/columns, g.column + i%columns}
		if g.cells[place] = cell; i%columns > 0 || i > 0 && g.row == 1 {
			g.cells[place] = rolltable.Cell{}
		}
	}
	g.column += columns
	g.width = max(g.width, g.column)
}

func spanOf(cell *html.Node, name string) int {
	const widest = 1000
	at := slices.IndexFunc(cell.Attr, func(a html.Attribute) bool { return a.Key == name })
	if at < 0 {
		return 1
	}
	span, _ := strconv.Atoi(cell.Attr[at].Val)
	return min(max(span, 1), widest)
}

func htmlText(node *html.Node) string {
	var text strings.Builder
	for inner := range node.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		} else if slices.Contains(syntax.BlockTags, inner.Data) {
			text.WriteByte(' ')
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}
