package ysgarth

import (
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/games/kit"
)

// A Character is the record that a player fills in from their own book. Nothing in it is derived.
type Character struct {
	Name string `json:"name"`
	// HP may be negative, since the rules for damage are unknown.
	HP    int `json:"hp"`
	MaxHP int `json:"maxHP"`
	// AP is what is left of RoundAP in this Round.
	AP              int              `json:"ap"`
	RoundAP         int              `json:"roundAP"`
	Round           int              `json:"round"`
	Characteristics []Characteristic `json:"characteristics,omitempty"`
	Skills          []Skill          `json:"skills,omitempty"`
	Stance          Stance           `json:"stance"`
	Experience      Experience       `json:"experience"`
	Notes           string           `json:"notes,omitempty"`
	Gear            []Item           `json:"gear,omitempty"`
}

// A Characteristic is a named score. An active one buys its resistance with Activity Points.
type Characteristic struct {
	ID     string `json:"id,omitempty"`
	Name   string `json:"name"`
	Value  int    `json:"value"`
	Active bool   `json:"active,omitempty"`
}

// A Skill has a level, a rating and a Cost in Activity Points.
type Skill struct {
	ID     string `json:"id,omitempty"`
	Name   string `json:"name"`
	Level  int    `json:"level"`
	Rating int    `json:"rating"`
	Cost   int    `json:"cost"`
}

// An Item is a piece of gear, with its Price when new if that is known.
type Item struct {
	ID    string `json:"id,omitempty"`
	Name  string `json:"name"`
	Price int    `json:"price,omitempty"`
	// Hundredths is what the price has beyond whole coins.
	Hundredths int `json:"hundredths,omitempty"`
}

// Hundredths is how many make a coin.
const Hundredths = 100

// Cost is the item's price in hundredths.
func (it Item) Cost() int { return it.Price*Hundredths + it.Hundredths }

// A Stance is how a character faces their foes. Defense and Attack name skills, or are empty.
type Stance struct {
	Defense string `json:"defense,omitempty"`
	Attack  string `json:"attack,omitempty"`
	Shares  Shares `json:"shares"`
}

// NewCharacter returns an empty record.
func NewCharacter(name string) Character {
	return Character{Name: name, Round: 1, Stance: Stance{Shares: EvenShares(1)}}
}

// Skill finds a skill by name.
func (c *Character) Skill(name string) (Skill, bool) {
	if i := slices.IndexFunc(c.Skills, func(skill Skill) bool { return skill.Name == name }); i >= 0 {
		return c.Skills[i], true
	}
	return Skill{}, false
}

// HoldToRules mends what bringing two phones' changes together may have broken, but for names that are now alike.
func (c *Character) HoldToRules() {
	c.HP, c.AP = min(max(c.HP, -MaxScore), c.MaxHP), min(max(c.AP, -MaxScore), c.RoundAP)
	for i, total := range c.Experience {
		c.Experience[i] = min(max(total, 0), MaxAmount)
	}
	for _, chosen := range []*string{&c.Stance.Defense, &c.Stance.Attack} {
		if _, known := c.Skill(*chosen); !known {
			*chosen = ""
		}
	}
}

// Check refuses impossible values, and two characteristics or skills of one name.
func (c *Character) Check() error {
	faults := []error{
		kit.Within("HP", c.HP, -MaxScore, MaxScore),
		kit.Within("maximum HP", c.MaxHP, 0, MaxScore),
		kit.Within("AP", c.AP, -MaxScore, MaxScore),
		kit.Within("AP a round", c.RoundAP, 0, MaxScore),
		kit.Within("the round", c.Round, 1, MaxAmount),
		c.Stance.Shares.check(),
	}
	for i, area := range Areas() {
		faults = append(faults, kit.Within(area+" experience", c.Experience[i], 0, MaxAmount))
	}
	characteristics, skills := kit.Names{}, kit.Names{}
	for _, each := range c.Characteristics {
		faults = append(faults, characteristics.Add("characteristics", each.Name), kit.Named(each.Name, kit.Within("the value", each.Value, 0, MaxScore)))
	}
	for _, skill := range c.Skills {
		faults = append(faults, skills.Add("skills", skill.Name), kit.Named(skill.Name, kit.Within("the level", skill.Level, 0, MaxScore),
			kit.Within("the rating", skill.Rating, 0, MaxScore), kit.Within("the cost", skill.Cost, 0, MaxScore)))
	}
	for _, name := range []string{c.Stance.Defense, c.Stance.Attack} {
		if _, known := c.Skill(name); name != "" && !known {
			faults = append(faults, fmt.Errorf("there is no skill named “%.40s” to fight with", name))
		}
	}
	for _, item := range c.Gear {
		faults = append(faults, kit.Named(item.Name, kit.Within("the price", item.Price, 0, MaxAmount), kit.Within("the price's hundredths", item.Hundredths, 0, Hundredths-1)))
	}
	return kit.Named(c.Name, faults...)
}
