// Package ysgarth is the screens of the Ysgarth record, which a player fills in from their own book.
package ysgarth

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Game is Ysgarth's part of the app.
func Game() ruleset.Game {
	return ruleset.Game{
		Places: func() []ruleset.Place { return nil },
		System: ysgarth.System(), Characters: characters, Checks: checks,
		Health:  func(c any) (int, int) { return c.(*ysgarth.Character).HP, c.(*ysgarth.Character).MaxHP },
		Caption: func(c any) string { return countSkills(c.(*ysgarth.Character)) },
		Routes: []ui.Route{
			{Pattern: "new/" + ysgarth.ID, Show: showCreation},
			ui.RecordRoute(characters, func(v *ui.View, id string, c *ysgarth.Character) ui.Page { return sheet{v, id, c}.page() }),
		},
	}
}

var newcomer = ui.Local[ysgarth.Character]{Name: "newcomer", Lasts: true, Initial: ysgarth.NewCharacter("")}

func showCreation(v *ui.View) ui.Page {
	const formID = "creation"
	draft := newcomer.Get(v)
	create := func(tx *ui.Tx) error {
		tx.Replace(characters.Screen + characters.Add(tx, newcomer.Get(tx)))
		return newcomer.Reset(tx)
	}
	return ui.Page{Title: "New character", Subtitle: "Ysgarth", Back: "#/", Body: g.Group{
		// Only the name is inside the form's element, so that Enter in a number does not create the character.
		v.Form(create, func() g.Node {
			return g.Group{h.ID(formID), control.Text{Label: "Name", Value: draft.Name, Required: true, Next: true, Set: func(tx *ui.Tx, name string) error {
				newcomer.Edit(tx).Name = name
				return nil
			}}.Draw(v)}
		}),
		maximums(v, &draft, newcomer.Edit),
		widget.Hint("Copy these from the character that you made with your book, now or later. Characteristics, skills and gear come next."),
		control.Button{Label: "Create", Style: control.Primary}.Draw(v, h.FormAttr(formID)),
		lacks(),
	}}
}

func lacks() g.Node {
	return h.Div(h.Class("card"),
		h.B(g.Text("You need the book")),
		widget.Hint("Our copy lacks the skill roll, the skill list, the formulas for hit points and AP, damage, criticals and magic. "+
			"So you type the numbers in, and you judge each roll."),
		widget.RuleLink("What is not covered", "ysgarth/not-covered"),
	)
}
