package table

import (
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// fightPage is the GM's fight screen, drawn from what this player may see.
func (t *Table) fightPage(v *ui.View) ui.Page {
	sheet := func(character *save.Record) g.Node {
		return widget.Link(words.T("{name}'s sheet", "name", character.Title()), character.Address())
	}
	game, ways := t.Game(), widget.Grid(g.Map(protocol.Records(v.Store, protocol.Kind.Only(v).Mine), sheet), widget.Link(words.T("The table"), Address))
	if t.Fight == nil || game.Combat == nil {
		return ui.Page{Title: words.T("No fight"), Subtitle: t.Summary(v), Tab: widget.FightTab, Body: g.Group{
			widget.Hint(words.T("When the GM runs one, it shows here.")), ways, feedList(game, t.Feed, protocol.FeedLength), t.takeBackButton(v),
		}}
	}
	screen := combat.Screen{
		Game: game.Combat, View: t.Fight.View, Plan: t.Plan().Plan, Stale: t.MyTurn() && protocol.Encode(t.Plan().Plan) != protocol.Encode(t.Fight.Asked),
		Revise: func(_ *ui.Tx, plan fight.Plan) error {
			t.Plans = t.Plans.With(t.Plan().Turn, plan)
			t.Changes++
			return nil
		},
		Play: func(tx *ui.Tx, plan fight.Plan, key string) error {
			return t.Send(protocol.Move{Fight: t.Fight.ID, Turn: t.Fight.Turn, Plan: plan, Offer: key, Real: ui.Settings.Only(v).RealDice})(tx)
		},
	}
	title, acting := words.T("Between turns"), t.Fight.Acting()
	if t.MyTurn() {
		title = words.T("Your turn, {name}", "name", acting.Name)
	} else if acting.Acting {
		title = words.T("{name}'s turn", "name", acting.Name)
	}
	page := screen.Page(v, title, words.T("{campaign} · round {round}", "campaign", t.Overview.Name, "round", t.Fight.Round),
		feedList(game, t.Feed, 4), ways, control.Fold(v, "options", words.T("Options"), func() g.Node { return control.TableSwitches(v) }))
	if waiting := t.moveUnderWay(v); waiting != nil {
		page.Dock = waiting
	} else if t.MayTakeBack && (!t.MyTurn() || !t.Fight.Menu.Panel) {
		page.Dock = g.Group{page.Dock, t.takeBackButton(v)}
	}
	return page
}

func (t *Table) takeBackButton(v *ui.View) g.Node {
	return g.If(t.MayTakeBack, control.Button{Label: words.T("Take back my move"), Key: "take back", Do: t.Send(protocol.Move{TakeBack: true})}.Draw(v))
}

// moveUnderWay takes the menu's place while a move waits for the GM's phone, or for real dice.
func (t *Table) moveUnderWay(v *ui.View) g.Node {
	switch last := protocol.Kind.Only(v).Move; {
	case last == nil || !last.TakeBack && (last.Fight != t.Fight.ID || last.Turn != t.Fight.Turn):
		return nil
	case last.Number > t.Reply.Number:
		return widget.Hint(words.T("Your move is on its way to the GM."))
	case t.Reply.Short != nil && last.Number == t.Reply.Number:
		return v.FacesPanel(t.Reply.Short, last.Faces, func(faces []int) ui.Action {
			next := *last
			next.Faces = faces
			return t.Send(next)
		}, func(tx *ui.Tx) error {
			protocol.Kind.EditOnly(tx).Move = nil
			return nil
		})
	}
	return nil
}
