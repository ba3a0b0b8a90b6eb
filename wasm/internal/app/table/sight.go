package table

import (
	"fmt"
	"maps"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// What a player may see is all made here, field by field. Nothing else leaves the GM's phone.

// An overview is the table as a player sees it.
type overview struct {
	Name  string      `json:"name"`
	Game  string      `json:"game"`
	Facts []save.Fact `json:"facts,omitempty"`
	Party []figure    `json:"party,omitempty"`
	// Refusals say what of the player's last state is not taken in.
	Refusals []string `json:"refusals,omitempty"`
}

// A figure is someone else's character, or a fighter.
type figure struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
	Note string `json:"note,omitempty"`
	// Health and Most are left out for a foe, whose Note is then its health in words.
	Health     int      `json:"health,omitempty"`
	Most       int      `json:"most,omitempty"`
	Conditions []string `json:"conditions,omitempty"`
	Foe        bool     `json:"foe,omitempty"`
	Acting     bool     `json:"acting,omitempty"`
	Spent      bool     `json:"spent,omitempty"`
}

// A sight is the running fight as a player sees it.
type sight struct {
	Round    int      `json:"round"`
	Turn     string   `json:"turn"`
	Fighters []figure `json:"fighters"`
	InOrder  bool     `json:"inOrder,omitempty"`
}

// choices are what the acting player can do, aiming as they last said.
type choices struct {
	Asked  turnAim        `json:"asked"`
	Aim    combat.Aiming  `json:"aim"`
	Offers []combat.Offer `json:"offers"`
}

// A running fight is the one that the players see, with whose turn it is.
type running struct {
	*save.Record
	combat.Scene
	turn, actor string
}

func shownFight(v *ui.View, own *seating, game ruleset.Game) *running {
	if game.Remote == nil {
		return nil
	}
	record := own.shown(v.List(game.Fights))
	if record == nil {
		return nil
	}
	fight := &running{Record: record, Scene: game.Remote.Scene(v, record.ID)}
	for _, fighter := range fight.Fighters {
		if fighter.Acting {
			fight.actor = fighter.ID
		}
	}
	fight.turn = fmt.Sprint(record.ID, " ", fight.Round, " ", fight.actor)
	return fight
}

func (f *running) sight(from *seat, numbers bool) sight {
	seen := sight{Round: f.Round, Turn: f.turn, InOrder: f.InOrder}
	for _, fighter := range f.Fighters {
		shown := figure{ID: fighter.ID, Name: fighter.Name, Conditions: fighter.Conditions, Foe: fighter.Foe, Acting: fighter.Acting, Spent: fighter.Spent}
		if numbers || !fighter.Foe {
			shown.Health, shown.Most = fighter.Health, fighter.MaxHealth
		} else {
			shown.Note = healthInWords(fighter.Health, fighter.MaxHealth)
		}
		if from.owns(fighter.ID) {
			shown.Note = fighter.Note
		}
		seen.Fighters = append(seen.Fighters, shown)
	}
	return seen
}

func healthInWords(health, most int) string {
	switch {
	case health <= 0:
		return "fallen"
	case health >= most:
		return "unhurt"
	case 2*health > most:
		return "hurt"
	default:
		return "badly hurt"
	}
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
	fight := shownFight(v, own, game)
	t.announceEnd(v, fight)
	common := mirror.State{"feed": encode(t.feed)}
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
		if fight != nil {
			state["fight"] = encode(fight.sight(seat, own.ShowNumbers))
		}
		if fight != nil && seat.owns(fight.actor) {
			var c choices
			if _ = decode(p.state, map[string]any{"aim": &c.Asked}); c.Asked.Turn != fight.turn {
				c.Asked = turnAim{}
			}
			c.Aim, c.Offers = game.Remote.Offers(v, fight.ID, c.Asked.Aiming)
			state["choices"] = encode(c)
		}
		p.end.Show(state)
	}
}
