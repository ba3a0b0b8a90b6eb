// Package journal keeps what a campaign has finished: its fights and missions.
package journal

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	// FightsKeptWhole is how many finished fights of a campaign keep their foes and log. An older one leaves only its journal entry.
	FightsKeptWhole = 20
	// pageLength keeps the cost of adding an entry the same, however long the journal is.
	pageLength = 50
)

// A Entry is a finished fight or mission.
type Entry struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Mission bool   `json:"mission,omitempty"`
	Notes   string `json:"notes,omitempty"`
	Result
}

// A Page is a run of a campaign's journal.
type Page struct {
	Entries []Entry `json:"entries"`
}

// Kind is the kind of record that holds the history of a game's campaigns.
func Kind(game string) *save.Kind[Page] {
	return &save.Kind[Page]{
		Name: game + ".journal", Noun: words.Message("page of the journal"), InCampaign: true, Bin: true, Merge: merge.Fields{"entries": {Sort: merge.Quiet}},
		Rows: func(page *Page) []*string {
			return save.RowIDs(page.Entries, func(e *Entry) *string { return &e.ID })
		},
		Facts: func(page *Page) (facts []save.Fact) {
			for _, entry := range page.Entries {
				facts = append(facts, save.Fact{Label: entry.Name, Text: entry.Verdict()})
			}
			return facts
		},
		Check: func(page *Page) (err error) {
			for _, entry := range page.Entries {
				err = cmp.Or(err, save.CheckName(entry.Name), entry.Check())
			}
			return err
		},
	}
}

// Add adds an entry to the journal of a game's campaign in hand. It replaces any that has its id.
func Add(tx *ui.Tx, game string, entry Entry) {
	journal := Kind(game)
	for _, page := range journal.All(tx) {
		if at := slices.IndexFunc(page.Value.Entries, func(old Entry) bool { return old.ID == entry.ID }); at >= 0 {
			journal.Edit(tx, page.ID).Entries[at] = entry
			return
		}
	}
	if pages := journal.All(tx); len(pages) > 0 && len(pages[len(pages)-1].Value.Entries) < pageLength {
		page := journal.Edit(tx, pages[len(pages)-1].ID)
		page.Entries = append(page.Entries, entry)
		return
	}
	journal.Add(tx, Page{[]Entry{entry}})
}
