package techarcana

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var incoming = ui.Local[int]{Name: "damage", Initial: 1}

// condition always takes a line, so that a new penalty does not move a counter from under a thumb.
func (s sheet) condition() g.Node {
	names := s.value.Conditions()
	return h.Div(h.Class("row wrap conditions"), h.Aria("live", "polite"),
		g.Map(names, widget.Chip), g.If(len(names) == 0, h.Small(g.Text("No penalties or boosts"))))
}

func (s sheet) stabiliseButton(stabilise ui.Action) control.Button {
	pool := s.value.StabilisePool()
	return control.Button{
		Label: "Stabilise", Notes: []string{widget.Facts(pool.Size(), pool.Percent(ta.Half))}, Style: control.Primary + control.Grow, Repeats: true,
		Do: stabilise,
	}
}

func (s sheet) wounds() g.Node {
	left := s.value.Health()
	return widget.Columns(
		widget.Stack(widget.Bar(left.Value, s.value.MaxHealth()), s.damage(), s.counters(), widget.Explain(left)),
		widget.Section("Healing", s.time(), widget.RuleLink("How wounds carry and heal", "techarcana/wounds#wound-counters")),
	)
}

func (s sheet) damage() g.Node {
	v, amount := s.v, incoming.Get(s.v)
	return g.Group{
		control.Number{Label: "Damage to take", Value: amount, Min: 1, Max: ta.MaxAmount, Live: true, Set: incoming.Set}.Stepper(v),
		widget.Buttons(g.Map(ta.Severities(), func(severity ta.Severity) g.Node {
			note := "in full"
			if severity != ta.Severe {
				note = "resist " + s.value.ResistPool().Percent(ta.Half)
			}
			return control.Button{Label: fmt.Sprint(amount, " ", label(severity)), Key: "take " + string(severity), Notes: []string{note},
				Do: s.rollOrCommand(ta.Damaging(s.seat, severity, amount), func(c *ta.Character, tx *ui.Tx) (fight.Event, error) {
					return c.TakeDamage(severity, amount, tx.Dice), nil
				})}.Draw(v)
		})),
	}
}

func (s sheet) counters() g.Node {
	return h.Div(h.Class("card trait-rows"), g.Map(ta.Severities(), func(severity ta.Severity) g.Node {
		return control.Number{Label: label(severity), Value: s.value.Wounds.Of(severity), Max: ta.MaxAmount, Set: func(tx *ui.Tx, count int) error {
			if carried := s.edit(tx).SetWounds(severity, count); carried != nil {
				tx.Say(rules.Report{Title: s.value.Name + "'s wounds carry", Steps: carried})
			}
			return nil
		}}.Stepper(s.v)
	}))
}
