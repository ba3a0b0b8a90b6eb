package records

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/homebrew"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// HomebrewAddress is that of the list of homebrew.
const HomebrewAddress = "#/psrc/homebrew"

// The nouns of the sorts of homebrew.
const (
	WeaponNoun    = "weapon"
	ArmourNoun    = "frame or barrier"
	PotionNoun    = "potion"
	TechniqueNoun = "technique"
)

// A Brew is a piece of homebrew, as an entry of the library.
type Brew struct{ psrc.Homebrew }

// Brews is the kind of record that holds a piece of homebrew.
var Brews = &save.Kind[Brew]{
	Name: "psrc.homebrew", Noun: "piece of homebrew", Screen: HomebrewAddress + "?at=", Bin: true,
	Title:   func(b *Brew) *string { return &b.Name },
	Summary: func(b *Brew) string { return widget.Facts(words.Capital(b.Noun()), b.Detail()) },
	Facts:   (*Brew).facts,
	Merge:   declareHomebrew(merge.Fields{}, ""),
	Mend:    func(b *Brew, _ []*Brew) { MendHomebrew(&b.Homebrew) },
	Check:   (*Brew).Check,
}

// Library keeps the copies of homebrew in line with their originals.
var Library = &homebrew.Library[Brew, *Brew]{Kind: Brews, Name: "your homebrew", Drafts: &ui.Local[Brew]{Name: "homebrew"}}

// declareHomebrew names the parts of the homebrew that lies under each of some paths.
func declareHomebrew(fields merge.Fields, paths ...string) merge.Fields {
	for _, path := range paths {
		fields[path+"name"], fields[path+"like"] = merge.Field{Label: "The name of some homebrew"}, merge.Field{Label: "effect"}
		fields[path+"needs"], fields[path+"tp"] = merge.Field{Label: "score needed"}, merge.Field{Label: "TP cost"}
	}
	return fields
}

// MendHomebrew holds its dice to what its effect allows.
func MendHomebrew(h *psrc.Homebrew) {
	if most := h.MostDice(); most > 0 && h.Like != "" {
		h.Dice = min(max(h.Dice, 1), most)
	}
}

// Identity gives the library the id and name to change.
func (b *Brew) Identity() (id, name *string) { return &b.ID, &b.Name }

// Check refuses homebrew that the rules cannot use, or that has a bad name.
func (b *Brew) Check() error { return cmp.Or(b.Homebrew.Check(), save.CheckName(b.Name)) }

// Noun says what sort of thing it is.
func (b *Brew) Noun() string {
	_, isPotion := b.Potion()
	switch gear, isGear := b.Gear(); {
	case isGear && gear.IsWeapon():
		return WeaponNoun
	case isGear:
		return ArmourNoun
	case isPotion:
		return PotionNoun
	}
	return TechniqueNoun
}

// Detail is its line in a list.
func (b *Brew) Detail() string {
	if potion, is := b.Potion(); is {
		return describePotion(potion)
	}
	if technique, is := b.Technique(); is {
		return fmt.Sprintf("%s · needs MST %d", DescribeTechnique(technique), technique.MST)
	}
	gear, _ := b.Gear()
	needs, price := "", "not for sale"
	if stat, score := gear.Needs(); score > 0 {
		needs = fmt.Sprintf("needs %s %d", stat, score)
	}
	if b.Price > 0 {
		price = Meseta(b.Price)
	}
	return widget.Facts(words.Capital(b.Like), gear.Summary(), needs, price)
}

