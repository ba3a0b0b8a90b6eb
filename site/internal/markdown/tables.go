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

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/rolltable"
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
		Around: func() (near, far []string) { return w.doc.around(node) },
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

// around returns the text that leads to a table, back to its heading, and then the
// heading and introduction of each section that holds it.
func (d *document) around(table ast.Node) (near, far []string) {
	const lookBack = 400 // blocks; a bound for pages of thousands of tables
	var texts []string
	level, direct := 7, true
	node := table
	for range lookBack {
		for node.PreviousSibling() == nil && node.Parent() != nil {
			node = node.Parent()
		}
		if node = node.PreviousSibling(); node == nil {
			break
		}
		heading, isHeading := node.(*ast.Heading)
		switch {
		case node.Kind() == east.KindTable:
			direct = false
		case isHeading && heading.Level >= level:
			texts = nil
		case direct:
			near = append(near, d.plainText(node))
		default:
			texts = append(texts, d.plainText(node))
		}
		if isHeading && heading.Level < level {
			far, texts = append(far, texts...), nil
			level, direct = heading.Level, false
		}
	}
	return near, append(append(far, texts...), d.title())
}
