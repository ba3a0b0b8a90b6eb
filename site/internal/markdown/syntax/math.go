package syntax

import (
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/tableside/tableside/site/internal/tex"
)

// formulas reads TeX between dollar signs, and shows it as plain text.
type formulas struct{}

func (x formulas) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithInlineParsers(util.Prioritized(x, 150)))
}

// KindFormula is the kind of a Formula.
var KindFormula = ast.NewNodeKind("Formula")

// A Formula is TeX, put into plain text.
type Formula struct {
	ast.BaseInline
	Plain string
}

// Kind implements ast.Node.
func (*Formula) Kind() ast.NodeKind { return KindFormula }

// Dump implements ast.Node.
func (n *Formula) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

func (formulas) Trigger() []byte { return []byte("$") }

func (formulas) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	length, source := tex.Span(block.PrecendingCharacter(), string(line[:min(len(line), tex.Longest)]))
	if length == 0 {
		return nil
	}
	block.Advance(length)
	return &Formula{Plain: tex.Text(source)}
}
