package ysgarth

import (
	"fmt"
	"strconv"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// Reference gives the game's pages their numbers.
func Reference() rules.Reference {
	return rules.Reference{System: System(), Tables: tables(), Figures: figures()}
}

func tables() []rules.Table {
	const sizeRows = 8
	return []rules.Table{
		{ID: "size", Title: "Cost of Size", Columns: []string{"Steps", "Last step", "Total cost"}, Rows: rows(sizeRows, func(steps int) []string {
			return []string{"±" + strconv.Itoa(steps), strconv.Itoa(steps), strconv.Itoa(sizeCost(steps))}
		})},
		{ID: "resistance", Title: "Buying resistance", Columns: []string{"AP", "Rating"}, Rows: rows(MaxMultiple, func(multiple int) []string {
			return []string{strconv.Itoa(multiple * apPerMultiple), fmt.Sprintf("Characteristic × %d", multiple)}
		})},
		{ID: "shields", Title: "Shields", Columns: []string{"Shield", "Rating", "Left after the chest"}, Rows: [][]string{
			{"Round", strconv.Itoa(roundShield), strconv.Itoa(roundShield - chestArea)},
			{"Legion", strconv.Itoa(legionShield), strconv.Itoa(legionShield - chestArea)},
		}},
		{ID: "outnumbered", Title: "Defense to share out", Columns: []string{"Foes", "Pool"}, Rows: rows(MaxFoes, func(foes int) []string {
			return []string{strconv.Itoa(foes), kit.Percent(defensePools[foes-1])}
		})},
	}
}

// rows makes the rows for 1 to count.
func rows(count int, row func(n int) []string) [][]string {
	all := make([][]string, count)
	for i := range all {
		all[i] = row(i + 1)
	}
	return all
}

func figures() map[string]string {
	return map[string]string{
		"usual-maximum":        strconv.Itoa(usualMaximum),
		"experience-per-point": strconv.Itoa(experiencePerPoint),
		"same-weapon":          strconv.Itoa(sameWeaponFactor),
		"contribution-cap":     strconv.Itoa(contributionCap),
		"ap-per-multiple":      strconv.Itoa(apPerMultiple),
		"max-multiple":         strconv.Itoa(MaxMultiple),
		"chest":                strconv.Itoa(chestArea),
		"max-foes":             strconv.Itoa(MaxFoes),
		"max-share":            kit.Percent(MaxShare),
		"experience-ratio":     strconv.Itoa(experienceRatio),
		"resale":               kit.Percent(resalePercent),
		"bargain":              kit.Percent(bargainPercent),
	}
}
