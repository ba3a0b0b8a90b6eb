package app

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/backups"
	"github.com/tableside/tableside/wasm/internal/app/campaign"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/story"
	"github.com/tableside/tableside/wasm/internal/app/table"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	notesIcon widget.Icon = "M6 3h9l4 4v14H6zM9 12h7M9 16h7"
	storyIcon widget.Icon = "M4 8h12v13H4zM8 8V4h12v13h-4"
	moreIcon  widget.Icon = "M4 7h16M4 12h16M4 17h16"
	// homeTiles is how many of a game's places stand on the first screen.
	homeTiles = 2
)

// homeRoute is the first screen: the current campaign, with the next thing to do first.
func homeRoute(config Config, games ruleset.Games, live *table.Table) ui.Route {
	return ui.Route{Show: func(v *ui.View) ui.Page {
		if len(v.Campaigns()) == 0 {
			return ui.Page{Title: config.Title, Tools: backups.ScanTool(v), Body: g.Group{
				backups.Trouble(v), widget.Welcome(systems(games), config.Games, config.Cover),
				tableLink(live.Summary(v), words.T("Invite players to a table")), thisDevice(v),
			}}
		}
		current, game := games.CurrentCampaign(v)
		follows := live.IsPlayer(v, v.CurrentCampaign(game.System.ID))
		own := game.Places()
		places := placesFor(follows, slices.Concat(own[:min(len(own), homeTiles)], []ruleset.Place{
			{Name: words.T("Story"), Address: story.Address, Icon: storyIcon},
			{Name: words.T("Notes"), Address: "#/notes", Icon: notesIcon, ForGM: true},
			{Name: words.T("More"), Address: widget.MoreAddress + game.System.ID, Icon: moreIcon},
		}))
		return ui.Page{Title: current.Name, TitleLink: campaign.Address, Subtitle: game.System.ShortName, Tools: backups.ScanTool(v), Body: g.Group{
			backups.Trouble(v),
			questionsAndLastTime(v, game), carryOn(v, game),
			widget.Section(words.T("Party"), party(v, game, v.CurrentCampaign(game.System.ID)),
				widget.Grid(g.If(!current.Sample, newCharacter(v, game)), tableLink(live.Summary(v), words.T("Invite"))),
				g.If(current.Sample, control.Button{Label: words.T("Done with the sample"), Key: "done with the sample", Notes: []string{words.T("start your own game")},
					Do: campaign.EndSample(game, v.CurrentCampaign(game.System.ID))}.Draw(v))),
			g.Iff(follows, func() g.Node { return live.DrawOverview(v) }),
			g.Iff(game.Home != nil && !follows, func() g.Node { return game.Home(v) }),
			h.Div(h.Class("options even places"), g.Map(places, tile)),
			config.Cover.Draw(),
		}}
	}}
}

// questionsAndLastTime leaves the journal's older pages unread, since they are most of a long campaign.
func questionsAndLastTime(v *ui.View, game ruleset.Game) (drawn g.Group) {
	v.Skim(journal.Kind(game.System.ID), func() {
		for _, record := range v.Members(v.CurrentCampaign(game.System.ID)) {
			// Those with a screen of their own ask there.
			if record.Address() == "" && record.Binned == 0 {
				drawn = append(drawn, manage.Questions(v, record))
			}
		}
		drawn = append(drawn, story.LastTime(v, game))
	})
	return drawn
}

func placesFor(player bool, places []ruleset.Place) []ruleset.Place {
	return slices.DeleteFunc(places, func(place ruleset.Place) bool { return player && place.ForGM })
}

func carryOn(v *ui.View, game ruleset.Game) g.Node {
	if game.Fights == nil {
		return nil
	}
	fight := combat.InPlay(v, game.Fights)
	if fight == nil {
		return nil
	}
	return h.Div(h.Class("card on row"),
		h.Div(h.Class("grow caption"), h.Small(g.Text(words.T("Carry on "))), h.B(g.Text(fight.Title())), h.Small(g.Text(" "+fight.Summary()))),
		h.A(h.Class("button go"), h.Href(fight.Address()), g.Text(words.T("Resume"))),
	)
}

func otherParties(v *ui.View, games ruleset.Games, shown string) g.Node {
	return g.Map(v.Campaigns(), func(other save.Entry[save.Campaign]) g.Node {
		game, known := games.Find(other.Value.Game)
		if !known || other.ID == shown || len(v.ListIn(game.Characters, other.ID)) == 0 {
			return nil
		}
		return widget.Section(other.Value.Name, party(v, game, other.ID))
	})
}

