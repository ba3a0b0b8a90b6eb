package ui

import (
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Game is a game's part of the app. Its routes include "new/ID", which makes a character.
type Game struct {
	System rules.System
	// Characters is the kind that the party screen lists.
	Characters save.AnyKind
	// Fights, if set, is the kind that the fight tab lists. NewFight makes one and goes to it.
	Fights   save.AnyKind
	NewFight Action
	// Kinds are the game's other records.
	Kinds  []save.AnyKind
	Routes []Route
	// Places are the game's own screens, which the party screen links to.
	Places []Place
}

// A Place is a named address, such as "#/game/shop".
type Place struct {
	Name, Address string
}

// HouseRules is the kind of record that holds a game's house rules.
func HouseRules(system rules.System) *save.Kind[rules.HouseRules] {
	return &save.Kind[rules.HouseRules]{
		Name: system.ID + ".house-rules",
		Noun: "set of house rules for " + system.ShortName,
		Check: func(house *rules.HouseRules) (err error) {
			*house, err = system.HouseRules(*house)
			return err
		},
	}
}

// House returns the house rules in force for a game, from a View or a Tx.
func House(r save.Reader, system rules.System) rules.HouseRules {
	return *HouseRules(system).Only(r)
}
