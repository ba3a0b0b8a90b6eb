// Package journal keeps what a campaign remembers: its fights and missions, and what its players write.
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
	// TextLength is the most characters in an entry that someone writes.
	TextLength = 2000
	// pageLength keeps the cost of adding an entry the same, however long the journal is.
	pageLength = 50
)

// An Entry is a finished fight or mission, a card that was shown, or something that was written.
type Entry struct {
	ID      string `json:"id"`
	Name    string `json:"name,omitempty"`
	Mission bool   `json:"mission,omitempty"`
	Card    bool   `json:"card,omitempty"`
	// Notes are the GM's own on a mission, and never leave their phone.
	Notes string `json:"notes,omitempty"`
	Result

	Text string `json:"text,omitempty"`
	// Author names the player who wrote it, and on the GM's phone, Phone is theirs.
	Author string `json:"author,omitempty"`
	Phone  string `json:"phone,omitempty"`
	// Removed marks one that has been struck out, on a page of those that were received.
	Removed bool `json:"removed,omitempty"`
}

// Check refuses what no play could have written.
func (e *Entry) Check() error {
	if e.Text == "" && !e.Card && !e.Removed {
		return cmp.Or(save.CheckName(e.Name), e.Result.Check())
	}
	when := Result{Outcome: Ended, At: e.At}
	return cmp.Or(save.CheckText(words.T("an entry"), e.Text, TextLength), when.Check())
}

// A Page is a run of a campaign's journal.
type Page struct {
	Entries []Entry `json:"entries"`
	// Received marks a page of other phones' entries. They are kept apart, so that Undo here never touches them.
	Received bool `json:"received,omitempty"`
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
				facts = append(facts, save.Fact{Label: cmp.Or(entry.Name, entry.ID), Text: cmp.Or(entry.Text, entry.Verdict())})
			}
			return facts
		},
		Check: func(page *Page) (err error) {
			for _, entry := range page.Entries {
				err = cmp.Or(err, entry.Check())
			}
			return err
		},
	}
}

// Add adds an entry to the journal of a game's current campaign. It replaces any that has its id.
func Add(tx *ui.Tx, game string, entry Entry) { put(tx, game, entry, false) }

// Receive is Add for another phone's entry.
func Receive(tx *ui.Tx, game string, entry Entry) { put(tx, game, entry, true) }

// Write adds a line of text, which is cut short if it is too long.
func Write(tx *ui.Tx, game, text string) {
	if len([]rune(text)) > TextLength {
		text = words.Clip(text, TextLength-1)
	}
	Add(tx, game, Entry{ID: save.NewID(), Text: text, Result: Result{At: tx.Now}})
}

func pages(r save.Reader, game string, received bool) []save.Entry[Page] {
	return slices.DeleteFunc(Kind(game).All(r), func(page save.Entry[Page]) bool { return page.Value.Received != received })
}

// Entries lists either this phone's own, or those that it has received.
func Entries(r save.Reader, game string, received bool) (entries []Entry) {
	for _, page := range pages(r, game, received) {
		entries = append(entries, page.Value.Entries...)
	}
	return entries
}

func put(tx *ui.Tx, game string, entry Entry, received bool) {
	journal, all := Kind(game), pages(tx, game, received)
	// Two phones that each received it, and were then merged, have it on two pages.
	replaced := false
	for _, page := range all {
		if at := slices.IndexFunc(page.Value.Entries, func(old Entry) bool { return old.ID == entry.ID }); at >= 0 {
			journal.Edit(tx, page.ID).Entries[at] = entry
			replaced = true
		}
	}
	if replaced {
		return
	}
	if len(all) > 0 && len(all[len(all)-1].Value.Entries) < pageLength {
		page := journal.Edit(tx, all[len(all)-1].ID)
		page.Entries = append(page.Entries, entry)
		return
	}
	journal.Add(tx, Page{[]Entry{entry}, received})
}

// Remove takes out the entries that match, of this phone's own or of those that it has received.
func Remove(tx *ui.Tx, game string, received bool, matches func(Entry) bool) {
	for _, page := range pages(tx, game, received) {
		if slices.ContainsFunc(page.Value.Entries, matches) {
			edited := Kind(game).Edit(tx, page.ID)
			edited.Entries = slices.DeleteFunc(edited.Entries, matches)
		}
	}
}
