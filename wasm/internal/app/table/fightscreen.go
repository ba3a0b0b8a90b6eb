package table

import (
	"errors"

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
	if t.Fight == nil && t.Ending != nil {
		return t.endingPage(v, ways)
	}
	if t.Fight == nil || game.Combat == nil {
		return ui.Page{Title: words.T("No fight"), Subtitle: t.Summary(v), Tab: widget.FightTab, Body: g.Group{
			widget.Hint(words.T("When the GM runs one, it shows here.")), ways, feedList(game, t.Feed, protocol.FeedLength), t.takeBackButton(v),
		}}
	}
	screen := combat.Screen{
		Game: game.Combat, View: t.Fight.View, Plan: t.Plan().Plan, Stale: t.MyTurn() && protocol.Encode(t.Plan().Plan) != protocol.Encode(t.Fight.Asked),
		Revise: func(_ *ui.Tx, plan fight.Plan) error {
			t.Revise(plan)
			return nil
		},
		Play: func(tx *ui.Tx, plan fight.Plan, key string) error {
			plan.TakenAt = t.Fight.Latest
			return t.Send(protocol.Move{Fight: t.Fight.ID, Turn: t.Fight.Turn, Plan: plan, Offer: key, Real: ui.Settings.Only(v).RealDice})(tx)
		},
	}
	if !t.MyTurn() && t.Fight.Next != nil {
		next := *t.Fight.Next
		if !next.Panel {
			next.Heading = words.T("Plan ahead: {who}", "who", next.Heading)
		}
		screen.View.Menu, screen.Waiting = &next, true
		screen.Stale = protocol.Encode(t.Plan().Plan) != protocol.Encode(t.Fight.Asked)
	}
	title, acting := words.T("Between turns"), t.Fight.Acting()
	if t.MyTurn() {
		title = words.T("Your turn, {name}", "name", acting.Name)
	} else if acting.Acting {
		title = words.T("{name}'s turn", "name", acting.Name)
	}
	feed, result := t.latestEvents(v, screen)
	page := screen.Page(v, title, words.T("{campaign} · round {round}", "campaign", t.Overview.Name, "round", t.Fight.Round),
		feed, ways, control.Fold(v, "options", words.T("Options"), func() g.Node { return control.TableSwitches(v) }))
	page.Result = result
	if waiting := t.moveUnderWay(v, t.Fight.ID, t.Fight.Turn); waiting != nil {
		page.Dock = waiting
	} else if t.MayTakeBack && (screen.View.Menu == nil || !screen.View.Menu.Panel) {
		page.Dock = g.Group{page.Dock, t.takeBackButton(v)}
	}
	return page
}

// latestEvents draws the latest large, over the few before it. While it is news it stands in the tray instead.
func (t *Table) latestEvents(v *ui.View, screen combat.Screen) (feed, news g.Node) {
	last := len(t.Feed) - 1
	if last < 0 || t.Feed[last].Event == nil || t.Feed[last].Undone {
		return feedList(t.Game(), t.Feed, 4), nil
	}
	report := t.Feed[last].Report(t.Game())
	card := screen.EventCard(*t.Feed[last].Event, report)
	if v.IsShowing(report) {
		return feedList(t.Game(), t.Feed[:last], 3), card
	}
	return feedList(t.Game(), t.Feed[:last], 3, card), nil
}

// endingPage stays up after a fight, while its loot is shared out.
func (t *Table) endingPage(v *ui.View, ways g.Node) ui.Page {
	ending, waiting := t.Ending, t.moveUnderWay(v, t.Ending.ID, protocol.LootTurn)
	loot := g.Map(ending.Loot, func(drop combat.Drop) g.Node {
		return widget.Card(widget.Row(widget.Emblem(drop.Emblem, ""), widget.Caption(drop.Name, drop.Detail)),
			widget.Buttons(g.Map(drop.Claims, func(claim combat.Claim) g.Node {
				button := control.Button{Label: claim.Label, Of: drop.Name, Key: claim.Key, Notes: claim.Notes,
					Do: t.Send(protocol.Move{Fight: ending.ID, Turn: protocol.LootTurn, Offer: claim.Key, Real: ui.Settings.Only(v).RealDice})}
				if claim.Primary {
					button.Style = control.Primary
				}
				if waiting != nil {
					button.Refusal = words.Error("your last choice is still under way")
				} else if claim.Refusal != "" {
					button.Refusal = errors.New(claim.Refusal)
				}
				return button.Draw(v)
			})))
	})
	return ui.Page{Title: ending.Headline(), Subtitle: ending.Verdict(), Tab: widget.FightTab, Dock: waiting, Body: g.Group{
		ending.Heroes(), g.If(ending.Loot != nil, widget.Section(words.T("Drops"), loot)),
		feedList(t.Game(), t.Feed, protocol.FeedLength), ways, t.takeBackButton(v),
	}}
}

func (t *Table) takeBackButton(v *ui.View) g.Node {
	return g.If(t.MayTakeBack, control.Button{Label: words.T("Take back my move"), Key: "take back", Do: t.Send(protocol.Move{TakeBack: true})}.Draw(v))
}

// moveUnderWay takes the menu's place while a move waits for the GM's phone, or for real dice.
func (t *Table) moveUnderWay(v *ui.View, fightID, turn string) g.Node {
	switch last := protocol.Kind.Only(v).Move; {
	case last == nil || !last.TakeBack && (last.Fight != fightID || last.Turn != turn):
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
