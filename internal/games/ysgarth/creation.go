package ysgarth

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const (
	usualGroup         = 4
	largestGroup       = 20
	groupCounted       = 3
	usualMaximum       = 24
	experiencePerPoint = 10
	maxSizeChange      = 100
)

func groupLimitsCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "group-limits", Title: "Group limits", Rule: "ysgarth/characters#group-limits",
		Summary: fmt.Sprintf("The most and the least that a race may put into a group. List every characteristic's maximum, or %d if it has none.", usualMaximum),
		Inputs: []rules.Input{{
			Name: "maxima", Label: "Racial maximums", Kind: rules.List,
			Min: 1, Max: MaxScore, MinItems: 1, MaxItems: largestGroup, Example: "30,24,24,19",
		}},
		Outputs: []rules.Output{{Name: "max", Label: "Group maximum"}, {Name: "min", Label: "Group minimum"}},
		Run: func(call rules.Call) (rules.Result, error) {
			maxima := slices.Clone(call.List("maxima"))
			var steps []rules.Step
			if len(maxima) < groupCounted {
				for len(maxima) < usualGroup {
					maxima = append(maxima, usualMaximum)
				}
				steps = append(steps, kit.Step("Filled out to a group of %d, with %d for each maximum not given", usualGroup, usualMaximum))
			}
			slices.Sort(maxima)
			lowest, highest := maxima[:groupCounted], maxima[len(maxima)-groupCounted:]
			least := big.NewRat(int64(dice.Sum(lowest)), 2)
			return rules.Result{
				Values: map[string]any{"max": dice.Sum(highest), "min": least},
				Steps: append(steps,
					kit.Step("The highest three: %s = %d", join(highest, " + "), dice.Sum(highest)),
					kit.Step("Half the lowest three: (%s) ÷ 2 = %s", join(lowest, " + "), decimal(least))),
			}, nil
		},
	}
}

func sizeCost(steps int) int { return steps * (steps + 1) / 2 }

func sizeCostCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "size-cost", Title: "Cost of Size", Rule: "ysgarth/characters#size",
		Summary: "The starting points that it takes to be larger or smaller.",
		Inputs:  []rules.Input{kit.Whole("change", "Change in Size", -maxSizeChange, maxSizeChange, 3)},
		Outputs: []rules.Output{{Name: "cost", Label: "Starting points"}},
		Run: func(call rules.Call) (rules.Result, error) {
			change := call.Whole("change")
			distance := max(change, -change)
			steps := []rules.Step{sizeWorking(distance)}
			if change < 0 {
				steps = append(steps, kit.Step("Not checked: the book holds a reduction to a quarter, but our copy does not say of what"))
			}
			return rules.Result{Values: map[string]any{"cost": sizeCost(distance)}, Steps: steps}, nil
		},
	}
}

func sizeWorking(distance int) rules.Step {
	prices := []int{1, 2, 3, 4}
	switch {
	case distance == 0:
		return kit.Step("No change costs nothing")
	case distance == 1:
		return kit.Step("The first step costs 1")
	case distance <= len(prices):
		return kit.Step("Each step costs one more: %s = %d", join(prices[:distance], " + "), sizeCost(distance))
	default:
		return kit.Step("Each step costs one more: 1 + 2 + … + %d = %d", distance, sizeCost(distance))
	}
}

func startingExperienceCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "starting-experience", Title: "Starting experience", Rule: "ysgarth/characters#starting-experience",
		Summary: "The Experience Skill Points that starting points buy.",
		Inputs:  []rules.Input{score("points", "Starting points", 4)},
		Outputs: []rules.Output{{Name: "experience", Label: "Experience Skill Points"}},
		Run: func(call rules.Call) (rules.Result, error) {
			points := call.Whole("points")
			return rules.Result{
				Values: map[string]any{"experience": points * experiencePerPoint},
				Steps:  []rules.Step{kit.Step("%d × %d a point = %d", points, experiencePerPoint, points*experiencePerPoint)},
			}, nil
		},
	}
}