// facts has a line for each number, so that a change to one is told as just that.
func (b *Brew) facts() (facts []save.Fact) {
	add := func(label, text string, has bool) {
		if has {
			facts = append(facts, save.Fact{Label: label, Text: text})
		}
	}
	add("Works like", words.Capital(b.Like), true)
	add("Dice", fmt.Sprint(b.Dice, "d"), b.Dice > 0)
	add("Element", b.Element.String(), b.Noun() == WeaponNoun || b.Like == "Zonde")
	add("Score needed", fmt.Sprint(b.Needs), b.Needs > 0)
	add("TP cost", fmt.Sprint(b.TP), b.TP > 0)
	add("Targets", fmt.Sprint(b.Targets), b.Targets > 0)
	for _, element := range psrc.Elements() {
		add(element.Resistance(), fmt.Sprint(b.Resistances[element]), b.Noun() == ArmourNoun)
	}
	add("Price", Meseta(b.Price), b.Price > 0)
	return facts
}

// lootOf is the drops of a mission or a fight, and nil for any other record's value.
func lootOf(holder any) *Loot {
	switch holder := holder.(type) {
	case *MissionRecord:
		return &holder.Loot
	case *FightRecord:
		return &holder.Loot
	}
	return nil
}

// copiesOn points to the homebrew that a character or a monster has, or that waits among some drops.
func copiesOn(sheet any) (copies []*psrc.Homebrew) {
	if l := lootOf(sheet); l != nil {
		for i, h := range l.Homebrew {
			if slices.Contains(l.Drops, h.Label()) {
				copies = append(copies, &l.Homebrew[i])
			}
		}
	}
	switch holder := sheet.(type) {
	case *psrc.Monster:
		for i := range holder.Homebrew {
			copies = append(copies, &holder.Homebrew[i])
		}
	case *CharacterRecord:
		for i, gear := range holder.Gear {
			if gear.Homebrew.Like != "" {
				copies = append(copies, &holder.Gear[i].Homebrew)
			}
		}
		for i, h := range holder.Homebrew {
			if _, isPotion := h.Potion(); !isPotion || holder.Potions[h.ID] > 0 {
				copies = append(copies, &holder.Homebrew[i])
			}
		}
	}
	return copies
}

// heldBrews lists the entries that a character or a monster has copies of.
func heldBrews(sheet any) (keys []save.Key) {
	for _, h := range copiesOn(sheet) {
		keys = append(keys, Brews.Key(h.ID))
	}
	return keys
}

func checkCopies(sheet any) error {
	for _, h := range copiesOn(sheet) {
		if err := save.CheckName(h.Name); err != nil {
			return fmt.Errorf("for some homebrew, %w", err)
		}
	}
	return nil
}

// HeldBy reports whether a record has a copy of it.
func (b *Brew) HeldBy(sheet any) bool { return slices.Contains(heldBrews(sheet), Brews.Key(b.ID)) }

// FollowedBy reports whether a record has a copy that is still the same as it.
func (b *Brew) FollowedBy(sheet any) (follows bool) {
	for _, h := range copiesOn(sheet) {
		follows = follows || *h == b.Homebrew
	}
	return follows
}

// Update brings a record's copies of it up to date.
func (b *Brew) Update(sheet any) {
	for _, h := range copiesOn(sheet) {
		if l := lootOf(sheet); h.ID == b.ID && l != nil {
			l.replace(h, b.Homebrew)
		} else if h.ID == b.ID {
			*h = b.Homebrew
		}
	}
	if c, is := sheet.(*CharacterRecord); is {
		c.HoldToRules()
	}
}

// CopyOf finds the character's copy of a homebrew potion or technique.
func (c *CharacterRecord) CopyOf(id string) (found psrc.Homebrew) {
	for _, h := range c.Homebrew {
		if h.ID == id {
			found = h
		}
	}
	return found
}

// describeCopy is empty for a potion or technique from the book.
func (c *CharacterRecord) describeCopy(id string) string {
	if b := (Brew{c.CopyOf(id)}); b.Like != "" {
		return b.Detail()
	}
	return ""
}

// DescribeTechnique gives a technique's cost and effect in a line.
func DescribeTechnique(technique psrc.Technique) string {
	if technique.Targets > 1 {
		return fmt.Sprintf("%d TP · %d targets · %s", technique.TP, technique.Targets, technique.Summary())
	}
	return fmt.Sprintf("%d TP · %s", technique.TP, technique.Summary())
}
