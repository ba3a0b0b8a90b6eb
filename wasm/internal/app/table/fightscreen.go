package table

import (
	"cmp"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// fightPage is the GM's fight screen, drawn from what this player may see.
func (t *Table) fightPage(v *ui.View) ui.Page {
	sheet := func(character *save.Record) g.Node {
		return widget.Link(words.T("{name}'s sheet", "name", character.Title()), character.Address())
	}
	game, ways := t.game(), widget.Grid(g.Map(records(v.Store, Kind.Only(v).Mine), sheet), widget.Link(words.T("The table"), Address))
	if t.fight == nil || game.Combat == nil {
		return ui.Page{Title: words.T("No fight"), Subtitle: t.Summary(v), Tab: widget.FightTab, Body: g.Group{
			widget.Hint(words.T("When the GM runs one, it shows here.")), ways, feedList(game, t.feed, feedLength), t.takeBackButton(v),
		}}
	}
	screen := combat.Screen{
		Game: game.Combat, View: t.fight.View, Plan: t.plan().Plan, Stale: t.myTurn() && encode(t.plan().Plan) != encode(t.fight.Asked),
		Revise: func(_ *ui.Tx, plan fight.Plan) error {
			t.plans = t.plans.With(t.plan().Turn, plan)
			t.changes++
			return nil
		},
		Play: func(tx *ui.Tx, plan fight.Plan, key string) error {
			return t.send(move{Fight: t.fight.ID, Turn: t.fight.Turn, Plan: plan, Offer: key, Real: ui.Settings.Only(v).RealDice})(tx)
		},
	}
	title, acting := words.T("Between turns"), t.fight.Acting()
	if t.myTurn() {
		title = words.T("Your turn, {name}", "name", acting.Name)
	} else if acting.Acting {
		title = words.T("{name}'s turn", "name", acting.Name)
	}
	page := screen.Page(v, title, words.T("{campaign} · round {round}", "campaign", t.table.Name, "round", t.fight.Round),
		feedList(game, t.feed, 4), ways, control.Fold(v, "options", words.T("Options"), func() g.Node { return control.TableSwitches(v) }))
	if waiting := t.moveUnderWay(v); waiting != nil {
		page.Dock = waiting
	} else if t.mayTakeBack && (!t.myTurn() || !t.fight.Menu.Panel) {
		page.Dock = g.Group{page.Dock, t.takeBackButton(v)}
	}
	return page
}

func (t *Table) takeBackButton(v *ui.View) g.Node {
	return g.If(t.mayTakeBack, control.Button{Label: words.T("Take back my move"), Key: "take back", Do: t.send(move{TakeBack: true})}.Draw(v))
}

// send is the action that makes a move the phone's latest. The GM's phone gets it as soon as it can.
func (t *Table) send(m move) ui.Action {
	return func(tx *ui.Tx) error {
		own := Kind.EditOnly(tx)
		m.Number = max(cmp.Or(own.Move, &move{}).Number, t.reply.Number) + 1
		own.Move = &m
		tx.ClearResult()
		return nil
	}
}

// moveUnderWay takes the menu's place while a move waits for the GM's phone, or for real dice.
func (t *Table) moveUnderWay(v *ui.View) g.Node {
	switch last := Kind.Only(v).Move; {
	case last == nil || !last.TakeBack && (last.Fight != t.fight.ID || last.Turn != t.fight.Turn):
		return nil
	case last.Number > t.reply.Number:
		return widget.Hint(words.T("Your move is on its way to the GM."))
	case t.reply.Short != nil && last.Number == t.reply.Number:
		return v.FacesPanel(t.reply.Short, last.Faces, func(faces []int) ui.Action {
			next := *last
			next.Faces = faces
			return t.send(next)
		}, func(tx *ui.Tx) error {
			Kind.EditOnly(tx).Move = nil
			return nil
		})
	}
	return nil
}
