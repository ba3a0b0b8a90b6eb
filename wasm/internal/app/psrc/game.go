// Package psrc holds the screens of Phantasy Star: Ragol's Curse.
package psrc

import (
	"slices"

	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

var system = psrc.System()

// Game is the game's part of the app.
func Game() ui.Game {
	return ui.Game{
		System:     system,
		Characters: characters,
		Fights:     fights,
		NewFight:   newFight,
		Kinds:      []save.AnyKind{missions, monsters},
		Places:     []ui.Place{{Name: "Mission", Address: missionAddress}, {Name: "Shop", Address: shopAddress}, {Name: "Monsters", Address: monstersAddress}},
		Routes: slices.Concat(fightRoutes(), monsterRoutes(), []ui.Route{
			{Pattern: "new/psrc", Show: createPage},
			ui.RecordRoute(characters, sheetPage),
			ui.RecordRouteAt("psrc/add/*", characters, addPage),
			ui.RecordRouteAt("psrc/respawn/*", characters, respawnPage),
			{Pattern: "psrc/shop", Show: shopPage, Enter: enterShop},
			{Pattern: "psrc/drops", Show: dropsPage, Enter: dropsRolled.Reset},
			{Pattern: "psrc/mission", Show: missionPage},
		}),
	}
}

func house(r save.Reader) rules.HouseRules { return ui.House(r, system) }
