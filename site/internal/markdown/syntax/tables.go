package syntax

import (
	"bytes"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// tables is goldmark's, but keeps a wikilink whole, and leaves out the rows of a table that is too large.
type tables struct{}

func (x tables) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(
		parser.WithParagraphTransformers(util.Prioritized(x, 200)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	)
}

const (
	// MaxCells is the most that one table may have.
	MaxCells = 250_000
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
	if columns*(lines.Len()-1) > MaxCells {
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

// oversized returns a table with no rows, which is refused when it is rendered.
func oversized(paragraph ast.Node) ast.Node {
	table := east.NewTable()
	table.SetPos(paragraph.Pos())
	return table
}
