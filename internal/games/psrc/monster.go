package psrc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/kit"
)

// MaxMonsterHP is our limit on a monster's HP.
const MaxMonsterHP = 9999

const maxAttacks, maxLook = 6, 300

// A Monster is a creature's numbers. The book has none, so their shape is ours.
type Monster struct {
	Name        string      `json:"name"`
	HP          int         `json:"hp"`
	EVP         int         `json:"evp"`
	ATA         int         `json:"ata"`
	MST         int         `json:"mst"`
	LCK         int         `json:"lck"`
	DFP         int         `json:"dfp"`
	Resistances Resistances `json:"resistances,omitzero"`
	Android     bool        `json:"android,omitempty"`
	Attacks     []Attack    `json:"attacks,omitempty"`
	Techniques  []string    `json:"techniques,omitempty"`
	// Look is what the players are told that they see.
	Look string `json:"look,omitempty"`
	// Homebrew holds its techniques of that sort.
	Homebrew []Homebrew `json:"homebrew,omitempty"`
}

// An Attack is a monster's weapon. Its bonus stands in for ATP.
type Attack struct {
	Name    string  `json:"name"`
	Dice    int     `json:"dice"`
	Bonus   int     `json:"bonus,omitempty"`
	Element Element `json:"element,omitempty"`
	// ID tells it from the monster's other attacks. The rules do not need one.
	ID string `json:"id,omitempty"`
}

// summary gives the damage, as in "2d+3 Fire".
func (a Attack) summary() string {
	text := fmt.Sprintf("%dd", a.Dice)
	if a.Bonus != 0 {
		text += numeral.Signed(a.Bonus)
	}
	if a.Element != Physical {
		text += " " + a.Element.String()
	}
	return text
}

// Offence lists the monster's attacks and techniques, as in "Bite 1d+1, Zonde".
func (m *Monster) Offence() string {
	var all []string
	for _, attack := range m.Attacks {
		all = append(all, strings.TrimSpace(attack.Name+" "+attack.summary()))
	}
	all = append(all, m.Techniques...)
	for _, h := range m.Homebrew {
		all = append(all, h.Label())
	}
	return strings.Join(all, ", ")
}

// Traits lists what sets the monster's defences apart, as in "Android, ETH 4". It may be empty.
func (m *Monster) Traits() string {
	var traits []string
	if m.Android {
		traits = append(traits, string(Android))
	}
	return strings.Join(append(traits, m.Resistances.list()...), ", ")
}

// Check reports the first impossible value.
func (m *Monster) Check() error {
	if strings.TrimSpace(m.Name) == "" {
		return errors.New("a monster needs a name")
	}
	faults := []error{
		kit.Within("HP", m.HP, 1, MaxMonsterHP), kit.Within("EVP", m.EVP, 0, MaxScore), kit.Within("ATA", m.ATA, 0, MaxScore),
		kit.Within("MST", m.MST, 0, MaxScore), kit.Within("LCK", m.LCK, 0, MaxScore), kit.Within("DFP", m.DFP, 0, MaxScore),
		m.Resistances.check(), checkTechniques(m.Techniques), checkCopies(m.Homebrew, false),
		kit.Within("the length of its description", len([]rune(m.Look)), 0, maxLook),
		kit.Within("the number of attacks", len(m.Attacks), 0, maxAttacks),
	}
	for _, attack := range m.Attacks {
		faults = append(faults, attack.Element.check(),
			kit.Within("an attack's dice", attack.Dice, 1, MaxDice), kit.Within("an attack's bonus", attack.Bonus, -MaxScore, MaxScore))
	}
	return cmp.Or(faults...)
}

func (m *Monster) clone() Monster {
	twin := *m
	twin.Attacks, twin.Techniques, twin.Homebrew = slices.Clone(m.Attacks), slices.Clone(m.Techniques), slices.Clone(m.Homebrew)
	return twin
}

// A Target is what a player knows of someone whose HP is counted elsewhere.
type Target struct {
	EVP int `json:"evp"`
	// Resistances holds DFP + ARM as its Physical entry.
	Resistances Resistances `json:"resistances,omitzero"`
	Android     bool        `json:"android,omitempty"`
	Cold        bool        `json:"cold,omitempty"`
}

// Check reports the first impossible value.
func (t Target) Check() error {
	return cmp.Or(kit.Within("EVP", t.EVP, 0, MaxScore), t.Resistances.check())
}
