package ysgarth

import (
	"math/big"
	"slices"

	"github.com/tableside/tableside/rules"
)

const (
	groupSize          = 4
	groupCounted       = 3
	usualMaximum       = 24
	experiencePerPoint = 10
	maxSizeChange      = 100
)

func groupLimitsCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "group-limits", Title: "Group limits", Rule: "ysgarth/characters#group-limits",
		Summary: "The most and the least that a race may put into a group of characteristics.",
		Inputs: []rules.Input{{
			Name: "maxima", Label: "Racial maximums", Kind: rules.List,
			Min: 1, Max: MaxScore, MinItems: 1, MaxItems: groupSize, Example: "30,24,24,19",
		}},
		Outputs: []rules.Output{{Name: "max", Label: "Group maximum"}, {Name: "min", Label: "Group minimum"}},
		Run: func(call rules.Call) (rules.Result, error) {
			maxima := slices.Clone(call.List("maxima"))
			var steps []rules.Step
			if missing := groupSize - len(maxima); missing > 0 {
				maxima = append(maxima, slices.Repeat([]int{usualMaximum}, missing)...)
				steps = append(steps, step("A maximum that is not given is %d", usualMaximum))
			}
			slices.Sort(maxima)
			lowest, highest := maxima[:groupCounted], maxima[groupSize-groupCounted:]
			least := big.NewRat(int64(sum(lowest)), 2)
			return rules.Result{
				Values: map[string]any{"max": sum(highest), "min": least},
				Steps: append(steps,
					step("The highest three: %s = %d", join(highest, " + "), sum(highest)),
					step("Half the lowest three: (%s) ÷ 2 = %s", join(lowest, " + "), decimal(least))),
			}, nil
		},
	}
}

func sizeCost(steps int) int { return steps * (steps + 1) / 2 }

func sizeCostCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "size-cost", Title: "Cost of Size", Rule: "ysgarth/characters#size",
		Summary: "The starting points that it takes to be larger or smaller.",
		Inputs:  []rules.Input{{Name: "change", Label: "Change in Size", Min: -maxSizeChange, Max: maxSizeChange, Example: "3"}},
		Outputs: []rules.Output{{Name: "cost", Label: "Starting points"}},
		Run: func(call rules.Call) (rules.Result, error) {
			change := call.Whole("change")
			distance := max(change, -change)
			steps := []rules.Step{sizeWorking(distance)}
			if change < 0 {
				steps = append(steps, step("Not checked: the book holds a reduction to a quarter, but our copy does not say of what"))
			}
			return rules.Result{Values: map[string]any{"cost": sizeCost(distance)}, Steps: steps}, nil
		},
	}
}

func sizeWorking(distance int) rules.Step {
	prices := []int{1, 2, 3, 4}
	switch {
	case distance == 0:
		return step("No change costs nothing")
	case distance == 1:
		return step("The first step costs 1")
	case distance <= len(prices):
		return step("Each step costs one more: %s = %d", join(prices[:distance], " + "), sizeCost(distance))
	default:
		return step("Each step costs one more: 1 + 2 + … + %d = %d", distance, sizeCost(distance))
	}
}

func startingExperienceCalculator() rules.Calculator {
	return rules.Calculator{
		Name: "starting-experience", Title: "Starting experience", Rule: "ysgarth/characters#starting-experience",
		Summary: "The Experience Skill Points that starting points buy.",
		Inputs:  []rules.Input{score("points", "Starting points", "4")},
		Outputs: []rules.Output{{Name: "experience", Label: "Experience Skill Points"}},
		Run: func(call rules.Call) (rules.Result, error) {
			points := call.Whole("points")
			return rules.Result{
				Values: map[string]any{"experience": points * experiencePerPoint},
				Steps:  []rules.Step{step("%d × %d a point = %d", points, experiencePerPoint, points*experiencePerPoint)},
			}, nil
		},
	}
}
