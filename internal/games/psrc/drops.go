package psrc

import (
	"fmt"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const (
	dropCountDice = 1
	dropDice      = 2
)

// dropKinds is indexed by the total of the drop dice.
var dropKinds = [...]PotionKind{
	2: Mate, 3: Fene, 4: Fluid, 5: Fene, 6: Atomizer, 7: Mate, 8: Fluid, 9: Atomizer, 10: Fene, 11: Mate, 12: Fluid,
}

// dropLevels holds the Party Level from which potions of 1, 2 and 3 dice drop.
var dropLevels = [...]int{1, 6, 12}

// Levels lists the levels of those who are alive.
func Levels(party []*Character) []int {
	var levels []int
	for _, c := range living(party) {
		levels = append(levels, c.MAG.Score(c.Type.Guild().primary()))
	}
	return levels
}

func living(party []*Character) []*Character {
	var alive []*Character
	for _, c := range party {
		if !c.Dead {
			alive = append(alive, c)
		}
	}
	return alive
}

// PartyLevel explains the average of some levels. It is never below 1.
func PartyLevel(levels []int, house rules.HouseRules) rules.Number {
	sum, count := dice.Sum(levels), max(len(levels), 1)
	average, rounded := sum/count, "rounded down"
	if house.Option(partyLevelRule) == "nearest" {
		average, rounded = (2*sum+count)/(2*count), "to the nearest"
	}
	part := rules.Part{Label: fmt.Sprintf("%d levels ÷ %d, %s", sum, count, rounded), Value: average}
	return rules.Total("Party Level", "psrc/drops#party-level", part).Clamp(1, MaxScore, "never below 1")
}

// dropped reads the drop table.
func dropped(partyLevel, total int) Potion {
	strength := 0
	for i, from := range dropLevels {
		if partyLevel >= from {
			strength = i
		}
	}
	return potions[int(dropKinds[total])*len(dropLevels)+strength]
}

// RollDrops rolls the potions that a fight leaves, and returns their names.
func RollDrops(partyLevel int, source *dice.Source) ([]string, rules.Report) {
	faces := roll(source, dropCountDice, "number of drops")
	names := make([]string, dice.Sum(faces))
	count := numeral.Count(len(names), "drop", "drops")
	report := rules.Report{Title: count, Tone: rules.Good, Steps: []rules.Step{kit.Rolled(faces, "%s at Party Level %d", count, partyLevel)}}
	for i := range names {
		faces = roll(source, dropDice, fmt.Sprintf("drop %d of %d", i+1, len(names)))
		names[i] = dropped(partyLevel, dice.Sum(faces)).Name
		report.Steps = append(report.Steps, kit.Rolled(faces, "%d: %s", dice.Sum(faces), names[i]))
	}
	report.Title += ": " + words.Tally(names)
	return names, report
}
