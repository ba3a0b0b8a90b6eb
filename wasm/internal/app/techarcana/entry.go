package techarcana

import (
	"errors"
	"fmt"
	"strings"

	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// An entry is one thing that a player typed in from their own book. Only one of its fields is set.
// A character holds a copy of that, which follows every edit and outlasts a deletion.
type entry struct {
	Race   ta.Race   `json:"race,omitzero"`
	Trait  ta.Trait  `json:"trait,omitzero"`
	Weapon ta.Weapon `json:"weapon,omitzero"`
	Power  ta.Power  `json:"power,omitzero"`
	Spell  ta.Spell  `json:"spell,omitzero"`
}

// The nouns of the sorts of entry.
const (
	raceNoun   = "race"
	traitNoun  = "trait"
	weaponNoun = "weapon"
	powerNoun  = "power"
	spellNoun  = "spell"
)

var entries = &save.Kind[entry]{
	Name: "techarcana.entry", Noun: "book entry", Screen: entriesScreen + "?at=", Bin: true,
	Title:   func(e *entry) *string { return &e.head().Name },
	Summary: func(e *entry) string { return ui.Facts(label(e.noun()), e.detail()) },
	Check:   (*entry).check,
}

func (e *entry) noun() string {
	switch {
	case e.Race != ta.Race{}:
		return raceNoun
	case e.Trait != ta.Trait{}:
		return traitNoun
	case e.Weapon != ta.Weapon{}:
		return weaponNoun
	case e.Power != ta.Power{}:
		return powerNoun
	default:
		return spellNoun
	}
}

// head points to the entry's id and name.
func (e *entry) head() *ta.Entry {
	switch e.noun() {
	case raceNoun:
		return &e.Race.Entry
	case traitNoun:
		return &e.Trait.Entry
	case weaponNoun:
		return &e.Weapon.Entry
	case powerNoun:
		return &e.Power.Entry
	default:
		return &e.Spell.Entry
	}
}

func (e *entry) detail() string {
	switch e.noun() {
	case raceNoun:
		return raceDetail(e.Race, e.Race.Bonus)
	case traitNoun:
		return label(e.Trait.Group) + " " + label(e.Trait.Kind)
	case weaponNoun:
		return weaponDetail(&e.Weapon)
	case powerNoun:
		return e.Power.Summary()
	default:
		return spellDetail(&e.Spell)
	}
}

func (e *entry) check() (err error) {
	var alone entry
	switch e.noun() {
	case raceNoun:
		alone.Race, err = e.Race, e.Race.Check()
	case traitNoun:
		alone.Trait, err = e.Trait, e.Trait.Check()
	case weaponNoun:
		alone.Weapon, err = e.Weapon, e.Weapon.Check()
	case powerNoun:
		alone.Power, err = e.Power, e.Power.Check()
	default:
		alone.Spell, err = e.Spell, e.Spell.Check()
	}
	if alone != *e {
		return errors.New("an entry holds one race, trait, weapon, power or spell, and this has several")
	}
	return err
}

// entriesOf returns copies of the entries of one sort, each with its id.
func entriesOf(r save.Reader, noun string) (list []entry) {
	for _, record := range entries.All(r) {
		if e := *record.Value; e.noun() == noun {
			e.head().ID = record.ID
			list = append(list, e)
		}
	}
	return list
}

// nameTaken lets an entry keep a name that it already shares, as after an import from another phone.
func (e *entry) nameTaken(r save.Reader) (taken bool) {
	for _, other := range entriesOf(r, e.noun()) {
		if strings.EqualFold(other.head().Name, e.head().Name) {
			if other.head().ID == e.head().ID {
				return false
			}
			taken = true
		}
	}
	return taken
}

// store saves the entry, and updates every character's copy. A new one gets its id.
func (e *entry) store(tx *ui.Tx) error {
	head, record := e.head(), *e
	if e.nameTaken(tx) {
		return fmt.Errorf("your entries already have a %s named “%s”; use that one, or another name", e.noun(), head.Name)
	}
	record.head().ID = ""
	if head.ID == "" {
		head.ID = entries.Add(tx, record)
		return nil
	}
	if old, kept := entries.Get(tx, head.ID); kept {
		if err := renameInWeapons(tx, old.Trait.Name, e.Trait.Name); err != nil {
			return err
		}
		*entries.Edit(tx, head.ID) = record
	}
	for _, holder := range characters.All(tx) {
		if e.heldBy(holder.Value) {
			e.update(characters.Edit(tx, holder.ID))
		}
	}
	return nil
}
