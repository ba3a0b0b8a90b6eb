package techarcana

import (
	"slices"

	g "maragu.dev/gomponents"

	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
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

// seats makes the foes, numbered apart from each other and from those in the fight.
func (order foeOrder) seats(f *fight) (seats []ta.Seat) {
	var taken []string
	for _, foe := range f.foes() {
		taken = append(taken, foe.Name)
	}
	for range order.Count {
		foe := new(ta.Fight).SeatsFor(order.Foe, 1)[0].Foe
		if link(foe); order.Count > 1 || slices.Contains(taken, foe.Name) || slices.Contains(f.foeNames(), foe.Name) {
			foe.Name = save.Numbered(foe.Name, taken)
		}
		seats, taken = append(seats, ta.Seat{ID: save.NewID(), Foe: foe}), append(taken, foe.Name)
	}
	return seats
}

// recruits offers foes, and the characters who are not yet in the fight.
func (a fightView) recruits() g.Node {
	v := a.v
	var absent []ta.Seat
	var buttons g.Group
	for _, c := range characters.All(v) {
		if !a.value.Has(c.ID) {
			absent = append(absent, ta.Seat{ID: c.ID})
			buttons = append(buttons, control.Button{Label: "Add " + c.Value.Name, Key: "add " + c.ID, Do: a.join(ta.Seat{ID: c.ID})}.Draw(v))
		}
	}
	return g.Group{
		widget.Buttons(
			control.Button{Label: "Add foes", Do: ui.OpenPanel.Becomes(ui.Opened{Name: foesPanel})}.Draw(v),
			g.Iff(len(absent) > 1, func() g.Node { return control.Button{Label: "Add everyone", Do: a.join(absent...)}.Draw(v) }),
			buttons,
		),
		g.If(a.value.Prepared, widget.Hint("Tap someone to change them or leave them out. Initiative is rolled as the fight starts.")),
	}
}

func (a fightView) join(seats ...ta.Seat) ui.Action {
	return ui.Closing(func(tx *ui.Tx) error {
		report, err := a.edit(tx).join(seats, savedSheets(tx), tx.Dice)
		if report.Steps != nil {
			a.tell(tx, report)
		}
		return err
	})
}

func (a fightView) foePanel() g.Node {
	v := a.v
	order, draft := control.DraftOf(v, &foeDraft)
	level := func(name string, part *int) g.Node { return draft.Stepper(name, 0, ta.MaxLevel, part) }
	add := func(tx *ui.Tx) error { return a.join(order.seats(a.edit(tx))...)(tx) }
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
