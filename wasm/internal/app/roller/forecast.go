package roller

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Odds are worked out in one piece, so a small budget keeps the page from freezing.
// It is in native time, and WebAssembly on a phone takes about ten times as long.
const budget = 30 * time.Millisecond

// A forecast is what can be said about the text before it is rolled: its odds, or why there are none.
type forecast struct {
	// exprs has each different roll, and plots their odds.
	exprs  []*dice.Expr
	plots  []widget.Plot
	chance string
	err    error
}

func foresee(text string) (f forecast) {
	if f.exprs, f.err = rolls.Parse(text); f.err != nil {
		return f
	}
	f.exprs = slices.Compact(f.exprs)
	for _, expr := range f.exprs {
		d, err := odds.Within(rolls.Shown(expr), budget/time.Duration(len(f.exprs)))
		if err != nil {
			return forecast{exprs: f.exprs, err: err}
		}
		if success := d.Success(); success != nil && len(f.exprs) == 1 {
			f.chance = numeral.Percent(success, 0)
		}
		f.plots = append(f.plots, widget.Plot{Name: shortened(expr.String(), 24), Odds: d, Outcomes: rolls.Outcomes(rolls.Shown(expr), d)})
	}
	return f
}

// marked returns the plots with the totals that an attempt at the same text gave.
func (f forecast) marked(last *attempt) []widget.Plot {
	plots := slices.Clone(f.plots)
	for i, roll := range last.rolls {
		plot := &plots[last.plotOf(i)]
		plot.Rolled = append(plot.Rolled, roll.Total)
	}
	return plots
}

func (f forecast) view(v *ui.View, now tray) g.Node {
	tried := now.last != nil && now.last.text == now.Text
	refusal, refused := errors.AsType[*dice.Refusal](f.err)
	var body g.Group
	switch {
	case f.err == nil && tried:
		return widget.Charts(f.marked(now.last))
	case f.err == nil:
		return h.Div(h.Class("dice-next"), h.H2(g.Text(words.T("Odds of {text}", "text", strings.TrimSpace(now.Text)))), widget.Charts(f.plots))
	case refused && tried:
		body = g.Group{suggestions(v, refusal.Suggestions)}
	case strings.TrimSpace(now.Text) == "":
		body = g.Group{widget.Hint(words.T("Type dice, tap the keys or try an example. The exact odds appear before you roll."))}
	case refused:
		body = g.Group{widget.Hint(words.Sentence(errors.New(refusal.Reason))), suggestions(v, refusal.Suggestions)}
	case errors.Is(f.err, odds.ErrTooLarge):
		body = g.Group{widget.Hint(words.T("These odds are too large to work out here, but the roll itself still works. On a computer, the command “tableside odds” goes much further."))}
	default:
		body = g.Group{widget.Hint(words.Sentence(f.err))}
	}
	return h.Div(h.Class("stack dice-advice"), body)
}

// fill puts text in the box and does not roll, so that the chance still comes first.
func fill(text string) ui.Action {
	return func(tx *ui.Tx) error {
		tx.Ask("top")
		return write(tx, text)
	}
}

func suggestions(v *ui.View, texts []string) g.Node {
	return widget.Row(g.Map(texts, func(text string) g.Node {
		return control.Button{Label: shortened(text, 60), Key: "write " + text, Do: fill(text)}.Draw(v)
	}))
}

// hints say where other tools would differ, and put their reading one tap away.
func (f forecast) hints(v *ui.View) g.Node {
	var hints g.Group
	for _, expr := range f.exprs {
		for _, hint := range rolls.Hints(expr) {
			hints = append(hints, v.About("hint "+strconv.Itoa(len(hints)), func() g.Node {
				return h.Div(h.Class("row dice-hint"), widget.Hint(words.Sentence(errors.New(hint.Text))), g.If(hint.Other != "", suggestions(v, []string{hint.Other})))
			}))
		}
	}
	return hints
}

func (f forecast) figures(v *ui.View) g.Node {
	if f.plots == nil {
		return nil
	}
	return control.Fold(v, "figures", words.T("Odds in figures"), func() g.Node {
		return g.Map(f.plots, func(plot widget.Plot) g.Node {
			return g.Group{g.If(len(f.plots) > 1, h.P(h.B(g.Text(plot.Name)))), widget.OddsTable(plot.Odds)}
		})
	})
}
