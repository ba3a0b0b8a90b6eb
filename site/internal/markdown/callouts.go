package markdown

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// callouts reads a quotation that starts "[!kind] Title", and renders all quotations.
type callouts struct{}

func (x callouts) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithParagraphTransformers(util.Prioritized(x, 50)))
	renderers{ast.KindBlockquote: (*writer).quotation, kindCalloutTitle: (*writer).calloutTitle}.addTo(m)
}

var kindCalloutTitle = ast.NewNodeKind("CalloutTitle")

// A calloutTitle is the first child of a quotation that is a callout.
type calloutTitle struct {
	ast.BaseBlock
	kind string
	// metadata follows the kind, as in "[!note|gm]", for a style sheet to go by.
	metadata string
	// fold is "-" for a callout that starts closed, "+" for one that starts open, or "".
	fold string
}

func (*calloutTitle) Kind() ast.NodeKind              { return kindCalloutTitle }
func (n *calloutTitle) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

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
	title := &calloutTitle{kind: string(bytes.ToLower(mark[1])), metadata: string(mark[2]), fold: string(mark[3])}
	title.setText(text.NewSegment(first.Start+len(mark[0]), first.Stop), reader.Source())
	quotation.InsertBefore(quotation, paragraph, title)
	if lines.SetSliced(1, lines.Len()); lines.Len() == 0 {
		quotation.RemoveChild(quotation, paragraph)
	}
}

func (n *calloutTitle) setText(line text.Segment, source []byte) {
	line = line.TrimLeftSpace(source)
	if line = line.TrimRightSpace(source); !line.IsEmpty() {
		n.Lines().Append(line)
	}
}

// tones groups the kinds of callout by colour.
var tones = map[string]string{
	"warning": "warning", "caution": "warning", "attention": "warning", "danger": "warning",
	"error": "warning", "failure": "warning", "bug": "warning", "important": "warning",
	"example": "example", "tip": "example", "hint": "example", "success": "example",
}

func (w *writer) quotation(node ast.Node) {
	title, ok := node.FirstChild().(*calloutTitle)
	if !ok {
		w.element("blockquote", node)
		return
	}
	tag := "div"
	if title.fold != "" {
		tag = "details"
	}
	w.open(tag, node)
	w.attribute("class", strings.TrimSpace("callout "+tones[title.kind]))
	if title.fold == "+" {
		w.put(" open")
	}
	w.put(">")
	w.children(node)
	w.put("</", tag, ">\n")
}

func (w *writer) calloutTitle(node ast.Node) {
	title, tag := node.(*calloutTitle), "p"
	if title.fold != "" {
		tag = "summary"
	}
	w.put("<", tag, ` class="callout-title">`)
	w.inert++
	if title.HasChildren() {
		w.children(title)
	} else {
		letters := []rune(title.kind)
		w.escaped(strings.ToUpper(string(letters[0])) + string(letters[1:]))
	}
	w.inert--
	w.put("</", tag, ">\n")
	w.endLine()
}
