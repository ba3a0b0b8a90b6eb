// Package calculators shows any game's calculators as screens.
package calculators

import (
	"errors"
	"strings"
	"sync"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Routes gives a game's list of calculators, and a screen for each.
func Routes(game ruleset.Game) []ui.Route {
	system, all := game.System, func() []rules.Calculator { return game.System.Calculators }
	if game.Calculators != nil {
		all = sync.OnceValue(game.Calculators)
	}
	find := func(name string) (screen, bool) {
		for _, calculator := range all() {
			if strings.EqualFold(calculator.Name, name) {
				return screen{system, calculator}, true
			}
		}
		return screen{}, false
	}
	list := "calc/" + system.ID
	return []ui.Route{
		{Pattern: list, Show: func(*ui.View) ui.Page {
			return ui.Page{Title: words.T("Calculators"), Subtitle: system.ShortName, Back: "#/", Wide: true,
				Body: widget.Columns(g.Map(all(), func(calculator rules.Calculator) g.Node {
					return widget.LinkCard(calculator.Title, calculator.Summary, "#/"+list+"/"+calculator.Name)
				})),
			}
		}},
		{Pattern: list + "/*", Show: func(v *ui.View) ui.Page {
			if s, found := find(v.Args[0]); found {
				return s.show(v)
			}
			return ui.Missing(words.T("No screen has this address."))
		}, Enter: func(tx *ui.Tx) error {
			// Arriving drops an earlier roll, which may have been made under other house rules.
			if s, found := find(tx.Args[0]); found {
				return s.press("")(tx)
			}
			return nil
		}},
	}
}

// What has been typed and rolled on each calculator's screen.
var (
	typed  = ui.Local[map[string]string]{Name: "calculator"}
	rolled ui.Local[*rules.Result]
)

type screen struct {
	system     rules.System
	calculator rules.Calculator
}

func (s screen) show(v *ui.View) ui.Page {
	form := s.form(v, ruleset.House(v, s.system))
	form.Wiring = widget.CalculatorWiring{
		Box:      func(control string) g.Node { return v.OnInput(control, s.enter(control)) },
		Menu:     func(control string) g.Node { return v.OnChange(control, s.enter(control)) },
		Button:   func(value string) g.Node { return g.Group{ui.Repeats(), v.OnTap(value, s.press(value))} },
		Form:     g.Group{ui.Repeats(), v.OnSubmit("calculator", s.press(widget.RollButton))},
		RealDice: control.RealDiceButton(v),
	}
	return ui.Page{Title: s.calculator.Title, Subtitle: s.system.ShortName, Back: "#/calc/" + s.system.ID, Body: g.Group{
		h.Div(h.Class("row"),
			h.P(h.Class("grow dim"), g.Text(s.calculator.Summary)),
			g.If(s.calculator.Rule != "", widget.RuleLink(words.T("Rule"), s.calculator.Rule)),
		),
		form.View(),
	}}
}

func (s screen) form(scope ui.Scope, house rules.HouseRules) widget.CalculatorForm {
	return widget.CalculatorForm{Game: s.system.ID, Calculator: s.calculator, House: house, Fields: typed.Get(scope), Rolled: rolled.Get(scope)}
}

func (s screen) enter(control string) func(*ui.Tx, string) error {
	return func(tx *ui.Tx, text string) error { return keep(tx, s.form(tx, nil).Enter(control, text)) }
}

func (s screen) press(button string) ui.Action {
	return func(tx *ui.Tx) error { return keep(tx, s.form(tx, ruleset.House(tx, s.system)).Press(button, tx.Dice)) }
}

// keep shows the form's roll, or else takes away one that was made with other inputs.
func keep(tx *ui.Tx, form widget.CalculatorForm) error {
	tx.ClearResult()
	if report, made := form.Report(); made {
		tx.Say(report)
	}
	return errors.Join(typed.Set(tx, form.Fields), rolled.Set(tx, form.Rolled))
}
