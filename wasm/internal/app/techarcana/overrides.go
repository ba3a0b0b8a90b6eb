package techarcana

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// overrides is the GM's panel for one fighter.
func (a fightView) overrides(c *fighter) g.Node {
	v, heading := a.v, c.value.Name
	if a.value.Begun() {
		heading += fmt.Sprintf(" · place %d of %d", a.value.Index(c.id)+1, len(a.value.Seats))
	}
	leave := ui.Closing(func(tx *ui.Tx) error {
		a.tell(tx, rules.Report{Title: c.value.Name + " leaves the fight"})
		a.edit(tx).leave(c.id, savedSheets(tx))
		return nil
	})
	exits := widget.Buttons(
		g.If(!c.foe, widget.Link("Open the sheet", characterScreen+c.id)),
		control.Button{Label: "Leave the fight", Style: control.Danger, Do: leave}.Draw(v),
	)
	if a.value.Prepared {
		return v.Panel(heading, ui.OpenPanel.Reset, exits, g.Iff(c.foe, c.foeFields), c.counters())
	}
	return v.Panel(heading, ui.OpenPanel.Reset,
		c.damage(), a.turnFields(c), c.counters(), c.willpower(), c.powers(false),
		g.Iff(c.foe, func() g.Node {
			return control.Fold(v, "name, size, traits and damage", "Name, size, traits and damage", c.foeFields)
		}), exits,
	)
}

func (a fightView) turnFields(c *fighter) g.Node {
	v := a.v
	button := func(name, deed string, change func(*fight, ta.Sheets)) g.Node {
		return control.Button{Label: name, Do: func(tx *ui.Tx) error {
			f := a.edit(tx)
			place, acting := f.Index(c.id), f.acting()
			if change(f, savedSheets(tx)); place != f.Index(c.id) || acting != f.acting() {
				a.log(tx, rules.Report{Title: "Override: " + c.value.Name + deed})
			}
			return nil
		}}.Draw(v)
	}
	return g.Group{
		widget.Buttons(
			button("Earlier", " goes earlier", func(f *fight, sheets ta.Sheets) { f.move(c.id, -1, sheets) }),
			button("Later", " goes later", func(f *fight, sheets ta.Sheets) { f.move(c.id, 1, sheets) }),
			button("Their turn", " takes the turn", func(f *fight, _ ta.Sheets) { f.Acting = c.id }),
		),
		widget.Grid(
			control.Number{Label: "Initiative", Value: c.state.Initiative, Max: ta.MaxAmount, Set: func(tx *ui.Tx, total int) error {
				a.edit(tx).SetInitiative(c.id, total, savedSheets(tx))
				return nil
			}}.Stepper(v),
			control.Number{Label: "Actions left", Value: c.state.ActionsLeft(), Max: ta.MaxSuccesses, Set: func(tx *ui.Tx, left int) error {
				c.editState(tx).SetActionsLeft(left)
				return c.value.CanAct()
			}}.Stepper(v),
		),
	}
}

func (c *fighter) foeFields() g.Node {
	setSize := c.setText(func(foe *ta.Character, size string) { foe.Race.Size = ta.Size(size) })
	fields := g.Group{
		widget.Grid(c.nameField("Foe's name"), choice("Size", ta.Sizes(), c.value.Size(), setSize).Menu(c.v)),
		h.Div(h.Class("trait-rows"), c.eachRating(c.value.Traits, c.pointsField)),
	}
	return append(fields, c.eachWeapon(func(weapon ta.Weapon) g.Node {
		keep := func(tx *ui.Tx) error {
			(&entry{Weapon: weapon}).Update(c.edit(tx))
			return nil
		}
		return damageFields(control.Draft{View: c.v, Keep: keep}, &weapon.Damage)
	}))
}
