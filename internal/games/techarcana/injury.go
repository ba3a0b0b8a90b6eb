package techarcana

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

// MaxHealth is the character's health when unhurt.
func (c *Character) MaxHealth() int { return maxHealth(c.Level(Endurance)).Value }

// Health is what Severe wounds have left.
func (c *Character) Health() rules.Number { return healthLeft(c.Level(Endurance), c.Wounds.Severe) }

// State says whether the character is conscious, incapacitated or dead.
func (c *Character) State() State { return stateAt(c.Health().Value) }

// Penalties names each thing that wounds cost a conscious character.
func (c *Character) Penalties() []string {
	if c.State() != Conscious {
		return nil
	}
	return penaltyAt(c.Health().Value).names()
}

// Conditions names whatever is changing a character's numbers.
func (c *Character) Conditions() []string {
	names := c.Penalties()
	for _, power := range c.AllPowers() {
		if slices.Contains(c.Boosted, power.ID) {
			names = append(names, power.Name)
		}
	}
	switch state := c.State(); {
	case state == Incapacitated && c.Stable:
		return append(names, string(state), "stable")
	case state != Conscious:
		return append(names, string(state))
	}
	return names
}

func (p penalty) names() (names []string) {
	if p.difficulty > 0 {
		names = append(names, "difficulty "+numeral.Signed(p.difficulty))
	}
	if p.dice > 0 {
		names = append(names, "−"+numeral.Count(p.dice, "die", "dice"))
	}
	if p.actions > 0 {
		names = append(names, "−"+numeral.Count(p.actions, "action", "actions"))
	}
	return names
}

// CanAct refuses on behalf of a character who is not conscious.
func (c *Character) CanAct() error {
	if state := c.State(); state != Conscious {
		return fmt.Errorf("%s is %s, and cannot act", c.Name, state)
	}
	return nil
}

// SetWounds sets one counter, and carries. A new Severe wound undoes stabilising.
func (c *Character) SetWounds(severity Severity, count int) []rules.Step {
	severe := c.Wounds.Severe
	*c.Wounds.counter(severity) = count
	steps := c.Wounds.carry()
	c.Wounds.Severe = min(c.Wounds.Severe, MaxAmount)
	c.Stable = c.Stable && c.Wounds.Severe <= severe && c.State() == Incapacitated
	return steps
}

// ResistPool is the Stamina roll against Minor and Moderate damage.
func (c *Character) ResistPool() Pool { return resistPool(c.Level(Endurance)) }

// TakeDamage resists what it can, and marks the rest.
func (c *Character) TakeDamage(severity Severity, amount int, source *dice.Source) fight.Event {
	taken, steps := resist(severity, amount, c.Level(Endurance), source)
	steps = append(steps, c.SetWounds(severity, c.Wounds.Of(severity)+taken)...)
	effect := fight.Effect{Kind: fight.Harmed, Target: fight.Who{Name: c.Name}, What: string(severity), Amount: taken}
	if state := c.State(); state != Conscious {
		effect.Down = string(state)
	}
	return fight.Event{Kind: tookDamage, Effects: []fight.Effect{effect}, Tone: kit.Tone(taken == 0), Steps: append(steps, c.condition())}
}

func (c *Character) condition() rules.Step {
	facts := append([]string{fmt.Sprintf("Health %s of %d", numeral.Format(c.Health().Value), c.MaxHealth())}, c.Penalties()...)
	if state := c.State(); state != Conscious {
		facts = append(facts, string(state))
	}
	return kit.Step("%s; wounds %d Minor, %d Moderate, %d Severe", strings.Join(facts, ", "), c.Wounds.Minor, c.Wounds.Moderate, c.Wounds.Severe)
}

// NeedsStabilising is true of an incapacitated character who has not yet made the roll.
func (c *Character) NeedsStabilising() bool { return c.State() == Incapacitated && !c.Stable }

// StabilisePool is the Endurance roll of an incapacitated character.
func (c *Character) StabilisePool() Pool {
	pool := fixedPool("Endurance, to stabilise", "techarcana/wounds#stabilising", part(Endurance, c.Level(Endurance)), stabiliseDifficulty)
	pool.Dice = atLeastOne(pool.Dice)
	return pool
}

// Stabilise tries once to steady an incapacitated character.
func (c *Character) Stabilise(source *dice.Source) (fight.Event, error) {
	if !c.NeedsStabilising() {
		return fight.Event{}, fmt.Errorf("%s has no roll to make: only someone incapacitated and not yet stable does", c.Name)
	}
	successes, steps := c.StabilisePool().roll(source)
	c.Stable = successes >= Half
	return c.trial(stabilised, c.Stable, successes, steps), nil
}

func (c *Character) heal(healed Wounds) (steps []rules.Step) {
	if c.State() == Dead {
		return []rules.Step{kit.Step("The dead do not heal")}
	}
	for _, severity := range Severities() {
		if amount := min(healed.Of(severity), c.Wounds.Of(severity)); amount > 0 {
			c.SetWounds(severity, c.Wounds.Of(severity)-amount)
			steps = append(steps, kit.Step("Heals %d %s", amount, capital(severity)))
		}
	}
	return append(steps, c.condition())
}
