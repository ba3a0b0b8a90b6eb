package combat

import (
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Finish gives a fight its result, and moves to the journal one that is now too old to keep whole.
func Finish[T any](tx *ui.Tx, fights *save.Kind[T], id string, result journal.Result) {
	result.At = tx.Now
	story := any(fights.Edit(tx, id)).(AnyFight).FightHistory()
	story.Result = &result
	story.Log.Add(rules.Report{Title: result.Verdict()})
	_, _, over := Sort(tx.List(fights))
	// Those from the first release have no time, and stay as they were stored.
	over = slices.DeleteFunc(over, func(fight *save.Record) bool { return ResultOf(fight).At == 0 })
	for _, old := range over[min(len(over), journal.FightsKeptWhole):] {
		keepInJournal(tx, old)
		tx.Erase(old.Key())
	}
}

// keepInJournal leaves the entry of a finished fight that is about to go. It has the fight's id, so that the two are never both listed.
func keepInJournal(tx *ui.Tx, fight *save.Record) {
	journal.Add(tx, fight.Game(), journal.Entry{ID: fight.ID, Name: fight.Title(), Result: *ResultOf(fight)})
}

// SeatedIn finds a fight in play that a character is in, or nil.
func SeatedIn(v *ui.View, character *save.Record) *save.Record {
	playing, _, _ := Sort(v.ListIn(&save.Kind[History]{Name: character.Game() + ".fight"}, character.Campaign))
	for _, fight := range playing {
		if fight.Value().(AnyFight).Has(character.ID) {
			return fight
		}
	}
	return nil
}
