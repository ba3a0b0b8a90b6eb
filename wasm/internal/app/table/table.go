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
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/story"
	"github.com/tableside/tableside/wasm/internal/app/table/gmside"
	"github.com/tableside/tableside/wasm/internal/app/table/playerside"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Table is one tab's live table. It is a ui.TableSync.
type Table struct {
	*protocol.Connection
	gmside.GM
	playerside.Player
	story story.Sharing
	// reachable follows "ready" and "lost". Direct says that each player must answer the invitation.
	reachable, direct bool
	// hasRelay says that the site has one, and unreachable that it has failed to answer. Paused says that another tab holds the link.
	hasRelay, unreachable, paused bool
	invitation, answer            string
	ended                         string
	// wantsUpdate is set from finding a mismatch until the browser has been asked to look for a newer build.
	wantsUpdate bool

	resumed bool
	// ticked says that a second has ended since the other phones were last shown anything.
	ticked bool
	// spoken is the language as of the last Sync.
	spoken *words.Language
	// synced is the records' revision and the count of other changes as of the last Sync, and compared as of the last Reconcile.
	synced, compared [2]int
}

// New returns a Table that no one is at yet.
func New(games ruleset.Games) *Table {
	shared := protocol.NewConnection(games)
	return &Table{Connection: shared, GM: gmside.GM{Connection: shared}, Player: playerside.Player{Connection: shared}}
}

// Hear takes an event from the transport.
func (t *Table) Hear(s *ui.Session, key, value string) (redraw bool) {
	own := protocol.Kind.Only(s.Store)
	verb, id, _ := strings.Cut(key, " ")
	if verb == "problem" {
		s.Refuse(errors.New(value))
		return true
	}
	aboutPeer := slices.Contains([]string{"up", "down", "outdated", "left", "removed", "message"}, verb)
	if !own.Active() || aboutPeer && (own.Joined != (id == protocol.GMID) || t.Peers[id] == nil && len(t.Peers) >= 4*protocol.MostPlayers) {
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
		p := t.Peer(id)
		// What was prepared for it may have been taken back while it was away.
		if p.Up, p.Story = verb == "up", ""; p.Up {
			t.AddSeat(s, id)
		}
		p.End.Reconnected()
		t.Changes++
		return true
	case "outdated":
		t.AddSeat(s, id)
		t.setMismatch(id, protocol.TheirsIsOlder)
		return true
	case "left", "removed":
		t.FreeSeat(s, id, verb == "left")
		return true
	case "invitation":
		t.invitation, t.direct, t.paused = value, id == "direct", false
		return true
	case "answer":
		t.answer = value
		return true
	case "ended":
		t.ended = value
		t.Forget()
		return true
	case "tick":
		for _, p := range t.Peers {
			p.End.Tick()
		}
		t.story.Tick()
		t.ticked = true
	case "message":
		if t.story.HearPiece(s, id, value) {
			return false
		}
		return t.receive(s, own, id, value) || before != t.linkedPeers()
	}
	return before != t.linkedPeers()
}

func (t *Table) receive(s *ui.Session, own *protocol.Seating, id, text string) (news bool) {
	p := t.Peer(id)
	state, err := p.End.Hear(text)
	if state == nil && err == nil {
		return false
	}
	if t.Changes++; p.Up {
		t.AddSeat(s, id)
	}
	if err == nil {
		err = t.checkFormat(id, cmp.Or(s.Store.Campaign(own.Campaign), &save.Campaign{}).Game, state)
	}
	switch {
	case err != nil, p.Mismatch != protocol.Matching:
	case own.Joined:
		err = t.HearGM(s, state)
	case protocol.Kind.Only(s.Store).Seats[id] != nil:
		err = t.HearPlayer(s, id, state)
	}
	if err != nil {
		p.Offer, p.Refusals, p.Requests = nil, []string{words.PortableSentence(words.Error("its last message changed nothing: {why}", "why", err))}, nil
		s.Refuse(words.Error("a message from {name} changed nothing: {why}", "name", t.NameOf(s.Store, id), "why", err))
	}
	return true
}

// Reconcile compares this phone's records with what each other phone last showed, whichever of the two has changed.
// So whatever was refused is taken in as soon as it can be, with no new message.
func (t *Table) Reconcile(s *ui.Session) (redraw bool) {
	// One phone's change can free a character for another that has had its turn already.
	const mostPasses = 3
	for range mostPasses {
		own, now := protocol.Kind.Only(s.Store), [2]int{s.Store.Revision(), t.Changes}
		if !own.Active() || now == t.compared {
			break
		}
		if t.compared = now; own.Joined {
			t.NoteDeleted(s)
		} else {
			t.UpdateFeed(s, false)
			t.NoteFights(s)
			story.KeepUnseen(s, protocol.Records(s.Store, protocol.Kind.Only(s.Store).Unshown), protocol.Kind.Only(s.Store).Shown)
		}
		for _, id := range slices.Sorted(maps.Keys(t.Peers)) {
			switch p := t.Peers[id]; {
			case !p.Up || p.Offer == nil:
			case own.Joined:
				t.TakeFromGM(s)
				t.shareStory(s, id)
			case own.Seats[id] != nil:
				t.TakeFromPlayer(s, id)
				t.shareStory(s, id)
			}
		}
		redraw = redraw || now != [2]int{s.Store.Revision(), t.Changes}
	}
	return redraw
}

