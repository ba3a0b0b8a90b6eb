package ysgarth

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

const (
	experienceRatio = 2
	resalePercent   = 20
	bargainPercent  = 40
)

// Experience holds Experience Skill Points for each of the Areas.
type Experience [3]int

// Areas names the places where experience goes, in the order of an Experience.
func Areas() []string { return []string{"Social", "Mental", "Physical"} }

func (e Experience) plus(award Experience) Experience {
	for i := range e {
		e[i] += award[i]
	}
	return e
}

// balance holds the largest area against the smallest, and says how they stand.
func (e Experience) balance() (balanced bool, account string) {
	least, most := slices.Min(e[:]), slices.Max(e[:])
	limit := max(least, 1) * experienceRatio
	reason := fmt.Sprintf("%d × the least, %d", experienceRatio, least)
	if least == 0 {
		reason += ", which counts as 1"
	}
	if most > limit {
		return false, fmt.Sprintf("%s has %d, over the limit of %d (%s)", Areas()[slices.Index(e[:], most)], most, limit, reason)
	}
	return true, fmt.Sprintf("no area is over the limit of %d (%s)", limit, reason)
}

// judgeAward returns the working for an award, and the first limit that it breaks.
func judgeAward(award, totals Experience) (steps []rules.Step, fault error) {
	after := totals.plus(award)
	for _, part := range []struct {
		name   string
		points Experience
	}{{"award", award}, {"new totals", after}} {
		balanced, account := part.points.balance()
		steps = append(steps, kit.Step("In the %s (%s), %s", part.name, join(part.points[:], ", "), account))
		if !balanced && fault == nil {
			fault = fmt.Errorf("in the %s, %s", part.name, account)
		}
	}
	return steps, fault
}

func experienceCalculator() rules.Calculator {
	areas := func(name, label, example string) rules.Input {
		return rules.Input{
			Name: name, Label: label, Kind: rules.List, Items: Areas(), Example: example,
			Max: MaxAmount, MinItems: len(Experience{}), MaxItems: len(Experience{}),
		}
	}
	return rules.Calculator{
		Name: "experience", Title: "Spending experience", Rule: "ysgarth/experience#spending-experience",
		Summary: "Whether a split of experience among Social, Mental and Physical is even enough.",
		Inputs:  []rules.Input{areas("award", "Award", "3,4,6"), areas("totals", "Totals so far", "10,12,14")},
		Outputs: []rules.Output{{Name: "valid", Label: "Allowed"}},
		Run: func(call rules.Call) (rules.Result, error) {
			steps, fault := judgeAward(Experience(call.List("award")), Experience(call.List("totals")))
			return rules.Result{Values: map[string]any{"valid": fault == nil}, Steps: steps}, nil
		},
	}
}

// Resale gives the usual offer for used gear, and the most that bargaining can get.
func Resale(price int) (low, high *big.Rat) { return resale(big.NewRat(int64(price), 1)) }

func resale(price *big.Rat) (low, high *big.Rat) {
	return new(big.Rat).Mul(price, percentOf(1, resalePercent)), new(big.Rat).Mul(price, percentOf(1, bargainPercent))
}

func resaleCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "resale", Title: "Selling used gear", Rule: "ysgarth/gear#selling-used-gear",
		Summary: "What second-hand gear fetches, with and without bargaining.",
		Inputs:  []rules.Input{{Name: "price", Label: "Price when new", Kind: rules.Decimal, Max: MaxAmount, Example: "85"}},
		Outputs: []rules.Output{{Name: "low", Label: "Usual offer"}, {Name: "high", Label: "Best with bargaining"}},
		Run: func(call rules.Call) (rules.Result, error) {
			price := big.NewRat(int64(call.Whole("price")), 100)
			low, high := resale(price)
			return rules.Result{
				Values: map[string]any{"low": low, "high": high},
				Steps: []rules.Step{
					kit.Step("Usual offer: %s × %d%% = %s", decimal(price), resalePercent, decimal(low)),
					kit.Step("With bargaining, up to %s × %d%% = %s", decimal(price), bargainPercent, decimal(high)),
				},
			}, nil
		},
	}
}
