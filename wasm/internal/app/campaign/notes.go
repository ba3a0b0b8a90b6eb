package campaign

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/dicetext"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/control"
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
	text := notes.Only(v).Text
	page := ui.Page{Title: words.T("Notes"), Subtitle: game.System.ShortName, Back: "#/"}
	if campaign := v.Campaign(v.InHand(game.System.ID)); campaign != nil {
		page.Subtitle = campaign.Name
	}
	page.Body = g.Group{
		h.Div(h.Class("notes-box"), control.Text{Label: words.T("Notes"), Key: "notes", Value: text, Lines: true, Limit: notesLength, Set: func(tx *ui.Tx, text string) error {
			notes.EditOnly(tx).Text = text
			return nil
		}}.Draw(v)),
		g.If(text == "", widget.Hint(words.T("Only you see these. A line that starts with # is a heading, and dice such as 2d6+1 become buttons."))),
		reading(v, text),
		widget.Link(words.T("Your tables"), "#/"+game.System.ID+"/tables"),
	}
	return page
}

// wholeNotes is the most characters that are drawn at once. Longer notes fold under their headings, so that typing stays quick.
const wholeNotes = 3000

// reading draws notes with their headings, and their dice as buttons.
func reading(v *ui.View, text string) g.Node {
	var sections g.Group
	heading, seen := "", map[string]int{}
	var lines []string
	end := func() {
		title, body := heading, lines
		seen[title]++
		sections = append(sections, v.About(fmt.Sprint(title, " ", seen[title]), func() g.Node {
			draw := func() g.Node { return paragraphs(v, body) }
			switch {
			case title == "" && body == nil:
				return nil
			case len(text) > wholeNotes:
				return control.Fold(v, "section", cmp.Or(title, words.T("The start")), draw)
			}
			return g.Group{g.If(title != "", h.H2(g.Text(title))), draw()}
		}))
	}
	for line := range strings.Lines(text) {
		if title := strings.TrimLeft(line, "#"); title != line && strings.TrimSpace(title) != "" {
			end()
			heading, lines = strings.TrimSpace(title), nil
		} else if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	end()
	return g.If(text != "", h.Div(h.Class("card stack notes"), sections))
}

func paragraphs(v *ui.View, lines []string) g.Node {
	seen := map[string]int{}
	return g.Map(lines, func(line string) g.Node {
		var parts g.Group
		done := 0
		for match := range dicetext.All(line, dicetext.Bare) {
			seen[match.Expr]++
			parts = append(parts, g.Text(line[done:match.Start]), h.Button(h.Type("button"), h.Class("button"), ui.Repeats(),
				v.OnTap(fmt.Sprint("roll ", match.Expr, " ", seen[match.Expr]), rollDice(match.Expr)), g.Text(line[match.Start:match.End])))
			done = match.End
		}
		return h.P(parts, g.Text(line[done:]))
	})
}

func rollDice(text string) ui.Action {
	return func(tx *ui.Tx) error {
		expr, err := dice.Parse(text)
		if err != nil {
			return err
		}
		roll := expr.Roll(tx.Dice)
		report := rules.Report{Title: text + ": " + numeral.Format(roll.Total), Steps: []rules.Step{{Text: fmt.Sprintf("%.300s", roll.Working())}}}
		tx.Say(report)
		tx.Log(report)
		return nil
	}
}
