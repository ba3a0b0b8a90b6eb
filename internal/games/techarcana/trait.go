package techarcana

import "strings"

// The traits that the excerpt names.
const (
	Strength     = "Strength"
	Agility      = "Agility"
	Endurance    = "Endurance"
	Awareness    = "Awareness"
	Intelligence = "Intelligence"
	Resolve      = "Resolve"
	Manipulation = "Manipulation"
	ArcaneLore   = "Arcane Lore"
)

// A Kind says what a level is a level of, and so what it costs.
type Kind string

// The kinds of trait.
const (
	Ability    Kind = "ability"
	Capability Kind = "capability"
	willpower  Kind = "willpower"
)

// Kinds lists the kinds of trait.
func Kinds() []Kind { return []Kind{Ability, Capability} }

// A Group is one of the three columns that traits fall in.
type Group string

// The groups.
const (
	Physical Group = "physical"
	Social   Group = "social"
	Mental   Group = "mental"
)

// Groups lists the groups in the book's order.
func Groups() []Group { return []Group{Physical, Social, Mental} }

// A Trait is an Ability or a Capability.
type Trait struct {
	Entry
	Kind  Kind  `json:"kind"`
	Group Group `json:"group"`
}

// Highest is the last level that the trait can reach.
func (t Trait) Highest() int {
	if t.is(ArcaneLore) {
		return loreRanks
	}
	return MaxLevel
}

// A Rating is a character's level in a trait. Creation points and levels
// bought with experience stay apart, so that only the first meet the budget.
type Rating struct {
	Trait
	Points int `json:"points,omitempty"`
	Bought int `json:"bought,omitempty"`
}

// Level is the rating before any boost.
func (r Rating) Level() int { return r.Points + r.Bought }

// An Entry is what every thing that a player types in has: a name, and the id
// under which it is kept for other characters. The excerpt's own start with none.
type Entry struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
}

func (e Entry) is(name string) bool { return strings.EqualFold(e.Name, name) }

func rated(name string, kind Kind, group Group, points int) Rating {
	return Rating{Trait: Trait{Entry{Name: name}, kind, group}, Points: points}
}

func namedTraits() []Rating {
	return []Rating{
		rated(Strength, Ability, Physical, 1), rated(Agility, Ability, Physical, 1), rated(Endurance, Ability, Physical, 1),
		rated(Awareness, Ability, Mental, 1), rated(Intelligence, Ability, Mental, 1), rated(Resolve, Ability, Mental, 1),
		rated(Manipulation, Capability, Social, 0), rated(ArcaneLore, Capability, Mental, 0),
	}
}
