package syntax

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// rawHTML finds where a page's HTML starts and ends.
type rawHTML struct{}

func (rawHTML) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(
		parser.WithBlockParsers(util.Prioritized(htmlBlocks{parser.NewHTMLBlockParser()}, 899)),
		parser.WithInlineParsers(util.Prioritized(scriptSpans{}, 250)),
	)
}

// BlockTags are the elements that stand apart from the text around them.
var BlockTags = strings.Fields("p br hr div center blockquote pre ul ol li dl dt dd table caption thead tbody tfoot tr " +
	"details summary figure figcaption h1 h2 h3 h4 h5 h6")

// RawSource returns the source of a block or span of HTML.
func RawSource(node ast.Node, source []byte) []byte {
	if span, ok := node.(*ast.RawHTML); ok {
		return span.Segments.Value(source)
	}
	raw := node.Lines().Value(source)
	if block := node.(*ast.HTMLBlock); block.HasClosure() {
		raw = append(raw, block.ClosureLine.Value(source)...)
	}
	return raw
}

// scriptSpans takes a script or style within a paragraph as one piece of HTML, so that its code goes with its tags.
type scriptSpans struct{}

var scriptSpan = regexp.MustCompile(`(?is)^<(?:script|style)\b.*?</(?:script|style)\s*>`)

func (scriptSpans) Trigger() []byte { return []byte("<") }

func (scriptSpans) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	_, line := block.PeekLine()
	end := min(parent.Lines().At(parent.Lines().Len()-1).Stop, line.Start+longestSpan)
	whole := line.WithStop(line.Start + len(scriptSpan.Find(block.Source()[line.Start:max(end, line.Start)])))
	if whole.Len() == 0 {
		return nil
	}
	for line.Stop < whole.Stop {
		block.AdvanceLine()
		_, line = block.PeekLine()
	}
	block.Advance(whole.Stop - line.Start)
	span := ast.NewRawHTML()
	span.Segments.Append(whole)
	return span
}

var tagOfKind = map[ast.NodeKind]string{
	ast.KindParagraph: "p", ast.KindListItem: "li", ast.KindBlockquote: "blockquote", ast.KindCodeBlock: "pre", ast.KindFencedCodeBlock: "pre",
	ast.KindThematicBreak: "hr", ast.KindLink: "a", ast.KindAutoLink: "a", ast.KindImage: "img", ast.KindCodeSpan: "code",
	east.KindTable: "table", east.KindTableHeader: "tr", east.KindTableRow: "tr", east.KindTableCell: "td", east.KindStrikethrough: "del",
	east.KindDefinitionList: "dl", east.KindDefinitionTerm: "dt", east.KindDefinitionDescription: "dd", KindHighlight: "mark", KindWikilink: "a",
}

// TagOf names the element that other tools write for a node, if they write one.
func TagOf(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Heading:
		return "h" + strconv.Itoa(node.Level)
	case *ast.List:
		return map[bool]string{false: "ul", true: "ol"}[node.IsOrdered()]
	case *ast.Emphasis:
		return []string{"em", "strong"}[node.Level-1]
	case *east.TableCell:
		if node.Parent().Kind() == east.KindTableHeader {
			return "th"
		}
	}
	if tag := tagOfKind[node.Kind()]; tag != "" || ListOf(node) == "" {
		return tag
	}
	return "span"
}
