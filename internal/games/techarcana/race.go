package techarcana

import (
	"fmt"
	"strconv"

	"github.com/tableside/tableside/internal/core/rules"
)

const (
	abilityPoints    = 10
	capabilityPoints = 30
)

// A Race gives a size, extra Ability points in one group, and perhaps a power.
type Race struct {
	Entry
	Size  Size  `json:"size"`
	Group Group `json:"group"`
	Bonus int   `json:"bonus,omitempty"`
	// Power has no name if the race has none.
	Power Power `json:"power,omitzero"`
}

// Xeluios is the one race that the excerpt describes. A house rule sets its bonus.
func Xeluios() Race {
	return Race{
		Entry: Entry{Name: "Xeluios Goraganthor"}, Size: Large, Group: Physical,
		Power: Power{Entry: Entry{Name: "Physical boost"}, Uses: 3, Per: Day, Group: Physical, Boost: 1},
	}
}

// BonusPoints is the race's extra Ability points at this table.
func (r Race) BonusPoints(house rules.HouseRules) int {
	if r.ID != "" || !r.is(Xeluios().Name) {
		return r.Bonus
	}
	points, _ := strconv.Atoi(house.Option(racialPoints)) // Each option is named after its number.
	return points
}

// A Budget compares what a character has taken with what the rules give.
// Breaking one is the table's business, so it warns and never refuses.
type Budget struct {
	Spent   int
	Allowed rules.Number
	Warning string
}

func budget(spent int, allowed rules.Number) Budget {
	b := Budget{Spent: spent, Allowed: allowed}
	if over := spent - allowed.Value; over > 0 {
		b.Warning = fmt.Sprintf("%s: %d over the budget of %d.", allowed.Name, over, allowed.Value)
	}
	return b
}

// PointBudget weighs the creation points spent on Abilities or on Capabilities.
func (c *Character) PointBudget(kind Kind, house rules.HouseRules) Budget {
	const rule = "techarcana/characters#point-budgets"
	spent, outside := 0, 0
	for _, rating := range c.Ratings(kind) {
		spent += rating.Points
		if rating.Group != c.Race.Group {
			outside += rating.Points
		}
	}
	if kind == Capability {
		return budget(spent, rules.Total("Capability points", rule, part("", capabilityPoints)))
	}
	group := capital(c.Race.Group)
	b := budget(spent, adjust(rules.Total("Ability points", rule, part("", abilityPoints)),
		part("race, "+group+" only", c.Race.BonusPoints(house))))
	if outside-abilityPoints > max(spent-b.Allowed.Value, 0) {
		b.Warning = fmt.Sprintf("Ability points: %d over the %d allowed outside %s.", outside-abilityPoints, abilityPoints, group)
	}
	return b
}
