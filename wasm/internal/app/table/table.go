// Package table is a live table: who is seated, who sees what, and its screens.
//
// The GM's phone is the hub. It and each player's show each other a mirror.State, and take in what changes.
// The package knows no transport. It asks for one with the effect "link", whose first argument is one of
//
//	host, resume, leave    start a table, take up this phone's again, or give it up
//	join INVITATION        sit at one
//	code ANSWER            finish a direct link
//	send PEER TEXT         pass a message, sealed
//	remove PEER            shut a phone out, and change the invitation
//
// and hears from it by "link" events, whose key is one of
//
//	ready, lost            the relay, or a player's direct line, is there or gone
//	up PEER, down PEER     another phone can, or cannot, be reached
//	left PEER              a player has given up their place
//	message PEER           with its text; the transport vouches for who sent it
//	invitation, answer     with the text to show; an invitation's key ends in " direct" if it needs an answer
//	problem                with words for the user
//	ended                  with why this phone cannot be linked again without a new invitation
//	tick                   each second
//
// A player's only PEER is "gm".
package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/order"
	"github.com/tableside/tableside/wasm/internal/app/campaign"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	gm = "gm"
	// mostPlayers leaves a place for the GM among 16 phones.
	mostPlayers = 15
	// mostCharacters is how many one phone can seat.
	mostCharacters = 8
)

// A seating is this phone's part in a table. It outlasts a reload.
type seating struct {
	// Campaign is set on the GM's phone, and Seats holds each player by their phone's id.
	Campaign    string           `json:"campaign,omitempty"`
	Seats       map[string]*seat `json:"seats,omitempty"`
	ShowNumbers bool             `json:"showNumbers,omitempty"`
	HideRolls   bool             `json:"hideRolls,omitempty"`

	// Joined is set on a player's phone, and Mine holds the characters that it brings.
	Joined bool       `json:"joined,omitempty"`
	Mine   []save.Key `json:"mine,omitempty"`
	// Move is the latest that it has made.
	Move *move `json:"move,omitempty"`
}

type seat struct {
	Characters []save.Key `json:"characters,omitempty"`
	// Reply answers the player's latest move, which is then never played again.
	Reply reply `json:"reply,omitzero"`
}

// Kind is the record of this phone's part in a table.
var Kind = &save.Kind[seating]{Name: "table", Noun: "place at a table", Device: true, Check: func(s *seating) error {
	if slices.Contains(slices.Collect(maps.Values(s.Seats)), nil) {
		return errors.New("a seat is empty")
	}
	return nil
}}

func (s *seating) active() bool { return s.Campaign != "" || s.Joined }

// A peer is another phone.
type peer struct {
	end *mirror.End
	up  bool
	// state is what it last showed.
	state mirror.State
}

// A Table is one tab's live table. It is a ui.Companion.
type Table struct {
	games campaign.Games
	peers map[string]*peer
	// reachable follows "ready" and "lost". Direct says that each player must answer the invitation.
	reachable, direct  bool
	invitation, answer string
	ended              string
	feed               []roll
	// watched is the fight that the players were last shown.
	watched save.Key
	// refusals holds why each player's last state was not taken in.
	refusals map[string]string

	resumed bool
	// changes counts what has happened besides records changing. Shown is both counts as of the last Sync.
	changes int
	shown   [2]int
	player
}

// New returns a Table that no one is at yet.
func New(games campaign.Games) *Table {
	return &Table{games: games, peers: map[string]*peer{}, refusals: map[string]string{}, changes: 1}
}

func (t *Table) peer(id string) *peer {
	if t.peers[id] == nil {
		t.peers[id] = &peer{end: mirror.New()}
	}
	return t.peers[id]
}

// Hear takes an event from the transport.
func (t *Table) Hear(s *ui.Session, key, value string) (redraw bool) {
	own := Kind.Only(s.Store)
	verb, id, _ := strings.Cut(key, " ")
	if verb == "problem" {
		s.Refuse(errors.New(value))
		return true
	}
	aboutPeer := verb == "up" || verb == "down" || verb == "left" || verb == "message"
	if !own.active() || aboutPeer && (own.Joined != (id == gm) || t.peers[id] == nil && len(t.peers) >= 4*mostPlayers) {
		return false
	}
	before := t.linkedPeers()
	switch verb {
	case "ready", "lost":
		changed := t.reachable != (verb == "ready")
		t.reachable = verb == "ready"
		return changed
	case "up", "down":
		t.peer(id).up = verb == "up"
		t.peer(id).end.Reconnected()
		t.changes++
		return true
	case "left":
		t.noteLeaving(s, id)
		return true
	case "invitation":
		t.invitation, t.direct = value, id == "direct"
		return true
	case "answer":
		t.answer = value
		return true
	case "ended":
		t.ended, t.player = value, player{}
		return true
	case "tick":
		for _, p := range t.peers {
			p.end.Tick()
		}
	case "message":
		return t.receive(s, own, id, value) || before != t.linkedPeers()
	}
	return before != t.linkedPeers()
}

