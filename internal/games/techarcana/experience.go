package techarcana

import (
	"fmt"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

const (
	firstLevelCost     = 2
	earnedPerNotoriety = 40
	highestNotoriety   = 10

	costRule      rules.Ref = "techarcana/experience#costs"
	notorietyRule rules.Ref = "techarcana/experience#notoriety"
)

func (k Kind) costPerLevel() int {
	switch k {
	case Ability:
		return 2
	case Capability:
		return 1
	default:
		return 3
	}
}

func raiseCost(kind Kind, from, to int) rules.Number {
	var parts []rules.Part
	for level := from; level < to; level++ {
		if level == 0 {
			parts = append(parts, part("a first level", firstLevelCost))
		} else {
			parts = append(parts, part(fmt.Sprintf("level %d × %d", level, kind.costPerLevel()), level*kind.costPerLevel()))
		}
	}
	return rules.Total("Cost", costRule, parts...)
}

func notoriety(earned int) rules.Number {
	level := part(fmt.Sprintf("%d earned ÷ %d, rounded down", earned, earnedPerNotoriety), earned/earnedPerNotoriety)
	return rules.Total("Notoriety", notorietyRule, level).Clamp(0, highestNotoriety, "the top level")
}

// Notoriety is how widely the character is known.
func (c *Character) Notoriety() rules.Number { return notoriety(c.ExperienceEarned) }

// Experience is what has been earned and not spent.
func (c *Character) Experience() rules.Number {
	return adjust(rules.Total("Experience", costRule, part("awards", c.ExperienceEarned)), part("purchases", -c.ExperienceSpent))
}

// Earn adds experience, and says if that raises Notoriety.
func (c *Character) Earn(amount int) rules.Report {
	before := c.Notoriety().Value
	c.ExperienceEarned += amount
	steps := []rules.Step{explain(c.Experience())}
	if now := c.Notoriety().Value; now > before {
		steps = append(steps, kit.Step("Notoriety rises to %d", now))
	}
	return rules.Report{Title: fmt.Sprintf("%s earns %d experience", c.Name, amount), Tone: rules.Good, Steps: steps}
}

// RaiseCost is the price of the rating's next level.
func (r Rating) RaiseCost() rules.Number { return raiseCost(r.Kind, r.Level(), r.Level()+1) }

// WillpowerCost is the price of the next level of Willpower.
func (c *Character) WillpowerCost() rules.Number {
	level := c.Willpower().Value
	return raiseCost(willpower, level, level+1)
}

// Raise buys the next level of a trait.
func (c *Character) Raise(name string) (rules.Report, error) {
	rating := c.Rating(name)
	if rating == nil {
		return rules.Report{}, fmt.Errorf("%s has no trait “%s”", c.Name, name)
	}
	return c.buyLevel(rating.Name, rating.Level(), rating.Highest(), rating.RaiseCost(), &rating.Bought)
}

// RaiseWillpower buys the next level of Willpower.
func (c *Character) RaiseWillpower() (rules.Report, error) {
	return c.buyLevel("Willpower", c.Willpower().Value, MaxLevel, c.WillpowerCost(), &c.WillpowerBought)
}

func (c *Character) buyLevel(name string, level, highest int, cost rules.Number, bought *int) (rules.Report, error) {
	if level >= highest {
		return rules.Report{}, fmt.Errorf("%s stops at %d", name, highest)
	}
	if err := c.spendExperience(cost.Value); err != nil {
		return rules.Report{}, err
	}
	*bought++
	return rules.Report{
		Title: fmt.Sprintf("%s rises to %d", name, level+1), Tone: rules.Good,
		Steps: []rules.Step{explain(cost), kit.Step("%d experience left", c.Experience().Value)},
	}, nil
}

// CanAfford refuses a cost above the experience that is left.
func (c *Character) CanAfford(cost int) error {
	if left := c.Experience().Value; cost > left {
		return fmt.Errorf("that costs %d experience, and %s has %d", cost, c.Name, left)
	}
	return nil
}

func (c *Character) spendExperience(cost int) error {
	if err := c.CanAfford(cost); err != nil {
		return err
	}
	c.ExperienceSpent += cost
	return nil
}
