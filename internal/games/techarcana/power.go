package techarcana

import (
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// A Period is how often a power's uses come back.
type Period string

// The periods.
const (
	Day   Period = "day"
	Scene Period = "scene"
)

// Periods lists the periods.
func Periods() []Period { return []Period{Day, Scene} }

// A Power is anything with so many uses in a day or a scene.
type Power struct {
	Entry
	Uses int    `json:"uses"`
	Per  Period `json:"per"`
	// Boost is added to every Ability of the Group until the scene ends. It may be 0.
	Boost int   `json:"boost,omitempty"`
	Group Group `json:"group"`
}

// Summary says in a few words how often the power works, and what it does to the sheet.
func (p Power) Summary() string {
	text := fmt.Sprintf("%d a %s", p.Uses, p.Per)
	if p.Boost > 0 {
		text += fmt.Sprintf(": +%d to %s Abilities for a scene", p.Boost, capital(p.Group))
	}
	return text
}

// AllPowers lists the race's power and then the character's own.
func (c *Character) AllPowers() []Power {
	if c.Race.Power.Name == "" {
		return c.Powers
	}
	return append([]Power{c.Race.Power}, c.Powers...)
}

// keyOf is what Used and Boosted know a power by. One that is there by name stays so.
func (c *Character) keyOf(power Power) string {
	if power.ID == "" || c.Used[power.Name] > 0 || slices.Contains(c.Boosted, power.Name) {
		return power.Name
	}
	return power.ID
}

func (c *Character) boostedBy(power Power) bool { return slices.Contains(c.Boosted, c.keyOf(power)) }

// UsesLeft is how many more times a power works in its period.
func (c *Character) UsesLeft(power Power) int { return max(power.Uses-c.Used[c.keyOf(power)], 0) }

// CanUse says why a power may not be used now, if so.
func (c *Character) CanUse(power Power) error {
	switch {
	case c.boostedBy(power):
		return fmt.Errorf("%s already lasts until the scene ends", power.Name)
	case c.UsesLeft(power) == 0:
		return fmt.Errorf("%s has no uses left until a new %s", power.Name, power.Per)
	default:
		return c.CanAct()
	}
}

// Use spends one use of a power, and starts its boost.
func (c *Character) Use(power Power) (rules.Report, error) {
	if err := c.CanUse(power); err != nil {
		return rules.Report{}, err
	}
	if c.Used == nil {
		c.Used = map[string]int{}
	}
	c.Used[c.keyOf(power)]++
	steps := []rules.Step{kit.Step("%d of %d left this %s", c.UsesLeft(power), power.Uses, power.Per)}
	if power.Boost > 0 {
		c.Boosted = append(c.Boosted, c.keyOf(power))
		steps = append(steps, kit.Step("+%d to %s Abilities until the scene ends", power.Boost, capital(power.Group)))
	}
	return rules.Report{Title: c.Name + " uses " + power.Name, Steps: steps}, nil
}
