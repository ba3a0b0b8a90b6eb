package markdown

import (
	"cmp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/internal/core/dicetext"
)

// code renders code, which search finds, and the `dice: 2d6` spans of Obsidian's dice roller.
type code struct{}

func (code) Extend(m goldmark.Markdown) {
	renderers{
		ast.KindCodeSpan:        (*writer).codeSpan,
		ast.KindCodeBlock:       (*writer).codeBlock,
		ast.KindFencedCodeBlock: (*writer).codeBlock,
	}.addTo(m)
}

func (w *writer) codeBlock(node ast.Node) {
	source := node.Lines().Value(w.doc.source)
	if !w.statBlock(node, source) {
		w.code(node, string(source))
	}
}

func (w *writer) code(node ast.Node, text string) {
	w.open("pre", node)
	w.Put("><code>")
	w.Escaped(text)
	w.Put("</code></pre>\n")
	w.Index(text)
}

func codeText(span ast.Node, source []byte) string {
	var text strings.Builder
	for child := span.FirstChild(); child != nil; child = child.NextSibling() {
		text.Write(child.(*ast.Text).Value(source))
	}
	return strings.ReplaceAll(text.String(), "\n", " ")
}

// spanText is what a code span shows: for a dice span, its label, or else the dice without the roller's "|" options.
func spanText(span ast.Node, source []byte) string {
	text := codeText(span, source)
	if roll, isSpan := readDiceSpan(text); isSpan {
		return cmp.Or(roll.label, roll.dice)
	}
	return text
}

func (w *writer) codeSpan(node ast.Node) {
	text := codeText(node, w.doc.source)
	if roll, isSpan := readDiceSpan(text); isSpan {
		if w.diceSpan(node, roll) {
			return
		}
		text = roll.dice
	} else if expr, isDice := dicetext.Only(text, dicetext.Prose); isDice && w.rolls() {
		w.Index(text)
		w.rollButton(expr, text)
		return
	}
	w.Put("<code>")
	w.Escaped(text)
	w.Put("</code>")
	w.Index(text)
}
