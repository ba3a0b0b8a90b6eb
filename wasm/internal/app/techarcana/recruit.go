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
		options(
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
	v, f := b.v, localForm(b.v, &foeDraft)
	level := func(name string, part func(*foeOrder) *int) g.Node { return f.stepper(name, 0, ta.MaxLevel, part) }
	add := func(tx *ui.Tx) error {
		order := foeDraft.Get(tx)
		return cmp.Or(b.join(b.edit(tx).SeatsFor(order.Foe, order.count)...)(tx), addingFoes.Reset(tx))
	}
	return v.Panel("Quick foes", addingFoes.Reset, v.Form(add, func() g.Node {
		return g.Group{
			ui.Grid(
				f.text(ui.Text{Label: "Foe's name", Required: true}, func(o *foeOrder) *string { return &o.Name }),
				f.stepper("How many", 1, mostFoesAtOnce, func(o *foeOrder) *int { return &o.count }),
				choice(f, "Size", ta.Sizes(), func(o *foeOrder) *ta.Size { return &o.Size }).Menu(v),
				level(ta.Agility, func(o *foeOrder) *int { return &o.Agility }),
				level(ta.Endurance, func(o *foeOrder) *int { return &o.Endurance }),
				level(ta.Awareness, func(o *foeOrder) *int { return &o.Awareness }),
				level("Attack Ability", func(o *foeOrder) *int { return &o.Ability }),
				level("Attack Capability", func(o *foeOrder) *int { return &o.Capability }),
			),
			damageFields(inside(f, func(o *foeOrder) *ta.Damage { return &o.Damage })),
			v.Button(ui.Button{Label: "Add to the fight", Style: ui.Primary}),
		}
	}))
}
