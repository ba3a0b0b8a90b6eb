package techarcana

import (
	"cmp"
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/fight"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// overrides is the GM's panel for one fighter.
func (a fightView) overrides(who *fight.Fighter) g.Node {
	v, heading := a.v, who.Name
	c := sheet{v: v, value: ta.BodyOf(who).Sheet, fightID: a.id, seat: who.ID, edit: func(tx *ui.Tx) *ta.Character { return a.edit(tx, who).Sheet }}
	exits := widget.Buttons(
		g.If(!who.Foe, widget.Link("Open the sheet", characterScreen+who.ID)),
		control.Button{Label: "Leave the fight", Style: control.Danger, Do: ui.Closing(battles.Do(a.id, fight.Command{Do: fight.Leave, Actor: who.ID}))}.Draw(v),
	)
	if !a.value.Begun() {
		return v.Panel(heading, ui.OpenPanel.Reset, exits, g.Iff(who.Foe, c.foeFields), c.counters())
	}
	heading += fmt.Sprintf(" · place %d of %d", a.value.Place(who.ID)+1, len(a.value.Seats))
	return v.Panel(heading, ui.OpenPanel.Reset,
		c.damage(), a.turnFields(who), c.counters(), c.willpower(), c.powers(false),
		g.Iff(who.Foe, func() g.Node { return control.Fold(v, "foe", "Name, size, traits and damage", c.foeFields) }), exits,
	)
}

// edit opens a fighter's numbers to be changed by hand. If another tab has just removed them, the edit goes nowhere.
func (a fightView) edit(tx *ui.Tx, who *fight.Fighter) ta.Fighter {
	switch m := fights.Edit(tx, a.id).Member(who.ID); {
	case m == nil:
		return ta.Fighter{Sheet: new(ta.NewCharacter(who.Name)), Turn: &ta.Turn{}}
	case m.Foe != nil:
		return ta.Fighter{Sheet: m.Foe, Turn: &m.Turn}
	default:
		return ta.Fighter{Sheet: characters.Edit(tx, who.ID), Turn: &m.Turn}
	}
}

func (a fightView) turnFields(who *fight.Fighter) g.Node {
	v, body := a.v, ta.BodyOf(who)
	do := func(verb fight.Verb, n int) ui.Action {
		return battles.Do(a.id, fight.Command{Do: verb, Actor: who.ID, Number: n})
	}
	return g.Group{
		widget.Buttons(
			control.Button{Label: "Earlier", Do: do(fight.Reorder, -1)}.Draw(v),
			control.Button{Label: "Later", Do: do(fight.Reorder, 1)}.Draw(v),
			control.Button{Label: "Their turn", Do: do(fight.TakeTurn, 0)}.Draw(v),
		),
		widget.Grid(
			control.Number{Label: "Initiative", Value: *cmp.Or(who.Initiative, new(0)), Max: ta.MaxAmount, Set: func(tx *ui.Tx, total int) error {
				return do(fight.SetInitiative, total)(tx)
			}}.Stepper(v),
			control.Number{Label: "Actions left", Value: body.ActionsLeft(), Max: ta.MaxSuccesses, Set: func(tx *ui.Tx, left int) error {
				a.edit(tx, who).SetActionsLeft(left)
				return body.Sheet.CanAct()
			}}.Stepper(v),
		),
	}
}

func (s sheet) foeFields() g.Node {
	setSize := s.setText(func(foe *ta.Character, size string) { foe.Race.Size = ta.Size(size) })
	fields := g.Group{
		widget.Grid(s.nameField("Foe's name"), choice("Size", ta.Sizes(), s.value.Size(), setSize).Menu(s.v)),
		h.Div(h.Class("trait-rows"), s.eachRating(s.value.Traits, s.pointsField)),
	}
	return append(fields, s.eachWeapon(func(weapon ta.Weapon) g.Node {
		keep := func(tx *ui.Tx) error {
			(&entry{Weapon: weapon}).Update(s.edit(tx))
			return nil
		}
		return damageFields(control.Draft{View: s.v, Keep: keep}, &weapon.Damage)
	}))
}
