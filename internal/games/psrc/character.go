package psrc

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

const (
	startingScore      = 1
	startingMesetaDice = 3
)

// MaxGear is the most pieces that a character can be given. Two phones' gear together may be more.
const MaxGear = 50

// A Character is a player's explorer.
type Character struct {
	Name string `json:"name"`
	Type Type   `json:"type"`
	MAG  MAG    `json:"mag"`
	Vitals
	Dead       bool           `json:"dead,omitempty"`
	Meseta     int            `json:"meseta"`
	Gear       []Gear         `json:"gear,omitempty"`
	Techniques []string       `json:"techniques,omitempty"`
	Potions    map[string]int `json:"potions,omitempty"`
	// Homebrew holds the techniques of that sort that are known, and the potions that Potions counts by ID.
	// A potion's copy outlasts the last of them, since another phone may have added one meanwhile.
	Homebrew []Homebrew `json:"homebrew,omitempty"`
}

// NewCharacter makes a character with a new MAG, the guild's kit and rolled meseta.
func NewCharacter(name string, kind Type, source *dice.Source) (Character, rules.Report, error) {
	if err := kind.check(); err != nil {
		return Character{}, rules.Report{}, err
	}
	c, outfit := recruit(name, kind, MAG{startingScore, startingScore, startingScore, startingScore}, source)
	return c, rules.Report{Title: fmt.Sprintf("%s joins as a %s", name, kind), Steps: []rules.Step{outfit}}, nil
}

func recruit(name string, kind Type, mag MAG, source *dice.Source) (Character, rules.Step) {
	faces := roll(source, startingMesetaDice, "starting meseta")
	guild := guildRules[kind.Guild()]
	weapon, frame := guild.weapon, StockArmor()[0]
	weapon.Issued, weapon.Equipped, frame.Equipped = true, true, true
	c := Character{
		Name: name, Type: kind, MAG: mag, Meseta: dice.Sum(faces),
		Gear: []Gear{weapon, frame}, Techniques: slices.Clone(guild.techniques),
	}
	c.Heal()
	return c, kit.Rolled(faces, "%d meseta, %s and %s", c.Meseta, weapon.Name(), frame.Name())
}

// Heal is the hospital on Pioneer 2: full HP and TP for anyone alive.
// Timed effects keep their count until the GM clears them.
func (c *Character) Heal() {
	if !c.Dead {
		c.HP, c.TP = c.Type.stat(HP, c.MAG), c.Type.stat(TP, c.MAG)
	}
}

// SetHP overrides HP, within its range. At 0 the character is DOWN, and above 0 alive.
func (c *Character) SetHP(hp int) {
	c.setHP(hp, c.Type.stat(HP, c.MAG))
	c.Dead = c.Dead && c.Down()
}

// SetTP overrides TP, within its range.
func (c *Character) SetTP(tp int) error {
	if c.Down() && tp > 0 {
		return fmt.Errorf("%s is DOWN, and has no TP until revived", c.Name)
	}
	c.TP = min(max(tp, 0), c.Type.stat(TP, c.MAG))
	return nil
}

// SetMAG overrides the MAG. HP and TP stay as they are unless their maximum falls below them.
func (c *Character) SetMAG(mag MAG) error {
	if err := mag.check(); err != nil {
		return err
	}
	c.MAG = mag
	c.HP, c.TP = min(c.HP, c.Type.stat(HP, mag)), min(c.TP, c.Type.stat(TP, mag))
	return nil
}

// Check reports the first impossible value.
func (c *Character) Check() error {
	if err := cmp.Or(c.Type.check(), c.MAG.check()); err != nil {
		return err
	}
	if c.Dead && !c.Down() {
		return errors.New("a dead character has no HP")
	}
	return cmp.Or(
		c.check(c.Type.stat(HP, c.MAG), c.Type.stat(TP, c.MAG)),
		kit.Within("meseta", c.Meseta, 0, MaxMeseta),
		c.checkGear(), checkTechniques(c.Techniques), checkCopies(c.Homebrew, true), c.checkPotions())
}

func (t Type) check() error {
	if t.Guild().Name() == "" || t.Race() == "" {
		return fmt.Errorf("there is no type “%.40s”", t)
	}
	return nil
}

func (c *Character) checkGear() error {
	var worn []GearKind
	for _, gear := range c.Gear {
		if err := gear.check(); err != nil {
			return err
		}
		if !gear.Equipped {
			continue
		}
		if slices.Contains(worn, gear.slot()) {
			return fmt.Errorf("%s is equipped in a place that is already taken", gear.Name())
		}
		worn = append(worn, gear.slot())
	}
	return nil
}

func (c *Character) checkPotions() error {
	for _, name := range slices.Sorted(maps.Keys(c.Potions)) {
		potion, err := c.findPotion(name)
		if err = cmp.Or(err, kit.Within(potion.Name, c.Potions[name], 0, MaxPotions)); err != nil {
			return err
		}
	}
	return nil
}

// alive refuses what the dead cannot do.
func (c *Character) alive() error {
	if c.Dead {
		return fmt.Errorf("%s is dead", c.Name)
	}
	return nil
}
