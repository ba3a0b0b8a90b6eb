package roller

import (
	"errors"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Odds are worked out in one piece, so a small budget keeps the page from freezing.
// It is in native time, and WebAssembly on a phone takes about ten times as long.
const budget = 10 * time.Millisecond

// A forecast is what can be said about the text before it is rolled: its odds, or why there are none.
type forecast struct {
	odds   *odds.Distribution
	chance string
	err    error
}

func foresee(text string) forecast {
	expr, err := dice.Parse(text)
	if err != nil {
		return forecast{err: err}
	}
	d, err := odds.Within(expr, budget)
	if err != nil || d.Goal() == nil {
		return forecast{odds: d, err: err}
	}
	return forecast{odds: d, chance: numeral.Percent(d.Success(), 0)}
}

func (f forecast) view(v *ui.View, now tray) g.Node {
	tried := now.last != nil && now.last.text == now.text
	refusal, refused := errors.AsType[*dice.Refusal](f.err)
	var body g.Group
	switch {
	case f.err == nil && tried:
		return widget.Chart(f.odds, now.last.roll.Total)
	case f.err == nil:
		return widget.Chart(f.odds)
	case refused && tried:
		body = g.Group{suggestions(v, refusal.Suggestions)}
	case strings.TrimSpace(now.text) == "":
		body = g.Group{ui.Hint("Type dice or tap the keys. The exact odds appear before you roll."),
			suggestions(v, []string{"3d+2 vs 15", "4d6kh3", "5d10≥8"})}
	case refused:
		body = g.Group{ui.Hint(ui.Sentence(errors.New(refusal.Reason))), suggestions(v, refusal.Suggestions)}
	case errors.Is(f.err, odds.ErrTooLarge):
		body = g.Group{ui.Hint("These odds are too large to work out here, but the roll itself still works. " +
			"On a computer, the command “tableside odds” goes much further.")}
	default:
		body = g.Group{ui.Hint(ui.Sentence(f.err))}
	}
	return h.Div(h.Class("stack dice-advice"), body)
}

// suggestions fill the box and do not roll, so that the chance still comes first.
func suggestions(v *ui.View, texts []string) g.Node {
	return ui.Row(g.Map(texts, func(text string) g.Node {
		return v.Button(ui.Button{Label: shortened(text, 60), Do: func(tx *ui.Tx) error { return write(tx, text) }})
	}))
}

func (f forecast) figures(v *ui.View) g.Node {
	if f.odds == nil {
		return nil
	}
	return v.Fold("Odds in figures", func() g.Node { return widget.OddsTable(f.odds) })
}
