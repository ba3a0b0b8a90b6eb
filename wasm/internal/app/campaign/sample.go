package campaign

import (
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// EndSample is the action that puts a sample campaign in the bin. The real characters who have joined it get a campaign of their own.
func EndSample(game ruleset.Game, id string) ui.Action {
	return func(tx *ui.Tx) error {
		before := tx.Before()
		sample := before.Record(save.Campaigns.Key(id))
		var names []string
		home := ""
		for _, character := range before.ListIn(game.Characters, id) {
			if cameWith(sample, character) {
				continue
			}
			if home == "" {
				home = save.Campaigns.Add(tx, save.Campaign{Name: game.System.ShortName, Game: game.System.ID})
				tx.SwitchCampaign(home)
			}
			tx.Move(character.Key(), home)
			names = append(names, character.Title())
		}
		tx.Delete(sample.Key())
		note := words.T("The sample is in the bin")
		if names != nil {
			note = words.T("The sample is in the bin. Kept {names}", "names", words.Tally(names))
		}
		tx.Note(note)
		return nil
	}
}

func cameWith(sample, character *save.Record) bool {
	if madeUp := sample.Value().(*save.Campaign).MadeUp; madeUp != nil {
		return slices.Contains(madeUp, character.ID)
	}
	// Version 2 of the format did not list them, but made them in the moment before their campaign.
	const moment = 200 // milliseconds
	return character.Created <= sample.Created && sample.Created-character.Created < moment
}
