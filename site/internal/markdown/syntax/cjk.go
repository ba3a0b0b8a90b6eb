package syntax

import (
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// emphasis reads **「this」** in Chinese, Japanese and Korean. CommonMark wants a space
// outside a mark that has punctuation inside it, and these scripts put none there.
type emphasis struct{}

func (x emphasis) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithInlineParsers(util.Prioritized(x, 499)))
}

func (emphasis) Trigger() []byte { return []byte("*") }

func (emphasis) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	node := parser.NewEmphasisParser().Parse(parent, block, pc)
	if mark, ok := node.(*parser.Delimiter); ok {
		after, _ := utf8.DecodeRune(block.Source()[mark.Segment.Stop:])
		if isCJK(before) || isCJK(after) {
			mark.CanOpen, mark.CanClose = !unicode.IsSpace(after), !unicode.IsSpace(before)
		}
	}
	return node
}

func isCJK(r rune) bool { return r >= 0x1100 && (isIdeographic(r) || unicode.Is(unicode.Hangul, r)) }

// isIdeographic reports a letter or mark of the scripts that put no space between words.
func isIdeographic(r rune) bool {
	return r >= 0x3000 && (r <= 0x30FF || r >= 0xFF00 && r <= 0xFF9F || unicode.Is(unicode.Han, r))
}

// JoinsIdeographs reports a line break that must not become a space.
func JoinsIdeographs(line *ast.Text, source []byte) bool {
	next, ok := line.NextSibling().(*ast.Text)
	if !ok {
		return false
	}
	last, _ := utf8.DecodeLastRune(source[:line.Segment.Stop])
	first, _ := utf8.DecodeRune(source[next.Segment.Start:])
	return isIdeographic(last) && isIdeographic(first)
}
