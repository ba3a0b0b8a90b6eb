package techarcana

import (
	"strings"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// NewScene ends boosts, and restores the uses that a scene gives.
func (c *Character) NewScene() rules.Report {
	steps := []rules.Step{kit.Step("Uses per scene are back")}
	var ended []string
	for _, power := range c.AllPowers() {
		if c.boostedBy(power) {
			ended = append(ended, power.Name)
		}
		if power.Per == Scene {
			delete(c.Used, c.keyOf(power))
		}
	}
	if c.Boosted = nil; ended != nil {
		steps = append(steps, kit.Step("Ends: %s", strings.Join(ended, ", ")), c.condition())
	}
	return rules.Report{Title: "A new scene for " + c.Name, Steps: steps}
}

// PassHour heals an hour's Minor wounds.
func (c *Character) PassHour() rules.Report {
	return rules.Report{Title: "An hour passes for " + c.Name, Steps: c.heal(Wounds{Minor: c.Level(Endurance)})}
}

// NewDay ends the scene, restores Willpower and every use, and heals a day's wounds.
func (c *Character) NewDay() rules.Report {
	c.Used, c.Boosted, c.WillpowerSpent = nil, nil, 0
	stamina := c.Level(Endurance)
	healing := c.heal(Wounds{Minor: hoursPerDay * stamina, Moderate: stamina, Severe: severeHealedDaily})
	steps := append([]rules.Step{kit.Step("Willpower and all uses are back, and boosts end")}, healing...)
	return rules.Report{Title: "A new day for " + c.Name, Steps: steps}
}
