// Package ruleset says what a game gives the app, and holds what all games do alike.
package ruleset

import (
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Game is a game's part of the app. Its routes include "new/ID", which makes a character.
type Game struct {
	// Translated marks a game whose screens follow the user's language. A built-in game stays in English, as its book is.
	Translated bool
	System     rules.System
	// Characters is the kind that the party screen lists.
	Characters save.AnyKind
	// Fights, if set, is the kind that the fight tab lists, whose values are combat.Record. NewFight makes one and goes to it.
	Fights   save.AnyKind
	NewFight ui.Action
	// Health gives a character's, from a pointer to its record's value.
	Health func(character any) (now, most int)
	// Caption says what a character is, for where their health is drawn beside it.
	Caption func(character any) string
	// StoredFields, for a game whose fields can change without a new save format, is a digest of their names and types.
	StoredFields string
	// Library lists those of Kinds that belong to no campaign, and can go in a pack.
	Library []save.AnyKind
	// Shared are kinds with one record in each campaign, which every phone at a live table holds and may change.
	Shared []save.AnyKind
	// Calculators, if set, takes the place of the System's, for a game whose own are too slow to prepare as the app opens.
	Calculators func() []rules.Calculator
	// Opened, if set, is given the store before any screen is drawn.
	Opened func(*save.Store)
	// Kinds are the game's other records.
	Kinds  []save.AnyKind
	Routes []ui.Route
	// Places lists the game's own screens, in the language now in use. The first screen links to the first two, which need an Icon.
	Places func() []Place

	// The rest may be nil. Home adds to the first screen, and Sample makes a party and opens an adventure for it, in place of its screen.
	Home   func(*ui.View) g.Node
	Sample ui.Action
	// Conditions lists those that a character has outside a fight too.
	Conditions func(character any) []string
	// Combat joins the Fights to the engine, and Public is what else the players see of the campaign.
	Combat *combat.Game
	Public func(*ui.View) []save.Fact
	// Give hands something from one character to another.
	Give func(tx *ui.Tx, gift Gift) error
	// Checks are the rolls that the GM can ask for.
	Checks Checks
	// Drawings holds, by name, those of our own that a card can show.
	Drawings map[string]g.Node
	// Enlist adds to the fight the foe whose page has this address.
	Enlist func(tx *ui.Tx, address string) error
	// Settle ends every action that has touched the game's records. It keeps them in line with each other,
	// as by unseating a character who has gone, whichever screen the change came from.
	Settle ui.Action
}

// A Place is a named address, such as "#/game/shop".
type Place struct {
	Name, Address string
	Icon          widget.Icon
	// ForGM keeps it off the screens of someone who plays at another phone's table.
	ForGM bool
}

const houseRulesKind = ".house-rules"

// HouseRules is the kind of record that holds a game's house rules.
func HouseRules(system rules.System) *save.Kind[rules.HouseRules] {
	fields := merge.Fields{}
	for _, ruling := range system.Rulings {
		field := merge.Field{Label: words.T("The house rule “{name}”", "name", ruling.Title), Words: map[string]string{}}
		for _, option := range ruling.Options {
			field.Words[option.ID] = option.Text
		}
		fields[ruling.ID] = field
	}
	return &save.Kind[rules.HouseRules]{
		Name:       system.ID + houseRulesKind,
		Noun:       words.Message(words.T("set of house rules for {game}", "game", system.ShortName)),
		InCampaign: true, Single: true, Merge: fields,
		Facts: func(house *rules.HouseRules) (facts []save.Fact) {
			for _, ruling := range system.Rulings {
				for _, option := range ruling.Options {
					if option.ID == house.Option(ruling) {
						facts = append(facts, save.Fact{Label: ruling.Title, Text: option.Text})
					}
				}
			}
			return facts
		},
		Check: func(house *rules.HouseRules) (err error) {
			*house, err = system.HouseRules(*house)
			return err
		},
	}
}

// House returns the house rules in force for a game, from a View or a Tx.
func House(r save.Reader, system rules.System) rules.HouseRules {
	return *(&save.Kind[rules.HouseRules]{Name: system.ID + houseRulesKind, InCampaign: true}).Only(r)
}
