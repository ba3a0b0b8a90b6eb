// Package table is a live table: who is seated, who sees what, and its screens.
//
// The GM's phone is the hub. It and each player's show each other a mirror.State, and take in what changes.
// The package knows no transport. It asks for one with the effect "link", whose first argument is one of
//
//	host, resume, leave    start a table, take up this phone's again, or give it up
//	join INVITATION        sit at one
//	invite WAY             make invitations "direct", or for the "relay"
//	code ANSWER            finish a direct link
//	send PEER TEXT         pass a message, sealed
//	remove PEER            shut a phone out, and change the invitation
//
// and hears from it by "link" events, whose key is one of
//
//	relay                  the site has one
//	ready, lost            the relay, or a player's direct line, is there or gone
//	unreachable            a call to the relay has failed
//	paused                 another tab holds the link
//	up PEER, down PEER     another phone can, or cannot, be reached
//	outdated PEER          it has a release that this one cannot link with
//	left PEER              a player has given up their place
//	removed PEER           one has been shut out, from this tab or another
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

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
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
	// Shown is the fight that the players see. Unshown holds those that they see only if the GM chooses them.
	Shown   save.Key   `json:"shown,omitempty"`
	Unshown []save.Key `json:"unshown,omitempty"`

	// Feed is what has lately happened at the table. Seen holds, for each fight, the latest event that has been considered for it.
	Feed []entry          `json:"feed,omitempty"`
	Seen map[save.Key]int `json:"seen,omitempty"`

	// Joined is set on a player's phone, and Mine holds the characters that it brings.
	Joined bool       `json:"joined,omitempty"`
	Mine   []save.Key `json:"mine,omitempty"`
	// Deleted holds those of them that the player has put in the bin. Any other that is not here has been lost.
	Deleted []save.Key `json:"deleted,omitempty"`
	// Move is the latest that it has made.
	Move *move `json:"move,omitempty"`
}

type seat struct {
	// Characters are those that the phone holds, which no other can bring. Given holds those that it has yet to receive.
	Characters []save.Key `json:"characters,omitempty"`
	Given      []save.Key `json:"given,omitempty"`
	// Brings names all that it last offered, taken in or not.
	Brings string `json:"brings,omitempty"`
	// Declined holds the characters that it has asked for, and the GM need not be asked about again.
	Declined []save.Key `json:"declined,omitempty"`
	// Reply answers the player's latest move, which is then never played again.
	Reply reply `json:"reply,omitzero"`
	// Played is the latest of their moves that was played, and Heard the id of the latest of their rolls.
	Played played `json:"played,omitzero"`
	Heard  string `json:"heard,omitempty"`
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
	// state is what it last showed, and offer that state as it was read. Both are nil until it has shown one that this phone can use.
	state mirror.State
	offer *offer
	// mismatch is set while the two phones store records differently.
	mismatch mismatch
	// refusals say what of its offer is not taken in, and requests what the GM could do about it.
	refusals []string
	requests []request
}

// A Table is one tab's live table. It is a ui.Companion.
type Table struct {
	games ruleset.Games
	peers map[string]*peer
	// reachable follows "ready" and "lost". Direct says that each player must answer the invitation.
	reachable, direct bool
	// hasRelay says that the site has one, and unreachable that it has failed to answer. Paused says that another tab holds the link.
	hasRelay, unreachable, paused bool
	invitation, answer            string
	ended                         string
	// wantsUpdate is set from finding a mismatch until the browser has been asked to look for a newer build.
	wantsUpdate bool

	resumed bool
	// changes counts what has happened besides records changing. Shown is both counts as of the last Sync,
	// and compared as of the last Reconcile.
	changes         int
	shown, compared [2]int
	player
}