// Sync shows each phone what it should now see.
func (t *Table) Sync(s *ui.Session) (effects []ui.Effect, state string) {
	own := protocol.Kind.Only(s.Store)
	if !t.resumed && own.Active() {
		effects = append(effects, ui.Effect{Name: "link", Args: []string{"resume"}})
	}
	if t.resumed = true; !own.Active() {
		return nil, ""
	}
	if t.wantsUpdate {
		effects, t.wantsUpdate = append(effects, ui.Effect{Name: "lookForUpdate"}), false
	}
	if spoken := words.Current(); spoken != t.spoken {
		t.spoken = spoken
		t.Changes++
	}
	// The GM's phone merges a whole sheet for each message, so a player's typing is sent once a second.
	if now := [2]int{s.Store.Revision(), t.Changes}; now != t.synced && (t.ticked || !own.Joined || !s.IsTyping()) {
		t.synced, t.ticked = now, false
		if own.Joined {
			t.Peer(protocol.GMID).End.Show(t.ForGM(s.Store, own))
		} else {
			t.ShowPlayers(s, own)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(t.Peers)) {
		if p := t.Peers[id]; p.Up {
			for _, text := range []string{p.End.Next(), t.pictureMessage(s, id)} {
				if text != "" {
					effects = append(effects, ui.Effect{Name: "link", Args: []string{"send", id, text}})
				}
			}
		}
	}
	return effects, t.status(own)
}

func (t *Table) status(own *protocol.Seating) string {
	if own.Joined && t.Peers[protocol.GMID].Linked() || !own.Joined && (t.reachable && !t.direct && t.mismatched(own) == "" || t.linkedPeers() > 0) {
		return "linked"
	}
	return "apart"
}

func (t *Table) linkedPeers() (count int) {
	for _, p := range t.Peers {
		if p.Linked() {
			count++
		}
	}
	return count
}

// linkedSeats leaves out a phone that has just been removed.
func (t *Table) linkedSeats(own *protocol.Seating) (count int) {
	for id := range own.Seats {
		if t.Peers[id].Linked() {
			count++
		}
	}
	return count
}

// checkFormat compares the format in a phone's state with this phone's. Only the table's game matters:
// the GM's phone knows which that is, and sends the fields of no other.
func (t *Table) checkFormat(id, game string, state mirror.State) error {
	var theirs protocol.Format
	if err := protocol.Decode(state, map[string]any{"format": &theirs}); err != nil {
		return err
	}
	found := protocol.Matching
	for name, fields := range t.Format(game).Fields {
		if cmp.Or(theirs.Fields[name], fields) != fields {
			found = protocol.OtherFields
		}
	}
	if theirs.Version < save.Version {
		found = protocol.TheirsIsOlder
	} else if theirs.Version > save.Version {
		found = protocol.TheirsIsNewer
	}
	t.setMismatch(id, found)
	return nil
}

func (t *Table) setMismatch(id string, found protocol.Mismatch) {
	p := t.Peer(id)
	if found == p.Mismatch {
		return
	}
	p.Mismatch = found
	if t.Changes++; found != protocol.Matching {
		p.State, p.Offer, p.Refusals, p.Requests = nil, nil, nil, nil
		t.Forget()
		t.wantsUpdate = true
	}
}

// mismatched is the id of a phone at the table that this one cannot link with, or empty.
func (t *Table) mismatched(own *protocol.Seating) string {
	for _, id := range slices.Sorted(maps.Keys(t.Peers)) {
		if t.Peers[id].Mismatch != protocol.Matching && (own.Joined || own.Seats[id] != nil) {
			return id
		}
	}
	return ""
}

// Rolled passes on a roll that is the table's business.
func (t *Table) Rolled(tx *ui.Tx, address string, report rules.Report) {
	if own := protocol.Kind.Only(tx.Before()); own.Active() && !own.HideRolls && t.inTheOpen(tx, own, address) {
		t.Rolls = protocol.Latest(t.Rolls, protocol.RollOf(report))
		t.Changes++
	}
}

// inTheOpen reports whether a roll was made on the dice screen, for a character at the table, or for the drops of a fight that the players saw.
// Any other, as in notes or a roll table, could give a secret away. What is rolled in a fight reaches the feed as its events.
func (t *Table) inTheOpen(tx *ui.Tx, own *protocol.Seating, address string) bool {
	store := tx.Before()
	for _, record := range t.FightsOf(store, own) {
		if within(address, record) {
			return address != record.Address() && combat.ResultOf(record) != nil && !slices.Contains(own.Unshown, record.Key())
		}
	}
	edits := func(record *save.Record) bool { return tx.Edits(record.Key()) }
	party, editsFight := protocol.Records(store, own.Mine), false
	if game, err := t.GameOf(store, own); err == nil {
		party = store.ListIn(game.Characters, own.Campaign)
		// Adding a foe also edits the characters in its fight, but the dice are the foe's.
		editsFight = game.Fights != nil && slices.ContainsFunc(tx.List(game.Fights), edits)
	}
	return address == "#/dice" || slices.ContainsFunc(party, func(record *save.Record) bool { return edits(record) && !editsFight || within(address, record) })
}

// within reports whether an address is a record's screen, or one inside that.
func within(address string, record *save.Record) bool {
	return strings.HasPrefix(address+"/", record.Address()+"/")
}
