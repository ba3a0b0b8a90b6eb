package techarcana

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var traits = &shelf[ta.Trait]{
	kind:  entryKind("trait", func(t *ta.Trait) *string { return &t.Name }, func(t *ta.Trait) string { return label(t.Group) + " " + label(t.Kind) }),
	draft: ui.Local[ta.Trait]{Initial: ta.Trait{Kind: ta.Capability, Group: ta.Physical}},
	entry: func(t *ta.Trait) *ta.Entry { return &t.Entry },
	copies: func(c *ta.Character) []*ta.Trait {
		return pointers(c.Traits, func(r *ta.Rating) *ta.Trait { return &r.Trait })
	},
	give: func(_ *ui.Tx, c *ta.Character, trait ta.Trait) error {
		c.AddTrait(trait)
		return c.Rating(trait.Name).Check()
	},
	take: func(c *ta.Character, id string) {
		c.Traits = slices.DeleteFunc(c.Traits, func(r ta.Rating) bool { return r.ID == id })
	},
	fields: func(f form[ta.Trait], _ *ta.Character) g.Node {
		return ui.Grid(
			choice(f, "Kind", ta.Kinds(), func(t *ta.Trait) *ta.Kind { return &t.Kind }).Menu(f.v),
			choice(f, "Group", ta.Groups(), func(t *ta.Trait) *ta.Group { return &t.Group }).Menu(f.v),
		)
	},
	renamed: renameInWeapons,
	several: true,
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
