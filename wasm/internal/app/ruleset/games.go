package ruleset

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Games are those that the app has, the default first.
type Games []Game

// Settle ends an action: each campaign that it touched brings its other records in line.
func (games Games) Settle(tx *ui.Tx) (err error) {
	store := tx.Before()
	for _, game := range games {
		var settled []string
		for _, campaign := range tx.Touched(game.System.ID) {
			store.Within(campaign, func() {
				// What belongs to no campaign, or to one that this action starts, is settled with the current one.
				if shown := store.CurrentCampaign(game.System.ID); err == nil && game.Settle != nil && !slices.Contains(settled, shown) {
					settled, err = append(settled, shown), game.Settle(tx)
				}
			})
		}
	}
	return err
}

// Enlist adds to the fight the foe whose page has this address.
func (games Games) Enlist(tx *ui.Tx, address string) error {
	for _, game := range games {
		if game.Enlist != nil {
			return game.Enlist(tx, address)
		}
	}
	return nil
}

// Decorate gives a record's screen its questions. A character's sheet also gets the share button, and their fight beside it.
func (games Games) Decorate(v *ui.View, record *save.Record, page *ui.Page) {
	page.Body = g.Group{manage.Questions(v, record), page.Body}
	if !slices.ContainsFunc(games, func(game Game) bool { return record.Is(game.Characters) }) || v.Address() != record.Address() {
		return
	}
	page.Tools = g.Group{page.Tools, h.A(h.Href("#/share/"+string(record.Key())), widget.ShareIcon.Named(words.T("Share")))}
	if fight := combat.SeatedIn(v, record); fight != nil {
		page.Beside = fight.Address()
	}
}

// Find returns a game, and whether the app has it. If not, it returns the default.
func (games Games) Find(id string) (Game, bool) {
	at := slices.IndexFunc(games, func(game Game) bool { return game.System.ID == id })
	return games[max(at, 0)], at >= 0
}

// CurrentCampaign returns the current campaign, and its game. With none, it returns the one that a first record would start.
func (games Games) CurrentCampaign(v *ui.View) (*save.Campaign, Game) {
	for _, campaign := range v.Campaigns() {
		if game, known := games.Find(campaign.Value.Game); known {
			return campaign.Value, game
		}
	}
	return &save.Campaign{Name: games[0].System.ShortName, Game: games[0].System.ID}, games[0]
}
