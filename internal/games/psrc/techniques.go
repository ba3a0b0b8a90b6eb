package psrc

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
)

// supportBonus is what Deband and Shifta add.
const supportBonus = 3

// An outcome is what a technique does to a target.
type outcome int

const (
	burns outcome = iota
	freezes
	damages
	strengthens
	weakens
	heals
	cures
	revives
)

// A Technique is a psychic power.
type Technique struct {
	Name string
	// Element is Physical for the Recovery line, which has none.
	Element Element
	// TP is the cost to cast. MST and Needs, another technique, are what it takes to learn.
	TP, MST int
	Needs   string
	Targets int

	does      outcome
	dice      int
	condition Condition
	id        string
}

// Key is what a character's methods know it by: its name or, for homebrew, its ID.
// Key is what a character's methods know it by: its name or, for homebrew, its id.
func (t Technique) Key() string { return cmp.Or(t.id, t.Name) }

var techniques = [...]Technique{
	{"Foie", Fire, 4, 2, "", 1, burns, 1, Hot, ""},
	{"Gifoie", Fire, 8, 7, "Foie", 2, burns, 2, Hot, ""},
	{"Rafoie", Fire, 12, 14, "Gifoie", 3, burns, 3, Hot, ""},
	{"Barta", Ice, 4, 2, "", 1, freezes, 1, Cold, ""},
	{"Gibarta", Ice, 8, 7, "Barta", 2, freezes, 2, Cold, ""},
	{"Rabarta", Ice, 12, 14, "Gibarta", 3, freezes, 3, Cold, ""},
	{"Zonde", Lightning, 2, 1, "", 1, damages, 1, "", ""},
	{"Gizonde", Lightning, 4, 6, "Zonde", 2, damages, 2, "", ""},
	{"Razonde", Lightning, 8, 12, "Gizonde", 3, damages, 3, "", ""},
	{"Deband", Light, 6, 3, "", 1, strengthens, 0, Deband, ""},
	{"Shifta", Light, 9, 8, "Deband", 1, strengthens, 0, Shifta, ""},
	{"Grants", Light, 12, 16, "Shifta", 1, damages, 5, "", ""},
	{"Zalure", Dark, 6, 3, "", 1, weakens, 2, Zalure, ""},
	{"Jellen", Dark, 9, 8, "Zalure", 1, weakens, 2, Jellen, ""},
	{"Megid", Dark, 12, 16, "Jellen", 1, damages, 5, "", ""},
	{"Resta", Physical, 6, 3, "", 1, heals, 2, "", ""},
	{"Anti", Physical, 9, 8, "Resta", 1, cures, 0, "", ""},
	{"Reverser", Physical, 12, 16, "Anti", 1, revives, 3, "", ""},
}

// Techniques lists all 18, line by line.
func Techniques() []Technique { return slices.Clone(techniques[:]) }

func findTechnique(name string) (Technique, error) {
	for _, technique := range techniques {
		if technique.Name == name {
			return technique, nil
		}
	}
	return Technique{}, fmt.Errorf("there is no technique “%.40s”", name)
}

// line names the group of three that it belongs to: an element, or Recovery.
func (t Technique) line() string {
	if t.Element == Physical {
		return "Recovery"
	}
	return t.Element.String()
}

// Price is what a member of the guild pays to learn it.
func (t Technique) Price(guild Guild) int { return t.TP * guildRules[guild].tuition }

// hostile reports whether it takes an attack roll.
func (t Technique) hostile() bool {
	return t.does == burns || t.does == freezes || t.does == damages || t.does == weakens
}

// Summary says what it does to each target.
func (t Technique) Summary() string {
	less, stats := t.Element.Resistance(), t.condition.Stats()
	switch t.does {
	case burns:
		return fmt.Sprintf("HOT for MST turns: %dd a turn, less %s", t.dice, less)
	case freezes:
		return fmt.Sprintf("COLD for %dd turns, less %s", t.dice, less)
	case damages:
		if t.Element == Lightning {
			return fmt.Sprintf("%dd damage, doubled on an Android, less %s", t.dice, less)
		}
		return fmt.Sprintf("%dd damage, less %s", t.dice, less)
	case strengthens:
		return fmt.Sprintf("+%d %s and %s for MST turns", supportBonus, stats[0], stats[1])
	case weakens:
		return fmt.Sprintf("%s and %s each fall by %dd less %s, for MST turns", stats[0], stats[1], t.dice, less)
	case heals:
		return fmt.Sprintf("Heals %dd + MST", t.dice)
	case cures:
		return "Ends one timed effect"
	default:
		return fmt.Sprintf("Ends DOWN and heals %dd + MST", t.dice)
	}
}

// InNumbers says what it does in plain words, for a caster of this MST.
func (t Technique) InNumbers(mst int) string {
	foes, turns, stats := numeral.Count(t.Targets, "foe", "foes"), numeral.Count(mst, "turn", "turns"), t.condition.Stats()
	switch t.does {
	case burns:
		return fmt.Sprintf("Burns %s for %s, %dd6 each turn", foes, turns, t.dice)
	case freezes:
		return fmt.Sprintf("Freezes %s for %dd6 turns", foes, t.dice)
	case damages:
		if t.Element == Lightning {
			return fmt.Sprintf("%dd6 damage to %s, double to Androids", t.dice, foes)
		}
		return fmt.Sprintf("%dd6 damage to %s", t.dice, foes)
	case strengthens:
		return fmt.Sprintf("Gives +%d %s and %s for %s", supportBonus, stats[0], stats[1], turns)
	case weakens:
		return fmt.Sprintf("Takes %dd6 off the %s and %s of %s for %s", t.dice, stats[0], stats[1], foes, turns)
	case heals:
		return fmt.Sprintf("Heals %dd6+%d HP", t.dice, mst)
	case cures:
		return "Ends one timed effect, such as burning"
	default:
		return fmt.Sprintf("Revives someone who is DOWN, with %dd6+%d HP", t.dice, mst)
	}
}

func checkTechniques(names []string) error {
	for i, name := range names {
		if _, err := findTechnique(name); err != nil {
			return err
		}
		if slices.Contains(names[:i], name) {
			return fmt.Errorf("%s is listed twice", name)
		}
	}
	return nil
}
