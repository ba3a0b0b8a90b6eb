// Package calculators shows any game's calculators as screens.
package calculators

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Routes gives a game's list of calculators, and a screen for each.
func Routes(system rules.System) []ui.Route {
	list := "calc/" + system.ID
	routes := []ui.Route{{Pattern: list, Show: func(*ui.View) ui.Page {
		return ui.Page{Title: "Calculators", Subtitle: system.ShortName, Back: "#/", Wide: true,
			Body: ui.Columns(g.Map(system.Calculators, func(calculator rules.Calculator) g.Node {
				return ui.LinkCard(calculator.Title, calculator.Summary, "#/"+list+"/"+calculator.Name)
			})),
		}
	}}}
	for _, calculator := range system.Calculators {
		s := screen{system, calculator}
		// Arriving drops an earlier roll, which may have been made under other house rules.
		routes = append(routes, ui.Route{Pattern: list + "/" + calculator.Name, Show: s.show, Enter: s.press("")})
	}
	return routes
}

// entered holds what has been typed and rolled on each calculator's screen.
var entered ui.Local[widget.CalculatorForm]

type screen struct {
	system     rules.System
	calculator rules.Calculator
}

func (s screen) show(v *ui.View) ui.Page {
	form := s.complete(entered.Get(v), ui.House(v, s.system))
	form.Wiring = widget.CalculatorWiring{
		Box:      func(control string) g.Node { return v.OnInput(enter(control)) },
		Menu:     func(control string) g.Node { return v.OnChange(enter(control)) },
		Button:   func(value string) g.Node { return v.OnTap(s.press(value)) },
		Form:     v.OnSubmit(s.press(widget.RollButton)),
		RealDice: v.RealDiceButton(),
	}
	return ui.Page{Title: s.calculator.Title, Subtitle: s.system.ShortName, Back: "#/calc/" + s.system.ID, Body: g.Group{
		h.Div(h.Class("row"),
			h.P(h.Class("grow dim"), g.Text(s.calculator.Summary)),
			g.If(s.calculator.Rule != "", ui.RuleLink("Rule", s.calculator.Rule)),
		),
		form.View(),
	}}
}

func (s screen) complete(form widget.CalculatorForm, house rules.HouseRules) widget.CalculatorForm {
	form.Game, form.Calculator, form.House = s.system.ID, s.calculator, house
	return form
}

func enter(control string) func(*ui.Tx, string) error {
	return func(tx *ui.Tx, text string) error { return entered.Set(tx, entered.Get(tx).Enter(control, text)) }
}

func (s screen) press(button string) ui.Action {
	return func(tx *ui.Tx) error {
		form := s.complete(entered.Get(tx), ui.House(tx, s.system)).Press(button, tx.Dice)
		if report, rolled := form.Report(); rolled {
			tx.Say(report)
		}
		return entered.Set(tx, form)
	}
}
