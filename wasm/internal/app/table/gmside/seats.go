package gmside

import (
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// AddSeat lists a phone as soon as the transport has let it in, so that the GM can remove it whatever it sends.
func (t *GM) AddSeat(s *ui.Session, id string) {
	if own := protocol.Kind.Only(s.Store); !own.Joined && own.Seats[id] == nil {
		protocol.EditSeating(s, func(_ *ui.Tx, own *protocol.Seating) {
			own.Seats = maps.Collect(maps.All(own.Seats))
			own.Seats[id] = &protocol.Seat{}
		})
	}
}

// Unseat forgets a phone. Its characters stay.
func (t *GM) Unseat(tx *ui.Tx, id string) {
	delete(protocol.Kind.EditOnly(tx).Seats, id)
	delete(t.Peers, id)
	t.Changes++
}

// FreeSeat is Unseat when no tap has asked for it.
func (t *GM) FreeSeat(s *ui.Session, id string, announce bool) {
	protocol.EditSeating(s, func(tx *ui.Tx, _ *protocol.Seating) {
		if announce {
			tx.Note(words.T("{name} has left the table", "name", words.Capital(t.NameOf(s.Store, id))))
		}
		t.Unseat(tx, id)
	})
}

// isCopy reports whether a phone's record shows that the phone has had the one that is here. The id does not: every player is sent that.
func isCopy(theirs, here *save.Record) bool {
	return theirs.Created == here.Created && theirs.Origin() == here.Origin()
}

// mayBring says why a phone's version of a character is not taken in, and what the GM could do about that.
func mayBring(store *save.Store, own *protocol.Seating, id string, game ruleset.Game, character *save.Record) (*protocol.Request, error) {
	key, name := character.Key(), character.Title()
	here, holder := store.Stored(key), own.HolderOf(key)
	switch {
	case !character.Is(game.Characters):
		return nil, words.Error("{name} is not a character of {game}", "name", name, "game", game.System.ShortName)
	case holder == id && store.Record(key) == nil && store.Fault(key) == nil:
		return nil, words.Error("the GM has deleted {name}, who stays on the player’s phone", "name", name)
	case store.Record(key) != nil && here.Campaign != own.Campaign:
		return nil, words.Error("the GM has {name} in another campaign", "name", name)
	case holder == id:
		return nil, nil
	case holder != "":
		return &protocol.Request{Character: key, Title: name, Holder: holder}, words.Error("{name} is seated from another phone, and the GM can let this one take its place", "name", name)
	case here != nil && !isCopy(character, here):
		return &protocol.Request{Character: key, Title: name}, words.Error("the GM has a different {name}, and must choose whether to take this one", "name", name)
	}
	return nil, nil
}

// seatCharacters takes in each character that a player offers and may bring, and notes which the phone now holds.
func (t *GM) seatCharacters(s *ui.Session, id string) {
	p, own := t.Peers[id], protocol.Kind.Only(s.Store)
	o, before := p.Offer, own.Seats[id]
	game, err := t.GameOf(s.Store, own)
	if err == nil && len(o.Records)+len(o.Unread) > protocol.MostCharacters {
		err = protocol.TooManyCharacters()
	}
	if err != nil {
		t.SetRefusals(p, []string{words.PortableSentence(err)}, nil)
		return
	}
	next, refusals := *before, o.UnreadReasons(s.Store, before.Characters)
	// A character that did not arrive is held only while it is on its way, or the phone has no copy that can be read.
	next.Characters = slices.DeleteFunc(slices.Clone(before.Characters), func(key save.Key) bool {
		arrived := slices.ContainsFunc(o.Records, func(record *save.Record) bool { return record.Key() == key })
		return !arrived && o.Unread[key] == nil && !slices.Contains(o.Lost, key) && !slices.Contains(before.Given, key)
	})
	var requests []protocol.Request
	var joined []*save.Record
	for _, character := range o.Records {
		asked, err := mayBring(s.Store, own, id, game, character)
		if err == nil {
			// The owner's version stands.
			if err = t.TakeIn(s, own.Campaign, character.In(own.Campaign), true); err != nil {
				err = words.Error("{name} cannot be stored: {why}", "name", character.Title(), "why", err)
			}
		}
		if asked != nil {
			requests = append(requests, *asked)
		}
		if err != nil {
			refusals = append(refusals, words.PortableSentence(err))
		} else if !slices.Contains(next.Characters, character.Key()) {
			next.Characters, joined = append(next.Characters, character.Key()), append(joined, character)
		}
		next.Given = protocol.Without(next.Given, character.Key())
	}
	if o.Records != nil || len(next.Characters) == 0 {
		next.Brings = protocol.Titles(o.Records)
	}
	if len(next.Characters) > 0 {
		refusals = append(refusals, t.TakeShared(s, o, game, own.Campaign)...)
	}
	t.SetRefusals(p, refusals, requests)
	if protocol.Encode(next) == protocol.Encode(before) {
		return
	}
	protocol.EditSeating(s, func(tx *ui.Tx, edited *protocol.Seating) {
		edited.Seats[id] = &next
		for _, character := range joined {
			tx.Note(words.T("{name} joins the table", "name", character.Title()))
		}
		for _, gone := range protocol.Records(s.Store, protocol.Without(before.Characters, next.Characters...)) {
			if slices.Contains(o.Deleted, gone.Key()) && gone.Campaign == own.Campaign {
				tx.Delete(gone.Key())
				tx.Note(words.T("{name} was deleted by their player, and is in your bin", "name", gone.Title()))
			}
		}
	})
}

// Give has a phone hold characters, which are sent to it if it lacks them.
func (t *GM) Give(tx *ui.Tx, id string, characters ...save.Key) error {
	seat := protocol.Kind.EditOnly(tx).Seats[id]
	if seat == nil {
		return words.Error("that phone is no longer at the table")
	}
	seat.Characters = append(protocol.Without(seat.Characters, characters...), characters...)
	seat.Given = append(protocol.Without(seat.Given, characters...), characters...)
	if len(seat.Characters) > protocol.MostCharacters {
		return protocol.TooManyCharacters()
	}
	return nil
}

// ReplacePhone gives one phone another's characters, and shuts the other out.
func (t *GM) ReplacePhone(old, replacement string) ui.Action {
	return func(tx *ui.Tx) error {
		seat := protocol.Kind.Only(tx).Seats[old]
		if seat == nil {
			return words.Error("the old phone is no longer at the table")
		}
		var here []save.Key
		for _, character := range protocol.Records(tx.Before(), seat.Characters) {
			here = append(here, character.Key())
		}
		if err := t.Give(tx, replacement, here...); err != nil {
			return err
		}
		tx.Note(words.T("{name} now plays from the new phone, and the old one is shut out", "name", words.Capital(t.NameOf(tx.Before(), old))))
		t.Unseat(tx, old)
		tx.Ask("link", "remove", old)
		return nil
	}
}
