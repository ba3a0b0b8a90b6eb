package syntax

import (
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// includes reads a line such as {{table game/id}}, which shows a part of a game's rules package.
type includes struct{ interrupting }

func (x includes) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithBlockParsers(util.Prioritized(x, 940)))
}

var (
	// KindInclude is the kind of an Include.
	KindInclude = ast.NewNodeKind("Include")
	includeLine = regexp.MustCompile(`^\s*\{\{\s*(table|ruling|rulings|calculator)\s+(\S+?)\s*\}\}\s*$`)
)

// An Include names a part of a game's rules package.
type Include struct {
	ast.BaseBlock
	What, Name string
}

// Kind implements ast.Node.
func (*Include) Kind() ast.NodeKind { return KindInclude }

// Dump implements ast.Node.
func (n *Include) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

func (includes) Trigger() []byte { return []byte("{") }

func (includes) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	parts := includeLine.FindSubmatch(line)
	if parts == nil {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return &Include{What: string(parts[1]), Name: string(parts[2])}, parser.NoChildren
}

func (includes) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
