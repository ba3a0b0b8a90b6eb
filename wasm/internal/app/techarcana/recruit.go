package techarcana

import (
	"slices"

	g "maragu.dev/gomponents"

	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/numbering"
	"github.com/tableside/tableside/wasm/internal/save"
)

const mostFoesAtOnce = 12

type foeOrder struct {
	ta.Foe
	Count int
}

var foeDraft = ui.Local[foeOrder]{Name: "foes", Lasts: true, Initial: foeOrder{Count: 1, Foe: ta.Foe{
	Name: "Foe", Size: ta.Medium, Agility: 1, Endurance: 1, Awareness: 1, Ability: 2, Capability: 2,
	Damage: ta.Damage{Roll: "4", Severity: ta.Moderate},
}}}

// members makes the foes, numbered apart from each other and from those in the fight.
func (order foeOrder) members(taken []string) (members []ta.Member) {
	for range order.Count {
		foe := new(order.Character())
		if link(foe); order.Count > 1 || slices.ContainsFunc(taken, func(name string) bool { return name == foe.Name || numbering.Unnumbered(name) == foe.Name }) {
			foe.Name = numbering.Numbered(foe.Name, taken)
		}
		members, taken = append(members, ta.Member{ID: save.NewID(), Foe: foe}), append(taken, foe.Name)
	}
	return members
}

// recruits offers foes, and the characters who are not yet in the fight.
func (a fightView) recruits() g.Node {
	v := a.v
	var absent []ta.Member
	var buttons g.Group
	for _, c := range characters.All(v) {
		if !a.value.Has(c.ID) {
			absent = append(absent, ta.Member{ID: c.ID})
			buttons = append(buttons, control.Button{Label: "Add " + c.Value.Name, Key: "add " + c.ID, Do: join(a.id, ta.Member{ID: c.ID})}.Draw(v))
		}
	}
	return g.Group{
		widget.Buttons(
			control.Button{Label: "Add foes", Do: ui.OpenPanel.Becomes(ui.Opened{Name: foesPanel})}.Draw(v),
			g.Iff(len(absent) > 1, func() g.Node { return control.Button{Label: "Add everyone", Do: join(a.id, absent...)}.Draw(v) }),
			buttons,
		),
		g.If(!a.value.Begun(), widget.Hint("Tap someone to change them or leave them out. Initiative is rolled as the fight starts.")),
	}
}

func (a fightView) foePanel() g.Node {
	v := a.v
	order, draft := control.DraftOf(v, &foeDraft)
	level := func(name string, part *int) g.Node { return draft.Stepper(name, 0, ta.MaxLevel, part) }
	add := func(tx *ui.Tx) error { return join(a.id, order.members(a.value.FoeNames())...)(tx) }
	return v.Panel("Quick foes", ui.OpenPanel.Reset, v.Form(add, func() g.Node {
		return g.Group{
			widget.Grid(
				draft.Text(control.Text{Label: "Foe's name", Required: true, Next: true}, &order.Name), draft.Stepper("How many", 1, mostFoesAtOnce, &order.Count),
				menu(draft, "Size", ta.Sizes(), &order.Size), level(ta.Agility, &order.Agility),
				level(ta.Endurance, &order.Endurance), level(ta.Awareness, &order.Awareness),
				level("Attack Ability", &order.Ability), level("Attack Capability", &order.Capability),
			),
			damageFields(draft, &order.Damage),
			control.Button{Label: "Add to the fight", Style: control.Primary}.Draw(v),
		}
	}))
}
