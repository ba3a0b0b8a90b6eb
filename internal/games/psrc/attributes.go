package psrc

import (
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// An Attribute is one of a MAG's four scores.
type Attribute int

// A MAG's attributes.
const (
	POW Attribute = iota
	DEF
	MIND
	DEX
)

// Attributes lists a MAG's four scores.
func Attributes() []Attribute { return []Attribute{POW, DEF, MIND, DEX} }

func (a Attribute) String() string { return [...]string{"POW", "DEF", "MIND", "DEX"}[a] }

// A MAG is the companion from which all of a character's numbers come.
type MAG struct {
	POW  int `json:"pow"`
	DEF  int `json:"def"`
	MIND int `json:"mind"`
	DEX  int `json:"dex"`
}

// Score returns one attribute.
func (m MAG) Score(attribute Attribute) int { return *m.field(attribute) }

// With returns the MAG with one attribute changed.
func (m MAG) With(attribute Attribute, score int) MAG {
	*m.field(attribute) = score
	return m
}

func (m *MAG) field(attribute Attribute) *int {
	return [...]*int{&m.POW, &m.DEF, &m.MIND, &m.DEX}[attribute]
}

func (m MAG) check() error {
	for _, attribute := range Attributes() {
		if err := kit.Within(attribute.String(), m.Score(attribute), 0, MaxScore); err != nil {
			return err
		}
	}
	return nil
}

// A Stat is one of a character's eight attributes. HP and TP are the maximums.
type Stat int

// The guild scales the first four, and the race the rest.
const (
	ATP Stat = iota
	DFP
	MST
	ATA
	EVP
	LCK
	HP
	TP
)

var statRules = [...]struct {
	name string
	from Attribute
	base int
}{
	ATP: {"ATP", POW, 0},
	DFP: {"DFP", DEF, 0},
	MST: {"MST", MIND, 0},
	ATA: {"ATA", DEX, 0},
	EVP: {"EVP", DEF, 10},
	LCK: {"LCK", DEX, 0},
	HP:  {"HP", POW, 10},
	TP:  {"TP", MIND, 5},
}

var statPurposes = [...]string{
	ATP: "Attack power: added to blade damage, and to Athletic tasks.",
	DFP: "Defence: taken off physical damage to you, and added to Social tasks.",
	MST: "Mental strength: aims techniques, makes them last, and adds to wand damage and Mental tasks.",
	ATA: "Accuracy: added to a weapon's roll to hit, and to Technical tasks.",
	EVP: "Evasion: the total that an attack needs to hit you.",
	LCK: "Luck: added to the roll for a lock-on, which is a critical hit.",
	HP:  "Hit points: how much harm you can take. At 0 you are DOWN.",
	TP:  "Technique points: spent to cast techniques.",
}

// Purpose says what a stat is for.
func (s Stat) Purpose() string { return statPurposes[s] }

// Stats lists a character's eight attributes.
func Stats() []Stat { return []Stat{ATP, DFP, MST, ATA, EVP, LCK, HP, TP} }

func (s Stat) String() string { return statRules[s].name }

// scale gives the percentage of a MAG attribute that goes into a stat, and who sets it.
func (t Type) scale(stat Stat) (percent int, setBy string) {
	if stat < EVP {
		return guildRules[t.Guild()].percents[stat], t.Guild().Name()
	}
	race := t.Race()
	return raceRules[race].percents[stat-EVP], string(race)
}

// stat is an attribute before timed effects.
func (t Type) stat(stat Stat, mag MAG) int {
	percent, _ := t.scale(stat)
	return statRules[stat].base + mag.Score(statRules[stat].from)*percent/100
}

// Stat explains an attribute as it stands, timed effects included.
func (c *Character) Stat(stat Stat) rules.Number {
	rule := statRules[stat]
	var parts []rules.Part
	if rule.base > 0 {
		parts = append(parts, rules.Part{Value: rule.base})
	}
	percent, setBy := c.Type.scale(stat)
	parts = append(parts, rules.Part{
		Label: fmt.Sprintf("%s %d × %d%% (%s)", rule.from, c.MAG.Score(rule.from), percent, setBy),
		Value: c.Type.stat(stat, c.MAG) - rule.base,
	})
	for _, effect := range c.Effects {
		if change := effect.change(stat); change != 0 {
			parts = append(parts, rules.Part{Label: string(effect.Condition), Value: change})
		}
	}
	number := rules.Total(rule.name, rules.Ref("psrc/characters#"+strings.ToLower(rule.name)), parts...)
	number.Purpose = stat.Purpose()
	return number.Clamp(0, max(number.Value, 0), "never below 0")
}

// Level explains the character's level.
func (c *Character) Level() rules.Number {
	guild := c.Type.Guild()
	score := c.MAG.Score(guild.primary())
	return rules.Total("Level", "psrc/characters#level",
		rules.Part{Label: fmt.Sprintf("%s %d (%s)", guild.primary(), score, guild.Name()), Value: score})
}
