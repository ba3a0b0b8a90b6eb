package campaign

import (
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// notesLength is in characters.
const notesLength = 100_000

// GMNotes are what a GM writes for one campaign.
type GMNotes struct {
	Text string `json:"text"`
}

// Notes is the kind of record that holds them.
func Notes(game ui.Game) *save.Kind[GMNotes] {
	return &save.Kind[GMNotes]{
		Name: game.System.ID + ".notes", Noun: "set of GM's notes", InCampaign: true, Single: true, Merge: merge.Fields{"text": {Sort: merge.Text}},
		Facts: func(notes *GMNotes) []save.Fact { return []save.Fact{{Label: "Notes", Text: notes.Text}} },
		Check: func(notes *GMNotes) error { return ui.CheckText("the text of the notes", notes.Text, notesLength) },
	}
}

func (games Games) notesPage(v *ui.View) ui.Page {
	campaign, game := games.InHand(v)
	notes := Notes(game)
	return ui.Page{Title: "Notes", Subtitle: campaign.Name, Back: "#/", Body: v.Text(ui.Text{
		Label: "Notes", Value: notes.Only(v).Text, Lines: true, Limit: notesLength,
		Set: func(tx *ui.Tx, text string) error {
			notes.EditOnly(tx).Text = text
			return nil
		},
	})}
}
