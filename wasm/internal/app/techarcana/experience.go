package techarcana

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var award = ui.Local[int]{Initial: 1}

func (s sheet) experience() g.Node {
	v, c := s.v, s.value
	return ui.Section("Experience",
		v.Numbers(c.Experience(), c.Notoriety(), c.Willpower()),
		v.Form(s.rule(func(c *ta.Character, tx *ui.Tx) (rules.Report, error) { return c.Earn(award.Get(tx)), nil }), func() g.Node {
			return beside(
				v.Stepper(ui.Number{Label: "Experience to award", Value: award.Get(v), Min: 1, Max: ta.MaxAmount, Live: true, Set: award.Set}),
				v.Button(ui.Button{Label: "Award", Style: ui.Primary}),
			)
		}),
		v.Fold("Spend experience", func() g.Node {
			return ui.Grid(
				g.Map(slices.Concat(c.Ratings(ta.Ability), c.Ratings(ta.Capability)), func(rating ta.Rating) g.Node {
					raise := func(c *ta.Character) (rules.Report, error) { return c.Raise(rating.Name) }
					return s.raiseButton(rating.Name, rating.Level(), rating.RaiseCost(), raise)
				}),
				s.raiseButton("Willpower", c.Willpower().Value, c.WillpowerCost(), (*ta.Character).RaiseWillpower),
			)
		}),
		v.Fold("Correct the totals", func() g.Node {
			return ui.Grid(
				v.Number(s.number("Experience earned", c.ExperienceSpent, ta.MaxExperience, func(c *ta.Character) *int { return &c.ExperienceEarned })),
				v.Number(s.number("Experience spent", 0, c.ExperienceEarned, func(c *ta.Character) *int { return &c.ExperienceSpent })),
			)
		}),
	)
}

func (s sheet) raiseButton(name string, level int, cost rules.Number, raise func(*ta.Character) (rules.Report, error)) g.Node {
	return s.v.Button(ui.Button{
		Label: fmt.Sprintf("%s to %d", name, level+1), Notes: []string{fmt.Sprint("costs ", cost.Value)},
		Refusal: s.value.CanAfford(cost.Value),
		Do:      func(tx *ui.Tx) error { return tx.Tell(raise(s.edit(tx))) },
	})
}
