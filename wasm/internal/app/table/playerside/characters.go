package playerside

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// NoteDeleted remembers which characters the player has put in the bin, which may be emptied before the GM hears.
func (t *Player) NoteDeleted(s *ui.Session) {
	own := protocol.Kind.Only(s.Store)
	deleted := slices.DeleteFunc(slices.Clone(own.Mine), func(key save.Key) bool {
		return !s.Store.Binned(key) && (s.Store.Record(key) != nil || !slices.Contains(own.Deleted, key))
	})
	if !slices.Equal(deleted, own.Deleted) {
		protocol.EditSeating(s, func(_ *ui.Tx, edited *protocol.Seating) { edited.Deleted = deleted })
	}
}

// acceptGiven brings to the table the characters that the GM has newly given this phone.
func (t *Player) acceptGiven(s *ui.Session, o *protocol.Received) {
	given := protocol.Without(o.Given, cmp.Or(t.Peers[protocol.GMID].Offer, &protocol.Received{}).Given...)
	for _, character := range o.Records {
		key, own := character.Key(), protocol.Kind.Only(s.Store)
		if slices.Contains(given, key) && character.Is(t.gameOfRecord(character).Characters) && (!slices.Contains(own.Mine, key) || slices.Contains(own.Deleted, key)) {
			// The record itself is taken in first, so that a copy in this phone's bin does not read as deleted again.
			campaign, _ := t.playersCampaign(s.Store)
			if t.TakeIn(s, campaign, character, false) == nil {
				protocol.EditSeating(s, func(tx *ui.Tx, edited *protocol.Seating) {
					edited.Mine, edited.Deleted = append(protocol.Without(edited.Mine, key), key), protocol.Without(edited.Deleted, key)
					tx.Note(words.T("The GM has given you {name}", "name", character.Title()))
				})
			}
		}
	}
}

func (t *Player) gameOfRecord(record *save.Record) ruleset.Game {
	name, _, _ := strings.Cut(record.Kind, ".")
	game, _ := t.Games.Find(name)
	return game
}

// TakeFromGM takes in whatever it now can of the GM's offer.
func (t *Player) TakeFromGM(s *ui.Session) {
	p, own := t.Peers[protocol.GMID], protocol.Kind.Only(s.Store)
	refusals := p.Offer.UnreadReasons(s.Store, own.Mine)
	refuse := func(what string, err error) {
		if err != nil {
			refusals = append(refusals, words.PortableSentence(words.Error("{name} cannot be stored: {why}", "name", what, "why", err)))
		}
	}
	var seated []save.Key
	for _, record := range p.Offer.Records {
		if key := record.Key(); record.Is(t.gameOfRecord(record).Characters) && slices.Contains(protocol.Without(own.Mine, own.Deleted...), key) {
			refuse(record.Title(), t.takeCharacter(s, record))
			seated = append(seated, key)
		}
	}
	// Until the GM has taken in a character, it may be of another game.
	if mine := protocol.Records(s.Store, own.Mine); len(mine) > 0 && slices.Contains(seated, mine[0].Key()) && len(p.Offer.Unread) == 0 {
		for _, record := range p.Offer.Records {
			if record.Is(ruleset.HouseRules(t.gameOfRecord(mine[0]).System)) {
				refuse(words.T("the house rules"), t.TakeIn(s, mine[0].Campaign, record.In(mine[0].Campaign), true))
			}
		}
		refuse(words.T("the house rules"), t.followHouse(s, houseAmong(p.Offer.Records)))
		refusals = append(refusals, t.TakeShared(s, p.Offer, t.gameOfRecord(mine[0]), mine[0].Campaign)...)
	}
	t.SetRefusals(p, refusals, nil)
}

// takeCharacter merges the GM's copy of a character. Where it cannot, the player's stands, unless that is lost or damaged.
func (t *Player) takeCharacter(s *ui.Session, theirs *save.Record) error {
	if mine := s.Store.Record(theirs.Key()); mine != nil {
		return t.TakeIn(s, mine.Campaign, theirs, false)
	}
	campaign, _ := t.playersCampaign(s.Store)
	err := t.TakeIn(s, campaign, theirs, false)
	if err == nil && s.Store.Record(theirs.Key()) != nil {
		s.Show(rules.Report{Title: words.T("{name} was lost or damaged on this phone, and is back from the GM’s copy", "name", theirs.Title())})
	}
	return err
}

func houseAmong(sent []*save.Record) rules.HouseRules {
	house := rules.HouseRules{}
	for _, record := range sent {
		if chosen, is := record.Value().(*rules.HouseRules); is {
			maps.Copy(house, *chosen)
		}
	}
	return house
}

// followHouse sets aside any house rule that this phone chose by itself, which a merge would keep.
func (t *Player) followHouse(s *ui.Session, house rules.HouseRules) error {
	campaign, game := t.playersCampaign(s.Store)
	differs := func(ruling rules.Ruling) bool {
		return len(ruling.Options) > 0 && house.Option(ruling) != ruleset.House(s.Look(campaign), game.System).Option(ruling)
	}
	if !slices.ContainsFunc(game.System.Rulings, differs) {
		return nil
	}
	_, err := s.Apply(campaign, save.UndoInfo{Foreign: true}, nil, func(tx *ui.Tx) error {
		*ruleset.HouseRules(game.System).EditOnly(tx) = house
		tx.Note(words.T("This phone now follows the GM's house rules"))
		return nil
	})
	return err
}

// playersCampaign is that of the characters which a player brings, if there are any.
func (t *Player) playersCampaign(store *save.Store) (id string, game ruleset.Game) {
	if mine := protocol.Records(store, protocol.Kind.Only(store).Mine); len(mine) > 0 {
		return mine[0].Campaign, t.gameOfRecord(mine[0])
	}
	return id, game
}
