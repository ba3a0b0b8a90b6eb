package techarcana

import (
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const (
	loreRanks         = 10
	spellsPerRank     = 3
	ownSpellsPerRank  = 1
	castingDifficulty = 8
	masteryAfterRank  = 5
	daysPerCircle     = 3

	castingRule rules.Ref = "techarcana/magic#casting"
)

// Magic is a character's disposition, allotment, Arcane Points and spell book.
type Magic struct {
	Element   Element         `json:"element"`
	Condition Condition       `json:"condition"`
	Allotted  map[Element]int `json:"allotted,omitempty"`
	// MaxPoints is entered by the player, since the excerpt does not give it.
	MaxPoints int          `json:"maxPoints,omitempty"`
	Points    int          `json:"points,omitempty"`
	Spells    []KnownSpell `json:"spells,omitempty"`
}

// SetMaxPoints changes the size of the pool, and keeps what was spent from it.
func (m *Magic) SetMaxPoints(points int) {
	m.Points, m.MaxPoints = max(m.Points+points-m.MaxPoints, 0), points
}

// A Spell is one entry of a spell book. Its name is its title.
type Spell struct {
	Entry
	Element Element `json:"element"`
	Range   string  `json:"range,omitempty"`
	Cost    int     `json:"cost,omitempty"`
	Circle  int     `json:"circle"`
	Actions int     `json:"actions"`
	Effect  string  `json:"effect,omitempty"`
	Damage  Damage  `json:"damage"`
}

// StudyDays is the least time that learning the spell takes.
func (s Spell) StudyDays() int { return daysPerCircle * s.Circle }

// A KnownSpell came with a rank, unless it was Studied apart from the ranks.
type KnownSpell struct {
	Spell
	Studied bool `json:"studied,omitempty"`
}

// Learn adds a spell to the book, for a price in experience that the GM sets.
func (c *Character) Learn(spell KnownSpell, price int) (rules.Report, error) {
	for _, known := range c.Magic.Spells {
		if known.is(spell.Name) {
			return rules.Report{}, fmt.Errorf("%s already knows %s", c.Name, spell.Name)
		}
	}
	if err := c.spendExperience(price); err != nil {
		return rules.Report{}, err
	}
	c.Magic.Spells = append(c.Magic.Spells, spell)
	steps := []rules.Step{kit.Step("Circle %d takes at least %d days of study", spell.Circle, spell.StudyDays())}
	if price > 0 {
		steps = append(steps, kit.Step("%d experience spent, %d left", price, c.Experience().Value))
	}
	return rules.Report{Title: c.Name + " learns " + spell.Name, Tone: rules.Good, Steps: steps}, nil
}

// Rank is the character's Arcane Lore as trained, which no boost raises.
func (c *Character) Rank() int {
	if lore := c.Rating(ArcaneLore); lore != nil {
		return lore.Level()
	}
	return 0
}

func (c *Character) perRank(name string, each int) rules.Number {
	return rules.Total(name, "techarcana/magic#ranks", part(fmt.Sprintf("%s %d × %d", ArcaneLore, c.Rank(), each), c.Rank()*each))
}

// SpellBudget weighs the spells taken with ranks against those that ranks give.
func (c *Character) SpellBudget() Budget {
	spent, foreign := 0, 0
	for _, spell := range c.Magic.Spells {
		if spell.Studied {
			continue
		}
		spent++
		if spell.Element != c.Magic.Element {
			foreign++
		}
	}
	b := budget(spent, c.perRank("Spells from ranks", spellsPerRank))
	if own := c.Rank() * ownSpellsPerRank; b.Warning == "" && foreign > b.Allowed.Value-own {
		b.Warning = fmt.Sprintf("Spells from ranks: at least %d must be of %s.", own, c.Magic.Element)
	}
	return b
}

// A Presence is how much of a spell's element is at hand.
type Presence string

// Presences lists the presences. Each eases casting by one more than the last.
func Presences() []Presence { return []Presence{"none", "lesser", "moderate", "significant"} }

func (p Presence) ease() int { return max(slices.Index(Presences(), p), 0) }

func mastery(rank int) int { return max(rank-masteryAfterRank, 0) }

func castPool(name string, intelligence, lore int, how Circumstances, health int) Pool {
	count := rules.Total("Dice", castingRule, part(Intelligence, intelligence), part(ArcaneLore, lore))
	difficulty := adjust(rules.Total("Difficulty", castingRule, part("", castingDifficulty)),
		part(string(how.Presence)+" presence", -how.Presence.ease()), part("ranks past the fifth", -mastery(lore)))
	return actionPool(name, count, difficulty, how, health)
}

// CastPool is the roll to cast a spell.
func (c *Character) CastPool(spell Spell, how Circumstances) Pool {
	return castPool(spell.Name, c.Level(Intelligence), c.Rank(), how, c.Health().Value)
}

// CanCast says why a spell may not be cast now, if so.
func (c *Character) CanCast(spell Spell) error {
	if spell.Cost > c.Magic.Points {
		return fmt.Errorf("%s costs %s, and %s has %d", spell.Name, countPoints(spell.Cost), c.Name, c.Magic.Points)
	}
	return c.CanAct()
}

// Cast pays for a spell and rolls it. Any damage goes to the target, which may be nil.
func (c *Character) Cast(spell Spell, target *Character, how Circumstances, source *dice.Source) (fight.Event, error) {
	if err := c.CanCast(spell); err != nil {
		return fight.Event{}, err
	}
	event, err := c.strike(c.CastPool(spell, how), spell.Damage, target, how, source)
	if err != nil {
		return fight.Event{}, err
	}
	c.Magic.Points -= spell.Cost
	event.Steps = append(event.Steps, kit.Step("%s spent, %d left", countPoints(spell.Cost), c.Magic.Points))
	return event, nil
}

func countPoints(n int) string { return numeral.Count(n, "Arcane Point", "Arcane Points") }
