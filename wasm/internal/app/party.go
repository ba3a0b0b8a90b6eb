package app

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/keeping"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func partyRoute(games []ui.Game) ui.Route {
	return ui.Route{Show: func(v *ui.View) ui.Page {
		// The games that are being played come first.
		var played, others g.Group
		for _, game := range games {
			if len(v.List(game.Characters)) > 0 {
				played = append(played, roster(v, game))
			} else {
				others = append(others, roster(v, game))
			}
		}
		return ui.Page{Title: "Party", Body: g.Group{
			keeping.Trouble(v),
			g.If(played == nil,
				h.P(g.Text("Make a character for your game. Everything stays on this device, and works with no signal."))),
			played, others,
			ui.Section("This device", ui.Buttons(
				ui.Link("Backup", "#/backup"), ui.Link("Open a shared link", "#/receive"),
				ui.Link("Bin", "#/bin"), ui.Link("Roll log", "#/log"), ui.Link("Settings", "#/settings"),
			), keeping.Safety(v)),
		}}
	}}
}

func roster(v *ui.View, game ui.Game) g.Node {
	system := game.System
	places := append(slices.Clone(game.Places), ui.Place{Name: "Calculators", Address: "#/calc/" + system.ID})
	if len(houseRulings(system)) > 0 {
		places = append(places, ui.Place{Name: "House rules", Address: "#/house-rules/" + system.ID})
	}
	of := h.Span(h.Class("unseen"), g.Text(" for "+system.ShortName))
	return ui.Section(system.Name,
		g.Map(v.List(game.Characters), ui.RecordLink),
		ui.Buttons(
			h.A(h.Class("button go"), h.Href("#/new/"+system.ID), g.Text("New character"), of),
			g.Map(places, func(place ui.Place) g.Node {
				return h.A(h.Class("button"), h.Href(place.Address), g.Text(place.Name), of)
			}),
		),
	)
}
