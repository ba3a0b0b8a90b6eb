package syntax

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// admonitions reads the callouts that older vaults write as a fence named "ad-kind" around Markdown.
type admonitions struct{ interrupting }

func (x admonitions) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithBlockParsers(util.Prioritized(x, 650)))
}

// interrupting completes the parser of a block that may follow a paragraph's line directly.
type interrupting struct{}

func (interrupting) Close(ast.Node, text.Reader, parser.Context) {}
func (interrupting) CanInterruptParagraph() bool                 { return true }
func (interrupting) CanAcceptIndentedLine() bool                 { return false }

type admonition struct {
	ast.Blockquote
	fence []byte
}

var (
	admonitionOpening = regexp.MustCompile("^\\s*(```+|~~~+)\\s*ad-([\\w-]+)\\s*$")
	admonitionSetting = regexp.MustCompile(`^(title|collapse|icon|color):\s*(\S*)`)
)

func (admonitions) Trigger() []byte { return []byte("`~") }

func (admonitions) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	opening := admonitionOpening.FindSubmatch(line)
	if opening == nil {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	node := &admonition{fence: opening[1]}
	node.AppendChild(node, &CalloutTitle{Name: string(opening[2])})
	return node, parser.HasChildren
}

func (admonitions) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, segment := reader.PeekLine()
	fence, mark := node.(*admonition).fence, bytes.TrimSpace(line)
	if bytes.HasPrefix(mark, fence) && len(bytes.Trim(mark, string(fence[:1]))) == 0 {
		reader.AdvanceToEOL()
		return parser.Close
	}
	if title, settling := node.LastChild().(*CalloutTitle); settling && segment.Padding == 0 {
		if setting := admonitionSetting.FindSubmatch(line); setting != nil {
			switch string(setting[1]) {
			case "title":
				title.setText(segment.WithStart(segment.Start+len("title:")), reader.Source())
			case "collapse":
				title.Fold = map[string]string{"open": "+", "closed": "-", "close": "-", "true": "-", "": "-"}[string(setting[2])]
			}
			reader.AdvanceToEOL()
		}
	}
	return parser.Continue | parser.HasChildren
}
