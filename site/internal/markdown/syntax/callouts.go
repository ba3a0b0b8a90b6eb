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

// callouts reads a quotation that starts "[!kind] Title".
type callouts struct{}

func (x callouts) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithParagraphTransformers(util.Prioritized(x, 50)))
}

// KindCalloutTitle is the kind of a CalloutTitle.
var KindCalloutTitle = ast.NewNodeKind("CalloutTitle")

// A CalloutTitle is the first child of a quotation that is a callout.
type CalloutTitle struct {
	ast.BaseBlock
	// Name is the kind of callout, such as "note".
	Name string
	// Metadata follows the kind, as in "[!note|gm]", for a style sheet to go by.
	Metadata string
	// Fold is "-" for a callout that starts closed, "+" for one that starts open, or "".
	Fold string
}

// Kind implements ast.Node.
func (*CalloutTitle) Kind() ast.NodeKind { return KindCalloutTitle }

// Dump implements ast.Node.
func (n *CalloutTitle) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

var calloutMark = regexp.MustCompile(`^\s*\[!([\pL\pM\d_ -]+)(?:\|([^\]]*))?\]([+-]?)`)

func (callouts) Transform(paragraph *ast.Paragraph, reader text.Reader, _ parser.Context) {
	quotation, lines := paragraph.Parent(), paragraph.Lines()
	if quotation.Kind() != ast.KindBlockquote || paragraph.PreviousSibling() != nil || lines.Len() == 0 {
		return
	}
	first := lines.At(0)
	mark := calloutMark.FindSubmatch(reader.Source()[first.Start:first.Stop])
	if mark == nil {
		return
	}
	title := &CalloutTitle{Name: string(bytes.ToLower(mark[1])), Metadata: string(mark[2]), Fold: string(mark[3])}
	title.setText(text.NewSegment(first.Start+len(mark[0]), first.Stop), reader.Source())
	quotation.InsertBefore(quotation, paragraph, title)
	if lines.SetSliced(1, lines.Len()); lines.Len() == 0 {
		quotation.RemoveChild(quotation, paragraph)
	}
}

func (n *CalloutTitle) setText(line text.Segment, source []byte) {
	line = line.TrimLeftSpace(source)
	if line = line.TrimRightSpace(source); !line.IsEmpty() {
		n.Lines().Append(line)
	}
}
