package techarcana

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var blankTrait = entry{Trait: ta.Trait{Kind: ta.Capability, Group: ta.Physical}}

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
		s.v.Button(ui.Button{Label: "Add an Ability or Capability", Do: editing.Becomes(blankTrait)}),
		ui.Hint("The excerpt names only a few. Add the rest from your book, once for all your characters."),
		g.Iff(len(own) > 0, func() g.Node {
			return s.v.Fold("Change or remove a trait", func() g.Node {
				return ui.Buttons(g.Map(own, func(rating ta.Rating) g.Node {
					return s.v.Button(ui.Button{Label: rating.Name, Of: "to change", Do: editing.Becomes(entry{Trait: rating.Trait})})
				}))
			})
		}),
	}
}
