// Package app puts the screens together. All of it runs without a browser.
package app

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/backups"
	"github.com/tableside/tableside/wasm/internal/app/calculators"
	"github.com/tableside/tableside/wasm/internal/app/campaign"
	"github.com/tableside/tableside/wasm/internal/app/own"
	"github.com/tableside/tableside/wasm/internal/app/roller"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/story"
	"github.com/tableside/tableside/wasm/internal/app/table"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
	"github.com/tableside/tableside/wasm/internal/variant"
)

// A Config is what the app needs from the world.
type Config struct {
	// Storage lasts, and Tab lasts as long as the tab does.
	Storage, Tab save.Storage
	Dice         *dice.Source
	Clock        save.Clock
	// Title names the site, and Version the build.
	Title, Version string
	// Games is false for a site without the built-in games.
	Games bool
	// Cover introduces an author's rulebook, and is nil without one.
	Cover *widget.Cover
	// Own describes an author's game. It may be nil, or have no sheets.
	Own *sheet.Game
}

// New opens the user's records, and returns the app for one tab.
func New(config Config) *ui.Session {
	kinds := append([]save.AnyKind{ui.Settings}, roller.Kinds...)
	all := gamesOf(config)
	routes := []ui.Route{roller.Route(all), settingsRoute(config), rollLogRoute}
	routes = append(routes, backups.Routes()...)
	setup := ui.Setup{Tab: config.Tab, Drafts: config.Storage, Dice: config.Dice, Clock: config.Clock, Title: config.Title, Alert: backups.Alert}
	own := cmp.Or(config.Own, &sheet.Game{})
	setup.Tabs = widget.TabBar{Games: all != nil, Fights: config.Games || own.HasFights(), Rules: own.Start}
	if all != nil {
		live := table.New(all)
		kinds = append(kinds, protocol.Kind, story.Memory)
		routes = slices.Concat(routes, []ui.Route{homeRoute(config, all, live), sampleRoute(all)}, campaign.Routes(all), story.Routes(all, live.IsPlayer),
			ui.InCampaign("", fightRoutes(all, live)...), live.Routes())
		setup.TableSync, setup.Alert = live, func(v *ui.View) g.Node { return g.Group{backups.Alert(v), live.Alert(v), live.AskedRoll(v)} }
		setup.Remember = story.Remember(all)
		for _, game := range all {
			kinds = append(kinds, kindsOf(game)...)
			screens := slices.Concat([]ui.Route{moreRoute(game, all, live)}, game.Routes, backups.GameRoutes(game, campaign.Tables(game), story.Cards(game.System.ID)), calculators.Routes(game))
			if variant.Games {
				screens = append(screens, houseRulesRoute(game.System, live))
			}
			routes = append(routes, ui.InCampaign(game.System.ID, screens...)...)
		}
	} else {
		routes = append(routes, bookRoute(config))
	}
	store := save.Open(config.Storage, config.Clock, kinds...)
	store.NameOfGame = func(id string) string {
		game, _ := all.Find(id)
		return game.System.ShortName
	}
	for _, game := range all {
		if game.Opened != nil {
			game.Opened(store)
		}
	}
	setup.Store, setup.Routes = store, routes
	setup.Translated = func(id string) bool {
		game, _ := all.Find(id)
		return game.Translated
	}
	setup.Settle, setup.Enlist = all.Settle, all.Enlist
	setup.Decorate = func(v *ui.View, record *save.Record, page *ui.Page) {
		all.Decorate(v, record, page)
		story.BesideFight(v, all, record, page)
	}
	return ui.NewSession(setup)
}

// gamesOf puts an author's own game first.
func gamesOf(config Config) (all ruleset.Games) {
	if variant.Sheets && config.Own != nil && config.Own.Sheets != nil {
		all = append(all, own.Game(config.Own))
		all[0].Translated = true
	}
	if config.Games {
		all = append(all, games()...)
	}
	return all
}

func kindsOf(game ruleset.Game) []save.AnyKind {
	kinds := slices.Concat([]save.AnyKind{game.Characters, game.Fights, campaign.Tables(game)}, game.Kinds, game.Shared, story.Kinds(game))
	if len(houseRulings(game.System)) > 0 {
		kinds = append(kinds, ruleset.HouseRules(game.System))
	}
	return slices.DeleteFunc(kinds, func(kind save.AnyKind) bool { return kind == nil })
}
