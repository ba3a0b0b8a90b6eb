package table

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Who holds which character is all decided here, on the GM's phone.

// A request is a phone's wish for a character that only the GM can let it have.
type request struct {
	character save.Key
	title     string
	// holder is the phone that has it. With none, the GM's own copy is not one that this phone's came from.
	holder string
}

func (s *seat) owns(id string) bool {
	return slices.ContainsFunc(s.Characters, func(key save.Key) bool { return strings.HasSuffix(string(key), "/"+id) })
}

// holderOf is the id of the phone that holds a character, or empty.
func (s *seating) holderOf(character save.Key) string {
	for id, seat := range s.Seats {
		if slices.Contains(seat.Characters, character) {
			return id
		}
	}
	return ""
}

// addSeat lists a phone as soon as the transport has let it in, so that the GM can remove it whatever it sends.
func (t *Table) addSeat(s *ui.Session, id string) {
	if own := Kind.Only(s.Store); !own.Joined && own.Seats[id] == nil {
		editSeating(s, func(_ *ui.Tx, own *seating) {
			own.Seats = maps.Collect(maps.All(own.Seats))
			own.Seats[id] = &seat{}
		})
	}
}

func (t *Table) unseat(tx *ui.Tx, id string) {
	delete(Kind.EditOnly(tx).Seats, id)
	delete(t.peers, id)
	t.changes++
}

func (t *Table) freeSeat(s *ui.Session, id string, announce bool) {
	editSeating(s, func(tx *ui.Tx, _ *seating) {
		if announce {
			tx.Note(words.Capital(t.nameOf(s.Store, id)) + " has left the table")
		}
		t.unseat(tx, id)
	})
}

// stored finds a record, even in the bin.
func stored(store *save.Store, key save.Key) *save.Record {
	if !store.Binned(key) {
		return store.Record(key)
	}
	all := store.Records()
	return all[slices.IndexFunc(all, func(record *save.Record) bool { return record.Key() == key })]
}

// isCopy reports whether a phone's record shows that the phone has had the one that is here. The id does not: every player is sent that.
func isCopy(theirs, here *save.Record) bool {
	return theirs.Created == here.Created && theirs.Origin() == here.Origin()
}

// mayBring says why a phone's version of a character is not taken in, and what the GM could do about that.
func mayBring(store *save.Store, own *seating, id string, game ruleset.Game, character *save.Record) (*request, error) {
	key, name := character.Key(), character.Title()
	here, holder := stored(store, key), own.holderOf(key)
	switch {
	case !character.Is(game.Characters):
		return nil, fmt.Errorf("%s is not a character of %s", name, game.System.ShortName)
	case holder == id && store.Record(key) == nil && store.Fault(key) == nil:
		return nil, fmt.Errorf("the GM has deleted %s, who stays on the player’s phone", name)
	case store.Record(key) != nil && here.Campaign != own.Campaign:
		return nil, fmt.Errorf("the GM has %s in another campaign", name)
	case holder == id:
		return nil, nil
	case holder != "":
		return &request{key, name, holder}, fmt.Errorf("%s is seated from another phone, and the GM can let this one take its place", name)
	case here != nil && !isCopy(character, here):
		return &request{key, name, ""}, fmt.Errorf("the GM has a different %s, and must choose whether to take this one", name)
	}
	return nil, nil
}

// seatCharacters takes in each character that a player offers and may bring, and notes which the phone now holds.
func (t *Table) seatCharacters(s *ui.Session, id string) {
	p, own := t.peers[id], Kind.Only(s.Store)
	o, before := p.offer, own.Seats[id]
	game, err := t.gameOf(s.Store, own)
	if err == nil && len(o.records)+len(o.unread) > mostCharacters {
		err = errTooMany
	}
	if err != nil {
		t.setRefusals(p, []string{words.Sentence(err)}, nil)
		return
	}
	next, refusals := *before, o.unreadReasons(s.Store, before.Characters)
	// A character that did not arrive is held only while it is on its way, or the phone has no copy that can be read.
	next.Characters = slices.DeleteFunc(slices.Clone(before.Characters), func(key save.Key) bool {
		arrived := slices.ContainsFunc(o.records, func(record *save.Record) bool { return record.Key() == key })
		return !arrived && o.unread[key] == nil && !slices.Contains(o.lost, key) && !slices.Contains(before.Given, key)
	})
	var requests []request
	var joined []*save.Record
	for _, character := range o.records {
		asked, err := mayBring(s.Store, own, id, game, character)
		if err == nil {
			// The owner's version stands.
			if err = t.takeIn(s, own.Campaign, character.In(own.Campaign), true); err != nil {
				err = fmt.Errorf("%s cannot be stored: %w", character.Title(), err)
			}
		}
		if asked != nil {
			requests = append(requests, *asked)
		}
		if err != nil {
			refusals = append(refusals, words.Sentence(err))
		} else if !slices.Contains(next.Characters, character.Key()) {
			next.Characters, joined = append(next.Characters, character.Key()), append(joined, character)
		}
		next.Given = without(next.Given, character.Key())
	}
	if o.records != nil || len(next.Characters) == 0 {
		next.Brings = titles(o.records)
	}
	t.setRefusals(p, refusals, requests)
	if encode(next) == encode(before) {
		return
	}
	editSeating(s, func(tx *ui.Tx, edited *seating) {
		edited.Seats[id] = &next
		for _, character := range joined {
			tx.Note(character.Title() + " joins the table")
		}
		for _, gone := range records(s.Store, without(before.Characters, next.Characters...)) {
			if slices.Contains(o.deleted, gone.Key()) && gone.Campaign == own.Campaign {
				tx.Delete(gone.Key())
				tx.Note(gone.Title() + " was deleted by their player, and is in your bin")
			}
		}
	})
}

// give has a phone hold characters, which are sent to it if it lacks them.
func (t *Table) give(tx *ui.Tx, id string, characters ...save.Key) error {
	seat := Kind.EditOnly(tx).Seats[id]
	if seat == nil {
		return errors.New("that phone is no longer at the table")
	}
	seat.Characters = append(without(seat.Characters, characters...), characters...)
	seat.Given = append(without(seat.Given, characters...), characters...)
	if len(seat.Characters) > mostCharacters {
		return errTooMany
	}
	return nil
}

// replacePhone gives one phone another's characters, and shuts the other out.
func (t *Table) replacePhone(old, replacement string) ui.Action {
	return func(tx *ui.Tx) error {
		seat := Kind.Only(tx).Seats[old]
		if seat == nil {
			return errors.New("the old phone is no longer at the table")
		}
		var here []save.Key
		for _, character := range records(tx.Before(), seat.Characters) {
			here = append(here, character.Key())
		}
		if err := t.give(tx, replacement, here...); err != nil {
			return err
		}
		tx.Note(words.Capital(t.nameOf(tx.Before(), old)) + " now plays from the new phone, and the old one is shut out")
		t.unseat(tx, old)
		tx.Ask("link", "remove", old)
		return nil
	}
}
