package app

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func fightRoutes(games []ui.Game) []ui.Route {
	games = slices.DeleteFunc(slices.Clone(games), func(game ui.Game) bool { return game.Fights == nil })
	return []ui.Route{
		{Pattern: "fight", Show: func(v *ui.View) ui.Page { return ui.Page{Redirect: latestFight(v, games)} }},
		{Pattern: "fights", Show: func(v *ui.View) ui.Page {
			return ui.Page{Title: "Fights", Tab: widget.FightTab, Body: g.Map(games, func(game ui.Game) g.Node {
				fights := slices.Clone(v.List(game.Fights))
				slices.Reverse(fights)
				return ui.Section(game.System.Name,
					v.Button(ui.Button{Label: "New fight", Of: "in " + game.System.ShortName, Style: ui.Primary, Do: game.NewFight}),
					g.Map(fights, ui.RecordLink),
				)
			})}
		}},
	}
}

// latestFight is where the Fight tab leads: back into the fight that was last played.
func latestFight(v *ui.View, games []ui.Game) string {
	var latest *save.Record
	for _, game := range games {
		for _, fight := range v.List(game.Fights) {
			if latest == nil || fight.Changed > latest.Changed {
				latest = fight
			}
		}
	}
	if latest == nil {
		return "#/fights"
	}
	return latest.Address()
}
