package story

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A parcel is what one phone shows another of the story. Each says what it holds of the other's,
// and is sent what it lacks, so any message may be lost.
type parcel struct {
	// Holds has a digest of each thing, by its id.
	Holds map[string]string `json:"holds,omitempty"`
	Items []item            `json:"items,omitempty"`
	// TakenBack lists what the other holds, and should no longer.
	TakenBack []string `json:"takenBack,omitempty"`
	// Request is the GM's call for a roll. A player's has only its ID, and their Answers.
	Request request `json:"request,omitzero"`
}

// An item is either a card or an entry of the journal, with nothing in it that the receiver may not see.
type item struct {
	Card  *handout       `json:"card,omitempty"`
	Entry *journal.Entry `json:"entry,omitempty"`
	// to is the character that a card was shown to, if not to everyone.
	to string
	// digest and size are empty until it has been measured.
	digest string
	size   int
}

func (i item) id() string {
	if i.Card != nil {
		return i.Card.Card
	}
	return i.Entry.ID
}

func (i item) measured() item {
	if i.digest == "" {
		text, _ := json.Marshal(i) // It is plain values.
		sum := sha256.Sum256(text)
		i.digest, i.size = base64.RawURLEncoding.EncodeToString(sum[:6]), len(text)
	}
	return i
}

func digestsOf(items []item) map[string]string {
	digests := map[string]string{}
	for _, one := range items {
		digests[one.id()] = one.measured().digest
	}
	return digests
}

// offer puts in a parcel what the other phone lacks of some items, and takes back what was sent and is neither among them nor kept.
func (p *parcel) offer(session *ui.Session, campaign string, items []item, holds map[string]string, kept func(id, to string) bool) {
	remembered, offered, size := Memory.Only(session.Store).Items, make(map[string]bool, len(items)), 0
	var fresh []string
	for _, one := range items {
		offered[one.id()] = true
		if one = one.measured(); holds[one.id()] != one.digest && size < parcelBytes {
			p.Items, size = append(p.Items, one), size+one.size
			if name := sentName(campaign, one.id(), one.to); !slices.Contains(remembered, name) {
				fresh = append(fresh, name)
			}
		}
	}
	for _, name := range remembered {
		rest, here := strings.CutPrefix(name, campaign+" ")
		if id, to, _ := strings.Cut(rest, " "); here && holds[id] != "" && !offered[id] && !kept(id, to) && !slices.Contains(p.TakenBack, id) {
			p.TakenBack = append(p.TakenBack, id)
		}
	}
	if fresh != nil {
		_ = store(session, campaign, func(tx *ui.Tx) { remember(tx, fresh...) }) // Nothing in that record can be refused.
	}
}

// A catalogue is all that the GM's phone could send of the story. It is measured once for the whole table.
type catalogue struct {
	// sources are the records that it was made from.
	sources []*save.Record
	cards   []item
	entries []catalogued
}

type catalogued struct {
	item
	// phone is that of the player who wrote the entry, if one did, and written is the entry as they sent it.
	phone   string
	written item
}

func (c *catalogue) update(v *ui.View, game ruleset.Game, from []*save.Record) {
	if slices.Equal(from, c.sources) {
		return
	}
	*c = catalogue{sources: from}
	shown := shownCards(game.System.ID).Only(v).Cards
	for _, card := range Cards(game.System.ID).All(v) {
		if slices.ContainsFunc(shown, func(one showing) bool { return one.Card == card.ID }) {
			c.cards = append(c.cards, item{Card: &handout{card.ID, card.Value.forPlayers()}}.measured())
		}
	}
	for _, e := range history(v, game) {
		sent := &journal.Entry{ID: e.ID, Removed: true}
		if !e.Removed {
			sent = &journal.Entry{ID: e.ID, Name: e.Name, Mission: e.Mission, Card: e.Card, Result: e.Result, Text: e.Text, Author: e.Author}
		}
		c.entries = append(c.entries, catalogued{item{Entry: sent}.measured(), e.Phone, written(e.Entry)})
	}
}
