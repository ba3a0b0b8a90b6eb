package combat

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// GMTools are what a game adds to the fight screen on the GM's phone. Any may be nil.
type GMTools struct {
	// Forecast stands above the fighters, unless the top bar has its figure. Extras stand below them.
	Forecast, Extras g.Node
	// Panel overrides one fighter's numbers.
	Panel func(who *fight.Fighter) g.Node
	// Dock takes the menu's place, unless a fighter's panel is open.
	Dock    func() g.Node
	Options func() g.Node
}

const fighterPanel = "fighter"

// EditFighter is the action that opens a fighter's panel.
func EditFighter(id string) ui.Action {
	return ui.OpenPanel.Becomes(ui.Opened{Name: fighterPanel, Who: id})
}

var plans = ui.Local[Plans]{Name: "plans"}

// Page draws a fight for the GM.
func (game *Game) Page(v *ui.View, id, name string, f *fight.Fight, tools GMTools) ui.Page {
	s := Screen{Game: game, View: f.View(), gm: func(c fight.Command) ui.Action { return game.Do(id, c) }}
	s.Plan = plans.Get(v).For(s.View.Turn)
	menu := f.Menu(s.Plan)
	s.Revise = func(tx *ui.Tx, plan fight.Plan) error { return plans.Set(tx, plans.Get(tx).With(s.View.Turn, plan)) }
	s.Play = func(tx *ui.Tx, plan fight.Plan, key string) error {
		c, err := menu.Offered(key, s.View.Acting().ID, plan)
		if err != nil {
			return err
		}
		return game.Apply(tx, id, c)
	}
	var dock g.Node
	if open := ui.OpenPanel.Get(v); open.Name == fighterPanel && f.Fighter(open.Who) != nil {
		dock = v.About(fighterPanel+" "+open.Who, func() g.Node { return tools.Panel(f.Fighter(open.Who)) })
	} else if tools.Dock != nil {
		dock = tools.Dock()
	}
	if s.View.Menu = &menu; dock != nil {
		// The targets stay marked, but no hidden button may take a tap.
		s.View.Menu = &fight.Menu{Targets: menu.Targets, MostTargets: menu.MostTargets, OnlyTapped: menu.OnlyTapped, ActedAt: menu.ActedAt, Pending: menu.Pending}
	}
	title, subtitle, above, below := name, game.phase(f), tools.Forecast, tools.Extras
	if actor := f.Actor(); f.Begun() && actor != nil && game.SideTurns[0] == "" {
		title, above, below = words.T("{name}'s turn", "name", actor.Name), nil, widget.Section(name, above, below)
		if tools.Forecast != nil {
			subtitle = widget.Facts(subtitle, chanceToWin(v, id))
		}
	}
	page := s.Page(v, title, subtitle, below, game.log(v, f.Log), optionsFold(v, func() g.Node {
		end := control.Button{Label: words.T("End the fight"), Key: "call off", Do: ui.Closing(game.Do(id, fight.Command{Do: fight.Finish}))}
		return g.Group{control.TableSwitches(v), g.If(f.Begun(), end.Draw(v)), tools.Options(), allFightsLink()}
	}))
	if page.Body = (g.Group{above, page.Body}); dock != nil {
		page.Dock = dock
	}
	return page
}

func allFightsLink() g.Node { return widget.Link(words.T("All fights"), "#/fights") }

func optionsFold(v *ui.View, body func() g.Node) g.Node {
	return control.Fold(v, "options", words.T("Options"), body)
}

func (game *Game) phase(f *fight.Fight) string {
	actor := f.Actor()
	switch {
	case !f.Begun():
		return words.T("Not begun")
	case actor == nil || game.SideTurns[0] == "":
		return words.T("Round {round}", "round", f.Round)
	}
	side := game.SideTurns[0]
	if actor.Foe {
		side = game.SideTurns[1]
	}
	return widget.Facts(words.T("Round {round}", "round", f.Round), side)
}

func (game *Game) log(v *ui.View, events []fight.Event) g.Node {
	return control.Fold(v, "log", words.T("Log"), func() g.Node {
		if len(events) == 0 {
			return widget.Hint(words.T("Nothing has happened yet."))
		}
		var entries g.Group
		for _, event := range slices.Backward(events) {
			entries = append(entries, widget.Card(widget.Report(game.Wording.Report(event))))
		}
		return entries
	})
}
