package techarcana

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func (s sheet) build(id string) g.Node {
	return ui.Columns(
		column(s.experience(), s.race()),
		column(s.points(ta.Ability), s.points(ta.Capability), s.traitButtons(), ui.Manage(s.v, characters, id, "#/")),
	)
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
		h.Div(h.Class("row field-row"), h.Div(h.Class("grow"), menu.Menu(s.v)), races.addButton(s.v)),
		ui.Hint(raceDetail(c.Race, c.Race.BonusPoints(ui.House(s.v, ta.System())))),
		size.Buttons(s.v),
	)
}

// tally is a budget in one line.
func tally(name string, budget ta.Budget) g.Node {
	left := budget.Allowed.Value - budget.Spent
	state := h.Small(g.Textf("%d left", left))
	if budget.Warning != "" {
		state = ui.Chip("over")
	}
	return h.P(g.Text(name+" "), h.B(g.Textf("%d of %d ", budget.Spent, budget.Allowed.Value)), state)
}

// spending follows a budget's fields, so that a warning never moves them from under a thumb.
func spending(budget ta.Budget) g.Node {
	return h.Div(h.Aria("live", "polite"), g.If(budget.Warning != "", ui.Warning(budget.Warning)))
}

func (s sheet) points(kind ta.Kind) g.Node {
	budget := s.value.PointBudget(kind, ui.House(s.v, ta.System()))
	ratings := s.value.Ratings(kind)
	var groups g.Group
	for _, group := range ta.Groups() {
		var fields g.Group
		for _, rating := range ratings {
			if rating.Group == group {
				fields = append(fields, s.pointsField(rating))
			}
		}
		if fields != nil {
			groups = append(groups, h.FieldSet(h.Class("card"), h.Legend(h.Class("trait-group"), g.Text(label(group))), h.Div(h.Class("trait-rows"), fields)))
		}
	}
	return ui.Section(fmt.Sprintf("%s: %d of %d", budget.Allowed.Name, budget.Spent, budget.Allowed.Value), groups, spending(budget))
}

func (s sheet) pointsField(rating ta.Rating) g.Node {
	return g.Group{
		s.v.Stepper(ui.Number{Label: rating.Name, Value: rating.Points, Max: rating.Highest() - rating.Bought, Live: true,
			Set: func(tx *ui.Tx, points int) error {
				held := s.edit(tx).Rating(rating.Name)
				if held == nil {
					return fmt.Errorf("%s is no longer on this sheet", rating.Name)
				}
				held.Points = points
				return nil
			}}),
		g.If(rating.Bought > 0, ui.Hint(fmt.Sprintf("+%d from experience", rating.Bought))),
	}
}

func (s sheet) traitButtons() g.Node {
	own := slices.DeleteFunc(slices.Clone(s.value.Traits), func(rating ta.Rating) bool { return rating.ID == "" })
	return g.Group{
		s.v.Button(ui.Button{Label: "Add an Ability or Capability", Do: traits.open(traits.draft.Initial)}),
		ui.Hint("The excerpt names only a few. Add the rest from your book, once for all your characters."),
		g.Iff(len(own) > 0, func() g.Node {
			return s.v.Fold("Change or remove a trait", func() g.Node {
				return options(g.Map(own, func(rating ta.Rating) g.Node {
					return s.v.Button(ui.Button{Label: rating.Name, Of: "to change", Do: traits.open(rating.Trait)})
				}))
			})
		}),
	}
}
