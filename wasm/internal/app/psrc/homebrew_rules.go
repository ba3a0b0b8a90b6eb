package psrc

import (
	"cmp"
	"errors"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	brewrules "github.com/tableside/tableside/internal/games/psrc/homebrew"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A keyedPotion has what a character's methods know it by: its name or, for homebrew, its id.
type keyedPotion struct {
	psrc.Potion
	key string
}

// A keyedTechnique is to a technique what a keyedPotion is to a potion.
type keyedTechnique struct {
	psrc.Technique
	key string
}

// heldPotions lists those of which a character has any: the book's, and then homebrew.
func heldPotions(c *psrc.Character) (held []keyedPotion) {
	for _, action := range c.Fighter(nil).Actions() {
		if action.Potion != nil {
			held = append(held, keyedPotion{*action.Potion, action.ID})
		}
	}
	return held
}

func knownTechniques(f *psrc.Fighter) (known []keyedTechnique) {
	for _, action := range f.Actions() {
		if action.Technique != nil {
			known = append(known, keyedTechnique{*action.Technique, action.ID})
		}
	}
	return known
}

func labelOf(h psrc.Homebrew) string { return h.Name + brewrules.Mark }

func nounOf(h psrc.Homebrew) string {
	switch psrc.GearKind(h.Like) {
	case psrc.Blade, psrc.Gun, psrc.Wand:
		return weaponNoun
	case psrc.Frame, psrc.Barrier:
		return armourNoun
	}
	if _, err := psrc.FindPotion(h.Like); err == nil {
		return potionNoun
	}
	return techniqueNoun
}

func asGear(h psrc.Homebrew) (gear psrc.Gear, is bool) {
	noun := nounOf(h)
	return psrc.Gear{Kind: psrc.GearKind(h.Like), Homebrew: h}, noun == weaponNoun || noun == armourNoun
}

func asPotion(h psrc.Homebrew) (potion keyedPotion, is bool) {
	for _, held := range heldPotions(holderOf(h)) {
		potion, is = keyedPotion{held.Potion, h.ID}, true
	}
	return potion, is
}

func asTechnique(h psrc.Homebrew) (technique keyedTechnique, is bool) {
	for _, known := range knownTechniques(holderOf(h).Fighter(nil)) {
		technique, is = keyedTechnique{known.Technique, h.ID}, true
	}
	return technique, is
}

// holderOf is a stand-in who has nothing but that potion or technique, since the rules read homebrew only on a sheet.
func holderOf(h psrc.Homebrew) *psrc.Character {
	h.ID = "held" // An entry has no id in its own record.
	holder := &psrc.Character{Name: "Holder", Type: psrc.Types()[0], Homebrew: []psrc.Homebrew{h}}
	if nounOf(h) == potionNoun {
		holder.Potions = map[string]int{h.ID: 1}
	}
	return holder
}

func (b *brew) Check() error {
	var err error
	if gear, is := asGear(b.Homebrew); is {
		err = (&psrc.Character{Type: psrc.Types()[0]}).AddGear(gear)
	} else {
		err = holderOf(b.Homebrew).Check()
	}
	if fault := (*brewrules.Fault)(nil); errors.As(err, &fault) {
		return fault.Err
	}
	return cmp.Or(err, save.CheckName(b.Name))
}

// addHomebrew gives the character a piece of gear, one potion or a technique, for nothing.
func (c *character) addHomebrew(h psrc.Homebrew) error {
	if gear, is := asGear(h); is {
		return c.AddGear(gear)
	}
	c.Homebrew = brewrules.Keep(c.Homebrew, h, c.Potions, func(held psrc.Homebrew) (string, bool) { return held.ID, nounOf(held) == potionNoun })
	if nounOf(h) == potionNoun {
		return c.SetPotions(h.ID, c.Potions[h.ID]+1)
	}
	return nil
}

// learnHomebrew pays for a technique, at the price that the book sets by its TP.
func (c *character) learnHomebrew(h psrc.Homebrew) (rules.Report, error) {
	technique, _ := asTechnique(h)
	if err := brewrules.CanLearn(c.Name, technique.Name, c.Dead, c.Knows(h.ID), c.Lacks(technique.Technique)); err != nil {
		return rules.Report{}, err
	}
	receipt, err := c.AddMeseta(-technique.Price(c.Type.Guild()))
	receipt.Title = c.Name + " learns " + technique.Name
	return receipt, cmp.Or(err, c.addHomebrew(h))
}
