package techarcana

import (
	"cmp"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

// A Character is a player's choices, and what has happened to them. It holds
// its own copy of each entry, so that it is whole wherever it travels.
type Character struct {
	Name string `json:"name"`
	Race Race   `json:"race"`
	// OwnSize, if set, overrides the race's.
	OwnSize Size     `json:"size,omitempty"`
	Traits  []Rating `json:"traits"`
	Weapons []Weapon `json:"weapons,omitempty"`
	// Powers are those besides the race's.
	Powers []Power `json:"powers,omitempty"`
	// Used counts the uses of each power, and Boosted lists those that last the scene: by id, or else by name.
	Used    map[string]int `json:"used,omitempty"`
	Boosted []string       `json:"boosted,omitempty"`

	Wounds Wounds `json:"wounds,omitzero"`
	Stable bool   `json:"stable,omitempty"`

	WillpowerBought int `json:"willpowerBought,omitempty"`
	WillpowerSpent  int `json:"willpowerSpent,omitempty"`

	ExperienceEarned int `json:"experienceEarned,omitempty"`
	ExperienceSpent  int `json:"experienceSpent,omitempty"`

	Magic Magic  `json:"magic"`
	Notes string `json:"notes,omitempty"`
}

// NewCharacter starts a character of the excerpt's race, with a point in each Ability.
func NewCharacter(name string) Character {
	return Character{Name: name, Race: Xeluios(), Traits: namedTraits(), Magic: Magic{Element: Fire, Condition: Post}}
}

// SetRace gives the character a race, and its size.
func (c *Character) SetRace(race Race) { c.Race, c.OwnSize = race, "" }

// Size is the race's, unless the player chose another.
func (c *Character) Size() Size { return cmp.Or(c.OwnSize, c.Race.Size) }

// Rating finds a trait by name, in any letter case. It is nil if the character lacks it.
func (c *Character) Rating(name string) *Rating {
	for i := range c.Traits {
		if c.Traits[i].is(name) {
			return &c.Traits[i]
		}
	}
	return nil
}

// Ratings lists the character's Abilities or Capabilities, group by group.
func (c *Character) Ratings(kind Kind) (ratings []Rating) {
	for _, group := range Groups() {
		for _, rating := range c.Traits {
			if rating.Kind == kind && rating.Group == group {
				ratings = append(ratings, rating)
			}
		}
	}
	return ratings
}

// AddTrait puts a trait on the sheet. One of the same name keeps its level, and
// moves to the new kind and group, since a full book may file it elsewhere.
func (c *Character) AddTrait(trait Trait) {
	if held := c.Rating(trait.Name); held != nil {
		held.Trait = trait
		return
	}
	c.Traits = append(c.Traits, Rating{Trait: trait})
}

// Score explains a trait's level now. A trait that the character lacks is 0.
func (c *Character) Score(name string) rules.Number {
	const rule = "techarcana/characters#abilities-and-capabilities"
	rating := c.Rating(name)
	if rating == nil {
		return rules.Total(name, rule)
	}
	parts := []rules.Part{part("experience", rating.Bought)}
	for _, power := range c.AllPowers() {
		if rating.Kind == Ability && rating.Group == power.Group && c.boostedBy(power) {
			parts = append(parts, part(power.Name, power.Boost))
		}
	}
	return adjust(rules.Total(rating.Name, rule, part("creation points", rating.Points)), parts...)
}

// Level is the value of Score.
func (c *Character) Level(name string) int { return c.Score(name).Value }

func (c *Character) term(name string) rules.Part { return part(name, c.Level(name)) }

// Initiative is what the character adds to the d10.
func (c *Character) Initiative() rules.Number {
	return initiativeBonus(c.Level(Awareness), c.Level(Agility))
}

// RollInitiative rolls for a place in the order.
func (c *Character) RollInitiative(source *dice.Source) (int, rules.Step) {
	faces := source.Roll(1, sides, c.Name+"'s initiative")
	total := rules.Total(c.Name+":", "", part("", faces[0]), part("bonus", c.Initiative().Value))
	return total.Value, rules.Step{Faces: faces, Text: explain(total).Text}
}

func initiativeBonus(awareness, agility int) rules.Number {
	return rules.Total("Initiative", "techarcana/combat#initiative", part(Awareness, awareness), part(Agility, agility))
}

// Actions is how many actions the character has in a round.
func (c *Character) Actions() rules.Number {
	return actionsPerRound(c.Level(Agility), c.Health().Value)
}

const baseActions = 1

func actionsPerRound(agility, health int) rules.Number {
	actions := rules.Total("Actions", "techarcana/combat#actions", part(Agility, agility), part("", baseActions))
	return atLeastOne(adjust(actions, part("wounds", -penaltyAt(health).actions)))
}

// TaskPool is the roll of an Ability, with a Capability unless that is empty.
func (c *Character) TaskPool(ability, capability string, how Circumstances) Pool {
	return taskPool(c.term(ability), c.term(capability), how, c.Health().Value)
}

// Attempt rolls a task, and returns its successes too, which a target may oppose.
func (c *Character) Attempt(ability, capability string, how Circumstances, source *dice.Source) (fight.Event, error) {
	return c.act(c.TaskPool(ability, capability, how), how, source)
}

func (c *Character) act(pool Pool, how Circumstances, source *dice.Source) (fight.Event, error) {
	if err := c.CanAct(); err != nil {
		return fight.Event{}, err
	}
	if err := c.spendWillpower(how.Willpower); err != nil {
		return fight.Event{}, err
	}
	successes, steps := pool.roll(source)
	return fight.Event{Kind: attempted, Action: pool.Name, Number: successes, Tone: kit.Tone(successes >= Half), Steps: steps}, nil
}
