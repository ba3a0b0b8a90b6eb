package techarcana

import (
	"cmp"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

const mostFoesAtOnce = 12

type foeOrder struct {
	ta.Foe
	count int
}

var (
	addingFoes ui.Local[bool]
	foeDraft   = ui.Local[foeOrder]{Initial: foeOrder{count: 1, Foe: ta.Foe{
		Name: "Foe", Size: ta.Medium, Agility: 1, Endurance: 1, Awareness: 1, Ability: 2, Capability: 2,
		Damage: ta.Damage{Roll: "4", Severity: ta.Moderate},
	}}}
)

// recruits offers foes, and the characters who are not yet in the fight.
func (b battle) recruits() g.Node {
	v := b.v
	var absent []ta.Seat
	var buttons g.Group
	for _, c := range characters.All(v) {
		if b.value.Index(c.ID) < 0 {
			absent = append(absent, ta.Seat{ID: c.ID})
			buttons = append(buttons, v.Button(ui.Button{Label: "Add " + c.Value.Name, Do: b.join(ta.Seat{ID: c.ID})}))
		}
	}
	return g.Group{
		g.If(len(b.value.Seats) == 0, ui.Hint("Add characters and foes. Each rolls initiative on joining.")),
		ui.Buttons(
			v.Button(ui.Button{Label: "Add foes", Do: func(tx *ui.Tx) error { return cmp.Or(addingFoes.Set(tx, true), openPanel.Reset(tx)) }}),
			g.Iff(len(absent) > 1, func() g.Node { return v.Button(ui.Button{Label: "Add everyone", Do: b.join(absent...)}) }),
			buttons,
		),
	}
}

func (b battle) join(seats ...ta.Seat) ui.Action {
	return func(tx *ui.Tx) error {
		report := rules.Report{Title: "Initiative"}
		for _, seat := range seats {
			rolled, err := b.edit(tx).Join(seat, savedSheets(tx), tx.Dice)
			if err != nil {
				return err
			}
			report.Steps = append(report.Steps, rolled)
		}
		b.tell(tx, report)
		return nil
	}
}

func (b battle) foePanel() g.Node {
	v := b.v
	order, draft := ui.DraftOf(v, &foeDraft)
	level := func(name string, part *int) g.Node { return draft.Stepper(name, 0, ta.MaxLevel, part) }
	add := func(tx *ui.Tx) error {
		return cmp.Or(b.join(b.edit(tx).SeatsFor(order.Foe, order.count)...)(tx), addingFoes.Reset(tx))
	}
	return v.Panel("Quick foes", addingFoes.Reset, v.Form(add, func() g.Node {
		return g.Group{
			ui.Grid(
				draft.Text(ui.Text{Label: "Foe's name", Required: true}, &order.Name), draft.Stepper("How many", 1, mostFoesAtOnce, &order.count),
				menu(draft, "Size", ta.Sizes(), &order.Size), level(ta.Agility, &order.Agility),
				level(ta.Endurance, &order.Endurance), level(ta.Awareness, &order.Awareness),
				level("Attack Ability", &order.Ability), level("Attack Capability", &order.Capability),
			),
			damageFields(draft, &order.Damage),
			v.Button(ui.Button{Label: "Add to the fight", Style: ui.Primary}),
		}
	}))
}
