package story

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/prose"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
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
func Notes(game ruleset.Game) *save.Kind[GMNotes] {
	return &save.Kind[GMNotes]{
		Name: game.System.ID + ".notes", Noun: words.Message("page of notes"), Screen: "#/" + game.System.ID + "/notes/",
		InCampaign: true, Single: true, StartsEmpty: true, Merge: merge.Fields{"text": {Sort: merge.Text}},
		Facts: func(notes *GMNotes) []save.Fact { return []save.Fact{save.NotesFact(notes.Text)} },
		Sizes: func(notes *GMNotes) []save.Size {
			return []save.Size{save.TextSize(words.T("the notes"), notes.Text, notesLength)}
		},
	}
}

func notesPage(v *ui.View, game ruleset.Game) ui.Page {
	notes := Notes(game)
	text := prose.Text{Value: notes.Only(v).Text, Find: linkFinder(v, game, true), Set: func(tx *ui.Tx, text string) error {
		notes.EditOnly(tx).Text = text
		return nil
	}}
	page := ui.Page{Title: words.T("Notes"), Subtitle: game.System.ShortName, Back: "#/"}
	if campaign := v.Campaign(v.CurrentCampaign(game.System.ID)); campaign != nil {
		page.Subtitle = campaign.Name
	}
	makeCards := func(tx *ui.Tx) error {
		tx.Go(Address)
		return addCards(tx, game, cardsOf(text.Value, words.T("Notes")))
	}
	page.Body = g.Group{
		h.Div(h.Class("notes-box"), control.Text{Label: words.T("Notes"), Key: "notes", Value: text.Value, Lines: true, Limit: notesLength, Set: text.Set}.Draw(v)),
		g.If(text.Value == "", widget.Hint(words.T("Only you see these. A line that starts with # is a heading, and dice such as 2d6+1 become buttons."))),
		g.If(text.Value != "", reading(v, text)),
		g.If(strings.TrimSpace(text.Value) != "", control.Button{Label: words.T("Make a card of each heading"), Key: "make cards", Do: makeCards}.Draw(v)),
		widget.Link(words.T("Your tables"), "#/"+game.System.ID+"/tables"),
	}
	return page
}

// wholeNotes is the most characters that are drawn at once. Longer notes fold under their headings, so that typing stays quick.
const wholeNotes = 3000

func reading(v *ui.View, text prose.Text) g.Node {
	if len(text.Value) <= wholeNotes {
		return h.Div(h.Class("card stack notes writing"), text.Draw(v))
	}
	seen := map[string]int{}
	return h.Div(h.Class("card stack notes writing"), g.Map(prose.Sections(text.Value), func(section prose.Section) g.Node {
		seen[section.Heading]++
		return control.Fold(v, fmt.Sprint(section.Heading, " ", seen[section.Heading]), cmp.Or(section.Heading, words.T("The start")),
			func() g.Node { return text.DrawBody(v, section) })
	}))
}
