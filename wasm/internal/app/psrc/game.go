// Package psrc holds the screens of Phantasy Star: Ragol's Curse.
package psrc

import (
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/psrc/starter"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

var system = psrc.System()

// Game is the game's part of the app.
func Game() ruleset.Game {
	return ruleset.Game{
		System:     system,
		Characters: characters,
		Fights:     fights,
		NewFight:   newFight,
		Checks:     checks,
		Give:       give,
		Kinds:      []save.AnyKind{missions, monsters, brews},
		Library:    []save.AnyKind{monsters, brews},
		Places: []ruleset.Place{
			{Name: "Shop", Address: shopAddress, Icon: "M5 8h14l-1 12H6zM9 11V7a3 3 0 0 1 6 0v4"},
			{Name: "Monsters", Address: monstersAddress, ForGM: true, Icon: "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2-3.5 2-3.5-2zM9.5 10v2M14.5 10v2"},
			{Name: "Mission", Address: missionAddress, ForGM: true},
			{Name: "Homebrew", Address: homebrewAddress},
		},
		Drawings: starter.Drawings(),
		Home:     missionCard, Sample: sample, Settle: settle, Combat: battles, Public: publicFacts,
		Health:     func(c any) (int, int) { return c.(*character).HP, c.(*character).Stat(psrc.HP).Value },
		Caption:    func(c any) string { return c.(*character).caption() },
		Conditions: func(c any) []string { return psrc.Chips(c.(*character).Effects) },
		Routes: slices.Concat(fightRoutes(), monsterRoutes(), []ui.Route{
			{Pattern: "new/psrc", Show: createPage},
			ui.RecordRoute(characters, sheetPage),
			ui.RecordRouteAt("psrc/add/*", characters, addPage),
			ui.RecordRouteAt("psrc/respawn/*", characters, respawnPage),
			{Pattern: "psrc/shop", Show: shopPage, Enter: enterShop},
			{Pattern: "psrc/homebrew", Show: homebrewPage, Enter: library.Enter},
			{Pattern: "psrc/drops", Show: looseDropsPage},
			{Pattern: "psrc/mission", Show: missionPage},
		}),
	}
}

func house(r save.Reader) rules.HouseRules { return ruleset.House(r, system) }

// publicFacts are what the players see of the mission.
func publicFacts(v *ui.View) []save.Fact {
	m := missions.Only(v)
	facts := []save.Fact{{Label: "Party purse", Text: meseta(m.Purse)}}
	if m.Accepted() {
		facts = append(facts, save.Fact{Label: m.title(), Text: m.whereabouts()})
	}
	return facts
}
