package psrc

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

// A PotionKind is a family of three potions.
type PotionKind int

// The kinds of potion.
const (
	Mate     PotionKind = iota // restores HP
	Fluid                      // restores TP
	Fene                       // shortens timed effects
	Atomizer                   // revives
)

// A Potion is used on someone, or fed to a MAG.
type Potion struct {
	Name string
	Kind PotionKind
	Dice int

	id string
}

// Key is what a character's methods know it by: its name or, for homebrew, its ID.
// Key is what a character's methods know it by: its name or, for homebrew, its id.
func (p Potion) Key() string { return cmp.Or(p.id, p.Name) }

var potions = [...]Potion{
	{"Monomate", Mate, 1, ""}, {"Dimate", Mate, 2, ""}, {"Trimate", Mate, 3, ""},
	{"Monofluid", Fluid, 1, ""}, {"Difluid", Fluid, 2, ""}, {"Trifluid", Fluid, 3, ""},
	{"Monofene", Fene, 1, ""}, {"Difene", Fene, 2, ""}, {"Trifene", Fene, 3, ""},
	{"Moon Atomizer", Atomizer, 1, ""}, {"Star Atomizer", Atomizer, 2, ""}, {"Sol Atomizer", Atomizer, 3, ""},
}

var potionRules = [...]struct {
	feeds   Attribute
	summary string
}{
	Mate:     {POW, "Restores %dd HP"},
	Fluid:    {MIND, "Restores %dd TP"},
	Fene:     {DEX, "Shortens timed effects by %dd turns"},
	Atomizer: {DEF, "Revives with %[1]dd HP and %[1]dd TP"},
}

// Potions lists all twelve, kind by kind.
func Potions() []Potion { return slices.Clone(potions[:]) }

// FindPotion returns the potion of that name.
func FindPotion(name string) (Potion, error) {
	for _, potion := range potions {
		if potion.Name == name {
			return potion, nil
		}
	}
	return Potion{}, fmt.Errorf("there is no potion “%.40s”", name)
}

// Summary says what using it does.
func (p Potion) Summary() string { return fmt.Sprintf(potionRules[p.Kind].summary, p.Dice) }

// Feeds is the MAG attribute that it may raise.
func (p Potion) Feeds() Attribute { return potionRules[p.Kind].feeds }

// SetPotions overrides how many of a potion the character holds.
func (c *Character) SetPotions(name string, count int) error {
	potion, err := c.findPotion(name)
	if err = cmp.Or(err, kit.Within(potion.Name, count, 0, MaxPotions)); err != nil {
		return err
	}
	if count == 0 {
		delete(c.Potions, name)
		return nil
	}
	if c.Potions == nil {
		c.Potions = map[string]int{}
	}
	c.Potions[name] = count
	return nil
}

func (c *Character) holds(key string) error {
	if c.Potions[key] == 0 {
		potion, _ := c.findPotion(key)
		return fmt.Errorf("%s has no %.100s", c.Name, cmp.Or(potion.Name, key))
	}
	return nil
}

func spendPotion(held map[string]int, name string) {
	if held[name]--; held[name] == 0 {
		delete(held, name)
	}
}

// A Feeding is what feeding a potion to the MAG might do.
type Feeding struct {
	Attribute Attribute
	// Score is what the attribute would become.
	Score  int
	Chance *big.Rat
	// Changes lists what the point would do to the sheet, such as "ATP 6 → 7". It may be empty.
	Changes []string
}

// Feeding looks ahead to feeding a potion.
func (c *Character) Feeding(potion Potion) Feeding {
	attribute := potion.Feeds()
	score := c.MAG.Score(attribute)
	feeding := Feeding{Attribute: attribute, Score: score + 1, Chance: potion.feedChance(score)}
	if attribute == c.Type.Guild().primary() {
		feeding.Changes = append(feeding.Changes, fmt.Sprintf("level %d → %d", score, score+1))
	}
	for _, stat := range Stats() {
		before, after := c.Type.stat(stat, c.MAG), c.Type.stat(stat, c.MAG.With(attribute, score+1))
		if after != before {
			feeding.Changes = append(feeding.Changes, fmt.Sprintf("%s %d → %d", stat, before, after))
		}
	}
	return feeding
}

// CanFeed says why the character cannot feed the MAG, or nil.
func (c *Character) CanFeed() error {
	if c.has(Cold) {
		return fmt.Errorf("%s is COLD, and cannot move to feed the MAG", c.Name)
	}
	return c.conscious()
}

// Feed spends a potion on the MAG.
func (c *Character) Feed(name string, source *dice.Source) (rules.Report, error) {
	potion, err := c.findPotion(name)
	if err = cmp.Or(err, c.CanFeed(), c.holds(name)); err != nil {
		return rules.Report{}, err
	}
	feeding, before := c.Feeding(potion), c.MAG.Score(potion.Feeds())
	after, working := potion.feed(before, source)
	spendPotion(c.Potions, name)
	c.MAG = c.MAG.With(feeding.Attribute, after)

	report := rules.Report{Tone: kit.Tone(after > before), Steps: []rules.Step{working}}
	if after == before {
		report.Title = fmt.Sprintf("%s's MAG stays at %s %d", c.Name, feeding.Attribute, before)
		return report, nil
	}
	report.Title = fmt.Sprintf("%s's MAG grows to %s %d", c.Name, feeding.Attribute, after)
	if feeding.Changes != nil {
		report.Steps = append(report.Steps, rules.Step{Text: strings.Join(feeding.Changes, ", ")})
	}
	return report, nil
}

func (p Potion) feedChance(score int) *big.Rat { return atLeast(p.Dice, score+1) }

func (p Potion) feed(score int, source *dice.Source) (int, rules.Step) {
	faces := roll(source, p.Dice, "feeding "+p.Name)
	total := dice.Sum(faces)
	if total > score {
		return score + 1, kit.Rolled(faces, "%s: %d beats %s %d", p.Name, total, p.Feeds(), score)
	}
	return score, kit.Rolled(faces, "%s: %d does not beat %s %d", p.Name, total, p.Feeds(), score)
}