func party(v *ui.View, game ruleset.Game, campaign string) g.Node {
	return g.Map(v.ListIn(game.Characters, campaign), func(character *save.Record) g.Node {
		health, most := game.Health(character.Value())
		initial := []rune(character.Title())[:1]
		// With an id, a card that is drawn as before costs the browser nothing.
		return h.Div(h.ID("member-"+character.ID), h.Class("card row linked member"), h.Data("game", game.System.ID),
			h.Span(h.Class("initial"), h.Aria("hidden", "true"), g.Text(string(initial))),
			h.Div(h.Class("grow"),
				h.Div(h.Class("row"),
					h.A(h.Class("grow"), h.Href(character.Address()), g.Text(character.Title())),
					g.If(most > 0, h.B(h.Span(h.Class("unseen"), g.Text(words.T(" health "))), g.Text(numeral.Format(health)+"/"+numeral.Format(most))))),
				h.Small(g.Text(game.Caption(character.Value()))), g.If(most > 0, widget.Bar(health, most)),
			),
		)
	})
}

func tableLink(state, invite string) g.Node {
	if state == "" {
		return widget.Link(invite, table.Address)
	}
	return h.A(h.Class("button"), h.Href(table.Address), g.Text(words.T("Table")), h.Small(g.Text(" "+state)))
}

func newCharacter(v *ui.View, game ruleset.Game) g.Node {
	if len(v.List(game.Characters)) == 0 {
		return widget.NewCharacter(game.System, "go")
	}
	return widget.NewCharacter(game.System, "")
}

func systems(games ruleset.Games) (all []rules.System) {
	for _, game := range games {
		all = append(all, game.System)
	}
	return all
}

// sampleRoute starts the sample, on a phone that has nothing else: an old link must not add it to a GM's campaign.
func sampleRoute(games ruleset.Games) ui.Route {
	return ui.Route{
		Pattern: strings.TrimPrefix(widget.SampleAddress, "#/"),
		Show:    func(*ui.View) ui.Page { return ui.Page{Redirect: "#/"} },
		Enter: func(tx *ui.Tx) error {
			for _, game := range games {
				if game.Sample != nil && len(tx.Look().Campaigns()) == 0 {
					return game.Sample(tx)
				}
			}
			return nil
		},
	}
}

func tile(place ruleset.Place) g.Node {
	return h.A(h.Class("button"), h.Href(place.Address), place.Icon.Picture(), g.Text(place.Name))
}

func thisDevice(v *ui.View) g.Node {
	return widget.Section(words.T("This device"), widget.Buttons(
		widget.Link(words.T("Backup"), "#/backup"), widget.Link(words.T("Open a shared link"), "#/receive"),
		widget.Link(words.T("Bin"), "#/bin"), widget.Link(words.T("Roll log"), "#/log"), widget.Link(words.T("Settings"), "#/settings"),
	), backups.Safety(v))
}

// moreRoute is a campaign's menu: all of its game's screens, the device's, and the way to other games.
func moreRoute(game ruleset.Game, games ruleset.Games, live *table.Table) ui.Route {
	system := game.System
	others := slices.DeleteFunc(systems(games), func(other rules.System) bool { return other.ID == system.ID })
	return ui.Route{Pattern: "more/" + system.ID, Show: func(v *ui.View) ui.Page {
		isCurrent, places := v.CurrentCampaign("") == v.CurrentCampaign(system.ID), game.Places()
		add := func(wanted bool, place ruleset.Place) {
			if wanted {
				places = append(places, place)
			}
		}
		add(true, ruleset.Place{Name: words.T("Calculators"), Address: "#/calc/" + system.ID})
		add(len(houseRulings(system)) > 0, ruleset.Place{Name: words.T("House rules"), Address: "#/house-rules/" + system.ID})
		add(isCurrent && game.Fights != nil, ruleset.Place{Name: words.T("Fights"), Address: "#/fights", ForGM: true})
		add(isCurrent, ruleset.Place{Name: words.T("Journal"), Address: story.JournalAddress})
		add(len(v.List(game.Characters)) > 0, ruleset.Place{Name: words.T("Hand the party back"), Address: backups.PartyAddress + system.ID, ForGM: true})
		add(true, ruleset.Place{Name: words.T("Tables"), Address: "#/" + system.ID + "/tables", ForGM: true})
		add(true, ruleset.Place{Name: words.T("Make a pack"), Address: backups.PackAddress + system.ID, ForGM: true})
		add(true, ruleset.Place{Name: words.T("Campaigns"), Address: campaign.Address})
		places = placesFor(live.FollowsGM(v, v.CurrentCampaign(system.ID)), places)
		return ui.Page{Title: system.ShortName, Back: "#/", Body: g.Group{
			widget.Grid(g.Map(places, func(place ruleset.Place) g.Node { return widget.Link(place.Name, place.Address) })),
			thisDevice(v), otherParties(v, games, v.CurrentCampaign("")),
			g.If(len(others) > 0, widget.Section(words.T("Other games"), g.Map(others, widget.GameCard))),
		}}
	}}
}
