// Package gmside is the GM's side of a live table. Nothing leaves the GM's phone but what ShowPlayers puts together.
package gmside

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A GM is the hub of a table: it seats the players, plays their moves, and decides what each is shown.
type GM struct{ *protocol.Connection }

// HearPlayer takes in a player's characters and their move, and passes on their rolls.
func (t *GM) HearPlayer(s *ui.Session, id string, state mirror.State) error {
	var rolls []protocol.FeedEntry
	p := t.Peer(id)
	o, err := t.Receive(s.Store, p, state)
	if err = cmp.Or(err, protocol.Decode(state, map[string]any{"rolls": &rolls, "plan": &combat.TurnPlan{}})); err != nil {
		return err
	}
	p.Offer = o
	t.seatCharacters(s, id)
	t.hearRolls(s, id, rolls)
	p.State = state
	t.playMove(s, id)
	return nil
}

// TakeFromPlayer takes in whatever it now can of a player's offer.
func (t *GM) TakeFromPlayer(s *ui.Session, id string) {
	t.seatCharacters(s, id)
	t.playMove(s, id)
}

// ShowPlayers puts together all that each player is sent. If any of them speaks another language, each phone words it for itself.
func (t *GM) ShowPlayers(s *ui.Session, own *protocol.Seating) {
	differs := false
	for _, p := range t.Peers {
		differs = differs || cmp.Or(p.State[protocol.LanguagePart], protocol.Language()) != protocol.Language()
	}
	switch game, _ := t.GameOf(s.Store, own); {
	case !game.Translated && words.Current().Messages != nil:
		defer words.Use(words.Use(nil))
		t.showPlayers(s, own)
	case game.Translated && differs:
		words.Portable(func() { t.showPlayers(s, own) })
	default:
		t.showPlayers(s, own)
	}
}

func (t *GM) showPlayers(s *ui.Session, own *protocol.Seating) {
	v := s.Look(own.Campaign)
	game, err := t.GameOf(s.Store, own)
	if err != nil {
		for _, p := range t.Peers {
			p.End.Show(mirror.State{"format": protocol.Encode(protocol.Format{Version: save.Version}), "table": protocol.Encode(protocol.Overview{Refusals: []string{words.PortableSentence(err)}})})
		}
		return
	}
	table := protocol.Overview{Name: v.Campaign(own.Campaign).Name, Game: game.System.ID}
	if game.Public != nil {
		table.Facts = game.Public(v)
	}
	for _, character := range v.List(game.Characters) {
		member := protocol.PartyMember{ID: character.ID, Name: character.Title(), Note: character.Summary()}
		if member.Health, member.Most = game.Health(character.Value()); game.Conditions != nil {
			member.Conditions = game.Conditions(character.Value())
		}
		table.Party = append(table.Party, member)
	}
	var running *fight.Fight
	fights := t.FightsOf(s.Store, own)
	shown, ended := own.ShownFight(fights), own.EndedFight(fights)
	if shown != nil {
		running = game.Combat.Open(v, shown.ID)
	}
	format := protocol.Encode(t.Format(game.System.ID))
	common := mirror.State{"table": protocol.Encode(table), "feed": protocol.Encode(feedFor(fight.Viewer{FoeHealth: own.ShowNumbers}, own.Feed))}
	protocol.OfferShared(common, s.Store, game, own.Campaign)
	if house := v.Record(ruleset.HouseRules(game.System).OnlyKey(v)); house != nil {
		common[string(house.Key())] = house.Shared()
	}
	for id, p := range t.Peers {
		state, seat := mirror.State{"format": format}, own.Seats[id]
		if seat == nil || p.Mismatch != protocol.Matching {
			p.End.Show(state)
			continue
		}
		maps.Copy(state, common)
		if language := p.State[protocol.LanguagePart]; language != "" {
			state[protocol.LanguagePart] = language
		}
		if table.Refusals = p.Refusals; p.Refusals != nil {
			state["table"] = protocol.Encode(table)
		}
		state["story"], state["reply"], state["given"] = p.Story, protocol.Encode(seat.Reply), protocol.Encode(seat.Given)
		for _, character := range protocol.Records(s.Store, seat.Characters) {
			if character.Campaign == own.Campaign {
				state[string(character.Key())] = character.Shared()
			}
		}
		if state["takeBack"] = protocol.Encode(seat.Played.IsLatest(s.Store)); running != nil {
			var asked combat.TurnPlan
			_ = protocol.Decode(p.State, map[string]any{"plan": &asked}) // It was read as it arrived.
			plan := combat.Plans{asked}.For(shown.ID + running.TurnKey())
			state["fight"] = protocol.Encode(protocol.ShownFight{ID: shown.ID, View: own.Viewer(id).Sees(running, plan), Asked: plan})
		}
		if ended != nil {
			state["ending"] = protocol.Encode(game.Combat.Ending(v, ended, own.Viewer(id).Owns))
		}
		p.End.Show(state)
	}
}

// KeyOf is empty for no fight.
func KeyOf(fight *save.Record) save.Key {
	if fight == nil {
		return ""
	}
	return fight.Key()
}

// NoteFights stores which fight is shown, once there is anyone to see it,
// so that no later change to another can take its place.
func (t *GM) NoteFights(s *ui.Session) {
	own := protocol.Kind.Only(s.Store)
	if len(own.Seats) == 0 {
		return
	}
	next, fights := *own, t.FightsOf(s.Store, own)
	if next.Show(KeyOf(own.ShownFight(fights)), fights); next.Shown != own.Shown || !slices.Equal(next.Unshown, own.Unshown) {
		protocol.EditSeating(s, func(_ *ui.Tx, edited *protocol.Seating) {
			edited.Shown, edited.Unshown, edited.Ended = next.Shown, next.Unshown, next.Ended
		})
	}
}

// ShowFight chooses the one that the players see, or with an empty key, none.
func (t *GM) ShowFight(tx *ui.Tx, key save.Key) error {
	own := protocol.Kind.EditOnly(tx)
	own.Show(key, t.FightsOf(tx.Before(), own))
	return nil
}
