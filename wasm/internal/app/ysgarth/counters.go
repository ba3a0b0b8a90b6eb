package ysgarth

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/ysgarth"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// amount is the number of points to lose, regain or spend.
var amount = ui.Local[int]{Name: "amount", Initial: 1}

func (s sheet) counters() g.Node {
	hp := ui.Number{Label: "HP", Value: s.c.HP, Min: -ysgarth.MaxScore, Max: s.c.MaxHP, Set: func(tx *ui.Tx, hp int) error {
		s.edit(tx).HP = hp
		return nil
	}}
	ap := ui.Number{Label: "AP", Value: s.c.AP, Min: -ysgarth.MaxScore, Max: s.c.RoundAP, Set: func(tx *ui.Tx, ap int) error {
		s.edit(tx).AP = ap
		return nil
	}}
	return g.Group{
		ui.Grid(s.Meter(hp), s.Meter(ap)),
		s.changes(),
		s.Fold("Set HP and AP", func() g.Node {
			// Unlike a meter, a plain field has a key for the sign.
			hp.Label, ap.Label = "HP now", "AP now"
			return g.Group{maximums(s.View, s.c, s.edit), ui.Grid(s.Number(hp), s.Number(ap))}
		}),
		g.If(s.c.MaxHP == 0 || s.c.RoundAP == 0, ui.Hint("A counter stops at its maximum. Enter those under “Set HP and AP”.")),
	}
}

// changes does the sums for damage, healing and AP spent on something other than a skill.
func (s sheet) changes() g.Node {
	changeHP := func(sign int) ui.Action {
		return func(tx *ui.Tx) error { return tx.Tell(s.edit(tx).ChangeHP(sign*amount.Get(tx)), nil) }
	}
	spend := func(tx *ui.Tx) error { return tx.Tell(s.edit(tx).Spend("An action", amount.Get(tx))) }
	points := numeral.Format(amount.Get(s.View))
	return h.Div(h.Class("grid narrow field-row"),
		s.Number(ui.Number{Label: "Amount", Value: amount.Get(s.View), Min: 1, Max: ysgarth.MaxScore, Live: true, Set: amount.Set}),
		s.Button(ui.Button{Label: "Lose", Notes: []string{points + " HP"}, Do: changeHP(-1)}),
		s.Button(ui.Button{Label: "Heal", Notes: []string{points + " HP"}, Do: changeHP(1)}),
		s.Button(ui.Button{Label: "Use", Notes: []string{points + " AP"}, Do: spend}),
	)
}

// maximums draws the two fields that the counters run up to. A full counter stays full.
func maximums(v *ui.View, c *character, edit func(*ui.Tx) *character) g.Node {
	field := func(label string, counter func(*character) (now, most *int)) g.Node {
		_, most := counter(c)
		return v.Number(ui.Number{Label: label, Value: *most, Max: ysgarth.MaxScore, Set: func(tx *ui.Tx, value int) error {
			now, most := counter(edit(tx))
			resized := ui.Resize(tx, label, ui.Gauge{Now: *now, Most: *most}, func(old ui.Gauge) ui.Gauge {
				if old.Now == old.Most {
					old.Now = value
				}
				return ui.Gauge{Now: min(old.Now, value), Most: value}
			})
			*now, *most = resized.Now, resized.Most
			return nil
		}})
	}
	return h.Div(h.Class("grid field-row"),
		field("Maximum HP", func(c *character) (now, most *int) { return &c.HP, &c.MaxHP }),
		field("Activity Points a round", func(c *character) (now, most *int) { return &c.AP, &c.RoundAP }),
	)
}
