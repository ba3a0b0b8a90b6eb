package table

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// An offer is the part of another phone's state that this one may store or act on.
type offer struct {
	// records are those that could be read, and unread says why each other could not.
	records []*save.Record
	unread  map[save.Key]error

	// A player names the characters that they have deleted, and those that their phone has lost or cannot open.
	deleted, lost []save.Key
	move          *move
	// problems are the player's reasons for not taking in what the GM sends.
	problems []string

	// The GM names the characters that the phone is to take over.
	given []save.Key
}

// readOffer checks the records in a state, each of which stands under its key. One that is damaged spoils no other.
func readOffer(store *save.Store, state mirror.State) (*offer, error) {
	o := &offer{unread: map[save.Key]error{}}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(state)), func(name string) bool { return !strings.Contains(name, "/") })
	// The GM also sends the house rules.
	if len(names) > mostCharacters+1 {
		return nil, errTooMany
	}
	for _, name := range names {
		record, err := store.ReadShared([]byte(state[name]))
		if err == nil && (record.Key() != save.Key(name) || record.Binned != 0) {
			err = mirror.ErrDamaged
		}
		if err != nil {
			o.unread[save.Key(name)] = err
		} else {
			o.records = append(o.records, record)
		}
	}
	return o, decode(state, map[string]any{"deleted": &o.deleted, "lost": &o.lost, "move": &o.move, "problems": &o.problems, "given": &o.given})
}

var errTooMany = fmt.Errorf("a phone can bring at most %d characters", mostCharacters)

// unreadReasons words why records could not be read.
func (o *offer) unreadReasons(store *save.Store, held []save.Key) (reasons []string) {
	for _, key := range slices.Sorted(maps.Keys(o.unread)) {
		// Only a character that the sender holds is named, since any key can be sent.
		name := "a record"
		if here := store.Record(key); here != nil && slices.Contains(held, key) {
			name = here.Title()
		}
		reasons = append(reasons, words.Sentence(fmt.Errorf("%s cannot be read: %w", name, o.unread[key])))
	}
	return reasons
}

// takeIn stores another phone's version of a record, if that has anything new.
// Where the two cannot be merged, replace says whether it takes the place of ours.
func (t *Table) takeIn(s *ui.Session, campaign string, theirs *save.Record, replace bool) error {
	s.Store.Prefer(campaign)
	plan := s.Store.Plan([]*save.Record{theirs})
	switch {
	case len(plan.Held) > 0:
		return save.ErrNewer
	case len(plan.New)+len(plan.Merges) == 0 && (len(plan.Conflicts) == 0 || !replace):
		return nil
	}
	_, err := s.Apply(campaign, save.Deed{Foreign: true}, nil, func(tx *ui.Tx) error {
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
			tx.Note("This phone had another version of " + conflict.Mine.Title() + ", which is now in the bin")
		}
		return nil
	})
	return err
}

// setRefusals notes what of a phone's offer is not taken in.
func (t *Table) setRefusals(p *peer, refusals []string, requests []request) {
	if !slices.Equal(refusals, p.refusals) || !slices.Equal(requests, p.requests) {
		p.refusals, p.requests = refusals, requests
		t.changes++
	}
}
