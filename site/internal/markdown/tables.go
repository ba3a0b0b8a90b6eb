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

	"github.com/tableside/tableside/site/internal/rolltable"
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

// hiddenPipe stands for the "|" in a wikilink while a table is cut into cells.
const hiddenPipe = '\x1f'

func (tables) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	source, lines := reader.Source(), paragraph.Lines()
	var hidden []int
	for i := 0; i < lines.Len() && lines.Len() > 1; i++ {
		for at, stop := lines.At(i).Start, lines.At(i).Stop; at < stop; at++ {
			skip := bytes.Index(source[at:stop], []byte("[["))
			if skip < 0 {
				break
			}
			at += skip
			if pipe := bytes.IndexByte(source[at:at+wikilinkLength(source[at:stop])], '|'); pipe > 0 && source[at+pipe-1] != '\\' {
				hidden = append(hidden, at+pipe)
			}
		}
	}
	for _, at := range hidden {
		source[at] = hiddenPipe
	}
	extension.NewTableParagraphTransformer().Transform(paragraph, reader, pc)
	for _, at := range hidden {
		source[at] = '|'
	}
}

func (w *writer) tableNode(node ast.Node) {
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
