package ysgarth

import (
	"fmt"
	"math/big"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/ysgarth"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A sheet is one drawing of a character.
type sheet struct {
	*ui.View
	id string
	c  *ysgarth.Character
}

// openPanel draws the panel that has the dock, if one does.
var openPanel ui.Local[func(sheet) g.Node]

func (s sheet) edit(tx *ui.Tx) *ysgarth.Character { return characters.Edit(tx, s.id) }

func (s sheet) page() ui.Page {
	return ui.Page{
		Title: s.c.Name, Subtitle: fmt.Sprintf("Ysgarth · round %d", s.c.Round), Back: "#/", Wide: true,
		Body: ui.Columns(
			h.Div(h.Class("stack"), s.counters(), s.characteristics(), s.skills()),
			h.Div(h.Class("stack"),
				s.gear(),
				s.Fold("Outnumbered", s.outnumbered),
				s.Fold("Experience", s.experience),
				s.Text(ui.Text{Label: "Notes", Value: s.c.Notes, Lines: true, Set: func(tx *ui.Tx, notes string) error {
					s.edit(tx).Notes = notes
					return nil
				}}),
				h.Div(h.Class("screen-only"), s.TableSwitches()),
				lacks(),
				ui.Manage(s.View, characters, s.id, "#/"),
			),
		),
		Dock: s.dock(),
	}
}

func (s sheet) counters() g.Node {
	return g.Group{
		ui.Grid(
			s.Meter(ui.Number{Label: "HP", Value: s.c.HP, Min: -ysgarth.MaxScore, Max: s.c.MaxHP, Set: func(tx *ui.Tx, hp int) error {
				s.edit(tx).HP = hp
				return nil
			}}),
			s.Meter(ui.Number{Label: "AP", Value: s.c.AP, Min: -ysgarth.MaxScore, Max: s.c.RoundAP, Set: func(tx *ui.Tx, ap int) error {
				s.edit(tx).AP = ap
				return nil
			}}),
		),
		h.Div(h.Class("screen-only"), maximums(s.View, s.c, s.edit)),
	}
}

// dock keeps the Activity Points in sight, however far down the skills go.
func (s sheet) dock() g.Node {
	if panel := openPanel.Get(s.View); panel != nil {
		if drawn := panel(s); drawn != nil {
			return drawn
		}
	}
	return ui.Row(
		h.P(h.Class("grow"), h.B(h.Class("big"), g.Text(numeral.Format(s.c.AP))), h.Small(g.Textf(" of %d AP left", s.c.RoundAP))),
		g.If(s.c.Round > 1, s.Button(ui.Button{Label: "New fight", Do: func(tx *ui.Tx) error {
			tx.Say(s.edit(tx).StartRound(1))
			return nil
		}})),
		s.Button(ui.Button{Label: "Next round", Style: ui.Primary, Do: func(tx *ui.Tx) error {
			c := s.edit(tx)
			tx.Say(c.StartRound(c.Round + 1))
			return nil
		}}),
	)
}

// plainRoll is the action that rolls a d100 beside a rating.
func plainRoll(name string, rating *big.Rat) ui.Action {
	return func(tx *ui.Tx) error {
		tx.Say(ysgarth.PlainRoll(tx.Dice, name, rating))
		return nil
	}
}

func whole(n int) *big.Rat { return big.NewRat(int64(n), 1) }

func decimal(r *big.Rat) string { return numeral.Decimal(r, 2) }
