package markdown

import (
	"net/url"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/internal/core/dicetext"
)

// rolls reports a place where a button belongs.
func (w *writer) rolls() bool { return w.inLink == 0 && w.inert == 0 && w.inertTag == "" }

// isDeadLinkToDice reports a link with dice in it, to a heading that this page lacks. As mere text, its dice can roll.
func (w *writer) isDeadLinkToDice(link ast.Node, href string) bool {
	fragment, isHere := strings.CutPrefix(href, "#")
	if !isHere {
		return false
	}
	for range dicetext.All(w.doc.plainText(link), dicetext.Prose) {
		fragment, _ = url.PathUnescape(fragment) // It is our own.
		return w.host.anchors.find(fragment) == ""
	}
	return false
}

// withDice writes text with a button for each roll in it.
func (w *writer) withDice(text string) {
	if !w.rolls() {
		w.Escaped(text)
		return
	}
	done, style := 0, dicetext.Prose
	if w.builtIn {
		style = dicetext.Bare
	}
	for match := range dicetext.All(text, style) {
		// A line may break on either side of a button, which would strand the brackets of "(d6)".
		start := done + len(strings.TrimRight(text[done:match.Start], "(["))
		end := len(text) - len(strings.TrimLeft(text[match.End:], ")].,;:"))
		tight := start < match.Start || end > match.End
		w.Escaped(text[done:start])
		if tight {
			w.Put(`<span class="tight">`, text[start:match.Start])
		}
		w.rollButton(match.Expr, text[match.Start:match.End])
		if tight {
			w.Put(text[match.End:end], "</span>")
		}
		done = end
	}
	w.Escaped(text[done:])
}

// rollButton writes dice that roll on a tap, or only their label where a button does not belong.
func (w *writer) rollButton(expr, label string) {
	if !w.rolls() {
		w.Escaped(label)
		return
	}
	w.Put(`<button type="button" class="roll"`)
	w.Attribute("data-roll", expr)
	w.Put(">")
	w.Escaped(label)
	w.Put("</button>")
}
