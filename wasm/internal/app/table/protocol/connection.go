// Package protocol is what the two sides of a live table share: the saved seating, and the messages between phones.
package protocol

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/backups"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	// GMID is the only peer that a player has.
	GMID = "gm"
	// MostPlayers leaves a place for the GM among 16 phones.
	MostPlayers = 15
	// MostCharacters is how many one phone can seat.
	MostCharacters = 8
)

// A Connection is what the GM's side and a player's both keep while the app is open.
type Connection struct {
	Games ruleset.Games
	Peers map[string]*Peer
	// Rolls are this phone's own, on their way to the feed.
	Rolls []FeedEntry
	// Changes counts what has happened besides records changing.
	Changes int
	// taken holds, for each record, the latest comparison that found nothing new.
	taken map[save.Key]comparison
}

// A comparison knows their record by its value, which stays the same in whichever campaign it is put.
type comparison struct {
	mine   *save.Record
	theirs any
}

// NewConnection returns one with no other phone.
func NewConnection(games ruleset.Games) *Connection {
	return &Connection{Games: games, Peers: map[string]*Peer{}, Changes: 1, taken: map[save.Key]comparison{}}
}

// A Peer is another phone.
type Peer struct {
	End *mirror.End
	Up  bool
	// State is what it last showed, and offer that state as it was read. Both are nil until it has shown one that this phone can use.
	State mirror.State
	Offer *Received
	// Story is what it is shown of the cards and the journal.
	Story string
	// Mismatch is set while the two phones store records differently.
	Mismatch Mismatch
	// Refusals say what of its offer is not taken in, and requests what the GM could do about it.
	Refusals []string
	Requests []Request
}

// Peer finds a phone, or starts keeping track of it.
func (t *Connection) Peer(id string) *Peer {
	if t.Peers[id] == nil {
		t.Peers[id] = &Peer{End: mirror.New()}
	}
	return t.Peers[id]
}

// Linked reports whether a phone, which may be nil, is reachable and up to date.
func (p *Peer) Linked() bool { return p != nil && p.Up && p.End.InStep() && p.Mismatch == Matching }

// NameOf calls a player's phone after its characters.
func (t *Connection) NameOf(store *save.Store, id string) string {
	if id == GMID {
		return words.T("the GM")
	}
	seat := cmp.Or(Kind.Only(store).Seats[id], &Seat{})
	if len(seat.Characters) == 0 && seat.Brings != "" {
		return words.T("a guest with {name}", "name", seat.Brings)
	}
	return cmp.Or(Titles(Records(store, seat.Characters)), seat.Brings, words.T("a guest"))
}

// GameOf is that of the table's campaign, on the GM's phone.
func (t *Connection) GameOf(store *save.Store, own *Seating) (ruleset.Game, error) {
	campaign := store.Campaign(own.Campaign)
	if campaign == nil {
		return ruleset.Game{}, words.Error("the table's campaign is no longer on the GM's phone")
	}
	game, _ := t.Games.Find(campaign.Game)
	return game, nil
}

// FightsOf lists the fights of the table's campaign, on the GM's phone.
func (t *Connection) FightsOf(store *save.Store, own *Seating) []*save.Record {
	if game, err := t.GameOf(store, own); err == nil && game.Fights != nil {
		return store.ListIn(game.Fights, own.Campaign)
	}
	return nil
}

// TakeIn stores another phone's version of a record, if that has anything new.
// Where the two cannot be merged, replace says whether it takes the place of ours.
func (t *Connection) TakeIn(s *ui.Session, campaign string, theirs *save.Record, replace bool) error {
	s.Store.Prefer(campaign)
	// Every offer is looked at again after any change, and all but one are usually as they were.
	mine := s.Store.Record(theirs.Key())
	if mine != nil && t.taken[theirs.Key()] == (comparison{mine, theirs.Value()}) {
		return nil
	}
	plan := s.Store.Plan([]*save.Record{theirs})
	switch {
	case len(plan.Held) > 0:
		return save.ErrNewer
	case len(plan.Same) > 0:
		t.taken[theirs.Key()] = comparison{mine, theirs.Value()}
		return nil
	case len(plan.Conflicts) > 0 && !replace:
		return nil
	}
	_, err := s.Apply(campaign, save.UndoInfo{Foreign: true}, nil, func(tx *ui.Tx) error {
		for _, record := range plan.New {
			tx.Take(record)
		}
		for _, m := range plan.Merges {
			tx.Merge(m)
			if Kind.Only(tx).Joined {
				tellChanges(tx, m)
			}
		}
		for _, conflict := range plan.Conflicts {
			tx.Take(conflict.Theirs)
			tx.Note(words.T("This phone had another version of {name}, which is now in the bin", "name", conflict.Mine.Title()))
		}
		return nil
	})
	return err
}

// SetRefusals notes what of a phone's offer is not taken in.
func (t *Connection) SetRefusals(p *Peer, refusals []string, requests []Request) {
	if !slices.Equal(refusals, p.Refusals) || !slices.Equal(requests, p.Requests) {
		p.Refusals, p.Requests = refusals, requests
		t.Changes++
	}
}

// A Request is a phone's wish for a character that only the GM can let it have.
type Request struct {
	Character save.Key
	Title     string
	// Holder is the phone that has it. With none, the GM's own copy is not one that this phone's came from.
	Holder string
}

// Encode writes one part of a state.
func Encode(value any) string {
	text, _ := json.Marshal(value) // These are plain values.
	return string(text)
}

// Decode reads the parts of a state that are there, each into the value given for its name.
func Decode(state mirror.State, parts map[string]any) error {
	for name, value := range parts {
		if state[name] != "" && json.Unmarshal([]byte(worded(state[name])), value) != nil {
			return mirror.ErrDamaged
		}
	}
	return nil
}

// tellChanges says what the GM has changed. Writing is left out, since it comes a letter at a time.
func tellChanges(tx *ui.Tx, m save.Merge) {
	var got, changes []string
	for _, d := range save.Differences(m.Mine, m.Result) {
		if !d.Writing {
			changes = append(changes, d.Label+" "+backups.Change(d.Mine, d.Theirs))
			if !slices.ContainsFunc(m.Mine.Facts(), func(fact save.Fact) bool { return fact.Label == d.Label }) {
				got = append(got, d.Label)
			}
		}
	}
	name := words.Capital(m.Result.Title())
	title := words.T("The GM changed {name}", "name", name)
	if got != nil {
		title = words.T("{name} got: {things}", "name", name, "things", words.List(got))
	}
	if changes != nil {
		tx.Say(rules.Report{Title: title, Steps: []rules.Step{{Text: widget.Facts(changes...)}}})
	}
}
