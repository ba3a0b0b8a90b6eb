package techarcana

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// overrides is the GM's panel for one fighter.
func (b battle) overrides(c combatant) g.Node {
	v := b.v
	move := func(name string, by int) g.Node {
		return v.Button(ui.Button{Label: name, Do: b.change(func(f *fight) { f.Move(c.id, by) })})
	}
	return v.Panel(fmt.Sprintf("%s · place %d of %d", c.value.Name, b.value.Index(c.id)+1, len(b.value.Seats)), openPanel.Reset,
		c.damage(),
		ui.Buttons(move("Earlier", -1), move("Later", 1), v.Button(ui.Button{Label: "Their turn", Do: b.change(func(f *fight) { f.Acting = c.id })})),
		ui.Grid(
			v.Stepper(ui.Number{Label: "Initiative", Value: c.turn.Initiative, Max: ta.MaxAmount, Set: func(tx *ui.Tx, total int) error {
				b.edit(tx).SetInitiative(c.id, total, savedSheets(tx))
				return nil
			}}),
			v.Stepper(ui.Number{Label: "Actions left", Value: c.turn.ActionsLeft(), Max: ta.MaxSuccesses, Set: func(tx *ui.Tx, left int) error {
				c.fighter(tx).SetActionsLeft(left)
				return c.value.CanAct()
			}}),
		),
		c.counters(), c.willpower(),
		g.Map(c.value.AllPowers(), func(power ta.Power) g.Node { return ui.Item(power.Name, power.Summary(), c.useButton(power)) }),
		g.Iff(c.foe, func() g.Node { return v.Fold("Name, size, traits and damage", c.foeFields) }),
		ui.Buttons(
			g.If(!c.foe, ui.Link("Open the sheet", characterScreen+c.id)),
			v.Button(ui.Button{Label: "Leave the fight", Style: ui.Danger, Do: func(tx *ui.Tx) error {
				b.edit(tx).Leave(c.id, savedSheets(tx))
				b.tell(tx, rules.Report{Title: c.value.Name + " leaves the fight"})
				return openPanel.Reset(tx)
			}}),
		),
	)
}

func (c combatant) foeFields() g.Node {
	setSize := c.setText(func(foe *ta.Character, size string) { foe.Race.Size = ta.Size(size) })
	fields := g.Group{
		ui.Grid(c.nameField("Foe's name"), choice("Size", ta.Sizes(), c.value.Size(), setSize).Menu(c.v)),
		h.Div(h.Class("trait-rows"), g.Map(c.value.Traits, c.pointsField)),
	}
	for i, weapon := range c.value.Weapons {
		keep := func(tx *ui.Tx) error {
			c.edit(tx).Weapons[i].Damage = weapon.Damage
			return nil
		}
		fields = append(fields, damageFields(ui.Draft{View: c.v, Keep: keep}, &weapon.Damage))
	}
	return fields
}
