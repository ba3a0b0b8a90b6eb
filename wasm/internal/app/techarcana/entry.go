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
// A character holds a copy of that, under its id. The copy follows every edit until it is changed on that sheet, and outlasts a deletion.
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
	Facts: func(e *entry) []save.Fact {
		return []save.Fact{{Label: label(e.noun()), Text: ui.Facts(e.detail(), e.Spell.Effect)}}
	},
	Merge: entryFields(),
	Mend:  func(e *entry) { mendRace(&e.Race) },
	Check: (*entry).check,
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

func (e *entry) withID(id string) entry {
	copied := *e
	copied.head().ID = id
	return copied
}

// savedEntry finds an entry, with its id. It is nil for one that is deleted, or is the excerpt's own.
func savedEntry(r save.Reader, id string) *entry {
	if e, found := entries.Get(r, id); found {
		return new(e.withID(id))
	}
	return nil
}

// entriesOf returns copies of the entries of one sort, each with its id.
func entriesOf(r save.Reader, noun string) (list []entry) {
	for _, record := range entries.All(r) {
		if record.Value.noun() == noun {
			list = append(list, record.Value.withID(record.ID))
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

// store saves the entry, and updates the copies that follow it. A new one gets its id.
func (e *entry) store(tx *ui.Tx) error {
	head := e.head()
	if e.nameTaken(tx) {
		return fmt.Errorf("your entries already have a %s named “%s”; use that one, or another name", e.noun(), head.Name)
	}
	old := savedEntry(tx, head.ID)
	if old == nil {
		head.ID = entries.Add(tx, e.withID(""))
		return nil
	}
	*entries.Edit(tx, head.ID) = e.withID("")
	if e.noun() == traitNoun {
		renameInWeapons(tx, old.Trait.Name, e.Trait.Entry)
	}
	for _, follower := range old.followers(tx.Before()) {
		e.update(characters.Edit(tx, follower.ID))
	}
	return nil
}
