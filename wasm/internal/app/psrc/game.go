// Package psrc joins up the screens of Phantasy Star: Ragol's Curse. Its folders build on each other:
// records, then sheet, then shop and fights, then mission.
package psrc

import (
	"slices"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/psrc/fights"
	"github.com/tableside/tableside/wasm/internal/app/psrc/mission"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/psrc/shop"
	"github.com/tableside/tableside/wasm/internal/app/psrc/starter"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Game is the game's part of the app.
func Game() ruleset.Game {
	return ruleset.Game{
		System:     records.System,
		Characters: records.Characters,
		Fights:     records.Fights,
		NewFight:   fights.New,
		Checks:     sheet.Checks,
		Give:       sheet.Give,
		Kinds:      []save.AnyKind{records.Missions, records.Monsters, records.Brews},
		Library:    []save.AnyKind{records.Monsters, records.Brews},
		Places:     places,
		Drawings:   starter.Drawings(),
		Home:       mission.Card, Sample: sample, Settle: settle, Combat: fights.Battles, Public: publicFacts,
		Health: func(c any) (int, int) {
			return c.(*records.CharacterRecord).HP, c.(*records.CharacterRecord).Stat(psrc.HP).Value
		},
		Caption:    func(c any) string { return c.(*records.CharacterRecord).Caption() },
		Conditions: func(c any) []string { return psrc.Chips(c.(*records.CharacterRecord).Effects) },
		Routes: slices.Concat(fights.Routes(), fights.MonsterRoutes(), []ui.Route{
			{Pattern: "new/psrc", Show: sheet.CreatePage},
			ui.RecordRoute(records.Characters, sheet.Page),
			ui.RecordRouteAt("psrc/add/*", records.Characters, shop.AddPage),
			ui.RecordRouteAt("psrc/respawn/*", records.Characters, sheet.RespawnPage),
			{Pattern: "psrc/shop", Show: shop.Page, Enter: shop.Enter},
			{Pattern: "psrc/homebrew", Show: sheet.HomebrewPage, Enter: records.Library.Enter},
			{Pattern: "psrc/drops", Show: fights.LooseDropsPage},
			{Pattern: "psrc/mission", Show: mission.Page},
		}),
	}
}

// publicFacts are what the players see of the mission.
func publicFacts(v *ui.View) []save.Fact {
	m := records.Missions.Only(v)
	facts := []save.Fact{{Label: "Party purse", Text: records.Meseta(m.Purse)}}
	if m.Accepted() {
		facts = append(facts, save.Fact{Label: m.Title(), Text: m.Whereabouts()})
	}
	return facts
}

func places() []ruleset.Place {
	return []ruleset.Place{
		{Name: "Shop", Address: records.ShopAddress, Icon: "M5 8h14l-1 12H6zM9 11V7a3 3 0 0 1 6 0v4"},
		{Name: "Monsters", Address: records.MonstersAddress, ForGM: true, Icon: "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2-3.5 2-3.5-2zM9.5 10v2M14.5 10v2"},
		{Name: "Mission", Address: records.MissionAddress, ForGM: true},
		{Name: "Homebrew", Address: records.HomebrewAddress},
	}
}
