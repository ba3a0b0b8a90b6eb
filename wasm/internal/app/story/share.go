package story

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/picturefile"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	// parcelBytes is about the most that is on its way at once, so that a long campaign never holds up a tap.
	parcelBytes = 32 << 10
	// mostRemembered is how many of the latest things that a phone has sent it can take back.
	mostRemembered = 500
	// mostFromAPlayer is how many entries one player's phone can put in a journal.
	mostFromAPlayer = 2000
)

// memory is what a phone remembers of sharing the story: what it has sent, what it keeps back, and its answers to a requested roll.
type memory struct {
	// Items holds a campaign's id, an item's, and that of any one character it was for. Only what is here is ever taken back,
	// so a phone that has lost its records cannot empty the others'.
	Items []string `json:"items,omitempty"`
	// Unseen holds the ids of the fights that ended out of the players' sight, whose entries outlast them.
	Unseen  []string `json:"unseen,omitempty"`
	Request string   `json:"request,omitempty"`
	Answers []answer `json:"answers,omitempty"`
}

// Memory is the record of that. Its stored name is part of the save format.
var Memory = &save.Kind[memory]{Name: "sent", Noun: words.Message("list of what was sent"), Device: true}

func sentName(campaign, id, to string) string {
	return strings.TrimSpace(campaign + " " + id + " " + to)
}

// remember lets things be taken back. An action that takes one back calls it too, since it may have been sent long ago, or by another phone.
func remember(tx *ui.Tx, names ...string) {
	record := Memory.EditOnly(tx)
	all := append(slices.DeleteFunc(record.Items, func(name string) bool { return slices.Contains(names, name) }), names...)
	record.Items = all[max(len(all)-mostRemembered, 0):]
}

func (s *memory) answersTo(request string) []answer {
	if s.Request != request {
		return nil
	}
	return s.Answers
}

// Sharing keeps the story in step between the phones at a table. The zero value is ready.
type Sharing struct {
	peers map[string]*peer
	// asked is the GM's call for a roll, on a player's phone.
	asked     request
	pictures  transfers
	catalogue catalogue
	// listed holds the sources, which are the same for every phone at the table.
	listed   []*save.Record
	listedAt listing
}

type listing struct {
	campaign string
	revision int
}

type peer struct {
	// ours was made from theirs, from these records, and for this player. It stands until one of them changes.
	ours, theirs string
	records      []*save.Record
	player       Player
	// parcel is theirs, as it was read.
	parcel parcel
	// pictures are those of the cards that the player has been shown.
	pictures []picturefile.Picture
}

// A Player is another phone, as the GM's knows it.
type Player struct {
	Phone, Name string
	// Characters holds the ids of those that it plays.
	Characters []string
	// Seated lists the phones at the table.
	Seated []string
}

// sources lists the records that a parcel is made from, of which the last is the phone's Memory. A record is never changed, only replaced.
func (s *Sharing) sources(session *ui.Session, game ruleset.Game, campaign string) []*save.Record {
	v, id := session.Look(campaign), game.System.ID
	if now := (listing{campaign, v.Revision()}); now != s.listedAt {
		s.listedAt, s.listed = now, slices.Concat(v.List(Cards(id)), v.List(shownCards(id)), v.List(handouts(id)), v.List(journal.Kind(id)), v.List(requests(id)),
			finishedFights(v, game), []*save.Record{v.Record(Memory.OnlyKey(v))})
	}
	return s.listed
}

// exchange takes in another phone's parcel, and returns this one's.
func (s *Sharing) exchange(session *ui.Session, game ruleset.Game, campaign string, player Player, text string, trade func(*peer, parcel) (parcel, error)) (string, error) {
	p := s.peer(player.Phone)
	samePlayer := p.player.Name == player.Name && slices.Equal(p.player.Characters, player.Characters) && slices.Equal(p.player.Seated, player.Seated)
	if p.ours != "" && p.theirs == text && samePlayer && slices.Equal(p.records, s.sources(session, game, campaign)) {
		return p.ours, nil
	}
	theirs := p.parcel
	if text != p.theirs {
		theirs = parcel{}
		if json.Unmarshal([]byte(cmp.Or(text, "{}")), &theirs) != nil || slices.ContainsFunc(theirs.Items, func(i item) bool { return (i.Card == nil) == (i.Entry == nil) }) {
			return p.ours, mirror.ErrDamaged
		}
	}
	ours, err := trade(p, theirs)
	p.parcel = theirs
	encoded, _ := json.Marshal(ours) // It is plain values.
	p.ours, p.theirs, p.player, p.records = string(encoded), text, player, s.sources(session, game, campaign)
	return p.ours, err
}

