package app

import (
	"slices"

	"github.com/tableside/tableside/wasm/internal/app/table"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/wasm/internal/app/campaign"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func fightRoutes(games campaign.Games, live *table.Table) []ui.Route {
	return []ui.Route{
		{Pattern: "fight", Show: func(v *ui.View) ui.Page {
			if live.ShowsFights() {
				return ui.Page{Redirect: table.FightAddress}
			}
			if first := fighting(v, games); len(first) > 0 {
				if fight := ui.CurrentFight(v, first[0].Fights); fight != nil {
					return ui.Page{Redirect: fight.Address()}
				}
			}
			return ui.Page{Redirect: "#/fights"}
		}},
		{Pattern: "fights", Show: func(v *ui.View) ui.Page {
			return ui.Page{Title: "Fights", Tab: widget.FightTab,
				Body: g.Map(fighting(v, games), func(game ui.Game) g.Node { return fightList(v, game) })}
		}},
	}
}

// fighting lists the games that have fights, the one in hand first.
func fighting(v *ui.View, games campaign.Games) []ui.Game {
	_, first := games.InHand(v)
	others := slices.DeleteFunc(slices.Clone(games), func(game ui.Game) bool { return game.System.ID == first.System.ID })
	return slices.DeleteFunc(append([]ui.Game{first}, others...), func(game ui.Game) bool { return game.Fights == nil })
}

func fightList(v *ui.View, game ui.Game) g.Node {
	heading := game.System.Name
	if campaign := v.Campaign(v.InHand(game.System.ID)); campaign != nil {
		heading = campaign.Name
	}
	group := func(name string, fights []*save.Record) g.Node {
		return g.If(fights != nil, g.Group{ui.Hint(name), g.Map(fights, ui.RecordLink)})
	}
	playing, prepared, over := ui.SortFights(v.List(game.Fights))
	return ui.Section(heading,
		v.Button(ui.Button{Label: "New fight", Of: "in " + game.System.ShortName, Style: ui.Primary, Do: game.NewFight}),
		group("In play", playing), group("Prepared", prepared), group("Over", over),
	)
}
