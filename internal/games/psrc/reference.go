package psrc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// moveInches is one move on the tabletop. No other rule measures distance.
const moveInches = 5

// Reference gives the game's pages their numbers.
func Reference() rules.Reference {
	return rules.Reference{System: System(), Tables: tables(), Figures: figures()}
}

// tables prints the game's data for the reference.
func tables() []rules.Table {
	return slices.Concat(characterTables(), shopTables(), techniqueTables(), playTables(), potionTables(), bestiaryTables())
}

// figures holds the numbers that the reference quotes in its sentences.
func figures() map[string]string {
	all := map[string]string{
		"action-dice":      diceText(actionDice),
		"prepare-bonus":    numeral.Signed(prepareBonus),
		"move":             strconv.Itoa(moveInches),
		"lock-on-margin":   strconv.Itoa(lockOnMargin),
		"boost":            strconv.Itoa(supportBonus),
		"mag-start":        strconv.Itoa(startingScore),
		"starting-meseta":  diceText(startingMesetaDice),
		"armor-point":      numeral.Format(armorPointPrice),
		"resale":           kit.Percent(resalePercent),
		"learn-rate":       numeral.Format(guildRules[Hunter].tuition),
		"learn-rate-focus": numeral.Format(guildRules[Focus].tuition),
		"drop-count":       diceText(dropCountDice),
		"drop-roll":        diceText(dropDice),
		"commission":       numeral.Format(commissionPerLevel),
		"teleport-dice":    diceText(teleportDice),
		"teleport-target":  strconv.Itoa(teleportTarget),
		"teleport-human":   numeral.Signed(raceRules[Human].teleportBonus),
		"teleport-android": numeral.Signed(raceRules[Android].teleportBonus),
		"simulated-rounds": strconv.Itoa(fight.SimulatedRounds),
		"wounded":          fmt.Sprint("1/", woundedDivisor),
		"respawn-loss":     strconv.Itoa(respawnLoss),
		"task-list": listText(Tasks(), func(task Task) string {
			return fmt.Sprintf("%s (%s)", task.Stat, strings.ToLower(task.Name))
		}),
		"difficulty-list": listText(Difficulties(), func(difficulty Difficulty) string {
			return fmt.Sprintf("%d %s", difficulty.Target, strings.ToLower(difficulty.Name))
		}),
		"pay-list": listText(tripPercents[:], kit.Percent),
	}
	for _, stat := range Stats() {
		all[strings.ToLower(stat.String())] = stat.formula() + " " + listText(sampleTypes(), func(kind Type) string {
			percent, setBy := kind.scale(stat)
			return fmt.Sprintf("%d%% (%s)", percent, setBy)
		})
	}
	for _, technique := range techniques {
		id := strings.ToLower(technique.Name)
		all[id+"-tp"] = strconv.Itoa(technique.TP)
		all[id+"-targets"] = strconv.Itoa(technique.Targets)
		all[id+"-dice"] = diceText(technique.dice)
	}
	return all
}

// Rule is the technique's page in the reference.
func (t Technique) Rule() rules.Ref {
	// Homebrew goes by the rule of the book's first technique with that effect.
	for _, like := range techniques {
		if t.id != "" && like.does == t.does && like.condition == t.condition {
			return like.Rule()
		}
	}
	return rules.Ref("psrc/techniques/" + strings.ToLower(t.Name))
}

// Rule is where the reference describes the potion.
func (p Potion) Rule() rules.Ref {
	return "psrc/items#" + [...]rules.Ref{Mate: "mates", Fluid: "fluids", Fene: "fenes", Atomizer: "atomizers"}[p.Kind]
}

func (c Condition) rule() rules.Ref {
	if technique, err := findTechnique(string(c)); err == nil {
		return technique.Rule()
	}
	return rules.Ref("psrc/conditions#" + strings.ToLower(string(c)))
}

func diceText(count int) string { return strconv.Itoa(count) + "d" }

func listText[T any](items []T, text func(T) string) string {
	return strings.Join(kit.Texts(items, text), ", ")
}

// row writes cells as people read them.
func row(values ...any) []string {
	cells := make([]string, len(values))
	for i, value := range values {
		if n, whole := value.(int); whole {
			value = numeral.Format(n)
		}
		if cells[i] = fmt.Sprint(value); cells[i] == "" {
			cells[i] = "—"
		}
	}
	return cells
}

// terms gives the rule for each name that a table's cell may hold.
func terms() map[string]rules.Ref {
	links := map[string]rules.Ref{}
	for _, technique := range techniques {
		links[technique.Name] = technique.Rule()
	}
	for _, potion := range potions {
		links[potion.Name] = potion.Rule()
	}
	for _, condition := range Conditions() {
		links[string(condition)] = condition.rule()
	}
	return links
}