func (s *Sharing) peer(phone string) *peer {
	if s.peers == nil {
		s.peers = map[string]*peer{}
	}
	if s.peers[phone] == nil {
		s.peers[phone] = &peer{}
	}
	return s.peers[phone]
}

func store(session *ui.Session, campaign string, change func(*ui.Tx)) error {
	_, err := session.Apply(campaign, save.UndoInfo{Foreign: true}, nil, func(tx *ui.Tx) error {
		change(tx)
		return nil
	})
	return err
}

// KeepUnseen keeps out of the players' journal those of these fights that have ended, until one is reopened and shown.
func KeepUnseen(session *ui.Session, fights []*save.Record, shown save.Key) {
	if record := session.Store.Record(shown); record != nil && slices.Contains(Memory.Only(session.Store).Unseen, record.ID) {
		_ = store(session, record.Campaign, func(tx *ui.Tx) { // Nothing in that record can be refused.
			edited := Memory.EditOnly(tx)
			edited.Unseen = slices.DeleteFunc(edited.Unseen, func(id string) bool { return id == record.ID })
		})
	}
	for _, fight := range fights {
		if combat.ResultOf(fight) != nil && !slices.Contains(Memory.Only(session.Store).Unseen, fight.ID) {
			_ = store(session, fight.Campaign, func(tx *ui.Tx) { // Nothing in that record can be refused.
				edited := Memory.EditOnly(tx)
				edited.Unseen = append(edited.Unseen, fight.ID)
			})
		}
	}
}

// written is all that a player's phone sends of an entry.
func written(e journal.Entry) item {
	return item{Entry: &journal.Entry{ID: e.ID, Text: e.Text, Result: journal.Result{At: e.At}}}
}

// WithPlayer is the GM's side: it takes in a player's entries and rolls, and returns what that player is to be sent.
func (s *Sharing) WithPlayer(session *ui.Session, game ruleset.Game, campaign string, player Player, text string) (string, error) {
	return s.exchange(session, game, campaign, player, text, func(p *peer, theirs parcel) (parcel, error) {
		var err error
		if theirs.Items != nil || theirs.TakenBack != nil || theirs.Request.ID != "" {
			err = store(session, campaign, func(tx *ui.Tx) { takeFromPlayer(tx, game, player, theirs) })
		}
		v, id := session.Look(campaign), game.System.ID
		list := shownCards(id).Only(v)
		sources := s.sources(session, game, campaign)
		s.catalogue.update(v, game, sources[:len(sources)-1])
		var items, held []item
		p.pictures = nil
		for _, card := range s.catalogue.cards {
			if at := list.find(card.id(), player.Characters); at >= 0 {
				card.to = list.Cards[at].To
				items, p.pictures = append(items, card), append(p.pictures, card.Card.Picture)
			}
		}
		unseen := Memory.Only(v).Unseen
		for _, e := range s.catalogue.entries {
			fromThem := e.phone == player.Phone
			if e.Entry.Removed || !fromThem && !slices.Contains(unseen, e.id()) {
				items = append(items, e.item)
			}
			if fromThem {
				held = append(held, e.written)
			}
		}
		ours := parcel{Holds: digestsOf(held), Request: requests(id).Only(v).forPlayers()}
		// A shown card stays with a player though the GM deletes it, or they change character.
		ours.offer(session, campaign, items, theirs.Holds, func(card, to string) bool {
			return list.reaches(card, player.Characters...) || list.reaches(card, to)
		})
		return ours, err
	})
}

