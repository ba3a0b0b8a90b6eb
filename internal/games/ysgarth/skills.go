package ysgarth

import (
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

const (
	sameWeaponFactor = 2
	contributionCap  = 2
	apPerMultiple    = 15
)

// MaxMultiple is the most multiples of a characteristic that a resistance roll can buy.
const MaxMultiple = 5

func contributionCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "contribution", Title: "Weapon contribution", Rule: "ysgarth/skills#contribution",
		Summary: "What levels in one weapon sub-skill lend to others, and how much it may take itself.",
		Inputs:  []rules.Input{score("levels", "Sub-skill levels", 6)},
		Outputs: []rules.Output{
			{Name: "same_weapon", Label: "Points to the same weapon"},
			{Name: "related_weapon", Label: "Points to related weapons"},
			{Name: "cap", Label: "Most levels it may take"},
		},
		Run: func(call rules.Call) (rules.Result, error) {
			levels := call.Whole("levels")
			same, limit := levels*sameWeaponFactor, levels*contributionCap
			return rules.Result{
				Values: map[string]any{"same_weapon": same, "related_weapon": levels, "cap": limit},
				Steps: []rules.Step{
					kit.Step("To this weapon's other sub-skills: %d × %d = %d", levels, sameWeaponFactor, same),
					kit.Step("To the same sub-skill of related weapons: %d", levels),
					kit.Step("As a receiver, it may take up to %d × %d = %d", levels, contributionCap, limit),
				},
			}, nil
		},
	}
}

// Resistance gives the rating of a multiple of an active characteristic, and its cost in Activity Points.
func (c Characteristic) Resistance(multiple int) (rating, cost int) {
	return multiple * c.Value, multiple * apPerMultiple
}

func resistanceCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "resistance", Title: "Resistance", Rule: "ysgarth/skills#resistance",
		Summary: "The rating that Activity Points buy for a resistance roll.",
		Inputs:  []rules.Input{score("characteristic", "Characteristic", 13), score("ap", "AP on hand", 50)},
		Outputs: []rules.Output{{Name: "multiple", Label: "Multiple"}, {Name: "spent", Label: "AP spent"}, {Name: "rating", Label: "Rating"}},
		Run: func(call rules.Call) (rules.Result, error) {
			with, multiple := Characteristic{Value: call.Whole("characteristic")}, min(call.Whole("ap")/apPerMultiple, MaxMultiple)
			rating, spent := with.Resistance(multiple)
			steps := []rules.Step{
				kit.Step("%d AP buys ×%d, at %d AP each and ×%d at most", spent, multiple, apPerMultiple, MaxMultiple),
				kit.Step("Rating: %d × %d = %d", with.Value, multiple, rating),
			}
			if multiple == 0 {
				steps = []rules.Step{kit.Step("Under %d AP buys no multiple, so there is no roll", apPerMultiple)}
			}
			return rules.Result{Values: map[string]any{"multiple": multiple, "spent": spent, "rating": rating}, Steps: steps}, nil
		},
	}
}
