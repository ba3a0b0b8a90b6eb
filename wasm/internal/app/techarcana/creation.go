package techarcana

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

var newcomer = ui.Local[ta.Character]{Name: "newcomer", Lasts: true, Initial: ta.NewCharacter("")}

// upToDate is the character being made, with its race and traits as the entries now have them.
func upToDate(r save.Reader, c ta.Character) ta.Character {
	c.Traits = slices.Clone(c.Traits) // A Local's slices are shared with its last value.
	link(&c)
	for _, held := range copiesOn(&c) {
		if e := library.Saved(r, held.head().ID); e != nil {
			e.Update(&c)
		}
	}
	return c
}

func creationPage(v *ui.View) ui.Page {
	const formID = "creation"
	s := sheet{v: v, value: new(upToDate(v, newcomer.Get(v))), unsaved: true}
	s.edit = func(tx *ui.Tx) *ta.Character {
		c := newcomer.Edit(tx)
		*c = upToDate(tx, *c)
		return c
	}
	page := ui.Page{Title: "New character", Subtitle: "TechArcana", Back: "#/", Dock: editor(v, &s)}
	// A fault in any field holds Create back. Only the name is inside the
	// form's element, so that Enter in a level does not create the character.
	var choices g.Node
	name := v.Form(create, func() g.Node {
		box := s.nameField("Name")
		choices = g.Group{
			s.race(), s.points(ta.Ability), s.points(ta.Capability), s.traitButtons(),
			g.Iff(s.value.Rank() > 0, func() g.Node {
				return widget.Section("Magic", s.disposition(), widget.Hint("Allot your elements and add spells on the sheet's Magic page."))
			}),
		}
		return g.Group{h.ID(formID), box}
	})
	page.Body = g.Group{name, choices}
	if page.Dock == nil {
		house := ruleset.House(v, ta.System())
		page.Dock = widget.Row(
			h.Div(h.Class("grow"), h.Aria("live", "polite"),
				tally("Abilities", s.value.PointBudget(ta.Ability, house)), tally("Capabilities", s.value.PointBudget(ta.Capability, house))),
			control.Button{Label: "Create", Style: control.Primary}.Draw(v, h.FormAttr(formID)),
		)
	}
	return page
}

func create(tx *ui.Tx) error {
	tx.Replace(characterScreen + characters.Add(tx, upToDate(tx, newcomer.Get(tx))))
	return cmp.Or(newcomer.Reset(tx), library.Close(tx))
}

// tally is a budget in one line.
func tally(name string, budget ta.Budget) g.Node {
	left := budget.Allowed.Value - budget.Spent
	state := h.Small(g.Textf("%d left", left))
	if budget.Warning != "" {
		state = widget.Chip("over")
	}
	return h.P(g.Text(name+" "), h.B(g.Textf("%d of %d ", budget.Spent, budget.Allowed.Value)), state)
}
