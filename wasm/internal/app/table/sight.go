package table

import (
	"maps"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// What a player is sent is all made here, and for a fight by its fight.Viewer. Nothing else leaves the GM's phone.

// An overview is the table as a player sees it.
type overview struct {
	Name  string      `json:"name"`
	Game  string      `json:"game"`
	Facts []save.Fact `json:"facts,omitempty"`
	Party []figure    `json:"party,omitempty"`
	// Refusals say what of the player's last state is not taken in.
	Refusals []string `json:"refusals,omitempty"`
}

// A figure is someone else's character.
type figure struct {
	ID         string   `json:"id,omitempty"`
	Name       string   `json:"name"`
	Note       string   `json:"note,omitempty"`
	Health     int      `json:"health,omitempty"`
	Most       int      `json:"most,omitempty"`
	Conditions []string `json:"conditions,omitempty"`
}

// A sight is the shown fight as one player may see it. Its menu is for the plan that they last Asked about.
type sight struct {
	ID string `json:"id"`
	fight.View
	Asked fight.Plan `json:"asked,omitzero"`
}

// viewer says what a player's phone may see of a fight.
func (s *seating) viewer(id string) fight.Viewer {
	viewer := fight.Viewer{FoeHealth: s.ShowNumbers}
	for _, key := range s.Seats[id].Characters {
		_, character, _ := strings.Cut(string(key), "/")
		viewer.Owns = append(viewer.Owns, character)
	}
	return viewer
}

func (t *Table) showPlayers(s *ui.Session, own *seating) {
	v := s.Look(own.Campaign)
	game, err := t.gameOf(s.Store, own)
	if err != nil {
		for _, p := range t.peers {
			p.end.Show(mirror.State{"format": encode(format{Version: save.Version}), "table": encode(overview{Refusals: []string{words.Sentence(err)}})})
		}
		return
	}
	table := overview{Name: v.Campaign(own.Campaign).Name, Game: game.System.ID}
	if game.Public != nil {
		table.Facts = game.Public(v)
	}
	for _, character := range v.List(game.Characters) {
		member := figure{ID: character.ID, Name: character.Title(), Note: character.Summary()}
		if member.Health, member.Most = game.Health(character.Value()); game.Conditions != nil {
			member.Conditions = game.Conditions(character.Value())
		}
		table.Party = append(table.Party, member)
	}
	var running *fight.Fight
	shown := own.shown(t.fightsOf(s.Store, own))
	if shown != nil {
		running = game.Combat.Open(v, shown.ID)
	}
	common := mirror.State{"feed": encode(feedFor(fight.Viewer{FoeHealth: own.ShowNumbers}, own.Feed))}
	if house := v.Record(ruleset.HouseRules(game.System).OnlyKey(v)); house != nil {
		common[string(house.Key())] = string(house.Shared())
	}
	for id, p := range t.peers {
		state, seat := mirror.State{"format": encode(t.format(game.System.ID))}, own.Seats[id]
		if seat == nil || p.mismatch != matching {
			p.end.Show(state)
			continue
		}
		maps.Copy(state, common)
		table.Refusals = p.refusals
		state["table"], state["reply"], state["given"] = encode(table), encode(seat.Reply), encode(seat.Given)
		for _, character := range records(s.Store, seat.Characters) {
			if character.Campaign == own.Campaign {
				state[string(character.Key())] = string(character.Shared())
			}
		}
		if state["takeBack"] = encode(seat.Played.isLatest(s.Store)); running != nil {
			var asked combat.TurnPlan
			_ = decode(p.state, map[string]any{"plan": &asked}) // It was read as it arrived.
			plan := combat.Plans{asked}.For(shown.ID + running.TurnKey())
			state["fight"] = encode(sight{ID: shown.ID, View: own.viewer(id).Sees(running, plan), Asked: plan})
		}
		p.end.Show(state)
	}
}
