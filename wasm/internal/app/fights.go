package app

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func fightRoutes(games ruleset.Games, live *table.Table) []ui.Route {
	return []ui.Route{
		{Pattern: "fight", Show: func(v *ui.View) ui.Page {
			if live.ShowsFights() {
				return ui.Page{Redirect: table.FightAddress}
			}
			if first := fighting(v, games); len(first) > 0 {
				if fight := combat.CurrentFight(v, first[0].Fights); fight != nil {
					return ui.Page{Redirect: fight.Address()}
				}
			}
			return ui.Page{Redirect: "#/fights"}
		}},
		{Pattern: "fights", Show: func(v *ui.View) ui.Page {
			return ui.Page{Title: words.T("Fights"), Tab: widget.FightTab,
				Body: g.Map(fighting(v, games), func(game ruleset.Game) g.Node { return fightList(v, game) })}
		}},
	}
}

// fighting lists the games that have fights, the current one first.
func fighting(v *ui.View, games ruleset.Games) []ruleset.Game {
	_, first := games.CurrentCampaign(v)
	others := slices.DeleteFunc(slices.Clone(games), func(game ruleset.Game) bool { return game.System.ID == first.System.ID })
	return slices.DeleteFunc(append([]ruleset.Game{first}, others...), func(game ruleset.Game) bool { return game.Fights == nil })
}

func fightList(v *ui.View, game ruleset.Game) g.Node {
	heading := game.System.Name
	if campaign := v.Campaign(v.CurrentCampaign(game.System.ID)); campaign != nil {
		heading = campaign.Name
	}
	group := func(name string, fights []*save.Record) g.Node {
		return g.If(fights != nil, g.Group{widget.Hint(name), g.Map(fights, manage.RecordLink)})
	}
	playing, prepared, over := combat.Sort(v.List(game.Fights))
	return widget.Section(heading,
		control.Button{Label: words.T("New fight"), Key: "new fight " + game.System.ID, Of: words.T("in {shortName}", "shortName", game.System.ShortName), Style: control.Primary, Do: game.NewFight}.Draw(v),
		group(words.T("In play"), playing), group(words.T("Prepared"), prepared), group(words.T("Over"), over),
	)
}
