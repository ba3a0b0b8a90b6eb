package psrc

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// A GearKind is a family of weapons or of armour.
type GearKind string

// The kinds of gear.
const (
	Blade   GearKind = "blade"
	Gun     GearKind = "gun"
	Wand    GearKind = "wand"
	Frame   GearKind = "frame"
	Barrier GearKind = "barrier"
)

const (
	armorPointPrice = 1000
	resalePercent   = 10
)

// weaponRanks is indexed by rank less one. A weapon's rank is also its dice.
var weaponRanks = [...]struct{ needs, price int }{{1, 1000}, {6, 4000}, {12, 8000}}

var weaponRules = map[GearKind]struct {
	names [len(weaponRanks)]string
	stat  Stat // what the weapon needs
	adds  bool // whether that stat adds to its damage
}{
	Blade: {[...]string{"Blade", "Saber", "Sword"}, ATP, true},
	Gun:   {[...]string{"Gun", "Carbine", "Rifle"}, ATA, false},
	Wand:  {[...]string{"Wand", "Cane", "Rod"}, MST, true},
}

var armorRules = map[GearKind]struct {
	names [3]string
	arm   [3]int
}{
	Frame:   {[...]string{"Frame", "Diframe", "Triframe"}, [...]int{1, 4, 8}},
	Barrier: {[...]string{"Barrier", "Dibarrier", "Tribarrier"}, [...]int{1, 2, 4}},
}

// Gear is a weapon, which has a Rank, or armour, which has Resistances.
type Gear struct {
	// ID tells it from the rest of a character's gear. The rules do not need one.
	ID   string   `json:"id,omitempty"`
	Kind GearKind `json:"kind"`
	Rank int      `json:"rank,omitempty"`
	// Element is Physical for all but a wand.
	Element     Element     `json:"element,omitempty"`
	Resistances Resistances `json:"resistances,omitzero"`
	Equipped    bool        `json:"equipped,omitempty"`
	// Issued marks a starting weapon, which its first owner may always use.
	Issued bool `json:"issued,omitempty"`
	// Homebrew, if set, stands in for Rank, Element and Resistances.
	Homebrew Homebrew `json:"homebrew,omitzero"`
}

func (g Gear) isHomebrew() bool { return g.Homebrew.Like != "" }

// attack is what a weapon rolls.
func (g Gear) attack() Attack {
	if g.isHomebrew() {
		return Attack{Name: g.Name(), Dice: g.Homebrew.Dice, Element: g.Homebrew.Element}
	}
	return Attack{Name: g.Name(), Dice: g.Rank, Element: g.Element}
}

// points is what armour gives.
func (g Gear) points() Resistances {
	if g.isHomebrew() {
		return g.Homebrew.Resistances
	}
	return g.Resistances
}

// Weapons lists the nine weapons, with wands of the given element.
func Weapons(element Element) []Gear {
	var stock []Gear
	for _, weapon := range []Gear{{Kind: Blade}, {Kind: Gun}, {Kind: Wand, Element: element}} {
		for i := range weaponRanks {
			weapon.Rank = i + 1
			stock = append(stock, weapon)
		}
	}
	return stock
}

// StockArmor lists the three frames and three barriers that have names.
func StockArmor() []Gear {
	var stock []Gear
	for _, kind := range []GearKind{Frame, Barrier} {
		for _, arm := range armorRules[kind].arm {
			stock = append(stock, Gear{Kind: kind, Resistances: Resistances{Physical: arm}})
		}
	}
	return stock
}

// IsWeapon tells a weapon from armour.
func (g Gear) IsWeapon() bool { return g.Kind != Frame && g.Kind != Barrier }

// Name is what the shop calls it.
func (g Gear) Name() string {
	if g.isHomebrew() {
		return g.Homebrew.Label()
	}
	if g.IsWeapon() {
		power := "Energy"
		if g.Element != Physical {
			power = g.Element.String()
		}
		return power + " " + weaponRules[g.Kind].names[g.Rank-1]
	}
	for i, arm := range armorRules[g.Kind].arm {
		if g.Resistances == (Resistances{Physical: arm}) {
			return armorRules[g.Kind].names[i]
		}
	}
	return "Custom " + string(g.Kind)
}

