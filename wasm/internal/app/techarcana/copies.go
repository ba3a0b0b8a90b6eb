package techarcana

import (
	"fmt"
	"slices"
	"strings"

	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// heldEntries lists the entries that a character has copies of.
func heldEntries(c *ta.Character) (keys []save.Key) {
	for _, head := range append(slices.Concat(rowHeads(c)...), &c.Race.Entry) {
		if head.ID != "" && !strings.HasPrefix(head.ID, fixedMark) {
			keys = append(keys, entries.Key(head.ID))
		}
	}
	return keys
}

// copiesOn lists what a sheet holds, as entries.
func copiesOn(c *ta.Character) []entry {
	copies := []entry{{Race: c.Race}}
	for _, rating := range c.Traits {
		copies = append(copies, entry{Trait: rating.Trait})
	}
	for _, weapon := range c.Weapons {
		copies = append(copies, entry{Weapon: weapon})
	}
	for _, power := range c.Powers {
		copies = append(copies, entry{Power: power})
	}
	for _, known := range c.Magic.Spells {
		copies = append(copies, entry{Spell: known.Spell})
	}
	return copies
}

func (e *entry) HeldBy(sheet any) bool {
	c, is := sheet.(*ta.Character)
	return is && slices.ContainsFunc(copiesOn(c), func(held entry) bool { return held.head().ID == e.head().ID })
}

// namesake is whatever else of the entry's sort and name a sheet holds, or nil.
func (e *entry) namesake(c *ta.Character) *entry {
	for _, held := range copiesOn(c) {
		if held.Noun() == e.Noun() && e.Noun() != raceNoun && held.head().ID != e.head().ID && strings.EqualFold(held.head().Name, e.head().Name) {
			return &held
		}
	}
	return nil
}

func (e *entry) FollowedBy(sheet any) bool {
	c, is := sheet.(*ta.Character)
	if !is {
		return false
	}
	expected := *e
	if expected.Race = linkedRace(e.Race); e.Noun() == weaponNoun {
		expected.Weapon = linkedWeapon(c, e.Weapon)
	}
	return slices.Contains(copiesOn(c), expected)
}

// give puts a copy of the entry on a sheet.
func (e *entry) give(tx *ui.Tx, c *ta.Character) error {
	if held := e.namesake(c); held != nil {
		return fmt.Errorf("this sheet already has %s (%s)", held.head().Name, held.Detail())
	}
	defer link(c)
	switch e.Noun() {
	case raceNoun:
		c.SetRace(e.Race)
	case traitNoun:
		c.AddTrait(e.Trait)
	case weaponNoun:
		c.Weapons = append(c.Weapons, e.Weapon)
	case powerNoun:
		c.Powers = append(c.Powers, e.Power)
	default:
		return learn(tx, c, e.Spell)
	}
	return nil
}

func (e *entry) Update(sheet any) {
	c := sheet.(*ta.Character)
	defer link(c)
	id := e.head().ID
	if c.Race.ID == id {
		c.Race = e.Race
	}
	for i := range c.Traits {
		if c.Traits[i].ID == id {
			c.Traits[i].Trait = e.Trait
		}
	}
	for i := range c.Weapons {
		if c.Weapons[i].ID == id {
			c.Weapons[i] = e.Weapon
		}
	}
	for i := range c.Powers {
		if c.Powers[i].ID == id {
			c.Powers[i] = e.Power
		}
	}
	for i := range c.Magic.Spells {
		if c.Magic.Spells[i].ID == id {
			c.Magic.Spells[i].Spell = e.Spell
		}
	}
}

// take removes a character's copy of the entry. A race stays, since everyone needs one.
func (e *entry) take(c *ta.Character) {
	id := e.head().ID
	c.Traits = slices.DeleteFunc(c.Traits, func(rating ta.Rating) bool { return rating.ID == id })
	c.Weapons = slices.DeleteFunc(c.Weapons, func(weapon ta.Weapon) bool { return weapon.ID == id })
	c.Powers = slices.DeleteFunc(c.Powers, func(power ta.Power) bool { return power.ID == id })
	c.Magic.Spells = slices.DeleteFunc(c.Magic.Spells, func(spell ta.KnownSpell) bool { return spell.ID == id })
}
