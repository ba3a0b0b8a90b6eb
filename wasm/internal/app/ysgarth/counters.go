package ysgarth

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// amount is the number of points to lose, regain or spend.
var amount = ui.Local[int]{Name: "amount", Initial: 1}

func (s sheet) counters() g.Node {
	hp := control.Number{Label: "HP", Value: s.c.HP, Min: -ysgarth.MaxScore, Max: s.c.MaxHP, Set: func(tx *ui.Tx, hp int) error {
		s.edit(tx).HP = hp
		return nil
	}}
	ap := control.Number{Label: "AP", Value: s.c.AP, Min: -ysgarth.MaxScore, Max: s.c.RoundAP, Set: func(tx *ui.Tx, ap int) error {
		s.edit(tx).AP = ap
		return nil
	}}
	return g.Group{
		widget.Grid(hp.Meter(s.View), ap.Meter(s.View)),
		s.changes(),
		control.Fold(s.View, "set hp and ap", "Set HP and AP", func() g.Node {
			// Unlike a meter, a plain field has a key for the sign.
			hp.Label, ap.Label = "HP now", "AP now"
			return g.Group{maximums(s.View, s.c, s.edit), widget.Grid(hp.Field(s.View), ap.Field(s.View))}
		}),
		g.If(s.c.MaxHP == 0 || s.c.RoundAP == 0, widget.Hint("A counter stops at its maximum. Enter those under “Set HP and AP”.")),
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
		control.Number{Label: "Amount", Value: amount.Get(s.View), Min: 1, Max: ysgarth.MaxScore, Live: true, Set: amount.Set}.Field(s.View),
		control.Button{Label: "Lose", Notes: []string{points + " HP"}, Do: changeHP(-1)}.Draw(s.View),
		control.Button{Label: "Heal", Notes: []string{points + " HP"}, Do: changeHP(1)}.Draw(s.View),
		control.Button{Label: "Use", Notes: []string{points + " AP"}, Do: spend}.Draw(s.View),
	)
}

// maximums draws the two fields that the counters run up to. A full counter stays full.
func maximums(v *ui.View, c *ysgarth.Character, edit func(*ui.Tx) *ysgarth.Character) g.Node {
	field := func(label string, counter func(*ysgarth.Character) (now, most *int)) g.Node {
		_, most := counter(c)
		return control.Number{Label: label, Value: *most, Max: ysgarth.MaxScore, Set: func(tx *ui.Tx, value int) error {
			now, most := counter(edit(tx))
			resized := control.Resize(tx, label, control.Gauge{Now: *now, Most: *most}, func(old control.Gauge) control.Gauge {
				if old.Now == old.Most {
					old.Now = value
				}
				return control.Gauge{Now: min(old.Now, value), Most: value}
			})
			*now, *most = resized.Now, resized.Most
			return nil
		}}.Field(v)
	}
	return h.Div(h.Class("grid field-row"),
		field("Maximum HP", func(c *ysgarth.Character) (now, most *int) { return &c.HP, &c.MaxHP }),
		field("Activity Points a round", func(c *ysgarth.Character) (now, most *int) { return &c.AP, &c.RoundAP }),
	)
}
