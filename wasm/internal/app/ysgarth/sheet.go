package ysgarth

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A sheet is one drawing of a character.
type sheet struct {
	*ui.View
	id string
	c  *ysgarth.Character
}

func (s sheet) edit(tx *ui.Tx) *ysgarth.Character { return characters.Edit(tx, s.id) }

func (s sheet) page() ui.Page {
	if s.Printing {
		return ui.Page{Title: s.c.Name, Subtitle: "Ysgarth", Body: printout(s.c), Wide: true}
	}
	return ui.Page{
		Title: s.c.Name, Subtitle: fmt.Sprintf("Ysgarth · round %d", s.c.Round), Wide: true,
		Body: widget.Columns(
			widget.Stack(s.counters(), s.characteristics(), s.skills()),
			widget.Stack(
				s.gear(),
				control.Fold(s.View, "outnumbered", "Outnumbered", s.outnumbered),
				control.Fold(s.View, "experience", "Experience", s.experience),
				control.Text{Label: "Notes", Value: s.c.Notes, Lines: true, Set: func(tx *ui.Tx, notes string) error {
					s.edit(tx).Notes = notes
					return nil
				}}.Draw(s.View),
				widget.Link("Calculators", "#/calc/"+ysgarth.ID),
				control.TableSwitches(s.View),
				lacks(),
				ruleset.Foot(s.View, characters, s.id, "#/"),
			),
		),
		Dock: s.dock(),
	}
}

// panel draws the one that is open, if any.
func (s sheet) panel() g.Node {
	open := ui.OpenPanel.Get(s.View)
	draw := map[string]func(sheet, string) g.Node{
		resistPanel: sheet.resistance, characteristicList.noun: characteristicList.panel, skillList.noun: skillList.panel, gearList.noun: gearList.panel,
	}[open.Name]
	if draw == nil {
		return nil
	}
	return s.About(open.Name+" "+open.What, func() g.Node { return draw(s, open.What) })
}

// dock keeps the Activity Points in sight, however far down the skills go.
func (s sheet) dock() g.Node {
	if panel := s.panel(); panel != nil {
		return panel
	}
	return widget.Row(
		h.P(h.Class("grow"), h.B(h.Class("big"), g.Text(numeral.Format(s.c.AP))), h.Small(g.Textf(" of %d AP left", s.c.RoundAP))),
		g.If(s.c.Round > 1, control.Button{Label: "New fight", Do: s.startRound(1)}.Draw(s.View)),
		control.Button{Label: "Next round", Style: control.Primary, Do: s.startRound(s.c.Round + 1)}.Draw(s.View),
	)
}

func (s sheet) startRound(round int) ui.Action {
	return func(tx *ui.Tx) error {
		tx.Reset(characters.Key(s.id), "ap")
		return tx.Tell(s.edit(tx).StartRound(round), nil)
	}
}