func (t *Table) receive(s *ui.Session, own *seating, id, text string) (news bool) {
	p := t.peer(id)
	state, err := p.end.Hear(text)
	if state == nil && err == nil {
		return false
	}
	t.changes++
	switch {
	case err != nil:
	case own.Joined:
		err = t.hearGM(s, state)
	default:
		err = t.hearPlayer(s, id, state)
	}
	if err != nil {
		s.Refuse(fmt.Errorf("a message from %s changed nothing: %w", t.nameOf(s.Store, id), err))
	} else {
		p.state = state
	}
	return true
}

// nameOf calls a player's phone after its characters.
func (t *Table) nameOf(store *save.Store, id string) string {
	if id == gm {
		return "the GM"
	}
	var names []string
	if seat := Kind.Only(store).Seats[id]; seat != nil {
		for _, character := range records(store, seat.Characters) {
			names = append(names, character.Title())
		}
	}
	return cmp.Or(strings.Join(names, " and "), "a guest")
}

func records(store *save.Store, keys []save.Key) (found []*save.Record) {
	for _, key := range keys {
		if record := store.Record(key); record != nil {
			found = append(found, record)
		}
	}
	return found
}

// Sync shows each phone what it should now see.
func (t *Table) Sync(s *ui.Session) (effects []ui.Effect, state string) {
	own := Kind.Only(s.Store)
	if !t.resumed && own.active() {
		effects = append(effects, ui.Effect{Name: "link", Args: []string{"resume"}})
	}
	if t.resumed = true; !own.active() {
		return nil, ""
	}
	if now := [2]int{s.Store.Revision(), t.changes}; now != t.shown {
		t.shown = now
		if own.Joined {
			t.peer(gm).end.Show(t.forGM(s.Store, own))
		} else {
			t.showPlayers(s, own)
		}
	}
	for _, id := range order.Keys(t.peers) {
		if p := t.peers[id]; p.up {
			if text := p.end.Next(); text != "" {
				effects = append(effects, ui.Effect{Name: "link", Args: []string{"send", id, text}})
			}
		}
	}
	return effects, t.status(own)
}

func (p *peer) linked() bool { return p != nil && p.up && p.end.InStep() }

func (t *Table) status(own *seating) string {
	if own.Joined && t.peers[gm].linked() || !own.Joined && (t.reachable && !t.direct || t.linkedPeers() > 0) {
		return "linked"
	}
	return "apart"
}

func (t *Table) linkedPeers() (count int) {
	for _, p := range t.peers {
		if p.linked() {
			count++
		}
	}
	return count
}

// linkedSeats leaves out a phone that is linked but has been refused.
func (t *Table) linkedSeats(own *seating) (count int) {
	for id := range own.Seats {
		if t.peers[id].linked() {
			count++
		}
	}
	return count
}

// takeIn stores other phones' versions of records, all or none. Where one cannot be merged, replace says whether it takes the place of ours.
func (t *Table) takeIn(tx *ui.Tx, incoming []*save.Record, replace func(save.Conflict) bool) error {
	plan := tx.Before().Plan(incoming)
	if len(plan.Held) > 0 {
		return save.ErrNewer
	}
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
		if replace(conflict) {
			tx.Take(conflict.Theirs)
			tx.Note("This phone had another version of " + conflict.Mine.Title() + ", which is now in the bin")
		}
	}
	return nil
}

// readRecords checks the records in a state, each of which stands under its key.
func readRecords(store *save.Store, state mirror.State) (found []*save.Record, err error) {
	for _, name := range order.Keys(state) {
		if !strings.Contains(name, "/") {
			continue
		}
		record, err := store.ReadShared([]byte(state[name]))
		if err != nil {
			return nil, err
		}
		if record.Key() != save.Key(name) || record.Binned != 0 {
			return nil, mirror.ErrDamaged
		}
		found = append(found, record)
	}
	return found, nil
}

func encode(value any) string {
	text, _ := json.Marshal(value) // These are plain values.
	return string(text)
}

// decode reads the parts of a state that are there, each into the value given for its name.
func decode(state mirror.State, parts map[string]any) error {
	for name, value := range parts {
		if state[name] != "" && json.Unmarshal([]byte(state[name]), value) != nil {
			return mirror.ErrDamaged
		}
	}
	return nil
}
