package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/wasm/internal/merge"

	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	// FightsKeptWhole is how many finished fights of a campaign keep their foes and log. An older one leaves only its journal entry.
	FightsKeptWhole = 20
	// pageLength keeps the cost of adding an entry the same, however long the journal is.
	pageLength = 50
)

// A JournalEntry is a finished fight or mission.
type JournalEntry struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Mission bool   `json:"mission,omitempty"`
	Notes   string `json:"notes,omitempty"`
	Result
}

// A JournalPage is a run of a campaign's journal.
type JournalPage struct {
	Entries []JournalEntry `json:"entries"`
}

// Journal is the kind of record that holds the history of a game's campaigns.
func Journal(game string) *save.Kind[JournalPage] {
	return &save.Kind[JournalPage]{
		Name: game + ".journal", Noun: "page of the journal", InCampaign: true, Bin: true, Merge: merge.Fields{"entries": {Sort: merge.Quiet}},
		Rows: func(page *JournalPage) []*string {
			return RowIDs(page.Entries, func(e *JournalEntry) *string { return &e.ID })
		},
		Facts: func(page *JournalPage) (facts []save.Fact) {
			for _, entry := range page.Entries {
				facts = append(facts, save.Fact{Label: entry.Name, Text: entry.Verdict()})
			}
			return facts
		},
		Check: func(page *JournalPage) (err error) {
			for _, entry := range page.Entries {
				err = cmp.Or(err, CheckName(entry.Name), entry.check())
			}
			return err
		},
	}
}

// RowIDs points to the id of each row, for a Kind's Rows.
func RowIDs[T any](rows []T, id func(*T) *string) []*string {
	ids := make([]*string, len(rows))
	for i := range rows {
		ids[i] = id(&rows[i])
	}
	return ids
}

// AddJournalEntry adds an entry to the journal of a game's campaign in hand. It replaces any that has its id.
func AddJournalEntry(tx *Tx, game string, entry JournalEntry) {
	journal := Journal(game)
	for _, page := range journal.All(tx) {
		if at := slices.IndexFunc(page.Value.Entries, func(old JournalEntry) bool { return old.ID == entry.ID }); at >= 0 {
			journal.Edit(tx, page.ID).Entries[at] = entry
			return
		}
	}
	if pages := journal.All(tx); len(pages) > 0 && len(pages[len(pages)-1].Value.Entries) < pageLength {
		page := journal.Edit(tx, pages[len(pages)-1].ID)
		page.Entries = append(page.Entries, entry)
		return
	}
	journal.Add(tx, JournalPage{[]JournalEntry{entry}})
}

// Finish gives a fight its result, and moves to the journal one that is now too old to keep whole.
func Finish[T any](tx *Tx, fights *save.Kind[T], id string, result Result) {
	result.At = tx.Now
	story := any(fights.Edit(tx, id)).(AnyFight).Told()
	story.Result = &result
	story.Log.Add(rules.Report{Title: result.Verdict()})
	_, _, over := SortFights(tx.List(fights))
	// Those from the first release have no time, and stay as they were stored.
	over = slices.DeleteFunc(over, func(fight *save.Record) bool { return ResultOf(fight).At == 0 })
	for _, old := range over[min(len(over), FightsKeptWhole):] {
		keepInJournal(tx, old)
		tx.Erase(old.Key())
	}
}

// keepInJournal leaves the entry of a finished fight that is about to go. It has the fight's id, so that the two are never both listed.
func keepInJournal(tx *Tx, fight *save.Record) {
	game, _, _ := strings.Cut(fight.Kind, ".")
	AddJournalEntry(tx, game, JournalEntry{ID: fight.ID, Name: fight.Title(), Result: *ResultOf(fight)})
}
