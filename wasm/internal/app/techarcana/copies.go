package techarcana

import (
	"slices"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// heldEntries lists the entries that a character has copies of.
func heldEntries(c *ta.Character) (keys []save.Key) {
	hold := func(head ta.Entry) {
		if head.ID != "" {
			keys = append(keys, entries.Key(head.ID))
		}
	}
	hold(c.Race.Entry)
	for _, rating := range c.Traits {
		hold(rating.Entry)
	}
	for _, weapon := range c.Weapons {
		hold(weapon.Entry)
	}
	for _, power := range c.Powers {
		hold(power.Entry)
	}
	for _, spell := range c.Magic.Spells {
		hold(spell.Entry)
	}
	return keys
}

func (e *entry) heldBy(c *ta.Character) bool {
	return slices.Contains(heldEntries(c), entries.Key(e.head().ID))
}

// give puts a copy of the entry on a sheet.
func (e *entry) give(tx *ui.Tx, c *ta.Character) error {
	switch e.noun() {
	case raceNoun:
		c.SetRace(e.Race)
	case traitNoun:
		c.AddTrait(e.Trait)
		return c.Rating(e.Trait.Name).Check()
	case weaponNoun:
		c.Weapons = append(c.Weapons, e.Weapon)
	case powerNoun:
		c.Powers = append(c.Powers, e.Power)
	default:
		return learn(tx, c, e.Spell)
	}
	return nil
}

// update replaces a character's copy of the entry, if they have one.
func (e *entry) update(c *ta.Character) {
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