func takeFromPlayer(tx *ui.Tx, game ruleset.Game, player Player, theirs parcel) {
	id, here, count := game.System.ID, map[string]entry{}, 0
	for _, e := range history(tx.Look(), game) {
		if here[e.ID] = e; e.Phone == player.Phone {
			count++
		}
	}
	for _, one := range theirs.Items {
		if one.Entry == nil || one.Entry.Text == "" {
			continue
		}
		old, known := here[one.id()]
		// A player who has joined anew, or from another phone, is still the author.
		if known && old.Phone != "" && old.Author == player.Name && !slices.Contains(player.Seated, old.Phone) {
			old.Phone = player.Phone
			journal.Receive(tx, id, old.Entry)
		}
		if !known && count < mostFromAPlayer && len(one.id()) < save.NameLength {
			e := written(*one.Entry).Entry
			e.Author, e.Phone = player.Name, player.Phone
			journal.Receive(tx, id, *e)
			tx.Note(words.T("{name} wrote in the journal", "name", words.Capital(player.Name)))
			count++
		}
	}
	journal.Remove(tx, id, true, func(e journal.Entry) bool {
		return e.Phone == player.Phone && !e.Removed && slices.Contains(theirs.TakenBack, e.ID)
	})
	if asked := requests(id).Only(tx); asked.ID != "" && asked.ID == theirs.Request.ID {
		next := *asked
		next.Answers = slices.Clone(asked.Answers)
		for _, a := range theirs.Request.Answers {
			if slices.Contains(player.Characters, asked.characterOf(a)) {
				next.take(a)
			}
		}
		if !slices.Equal(next.Answers, asked.Answers) {
			*requests(id).EditOnly(tx) = next
			tx.Note(next.totals())
		}
	}
}

// HasItems reports whether the GM's parcel holds anything to store.
func HasItems(text string) bool {
	var theirs parcel
	return json.Unmarshal([]byte(text), &theirs) == nil && theirs.Items != nil
}

// WithGM is a player's side: it stores what the GM has sent in a campaign, and returns what the GM is to be sent.
func (s *Sharing) WithGM(session *ui.Session, game ruleset.Game, campaign, phone, text string) (string, error) {
	return s.exchange(session, game, campaign, Player{Phone: phone}, text, func(p *peer, theirs parcel) (parcel, error) {
		var err error
		if theirs.Items != nil || theirs.TakenBack != nil {
			err = store(session, campaign, func(tx *ui.Tx) { takeFromGM(tx, game.System.ID, theirs) })
		}
		if s.asked.ID == theirs.Request.ID && !slices.Equal(s.asked.Answers, theirs.Request.Answers) &&
			!slices.ContainsFunc(theirs.Request.Answers, func(a answer) bool { return !a.Rolled }) && len(theirs.Request.Answers) > 1 {
			session.Show(rules.Report{Title: theirs.Request.totals()})
		}
		s.asked = theirs.Request
		v, id := session.Look(campaign), game.System.ID
		var held, own, echoed []item
		for _, given := range handouts(id).All(v) {
			held = append(held, item{Card: given.Value})
		}
		for _, e := range journal.Entries(v, id, true) {
			held = append(held, item{Entry: &e})
		}
		ours := parcel{Holds: digestsOf(held)}
		for _, e := range journal.Entries(v, id, false) {
			switch {
			case e.Text == "":
			case ours.Holds[e.ID] != "":
				// The GM has it as another phone's and may never acknowledge it, so it must not hold up the rest.
				echoed = append(echoed, written(e))
			default:
				own = append(own, written(e))
			}
		}
		p.pictures = save.PicturesOf(v.List(handouts(id)))
		if answers := Memory.Only(v).answersTo(s.asked.ID); answers != nil {
			ours.Request = request{ID: s.asked.ID, Answers: answers}
		}
		ours.offer(session, campaign, append(own, echoed...), theirs.Holds, func(_, _ string) bool { return false })
		return ours, err
	})
}

func takeFromGM(tx *ui.Tx, game string, theirs parcel) {
	kind, here := handouts(game), map[string]string{}
	for _, given := range kind.All(tx) {
		if here[given.Value.Card] = given.ID; slices.Contains(theirs.TakenBack, given.Value.Card) {
			kind.Delete(tx, given.ID)
		}
	}
	journal.Remove(tx, game, true, func(e journal.Entry) bool { return slices.Contains(theirs.TakenBack, e.ID) })
	for _, one := range theirs.Items {
		switch id, known := here[one.id()]; {
		case one.Entry != nil:
			one.Entry.Phone = ""
			journal.Receive(tx, game, *one.Entry)
		case known:
			*kind.Edit(tx, id) = *one.Card
		default:
			kind.AddOnce(tx, tx.Before().CurrentCampaign(game)+one.id(), *one.Card)
			tx.Note(words.T("The GM shows you “{title}”, under Story", "title", one.Card.Title))
		}
	}
}
