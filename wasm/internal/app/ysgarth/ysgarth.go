// Package ysgarth is the screens of the Ysgarth record, which a player fills in from their own book.
package ysgarth

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/ysgarth"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

var characters = &save.Kind[ysgarth.Character]{
	Name: "ysgarth.character", Noun: "character", Screen: "#/ysgarth/character/", Bin: true, InCampaign: true,
	Title: func(c *ysgarth.Character) *string { return &c.Name },
	Summary: func(c *ysgarth.Character) string {
		return fmt.Sprintf("HP %s of %d · %s", numeral.Format(c.HP), c.MaxHP, numeral.Count(len(c.Skills), "skill", "skills"))
	},
	Check: (*ysgarth.Character).Check,
}

// Game is Ysgarth's part of the app.
func Game() ui.Game {
	return ui.Game{
		System: ysgarth.System(), Characters: characters,
		Colour: "#ffd27f", Health: func(c any) (int, int) { return c.(*ysgarth.Character).HP, c.(*ysgarth.Character).MaxHP },
		Routes: []ui.Route{
			{Pattern: "new/" + ysgarth.ID, Show: showCreation},
			ui.RecordRoute(characters, func(v *ui.View, id string, c *ysgarth.Character) ui.Page { return sheet{v, id, c}.page() }),
		},
	}
}

var newcomer = ui.Local[ysgarth.Character]{Initial: ysgarth.NewCharacter("")}

func showCreation(v *ui.View) ui.Page {
	draft := newcomer.Get(v)
	create := func(tx *ui.Tx) error {
		tx.Replace(characters.Screen + characters.Add(tx, newcomer.Get(tx)))
		return newcomer.Reset(tx)
	}
	return ui.Page{Title: "New character", Subtitle: "Ysgarth", Back: "#/", Body: g.Group{
		v.Form(create, func() g.Node {
			return g.Group{
				v.Text(ui.Text{Label: "Name", Value: draft.Name, Required: true, Set: func(tx *ui.Tx, name string) error {
					newcomer.Edit(tx).Name = name
					return nil
				}}),
				maximums(v, &draft, newcomer.Edit),
				ui.Hint("Copy these from the character that you made with your book, now or later. Characteristics, skills and gear come next."),
				v.Button(ui.Button{Label: "Create", Style: ui.Primary}),
			}
		}),
		lacks(),
	}}
}

func lacks() g.Node {
	return h.Div(h.Class("card"),
		h.B(g.Text("You need the book")),
		ui.Hint("Our copy lacks the skill roll, the skill list, the formulas for hit points and AP, damage, criticals and magic. "+
			"So you type the numbers in, and you judge each roll."),
		ui.RuleLink("What is not covered", "ysgarth/not-covered"),
	)
}
