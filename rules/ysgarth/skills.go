package ysgarth

import "github.com/tableside/tableside/rules"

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
		Inputs:  []rules.Input{score("levels", "Sub-skill levels", "6")},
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
					step("To this weapon's other sub-skills: %d × %d = %d", levels, sameWeaponFactor, same),
					step("To the same sub-skill of related weapons: %d", levels),
					step("As a receiver, it may take up to %d × %d = %d", levels, contributionCap, limit),
				},
			}, nil
		},
	}
}

// A Resistance is what Activity Points buy for a roll on an active characteristic.
// With a Multiple of 0 there is no roll.
type Resistance struct {
	Characteristic          int
	Multiple, Spent, Rating int
}

// Resist buys as many multiples of a characteristic as the Activity Points allow.
func Resist(characteristic, ap int) Resistance {
	multiple := min(ap/apPerMultiple, MaxMultiple)
	return Resistance{characteristic, multiple, multiple * apPerMultiple, multiple * characteristic}
}

// ResistanceCost is the Activity Points that a number of multiples takes.
func ResistanceCost(multiple int) int { return multiple * apPerMultiple }

func (r Resistance) working() []rules.Step {
	if r.Multiple == 0 {
		return []rules.Step{step("Under %d AP buys no multiple, so there is no roll", apPerMultiple)}
	}
	return []rules.Step{
		step("%d AP buys ×%d, at %d AP each and ×%d at most", r.Spent, r.Multiple, apPerMultiple, MaxMultiple),
		step("Rating: %d × %d = %d", r.Characteristic, r.Multiple, r.Rating),
	}
}

func resistanceCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "resistance", Title: "Resistance", Rule: "ysgarth/skills#resistance",
		Summary: "The rating that Activity Points buy for a resistance roll.",
		Inputs:  []rules.Input{score("characteristic", "Characteristic", "13"), score("ap", "AP on hand", "50")},
		Outputs: []rules.Output{{Name: "multiple", Label: "Multiple"}, {Name: "spent", Label: "AP spent"}, {Name: "rating", Label: "Rating"}},
		Run: func(call rules.Call) (rules.Result, error) {
			resistance := Resist(call.Whole("characteristic"), call.Whole("ap"))
			return rules.Result{
				Values: map[string]any{"multiple": resistance.Multiple, "spent": resistance.Spent, "rating": resistance.Rating},
				Steps:  resistance.working(),
			}, nil
		},
	}
}
