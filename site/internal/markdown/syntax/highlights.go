package syntax

import (
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// highlights reads ==marked text==.
type highlights struct{}

func (x highlights) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithInlineParsers(util.Prioritized(x, 500)))
}

// KindHighlight is the kind of marked text.
var KindHighlight = ast.NewNodeKind("Highlight")

type highlight struct{ ast.BaseInline }

func (*highlight) Kind() ast.NodeKind              { return KindHighlight }
func (n *highlight) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

func (highlights) Trigger() []byte { return []byte("=") }

func (x highlights) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	if before == '=' {
		return nil
	}
	line, segment := block.PeekLine()
	mark := parser.ScanDelimiter(line, before, 2, x)
	if mark == nil || mark.OriginalLength != 2 {
		return nil
	}
	mark.Segment = segment.WithStop(segment.Start + 2)
	block.Advance(2)
	pc.PushDelimiter(mark)
	return mark
}

func (highlights) IsDelimiter(b byte) bool { return b == '=' }
func (highlights) OnMatch(int) ast.Node    { return &highlight{} }

func (highlights) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}
