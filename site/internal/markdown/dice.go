package markdown

import "github.com/tableside/tableside/site/internal/dicetext"

// withDice writes text with a button for each roll in it.
func (w *writer) withDice(text string) {
	done := 0
	for match := range dicetext.All(text, w.builtIn) {
		w.escaped(text[done:match.Start])
		w.rollButton(match.Expr, text[match.Start:match.End])
		done = match.End
	}
	w.escaped(text[done:])
}

// rollButton writes dice that roll on a tap, or only their label where a button does not belong.
func (w *writer) rollButton(expr, label string) {
	if w.inLink > 0 || w.inert > 0 || w.inertTag != "" {
		w.escaped(label)
		return
	}
	w.put(`<button type="button" class="roll"`)
	w.attribute("data-roll", expr)
	w.put(">")
	w.escaped(label)
	w.put("</button>")
}
