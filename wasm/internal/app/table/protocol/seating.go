package protocol

import (
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Seating is this phone's part in a table. It outlasts a reload.
type Seating struct {
	// Campaign is set on the GM's phone, and Seats holds each player by their phone's id.
	Campaign    string           `json:"campaign,omitempty"`
	Seats       map[string]*Seat `json:"seats,omitempty"`
	ShowNumbers bool             `json:"showNumbers,omitempty"`
	HideRolls   bool             `json:"hideRolls,omitempty"`
	// Shown is the fight that the players see. Unshown holds those that they see only if the GM chooses them.
	Shown   save.Key   `json:"shown,omitempty"`
	Unshown []save.Key `json:"unshown,omitempty"`
	// Ended is the fight that they watched to its end, until another is shown.
	Ended save.Key `json:"ended,omitempty"`

	// Feed is what has lately happened at the table. Seen holds, for each fight, the latest event that has been considered for it.
	Feed []FeedEntry      `json:"feed,omitempty"`
	Seen map[save.Key]int `json:"seen,omitempty"`

	// Joined is set on a player's phone, and Mine holds the characters that it brings.
	Joined bool       `json:"joined,omitempty"`
	Mine   []save.Key `json:"mine,omitempty"`
	// Deleted holds those of them that the player has put in the bin. Any other that is not here has been lost.
	Deleted []save.Key `json:"deleted,omitempty"`
	// Move is the latest that it has made.
	Move *Move `json:"move,omitempty"`
	// Last is the table as it last stood, for the days between evenings.
	Last Overview `json:"last,omitzero"`
	// Guest is the campaign that keeps what the GM shows, while the phone brings no character.
	Guest string `json:"guest,omitempty"`
}

// A Seat is what the GM's phone keeps for one player's.
type Seat struct {
	// Characters are those that the phone holds, which no other can bring. Given holds those that it has yet to receive.
	Characters []save.Key `json:"characters,omitempty"`
	Given      []save.Key `json:"given,omitempty"`
	// Brings names all that it last offered, taken in or not.
	Brings string `json:"brings,omitempty"`
	// Declined holds the characters that it has asked for, and the GM need not be asked about again.
	Declined []save.Key `json:"declined,omitempty"`
	// Reply answers the player's latest move, which is then never played again.
	Reply Reply `json:"reply,omitzero"`
	// Played is the latest of their moves that was played, and Heard the id of the latest of their rolls.
	Played PlayedMove `json:"played,omitzero"`
	Heard  string     `json:"heard,omitempty"`
}

// Kind is the record of this phone's part in a table.
var Kind = &save.Kind[Seating]{Name: "table", Noun: words.Message("place at a table"), Device: true, Check: func(s *Seating) error {
	if slices.Contains(slices.Collect(maps.Values(s.Seats)), nil) {
		return words.Error("a seat is empty")
	}
	return nil
}}

// Active reports whether this phone is at a table.
func (s *Seating) Active() bool { return s.Campaign != "" || s.Joined }

// Owns reports whether the phone holds the character with an id.
func (s *Seat) Owns(id string) bool {
	return slices.Contains(save.IDs(s.Characters), id)
}

// HolderOf is the id of the phone that holds a character, or empty.
func (s *Seating) HolderOf(character save.Key) string {
	for id, seat := range s.Seats {
		if slices.Contains(seat.Characters, character) {
			return id
		}
	}
	return ""
}

// ShownFight picks, among a campaign's fights, the one that the players see, or nil.
// A fight that begins while no other is shown needs no choosing. Any other waits for the GM.
func (s *Seating) ShownFight(fights []*save.Record) *save.Record {
	playing, _, _ := combat.Sort(fights)
	var fresh []*save.Record
	for _, fight := range playing {
		if fight.Key() == s.Shown {
			return fight
		}
		if !slices.Contains(s.Unshown, fight.Key()) {
			fresh = append(fresh, fight)
		}
	}
	if len(fresh) == 1 {
		return fresh[0]
	}
	return nil
}

// EndedFight finds the one whose ending the players see, or nil.
func (s *Seating) EndedFight(fights []*save.Record) *save.Record {
	_, _, over := combat.Sort(fights)
	if at := slices.IndexFunc(over, func(fight *save.Record) bool { return fight.Key() == s.Ended }); at >= 0 && s.ShownFight(fights) == nil {
		return over[at]
	}
	return nil
}

// Show makes a fight, or with an empty key none, the one that the players see.
func (s *Seating) Show(key save.Key, fights []*save.Record) {
	playing, _, over := combat.Sort(fights)
	var unshown []save.Key
	for _, fight := range slices.Concat(playing, over) {
		// One that ended out of sight stays so, with the rolls for its drops.
		if fight.Key() != key && (combat.ResultOf(fight) == nil || slices.Contains(s.Unshown, fight.Key())) {
			unshown = append(unshown, fight.Key())
		}
	}
	if key != "" {
		s.Ended = ""
	} else if slices.ContainsFunc(over, func(fight *save.Record) bool { return fight.Key() == s.Shown }) {
		s.Ended = s.Shown
	}
	slices.Sort(unshown)
	s.Shown, s.Unshown = key, unshown
}

// Viewer says what a player's phone may see of a fight.
func (s *Seating) Viewer(id string) fight.Viewer {
	return fight.Viewer{FoeHealth: s.ShowNumbers, Owns: save.IDs(s.Seats[id].Characters)}
}

// EditSeating changes this phone's part in the table, when no tap has asked for it.
func EditSeating(s *ui.Session, change func(*ui.Tx, *Seating)) {
	_, _ = s.Apply(Kind.Only(s.Store).Campaign, save.UndoInfo{Foreign: true}, nil, func(tx *ui.Tx) error { // Nothing in a seating can be refused.
		change(tx, Kind.EditOnly(tx))
		return nil
	})
}

// PlayedMove is how a move that was played can be known again: by the fight's latest event, and the name of its step of undo.
type PlayedMove struct {
	Fight  save.Key `json:"fight"`
	Serial int      `json:"serial"`
	Step   string   `json:"step"`
}

// IsLatest reports whether nothing has been done since, so that Undo would take back this move and no other.
func (p PlayedMove) IsLatest(store *save.Store) bool {
	record := store.Record(p.Fight)
	return record != nil && combat.StateOf(record).Latest() == p.Serial && store.NextUndo().Label == p.Step
}

// Titles names some characters together.
func Titles(characters []*save.Record) string {
	if len(characters) == 0 {
		return ""
	}
	names := characters[0].Title()
	for _, character := range characters[1:] {
		names = words.T("{others} and {last}", "others", names, "last", character.Title())
	}
	return names
}

// Without returns a new list that lacks some keys.
func Without(keys []save.Key, unwanted ...save.Key) []save.Key {
	return slices.DeleteFunc(slices.Clone(keys), func(key save.Key) bool { return slices.Contains(unwanted, key) })
}

// Records finds those of some keys that are here.
func Records(store *save.Store, keys []save.Key) (found []*save.Record) {
	for _, key := range keys {
		if record := store.Record(key); record != nil {
			found = append(found, record)
		}
	}
	return found
}