// Summary gives a weapon's damage, as in "2d + ATP", or armour's points, as in "ARM 4, EFR 1".
func (g Gear) Summary() string {
	if rule, weapon := weaponRules[g.Kind]; weapon {
		text := fmt.Sprintf("%dd", cmp.Or(g.Homebrew.Dice, g.Rank))
		if rule.adds {
			text += " + " + rule.stat.String()
		}
		// The name of one of the book's gives its element.
		if element := g.Homebrew.Element; element != Physical {
			text += ", " + element.String()
		}
		return text
	}
	return cmp.Or(strings.Join(g.points().list(), ", "), "no points")
}

// Needs is the attribute that it takes to equip a weapon. Armour needs a score of 0.
func (g Gear) Needs() (stat Stat, score int) {
	if !g.IsWeapon() {
		return ATP, 0
	}
	if g.isHomebrew() {
		return weaponRules[g.Kind].stat, g.Homebrew.Needs
	}
	return weaponRules[g.Kind].stat, weaponRanks[g.Rank-1].needs
}

// Price is what the shop asks, in meseta.
func (g Gear) Price() int {
	if g.isHomebrew() {
		return g.Homebrew.Price
	}
	if g.IsWeapon() {
		return weaponRanks[g.Rank-1].price
	}
	points := 0
	for _, n := range g.Resistances {
		points += n
	}
	return points * armorPointPrice
}

// Resale is what the shop pays for it.
func (g Gear) Resale() int { return g.Price() * resalePercent / 100 }

// slot is the place where it is worn. All weapons share one.
func (g Gear) slot() GearKind {
	if g.IsWeapon() {
		return Blade
	}
	return g.Kind
}

// maxARM is the most ARM that counts on this armour.
func (g Gear) maxARM(house rules.HouseRules) int {
	if house.Option(armorCapRule) == "printed" {
		return armorRules[g.Kind].arm[2]
	}
	return MaxScore
}

func (g Gear) check() error {
	if g.Homebrew != (Homebrew{}) {
		if _, is := g.Homebrew.Gear(); !is || g.Homebrew.Like != string(g.Kind) {
			return fmt.Errorf("%.100s is not a %.40s", g.Homebrew.Label(), g.Kind)
		}
		return g.Homebrew.Check()
	}
	if !g.IsWeapon() {
		return g.Resistances.check()
	}
	if _, known := weaponRules[g.Kind]; !known {
		return fmt.Errorf("there is no kind of gear “%.40s”", g.Kind)
	}
	if (g.Kind == Wand) == (g.Element == Physical) {
		return errors.New("a wand, cane or rod has an element, and no other weapon does")
	}
	return cmp.Or(g.Element.check(), kit.Within("a weapon's rank", g.Rank, 1, len(weaponRanks)))
}

// InPlaceOf returns what the character would take off to equip some gear, if anything.
func (c *Character) InPlaceOf(gear Gear) (Gear, bool) {
	for _, worn := range c.Gear {
		if worn.Equipped && worn.slot() == gear.slot() && !gear.Equipped {
			return worn, true
		}
	}
	return Gear{}, false
}

// Resistance explains what the worn frame and barrier give against an element.
func (c *Character) Resistance(element Element, house rules.HouseRules) rules.Number {
	var parts []rules.Part
	for _, gear := range c.Gear {
		points := gear.points()[element]
		if !gear.Equipped || gear.IsWeapon() || points == 0 {
			continue
		}
		parts = append(parts, rules.Part{Label: gear.Name(), Value: points})
		if most := gear.maxARM(house); element == Physical && points > most {
			parts = append(parts, rules.Part{Label: "over the house rule's cap", Value: most - points})
		}
	}
	number := rules.Total(element.Resistance(), "psrc/equipment#armor", parts...)
	number.Purpose = "Protection from armour: taken off " + strings.ToLower(element.String()) + " damage to you."
	return number
}
