// Package story is what a campaign tells: the GM's cards and notes, the journal that everyone writes in,
// and the rolls that the GM asks for. What of it goes to another phone is all decided in share.go.
package story

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/prose"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// The addresses of the current campaign's cards and journal.
const (
	Address        = "#/story"
	JournalAddress = "#/journal"
)

// Routes returns the package's screens. isPlayer reports whether a campaign is played at another phone's table.
func Routes(games ruleset.Games, isPlayer func(v *ui.View, campaign string) bool) []ui.Route {
	inCurrentCampaign := func(page func(*ui.View, ruleset.Game) ui.Page) func(*ui.View) ui.Page {
		return func(v *ui.View) ui.Page {
			campaign, game := games.CurrentCampaign(v)
			drawn := page(v, game)
			drawn.Subtitle, drawn.Back = campaign.Name, "#/"
			return drawn
		}
	}
	routes := ui.InCampaign("",
		ui.Route{Pattern: "notes", Show: inCurrentCampaign(notesPage)},
		ui.Route{Pattern: "journal", Show: inCurrentCampaign(journalPage)},
		ui.Route{Pattern: "story", Enter: askOnArrival, Show: inCurrentCampaign(func(v *ui.View, game ruleset.Game) ui.Page {
			if isPlayer(v, v.CurrentCampaign(game.System.ID)) {
				return playersPage(v, game)
			}
			return storyPage(v, game)
		})},
	)
	for _, game := range games {
		card := ui.RecordRoute(Cards(game.System.ID), func(v *ui.View, id string, card *Card) ui.Page { return cardPage(v, game, id, card) })
		card.Enter = askOnArrival
		routes = append(routes, ui.InCampaign(game.System.ID, card,
			ui.RecordRoute(Notes(game), func(v *ui.View, _ string, _ *GMNotes) ui.Page { return notesPage(v, game) }),
			ui.RecordRoute(handouts(game.System.ID), func(v *ui.View, _ string, given *handout) ui.Page {
				return ui.Page{Title: given.Title, Back: Address, Body: handoutCard(v, game, given)}
			}),
		)...)
	}
	return routes
}

// Kinds are the records that the package keeps for a game.
func Kinds(game ruleset.Game) []save.AnyKind {
	id := game.System.ID
	return []save.AnyKind{Notes(game), journal.Kind(id), Cards(id), shownCards(id), handouts(id), requests(id)}
}

// linkFinder looks for a name among a campaign's records and its game's, cards first.
// On the GM's phone, any other name asks for a roll, or leads to the rules.
func linkFinder(v *ui.View, game ruleset.Game, orRules bool) func(name string) string {
	id := game.System.ID
	return func(name string) string {
		for _, kind := range slices.Concat([]save.AnyKind{Cards(id), handouts(id), game.Fights, game.Characters}, game.Library) {
			if kind == nil {
				continue
			}
			for _, record := range v.List(kind) {
				if strings.EqualFold(record.Title(), name) && record.Address() != "" {
					return record.Address()
				}
			}
		}
		if orRules {
			return cmp.Or(askAddress(v, game, name), prose.SearchAddress(name))
		}
		return ""
	}
}

// BesideFight sets the campaign's cards next to a fight, where there is room.
func BesideFight(v *ui.View, games ruleset.Games, record *save.Record, page *ui.Page) {
	game, known := games.Find(record.Game())
	if known && game.Fights != nil && record.Is(game.Fights) && len(v.ListIn(Cards(game.System.ID), record.Campaign)) > 0 {
		page.Beside = Address + "?in=" + record.Campaign
	}
}
