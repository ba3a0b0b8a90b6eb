package techarcana

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var races = &shelf[ta.Race]{
	kind:   entryKind("race", func(r *ta.Race) *string { return &r.Name }, func(r *ta.Race) string { return raceDetail(*r, r.Bonus) }),
	draft:  ui.Local[ta.Race]{Initial: ta.Race{Size: ta.Medium, Group: ta.Physical, Power: blankPower}},
	entry:  func(r *ta.Race) *ta.Entry { return &r.Entry },
	copies: func(c *ta.Character) []*ta.Race { return []*ta.Race{&c.Race} },
	give: func(_ *ui.Tx, c *ta.Character, race ta.Race) error {
		c.SetRace(race)
		return nil
	},
	fields: func(f form[ta.Race], _ *ta.Character) g.Node {
		return g.Group{
			choice(f, "Size of the race", ta.Sizes(), func(r *ta.Race) *ta.Size { return &r.Size }).Buttons(f.v),
			ui.Grid(
				f.stepper("Extra Ability points", 0, ta.MaxLevel, func(r *ta.Race) *int { return &r.Bonus }),
				choice(f, "To spend in", ta.Groups(), func(r *ta.Race) *ta.Group { return &r.Group }).Menu(f.v),
			),
			f.text(ui.Text{Label: "Name of its power, if it has one"}, func(r *ta.Race) *string { return &r.Power.Name }),
			g.Iff(f.value.Power.Name != "", func() g.Node {
				return powerFields(inside(f, func(r *ta.Race) *ta.Power { return &r.Power }), nil)
			}),
		}
	},
}

func raceDetail(race ta.Race, bonus int) string {
	detail := facts(label(race.Size), fmt.Sprintf("+%d %s points", bonus, label(race.Group)))
	if race.Power.Name != "" {
		detail = facts(detail, race.Power.Name+", "+race.Power.Summary())
	}
	return detail
}

func (s sheet) race() g.Node {
	c := s.value
	known := append([]ta.Race{ta.Xeluios()}, races.all(s.v)...)
	if !slices.Contains(known, c.Race) {
		known = append(known, c.Race)
	}
	menu := ui.Choice[ta.Race]{Label: "Race", Value: c.Race, Set: func(tx *ui.Tx, race ta.Race) error { return races.give(tx, s.edit(tx), race) }}
	for _, race := range known {
		menu.Options = append(menu.Options, ui.Option[ta.Race]{Value: race, Label: race.Name})
	}
	size := choice(s.form, "Size", ta.Sizes(), func(c *ta.Character) *ta.Size { return &c.OwnSize })
	size.Value = c.Size()
	for i, option := range size.Options {
		size.Options[i].Note = fmt.Sprintf("reach %d ft", option.Value.Reach().Value)
	}
	return column(
		beside(menu.Menu(s.v), races.addButton(s.v)),
		ui.Hint(raceDetail(c.Race, c.Race.BonusPoints(ui.House(s.v, ta.System())))),
		size.Buttons(s.v),
	)
}
