// Package techarcana holds the screens of TechArcana: creation, the sheet, the
// entries that players type in from their own book, and the fight.
package techarcana

import (
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	characterScreen             = "#/techarcana/character/"
	fightScreen                 = "#/techarcana/fight/"
	entriesScreen               = "#/techarcana/entries"
	entriesIcon     widget.Icon = "M5 4h11a3 3 0 0 1 3 3v13H8a3 3 0 0 1-3-3zM9 9h6M9 13h4"
)

// Game is TechArcana's part of the app.
func Game() ruleset.Game {
	return ruleset.Game{
		System: ta.System(), Characters: characters, Fights: fights, NewFight: newFight, Kinds: []save.AnyKind{entries},
		Library: []save.AnyKind{entries}, Checks: checks,
		Places: func() []ruleset.Place {
			return []ruleset.Place{{Name: "Your entries", Address: entriesScreen, Icon: entriesIcon}}
		},
		Health:  func(c any) (int, int) { return c.(*ta.Character).Health().Value, c.(*ta.Character).MaxHealth() },
		Caption: func(c any) string { return caption(c.(*ta.Character)) },
		Settle:  settle, Combat: battles, Conditions: func(c any) []string { return c.(*ta.Character).Conditions() },
		Routes: []ui.Route{
			{Pattern: "new/" + ta.ID, Show: creationPage},
			{Pattern: "techarcana/entries", Show: entriesPage, Enter: library.Enter},
			ui.RecordRoute(characters, sheetPage),
			ui.RecordRoute(fights, fightPage),
		},
	}
}

// settle keeps the copies of entries and the fights in line with the characters, wherever those were changed.
func settle(tx *ui.Tx) error {
	library.UpdateCopies(tx)
	return battles.Settle(tx)
}
