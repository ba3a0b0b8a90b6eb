package techarcana

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// Reference gives the game's pages their numbers.
func Reference() rules.Reference {
	return rules.Reference{System: System(), Tables: tables(), Figures: figures()}
}

func figures() map[string]string {
	boost := Xeluios().Power
	texts := map[string]string{}
	for id, n := range map[string]int{
		"ability-points": abilityPoints, "capability-points": capabilityPoints, "boost-uses": boost.Uses, "boost": boost.Boost,
		"difficulty": baseDifficulty, "half": Half, "full": Full, "exceptional": Exceptional, "base-actions": baseActions,
		"base-health": baseHealth, "death": deathAt, "carry": woundsPerCarry,
		"resist-difficulty": resistDifficulty, "stabilise-difficulty": stabiliseDifficulty,
		"willpower": baseWillpower, "willpower-difficulty": willpowerDifficulty,
		"first-level": firstLevelCost, "notoriety-step": earnedPerNotoriety, "notoriety-top": highestNotoriety,
		"ranks": loreRanks, "points-per-rank": pointsPerRank, "spells-per-rank": spellsPerRank, "own-spells": ownSpellsPerRank,
		"casting-difficulty": castingDifficulty, "mastery-rank": masteryAfterRank, "days-per-circle": daysPerCircle,
		"max-level": MaxLevel, "max-amount": MaxAmount,
	} {
		texts[id] = numeral.Format(n)
	}
	return texts
}

func tables() []rules.Table {
	return []rules.Table{
		table("traits", "The traits that the excerpt names", []string{"Trait", "Kind", "Group"}, namedTraits(), func(r Rating) []string {
			return []string{r.Name, capital(r.Kind), capital(r.Group)}
		}),
		table("sizes", "Sizes", []string{"Size", "Reach", "Move", "Difficulty to hit"}, Sizes(), func(s Size) []string {
			return []string{capital(s), fmt.Sprint(s.Reach().Value, " ft"), fmt.Sprint(s.Move().Value, " ft"), modifier(s.toHit().Value)}
		}),
		successTable(),
		chanceTable("chance-half", "Chance of a half success or better", Half),
		chanceTable("chance-full", "Chance of a full success or better", Full),
		penaltyTable(),
		damageTypeTable(),
		table("costs", "The price of the next level", []string{"To raise", "Costs"}, append(Kinds(), willpower), func(k Kind) []string {
			return []string{capital(k), fmt.Sprint("current level × ", k.costPerLevel())}
		}),
		notorietyTable(),
		table("ranks", "Ranks of Arcane Lore", []string{"Rank", "Elemental points", "Spells", "Difficulty"}, span(1, loreRanks), func(rank int) []string {
			return texts(rank, rank*pointsPerRank, rank*spellsPerRank, castingDifficulty-mastery(rank))
		}),
		table("conditions", "Dispositions", []string{"Condition", "Your element", "Its opposite"}, Conditions(), func(c Condition) []string {
			return []string{capital(c), modifier(c.shift()), modifier(-c.shift())}
		}),
		table("presence", "Presence of the element", []string{"Presence", "Difficulty"}, Presences(), func(p Presence) []string {
			return []string{capital(p), modifier(-p.ease())}
		}),
	}
}

func table[T any](id, title string, columns []string, items []T, row func(T) []string) rules.Table {
	t := rules.Table{ID: id, Title: title, Columns: columns}
	for _, item := range items {
		t.Rows = append(t.Rows, row(item))
	}
	return t
}

func span(first, last int) (numbers []int) {
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

func texts(numbers ...int) []string { return kit.Texts(numbers, strconv.Itoa) }

func modifier(n int) string {
	if n == 0 {
		return "no change"
	}
	return numeral.Signed(n)
}

func successTable() rules.Table {
	return rules.Table{
		ID: "successes", Title: "Reading the successes", Columns: []string{"Successes", "Result", "Damage"},
		Rows: [][]string{
			{"0", grade(0), "none"},
			{strconv.Itoa(Half), grade(Half), "half, rounded up"},
			{strconv.Itoa(Full), grade(Full), "as rolled"},
			{strconv.Itoa(Exceptional), grade(Exceptional), "as rolled"},
			{fmt.Sprint(Exceptional+1, " or more"), grade(Exceptional), fmt.Sprint("+1 for each success past ", Exceptional)},
		},
	}
}

func chanceTable(id, title string, successes int) rules.Table {
	pools := []int{2, 4, 6, 8}
	columns := []string{"Difficulty"}
	for _, count := range pools {
		columns = append(columns, fmt.Sprint(count, " dice"))
	}
	return table(id, title, columns, span(easiest, hardest), func(difficulty int) []string {
		row := texts(difficulty)
		for _, count := range pools {
			row = append(row, numeral.Percent(fixedPool("", "", part("", count), difficulty).Chance(successes), 0))
		}
		return row
	})
}

func penaltyTable() rules.Table {
	t := rules.Table{ID: "penalties", Title: "What low health costs", Columns: []string{"Health", "Effect"}}
	t.Rows = append(t.Rows, []string{fmt.Sprint(baseHealth, " or more"), "no penalty"})
	for health := baseHealth - 1; health > 0; health-- {
		t.Rows = append(t.Rows, []string{strconv.Itoa(health), strings.Join(penaltyAt(health).names(), ", ")})
	}
	t.Rows = append(t.Rows,
		[]string{"0 to " + numeral.Format(deathAt+1), string(Incapacitated)}, []string{numeral.Format(deathAt) + " or less", string(Dead)})
	return t
}

func damageTypeTable() rules.Table {
	return rules.Table{
		ID: "damage-types", Title: "Types of damage", Columns: []string{"Type", "Stamina roll cancels", "Heals"},
		Rows: [][]string{
			{capital(Minor), "the successes", "Stamina an hour"},
			{capital(Moderate), "half the successes, rounded up", "Stamina a day"},
			{capital(Severe), "nothing", fmt.Sprint(severeHealedDaily, " a day")},
		},
	}
}

func notorietyTable() rules.Table {
	fame := [highestNotoriety]string{
		"A local rumour", "Recognised by passers-by", "Known across a city", "A city's favourite, with a little influence",
		"Liked by everyone who matters in a region", "Heard of on other worlds", "Spotted even far from home",
		"The first name called on for a hard job", "A subject of tales, seldom left alone", "A legend, feared and revered",
	}
	return table("notoriety", "Levels of Notoriety", []string{"Level", "Earned", "You are"}, span(1, highestNotoriety), func(level int) []string {
		return append(texts(level, level*earnedPerNotoriety), fame[level-1])
	})
}