// New returns a Table that no one is at yet.
func New(games ruleset.Games) *Table {
	return &Table{games: games, peers: map[string]*peer{}, changes: 1}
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
	aboutPeer := slices.Contains([]string{"up", "down", "outdated", "left", "removed", "message"}, verb)
	if !own.active() || aboutPeer && (own.Joined != (id == gm) || t.peers[id] == nil && len(t.peers) >= 4*mostPlayers) {
		return false
	}
	before := t.linkedPeers()
	switch verb {
	case "relay":
		t.hasRelay = true
		return true
	case "ready", "lost":
		changed := t.reachable != (verb == "ready")
		if t.reachable = verb == "ready"; t.reachable {
			t.unreachable, t.paused = false, false
		}
		return changed
	case "unreachable":
		t.unreachable = true
		return true
	case "paused":
		t.paused, t.invitation = true, ""
		return true
	case "up", "down":
		p := t.peer(id)
		if p.up = verb == "up"; p.up {
			t.addSeat(s, id)
		}
		p.end.Reconnected()
		t.changes++
		return true
	case "outdated":
		t.addSeat(s, id)
		t.setMismatch(id, theirsIsOlder)
		return true
	case "left", "removed":
		t.freeSeat(s, id, verb == "left")
		return true
	case "invitation":
		t.invitation, t.direct, t.paused = value, id == "direct", false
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
	if t.changes++; p.up {
		t.addSeat(s, id)
	}
	if err == nil {
		err = t.checkFormat(id, cmp.Or(s.Store.Campaign(own.Campaign), &save.Campaign{}).Game, state)
	}
	switch {
	case err != nil, p.mismatch != matching:
	case own.Joined:
		err = t.hearGM(s, state)
	case Kind.Only(s.Store).Seats[id] != nil:
		err = t.hearPlayer(s, id, state)
	}
	if err != nil {
		p.offer, p.refusals, p.requests = nil, []string{words.Sentence(fmt.Errorf("its last message changed nothing: %w", err))}, nil
		s.Refuse(fmt.Errorf("a message from %s changed nothing: %w", t.nameOf(s.Store, id), err))
	}
	return true
}

// Reconcile compares this phone's records with what each other phone last showed, whichever of the two has changed.
// So whatever was refused is taken in as soon as it can be, with no new message.
func (t *Table) Reconcile(s *ui.Session) (redraw bool) {
	// One phone's change can free a character for another that has had its turn already.
	const mostPasses = 3
	for range mostPasses {
		own, now := Kind.Only(s.Store), [2]int{s.Store.Revision(), t.changes}
		if !own.active() || now == t.compared {
			break
		}
		if t.compared = now; own.Joined {
			t.noteDeleted(s)
		} else {
			t.updateFeed(s, false)
			t.noteFights(s)
		}
		for _, id := range slices.Sorted(maps.Keys(t.peers)) {
			switch p := t.peers[id]; {
			case !p.up || p.offer == nil:
			case own.Joined:
				t.takeFromGM(s)
			case own.Seats[id] != nil:
				t.takeFromPlayer(s, id)
			}
		}
		redraw = redraw || now != [2]int{s.Store.Revision(), t.changes}
	}
	return redraw
}

// editSeating changes this phone's part in the table, when no tap has asked for it.
func editSeating(s *ui.Session, change func(*ui.Tx, *seating)) {
	_, _ = s.Apply(Kind.Only(s.Store).Campaign, save.Deed{Foreign: true}, nil, func(tx *ui.Tx) error { // Nothing in a seating can be refused.
		change(tx, Kind.EditOnly(tx))
		return nil
	})
}

// nameOf calls a player's phone after its characters.
func (t *Table) nameOf(store *save.Store, id string) string {
	if id == gm {
		return "the GM"
	}
	seat := cmp.Or(Kind.Only(store).Seats[id], &seat{})
	if len(seat.Characters) == 0 && seat.Brings != "" {
		return "a guest with " + seat.Brings
	}
	return cmp.Or(titles(records(store, seat.Characters)), seat.Brings, "a guest")
}

func titles(characters []*save.Record) string {
	names := make([]string, len(characters))
	for i, character := range characters {
		names[i] = character.Title()
	}
	return strings.Join(names, " and ")
}

func without(keys []save.Key, unwanted ...save.Key) []save.Key {
	return slices.DeleteFunc(slices.Clone(keys), func(key save.Key) bool { return slices.Contains(unwanted, key) })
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
	if t.wantsUpdate {
		effects, t.wantsUpdate = append(effects, ui.Effect{Name: "lookForUpdate"}), false
	}
	if now := [2]int{s.Store.Revision(), t.changes}; now != t.shown {
		t.shown = now
		if own.Joined {
			t.peer(gm).end.Show(t.forGM(s.Store, own))
		} else {
			t.showPlayers(s, own)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(t.peers)) {
		if p := t.peers[id]; p.up {
			if text := p.end.Next(); text != "" {
				effects = append(effects, ui.Effect{Name: "link", Args: []string{"send", id, text}})
			}
		}
	}
	return effects, t.status(own)
}

func (p *peer) linked() bool { return p != nil && p.up && p.end.InStep() && p.mismatch == matching }

func (t *Table) status(own *seating) string {
	if own.Joined && t.peers[gm].linked() || !own.Joined && (t.reachable && !t.direct && t.mismatched(own) == "" || t.linkedPeers() > 0) {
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

// linkedSeats leaves out a phone that has just been removed.
func (t *Table) linkedSeats(own *seating) (count int) {
	for id := range own.Seats {
		if t.peers[id].linked() {
			count++
		}
	}
	return count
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
