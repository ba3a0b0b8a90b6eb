package psrc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// HomebrewMark follows the name of anything that is a group's own, wherever it shows.
const HomebrewMark = " (homebrew)"

// The most homebrew potions and techniques that one sheet is given, and the most targets of a technique.
const (
	MaxCopies  = 100
	MaxTargets = 6
)

// Homebrew is a group's own weapon, armour, potion or technique. It has the effect of one in the book, with other numbers.
// Whoever has one holds a copy.
type Homebrew struct {
	// ID is the same in every copy, and stands wherever a method takes the name of a potion or technique.
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
	// Like is a GearKind, or the name of one of the book's potions or techniques. Numbers that it does not use are ignored.
	Like string `json:"like"`
	Dice int    `json:"dice,omitempty"`
	// Element is that of a weapon, or of a technique that only does damage.
	Element     Element     `json:"element,omitempty"`
	Resistances Resistances `json:"resistances,omitzero"`
	// Needs is the score that it takes to equip a weapon, or the MST to learn a technique.
	Needs int `json:"needs,omitempty"`
	// Price is that of gear. At 0 the shop does not sell it.
	Price int `json:"price,omitempty"`
	TP    int `json:"tp,omitempty"`
	// Targets counts for a technique that takes an attack roll.
	Targets int `json:"targets,omitempty"`
}

// Label is its name as it shows.
func (h Homebrew) Label() string { return h.Name + HomebrewMark }

// Gear returns it as a weapon or armour, if it is one.
func (h Homebrew) Gear() (Gear, bool) {
	gear := Gear{Kind: GearKind(h.Like), Homebrew: h}
	_, weapon := weaponRules[gear.Kind]
	return gear, weapon || !gear.IsWeapon()
}

// Potion returns it as a potion, if it is one.
func (h Homebrew) Potion() (Potion, bool) {
	for _, like := range potions {
		if like.Name == h.Like {
			return Potion{Name: h.Label(), Kind: like.Kind, Dice: h.Dice, id: h.ID}, true
		}
	}
	return Potion{}, false
}

// Technique returns it as a technique, if it is one.
func (h Homebrew) Technique() (Technique, bool) {
	for _, t := range techniques {
		if t.Name != h.Like {
			continue
		}
		t.id, t.Name, t.TP, t.MST, t.Needs, t.dice = h.ID, h.Label(), h.TP, h.Needs, "", h.Dice
		if t.hostile() {
			t.Targets = h.Targets
		}
		if t.does == damages {
			t.Element = h.Element
		}
		return t, true
	}
	return Technique{}, false
}

// MostDice is the limit on its dice, or 0 if it rolls none.
func (h Homebrew) MostDice() int {
	switch h.Like {
	case string(Frame), string(Barrier), "Deband", "Shifta", "Anti":
		return 0
	case "Foie", "Gifoie", "Rafoie":
		return MaxDice / 2 // A lock-on doubles them.
	}
	return MaxDice
}

// Check reports the first impossible value.
func (h Homebrew) Check() error {
	gear, isGear := h.Gear()
	_, isPotion := h.Potion()
	technique, isTechnique := h.Technique()
	err := cmp.Or(h.Element.check(), h.Resistances.check(), kit.Within("the score needed", h.Needs, 0, MaxScore), kit.Within("the price", h.Price, 0, MaxMeseta))
	if most := h.MostDice(); most > 0 {
		err = cmp.Or(err, kit.Within("the number of dice", h.Dice, 1, most))
	}
	switch {
	case strings.TrimSpace(h.Name) == "":
		return errors.New("homebrew needs a name")
	case !isGear && !isPotion && !isTechnique:
		return fmt.Errorf("the book has no gear, potion or technique “%.40s” for homebrew to be like", h.Like)
	case isGear && !gear.IsWeapon() && h.Resistances == Resistances{}:
		return errNoPoints
	case isTechnique && technique.does == damages && h.Element == Physical:
		return errors.New("a technique that does damage needs an element")
	case isTechnique:
		return cmp.Or(err, kit.Within("the TP cost", h.TP, 1, MaxScore), kit.Within("the number of targets", technique.Targets, 1, MaxTargets))
	}
	return err
}

