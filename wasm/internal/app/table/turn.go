package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// fightPage is the GM's fight, on a player's phone.
func (t *Table) fightPage(v *ui.View) ui.Page {
	sheet := func(character *save.Record) g.Node {
		return widget.Link(character.Title()+"'s sheet", character.Address())
	}
	ways := widget.Grid(g.Map(records(v.Store, Kind.Only(v).Mine), sheet), widget.Link("The table", Address))
	if t.fight == nil {
		return ui.Page{Title: "No fight", Subtitle: t.Summary(v), Tab: widget.FightTab, Body: g.Group{
			widget.Hint("When the GM runs one, it shows here."), ways, feedList(t.feed, feedLength),
		}}
	}
	title, targets := "Between turns", t.aiming().Targets
	sides := []combat.Side{{Heading: "Party"}, {Heading: "Foes"}}
	if t.fight.InOrder {
		sides = []combat.Side{{Heading: "In order"}}
	}
	party, foes := &sides[0], &sides[len(sides)-1]
	for _, f := range t.fight.Fighters {
		card := combat.Fighter{
			ID: f.ID, Name: f.Name, Stats: f.Note, Conditions: f.Conditions, Health: f.Health, MaxHealth: f.Most,
			Foe: f.Foe, Acting: f.Acting, Spent: f.Spent, Targeted: slices.Contains(targets, f.ID),
			Tap: t.reaim(func(aim *combat.Aiming) { aim.Targets = combat.Aim(aim.Targets, f.ID, max(aim.Most, 1)) }),
		}
		if f.Foe {
			foes.Fighters = append(foes.Fighters, card)
		} else {
			party.Fighters = append(party.Fighters, card)
		}
		if f.Acting && t.choices != nil {
			title, foes.Heading = "Your turn, "+f.Name, foes.Heading+" · tap to target"
		} else if f.Acting {
			title = f.Name + "'s turn"
		}
	}
	return ui.Page{
		Title: title, Subtitle: fmt.Sprint(t.table.Name, " · round ", t.fight.Round), Tab: widget.FightTab, Wide: true, Crowded: true,
		Body: g.Group{combat.Sides(v, sides...), feedList(t.feed, 4), ways, control.Fold(v, "options", "Options", func() g.Node { return control.TableSwitches(v) })},
		Dock: v.About(t.fight.Turn, func() g.Node { return t.controls(v) }),
	}
}

// settled reports whether the GM's offers are for where the player is aiming.
func (t *Table) settled() bool {
	return t.aim.Turn != t.fight.Turn || encode(t.aim) == encode(t.choices.Asked)
}

func (t *Table) aiming() combat.Aiming {
	switch {
	case t.choices == nil:
		return combat.Aiming{}
	case t.settled():
		return t.choices.Aim
	default:
		return t.aim.Aiming
	}
}

func (t *Table) reaim(change func(*combat.Aiming)) ui.Action {
	return func(*ui.Tx) error {
		if t.choices == nil {
			return errors.New("it is not your turn")
		}
		aim := t.aiming()
		change(&aim)
		t.aim = turnAim{t.fight.Turn, aim}
		t.changes++
		return nil
	}
}

// send is the action that makes a move the phone's latest. The GM's phone gets it as soon as it can.
func (t *Table) send(m move) ui.Action {
	return func(tx *ui.Tx) error {
		own := Kind.EditOnly(tx)
		m.Number = max(cmp.Or(own.Move, &move{}).Number, t.reply.Number) + 1
		// A switch holds for one move.
		own.Move, t.aim.On = &m, nil
		tx.ClearResult()
		return nil
	}
}

func (t *Table) controls(v *ui.View) g.Node {
	if t.choices == nil {
		return nil
	}
	if last := Kind.Only(v).Move; last != nil && last.Turn == t.fight.Turn {
		if last.Number > t.reply.Number {
			return widget.Hint("Your move is on its way to the GM.")
		}
		if t.reply.Short != nil && last.Number == t.reply.Number {
			return v.FacesPanel(t.reply.Short, last.Faces, func(faces []int) ui.Action {
				next := *last
				next.Faces = faces
				return t.send(next)
			}, func(tx *ui.Tx) error {
				Kind.EditOnly(tx).Move = nil
				return nil
			})
		}
	}
	aim := t.aiming()
	var buttons g.Group
	// The way out, and the switches just before it, have a row of their own.
	lesser := max(len(t.choices.Offers)-1, 0)
	for lesser > 0 && t.choices.Offers[lesser-1].Switch {
		lesser--
	}
	style := control.Primary
	for i, offer := range t.choices.Offers {
		if i == lesser {
			style = ""
		}
		button := control.Button{Label: offer.Label, Key: offer.ID, Notes: offer.Notes}
		others := slices.DeleteFunc(slices.Clone(aim.On), func(id string) bool { return id == offer.ID })
		switch on := len(others) < len(aim.On); {
		case offer.Switch:
			if !on {
				others = append(others, offer.ID)
			}
			button.Do = t.reaim(func(aim *combat.Aiming) { aim.On = others })
			buttons = append(buttons, button.Toggle(v, on))
			continue
		case !t.settled():
			// The chance on the button would be for another target.
			button.Notes, button.Refusal = []string{"…"}, errors.New("waiting for the GM's phone to give the chance")
		case offer.Refusal != "":
			button.Refusal = errors.New(offer.Refusal)
		default:
			button.Do = t.send(move{Turn: t.fight.Turn, Aim: aim, Offer: offer.ID, Real: ui.Settings.Only(v).RealDice})
			button.Style, style = style, ""
		}
		buttons = append(buttons, button.Draw(v))
	}
	var targets []string
	for _, f := range t.fight.Fighters {
		if slices.Contains(aim.Targets, f.ID) {
			targets = append(targets, f.Name)
		}
	}
	return g.Group{
		g.If(targets != nil, h.H2(h.Class("label turn"), g.Text("On "+strings.Join(targets, " + ")))),
		g.If(lesser > 0, h.Div(h.Class("grid narrow orders"), buttons[:lesser])), widget.NarrowGrid(buttons[lesser:]),
	}
}
