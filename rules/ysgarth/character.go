package ysgarth

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/numeral"
)

// Limits on the size of a record.
const (
	MaxName    = 100 // characters
	maxNotes   = 20_000
	maxEntries = 300 // in each list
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
	Gear            []Item           `json:"gear,omitempty"`
	Stance          Stance           `json:"stance"`
	Experience      Experience       `json:"experience"`
	Notes           string           `json:"notes,omitempty"`
}

// A Characteristic is a named score. An active one buys its resistance with Activity Points.
type Characteristic struct {
	Name   string `json:"name"`
	Value  int    `json:"value"`
	Active bool   `json:"active,omitempty"`
}

// A Skill has a level, a rating and a Cost in Activity Points.
type Skill struct {
	Name   string `json:"name"`
	Level  int    `json:"level"`
	Rating int    `json:"rating"`
	Cost   int    `json:"cost"`
}

// An Item is a piece of gear, with its Price when new if that is known.
type Item struct {
	Name  string `json:"name"`
	Price int    `json:"price,omitempty"`
}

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

// Check refuses impossible values, and two characteristics or skills of one name.
func (c *Character) Check() error {
	faults := []error{
		checkName("the character", c.Name),
		within("HP", c.HP, -MaxScore, MaxScore),
		within("maximum HP", c.MaxHP, 0, MaxScore),
		within("AP", c.AP, -MaxScore, MaxScore),
		within("AP a round", c.RoundAP, 0, MaxScore),
		within("the round", c.Round, 1, MaxAmount),
		within("the length of the notes", utf8.RuneCountInString(c.Notes), 0, maxNotes),
		within("the number of characteristics", len(c.Characteristics), 0, maxEntries),
		within("the number of skills", len(c.Skills), 0, maxEntries),
		within("the number of items", len(c.Gear), 0, maxEntries),
		c.Stance.Shares.Check(),
	}
	for i, area := range Areas() {
		faults = append(faults, within(area+" experience", c.Experience[i], 0, MaxAmount))
	}
	characteristics, skills := nameSet{}, nameSet{}
	for _, each := range c.Characteristics {
		faults = append(faults, characteristics.add("a characteristic", each.Name), within(each.Name, each.Value, 0, MaxScore))
	}
	for _, skill := range c.Skills {
		faults = append(faults, skills.add("a skill", skill.Name),
			within("the level of "+skill.Name, skill.Level, 0, MaxScore),
			within("the rating of "+skill.Name, skill.Rating, 0, MaxScore),
			within("the cost of "+skill.Name, skill.Cost, 0, MaxScore))
	}
	for _, name := range []string{c.Stance.Defense, c.Stance.Attack} {
		if _, known := c.Skill(name); name != "" && !known {
			faults = append(faults, fmt.Errorf("there is no skill named “%.40s” to fight with", name))
		}
	}
	for _, item := range c.Gear {
		faults = append(faults, checkName("an item", item.Name), within("the price of "+item.Name, item.Price, 0, MaxAmount))
	}
	return cmp.Or(faults...)
}

func within(what string, value, low, high int) error {
	if err := numeral.Within(value, low, high); err != nil {
		return fmt.Errorf("%s %w", what, err)
	}
	return nil
}

func checkName(what, name string) error {
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > MaxName {
		return fmt.Errorf("%s needs a name of 1 to %d characters", what, MaxName)
	}
	return nil
}

type nameSet map[string]bool

func (taken nameSet) add(what, name string) error {
	key := strings.ToLower(name)
	if taken[key] {
		return fmt.Errorf("there is already %s named “%s”", what, name)
	}
	taken[key] = true
	return checkName(what, name)
}