// checkCopies checks the homebrew that a character or monster holds apart from gear.
func checkCopies(copies []Homebrew, potionsToo bool) error {
	for i, h := range copies {
		if err := h.Check(); err != nil {
			return fmt.Errorf("for %.100s, %w", h.Label(), err)
		}
		_, isPotion := h.Potion()
		_, isTechnique := h.Technique()
		// An ID must not be taken for the book's name of something, or for an attack.
		taken := Homebrew{Like: h.ID}
		_, potionName := taken.Potion()
		_, techniqueName := taken.Technique()
		switch {
		case !isTechnique && (!isPotion || !potionsToo):
			return fmt.Errorf("%.100s cannot be held as a technique", h.Label())
		case h.ID == "" || potionName || techniqueName || strings.HasPrefix(h.ID, attackID) || copyIndex(copies, h.ID) < i:
			return fmt.Errorf("%.100s needs an id of its own", h.Label())
		}
	}
	return nil
}

func copyIndex(copies []Homebrew, id string) int {
	return slices.IndexFunc(copies, func(h Homebrew) bool { return h.ID == id })
}

// knownTechniques lists the book's techniques that are named, and then the homebrew ones.
func knownTechniques(names []string, copies []Homebrew) (known []Technique) {
	for _, technique := range techniques {
		if slices.Contains(names, technique.Name) {
			known = append(known, technique)
		}
	}
	for _, h := range copies {
		if technique, is := h.Technique(); is {
			known = append(known, technique)
		}
	}
	return known
}

// HeldPotions lists those of which the character has any: the book's, and then homebrew.
func (c *Character) HeldPotions() (held []Potion) {
	for _, potion := range potions {
		if c.Potions[potion.Name] > 0 {
			held = append(held, potion)
		}
	}
	for _, h := range c.Homebrew {
		if potion, is := h.Potion(); is && c.Potions[h.ID] > 0 {
			held = append(held, potion)
		}
	}
	return held
}

func (c *Character) findPotion(key string) (Potion, error) {
	if at := copyIndex(c.Homebrew, key); at >= 0 {
		if potion, is := c.Homebrew[at].Potion(); is {
			return potion, nil
		}
	}
	return FindPotion(key)
}

// AddHomebrew gives the character a piece of gear, one potion or a technique, for nothing. One who has it already keeps their own copy.
func (c *Character) AddHomebrew(h Homebrew) error {
	if gear, is := h.Gear(); is {
		return c.AddGear(gear)
	}
	// The copy of a potion that has run out gives way, to a new one of it or when there is no room.
	copies := slices.DeleteFunc(slices.Clone(c.Homebrew), func(held Homebrew) bool {
		_, isPotion := held.Potion()
		return isPotion && c.Potions[held.ID] == 0 && (held.ID == h.ID || len(c.Homebrew) >= MaxCopies)
	})
	if copyIndex(copies, h.ID) < 0 {
		copies = append(copies, h)
	}
	if err := checkCopies(copies, true); err != nil {
		return err
	}
	c.Homebrew = copies
	if _, isPotion := h.Potion(); isPotion {
		return c.SetPotions(h.ID, c.Potions[h.ID]+1)
	}
	return nil
}

// LearnHomebrew pays for a technique, at the price that the book sets by its TP.
func (c *Character) LearnHomebrew(h Homebrew) (rules.Report, error) {
	technique, _ := h.Technique()
	if err := c.canLearn(technique); err != nil {
		return rules.Report{}, err
	}
	receipt, err := c.AddMeseta(-technique.Price(c.Type.Guild()))
	if receipt.Title = c.Name + " learns " + technique.Name; err != nil {
		return receipt, err
	}
	return receipt, c.AddHomebrew(h)
}

// KnownTechniques lists the book's techniques that the character knows, and then the homebrew ones.
func (c *Character) KnownTechniques() []Technique { return knownTechniques(c.Techniques, c.Homebrew) }
