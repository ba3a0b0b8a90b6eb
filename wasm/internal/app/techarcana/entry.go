package techarcana

import (
	"errors"

	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/homebrew"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// An entry is one thing that a player typed in from their own book. Only one of its fields is set.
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
	Summary: func(e *entry) string { return widget.Facts(label(e.Noun()), e.Detail()) },
	Facts: func(e *entry) []save.Fact {
		return []save.Fact{{Label: label(e.Noun()), Text: widget.Facts(e.Detail(), e.Spell.Effect)}}
	},
	Merge: entryFields(),
	Mend:  func(e *entry, _ []*entry) { mendRace(&e.Race) },
	Sizes: func(e *entry) []save.Size { return []save.Size{effectSize(e.Spell)} },
	Check: (*entry).Check,
}

var library = &homebrew.Library[entry, *entry]{Kind: entries, Name: "your entries", Drafts: &ui.Local[entry]{Name: "entry"}}

func (e *entry) Noun() string {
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
	switch e.Noun() {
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

func (e *entry) Detail() string {
	switch e.Noun() {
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

func (e *entry) Check() (err error) {
	var alone entry
	switch e.Noun() {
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

func (e *entry) Identity() (id, name *string) { return &e.head().ID, &e.head().Name }
