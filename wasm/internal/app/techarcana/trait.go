package techarcana

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var blankTrait = entry{Trait: ta.Trait{Kind: ta.Capability, Group: ta.Physical}}

func (s sheet) eachRating(ratings []ta.Rating, draw func(ta.Rating) g.Node) g.Group {
	return ui.Each(s.v, ratings, func(rating ta.Rating) string { return rating.ID }, draw)
}

// ratingByID is nil if the character lacks the trait.
func ratingByID(c *ta.Character, id string) *ta.Rating {
	if at := slices.IndexFunc(c.Traits, func(rating ta.Rating) bool { return rating.ID == id }); at >= 0 {
		return &c.Traits[at]
	}
	return nil
}

// checkNotExcerpts refuses the name of one of the excerpt's own traits, which the rules find by name.
func checkNotExcerpts(name string) error {
	if own := new(ta.NewCharacter("")).Rating(name); own != nil {
		return fmt.Errorf("every character already has %s; use another name", own.Name)
	}
	return nil
}

// isExcerptsTrait is true of a trait that may be filed elsewhere, but neither renamed nor removed.
func isExcerptsTrait(id string, saved *entry, owner *sheet) bool {
	if owner != nil {
		rating := ratingByID(owner.value, id)
		return rating != nil && checkNotExcerpts(rating.Name) != nil
	}
	return saved != nil && checkNotExcerpts(saved.Trait.Name) != nil
}

func (s sheet) points(kind ta.Kind) g.Node {
	budget := s.value.PointBudget(kind, ruleset.House(s.v, ta.System()))
	ratings := s.value.Ratings(kind)
	var groups g.Group
	for _, group := range ta.Groups() {
		fields := s.eachRating(slices.DeleteFunc(slices.Clone(ratings), func(rating ta.Rating) bool { return rating.Group != group }), s.pointsField)
		if len(fields) > 0 {
			groups = append(groups, h.FieldSet(h.Class("card"), h.Legend(h.Class("trait-group"), g.Text(label(group))), h.Div(h.Class("trait-rows"), fields)))
		}
	}
	return widget.Section(fmt.Sprintf("%s: %d of %d", budget.Allowed.Name, budget.Spent, budget.Allowed.Value), groups, spending(budget))
}

func (s sheet) pointsField(rating ta.Rating) g.Node {
	return g.Group{
		control.Number{Label: rating.Name, Value: rating.Points, Max: rating.Highest() - rating.Bought, Live: true,
			Set: func(tx *ui.Tx, points int) error {
				held := ratingByID(s.edit(tx), rating.ID)
				if held == nil {
					return fmt.Errorf("%s is no longer on this sheet", rating.Name)
				}
				held.Points = points
				return nil
			}}.Stepper(s.v),
		g.If(rating.Bought > 0, widget.Hint(fmt.Sprintf("+%d from experience", rating.Bought))),
	}
}

func (s sheet) traitButtons() g.Node {
	return g.Group{
		control.Button{Label: "Add an Ability or Capability", Do: library.Open(blankTrait, "")}.Draw(s.v),
		widget.Hint("The excerpt names only a few. Add the rest from your book, once for all your characters."),
		control.Fold(s.v, "change or remove a trait", "Change or remove a trait", func() g.Node {
			return widget.Buttons(s.eachRating(s.value.Traits, func(rating ta.Rating) g.Node {
				return control.Button{Label: rating.Name, Of: "to change", Key: "change", Do: library.Open(entry{Trait: rating.Trait}, "")}.Draw(s.v)
			}))
		}),
	}
}
