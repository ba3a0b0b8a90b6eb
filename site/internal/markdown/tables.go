package markdown

import (
	"bytes"
	"slices"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rolltable"
)

// tables is goldmark's, but reads a table into a grid, which may turn out to be rolled on.
type tables struct{}

func (x tables) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(
		parser.WithParagraphTransformers(util.Prioritized(x, 200)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	)
	renderers{east.KindTable: (*writer).tableNode}.addTo(m)
}

const (
	maxCells = 250_000
	// hiddenPipe stands for the "|" in a wikilink while a table is cut into cells.
	hiddenPipe = '\x1f'
)

func (tables) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	source, lines := reader.Source(), paragraph.Lines()
	var hidden []int
	columns := 0
	for _, line := range lines.Sliced(0, lines.Len()) {
		if row := bytes.TrimSpace(source[line.Start:line.Stop]); bytes.Contains(row, []byte("|")) {
			columns = max(columns, 1+bytes.Count(row[1:max(len(row)-1, 1)], []byte("|")))
		}
		hidden = append(hidden, wikilinkPipes(source[:line.Stop], line.Start)...)
	}
	if columns == 0 {
		return
	}
	// Short rows are padded, so a few kilobytes could ask for gigabytes.
	if columns*(lines.Len()-1) > maxCells {
		paragraph.Parent().ReplaceChild(paragraph.Parent(), paragraph, oversized(paragraph))
		return
	}
	for _, at := range hidden {
		source[at] = hiddenPipe
	}
	extension.NewTableParagraphTransformer().Transform(paragraph, reader, pc)
	for _, at := range hidden {
		source[at] = '|'
	}
}

// wikilinkPipes returns where, from start on, a wikilink has a "|" with no backslash.
func wikilinkPipes(source []byte, start int) (pipes []int) {
	for at := start; ; at++ {
		skip := bytes.Index(source[at:], []byte("[["))
		if skip < 0 {
			return pipes
		}
		at += skip
		if pipe := bytes.IndexByte(source[at:at+wikilinkLength(source[at:])], '|'); pipe > 0 && source[at+pipe-1] != '\\' {
			pipes = append(pipes, at+pipe)
		}
	}
}

// oversized returns a table with no rows, which tableNode refuses.
func oversized(paragraph ast.Node) ast.Node {
	table := east.NewTable()
	table.SetPos(paragraph.Pos())
	return table
}

func (w *writer) tableNode(node ast.Node) {
	if !node.HasChildren() {
		w.fail(node, "this table is too large: the limit is %s cells", numeral.Format(maxCells))
		return
	}
	var rows [][]rolltable.Cell
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		cells := make([]rolltable.Cell, 0, row.ChildCount())
		for child := row.FirstChild(); child != nil; child = child.NextSibling() {
			cell := rolltable.Cell{Text: w.doc.plainText(child)}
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
	w.table(table{node: node, Grid: rolltable.Grid{
		Head: rows[0], Rows: rows[1:], Bare: w.builtIn,
		Around: w.doc.surroundings(node),
	}})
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
