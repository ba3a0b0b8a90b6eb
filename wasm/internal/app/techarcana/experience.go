package techarcana

import (
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var award = ui.Local[int]{Name: "award", Initial: 1}

func (s sheet) experience() g.Node {
	v, c := s.v, s.value
	return widget.Section("Experience",
		control.Numbers(v, c.Experience(), c.Notoriety(), c.Willpower()),
		v.Form(s.rule(func(c *ta.Character, tx *ui.Tx) (rules.Report, error) { return c.Earn(award.Get(tx)), nil }), func() g.Node {
			return beside(
				control.Number{Label: "Experience to award", Value: award.Get(v), Min: 1, Max: ta.MaxAmount, Live: true, Set: award.Set}.Stepper(v),
				control.Button{Label: "Award", Style: control.Primary}.Draw(v),
			)
		}),
		control.Fold(v, "spend experience", "Spend experience", func() g.Node {
			buttons := s.eachRating(append(c.Ratings(ta.Ability), c.Ratings(ta.Capability)...), func(rating ta.Rating) g.Node {
				raise := func(c *ta.Character) (rules.Report, error) { return c.Raise(rating.Name) }
				return s.raiseButton(rating.Name, rating.Level(), rating.RaiseCost(), raise)
			})
			return widget.Grid(buttons, s.raiseButton("Willpower", c.Willpower().Value, c.WillpowerCost(), (*ta.Character).RaiseWillpower))
		}),
		control.Fold(v, "correct the totals", "Correct the totals", func() g.Node {
			return widget.Grid(
				control.Number{Label: "Experience earned", Value: c.ExperienceEarned, Min: c.ExperienceSpent, Max: ta.MaxExperience,
					Set: s.setNumber(func(c *ta.Character, total int) { c.ExperienceEarned = total })}.Field(v),
				control.Number{Label: "Experience spent", Value: c.ExperienceSpent, Max: c.ExperienceEarned,
					Set: s.setNumber(func(c *ta.Character, total int) { c.ExperienceSpent = total })}.Field(v),
			)
		}),
	)
}

func (s sheet) raiseButton(name string, level int, cost rules.Number, raise func(*ta.Character) (rules.Report, error)) g.Node {
	return control.Button{
		Label: fmt.Sprintf("%s to %d", name, level+1), Notes: []string{fmt.Sprint("costs ", cost.Value)},
		Refusal: s.value.CanAfford(cost.Value),
		Do:      func(tx *ui.Tx) error { return tx.Tell(raise(s.edit(tx))) },
	}.Draw(s.v)
}
