package psrc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/internal/games/psrc/homebrew"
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

func (h Homebrew) label() string { return h.Name + homebrew.Mark }

// gear returns it as a weapon or armour, if it is one.
func (h Homebrew) gear() (Gear, bool) {
	gear := Gear{Kind: GearKind(h.Like), Homebrew: h}
	_, weapon := weaponRules[gear.Kind]
	return gear, weapon || !gear.IsWeapon()
}

// potion returns it as a potion, if it is one.
func (h Homebrew) potion() (Potion, bool) {
	for _, like := range potions {
		if like.Name == h.Like {
			return Potion{Name: h.label(), Kind: like.Kind, Dice: h.Dice, id: h.ID}, true
		}
	}
	return Potion{}, false
}

// technique returns it as a technique, if it is one.
func (h Homebrew) technique() (Technique, bool) {
	for _, t := range techniques {
		if t.Name != h.Like {
			continue
		}
		t.id, t.Name, t.TP, t.MST, t.Needs, t.dice = h.ID, h.label(), h.TP, h.Needs, "", h.Dice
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

// check reports the first impossible value.
func (h Homebrew) check() error {
	gear, isGear := h.gear()
	_, isPotion := h.potion()
	technique, isTechnique := h.technique()
	err := cmp.Or(h.Element.check(), h.Resistances.check(), kit.Within("the score needed", h.Needs, 0, MaxScore), kit.Within("the price", h.Price, 0, MaxMeseta))
	if most := homebrew.MostDice(h.Like, MaxDice); most > 0 {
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
		return cmp.Or(err, kit.Within("the TP cost", h.TP, 1, MaxScore), kit.Within("the number of targets", technique.Targets, 1, homebrew.MaxTargets))
	}
	return err
}

// checkCopies checks the homebrew that a character or monster holds apart from gear.
func checkCopies(copies []Homebrew, potionsToo bool) error {
	for i, h := range copies {
		if err := h.check(); err != nil {
			return &homebrew.Fault{Name: h.Name, Err: err}
		}
		_, isPotion := h.potion()
		_, isTechnique := h.technique()
		// An ID must not be taken for the book's name of something, or for an attack.
		taken := Homebrew{Like: h.ID}
		_, potionName := taken.potion()
		_, techniqueName := taken.technique()
		switch {
		case !isTechnique && (!isPotion || !potionsToo):
			return fmt.Errorf("%.100s cannot be held as a technique", h.label())
		case h.ID == "" || potionName || techniqueName || strings.HasPrefix(h.ID, attackID) || copyIndex(copies, h.ID) < i:
			return fmt.Errorf("%.100s needs an id of its own", h.label())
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
		if technique, is := h.technique(); is {
			known = append(known, technique)
		}
	}
	return known
}

// heldPotions lists those of which the character has any: the book's, and then homebrew.
func (c *Character) heldPotions() (held []Potion) {
	for _, potion := range potions {
		if c.Potions[potion.Name] > 0 {
			held = append(held, potion)
		}
	}
	for _, h := range c.Homebrew {
		if potion, is := h.potion(); is && c.Potions[h.ID] > 0 {
			held = append(held, potion)
		}
	}
	return held
}

func (c *Character) findPotion(key string) (Potion, error) {
	if at := copyIndex(c.Homebrew, key); at >= 0 {
		if potion, is := c.Homebrew[at].potion(); is {
			return potion, nil
		}
	}
	return FindPotion(key)
}

// addPotion gives the character one of a homebrew potion. One who has some already keeps their own copy.
func (c *Character) addPotion(h Homebrew) error {
	copies := homebrew.Keep(c.Homebrew, h, c.Potions, func(held Homebrew) (string, bool) {
		_, is := held.potion()
		return held.ID, is
	})
	if err := checkCopies(copies, true); err != nil {
		return err
	}
	c.Homebrew = copies
	return c.SetPotions(h.ID, c.Potions[h.ID]+1)
}
