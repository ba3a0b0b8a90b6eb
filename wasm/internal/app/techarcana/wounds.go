package techarcana

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var incoming = ui.Local[int]{Initial: 1}

// conditions names whatever is changing a character's numbers.
func conditions(c *ta.Character) []string {
	names := slices.Concat(c.Penalties(), c.Boosted)
	switch state := c.State(); {
	case state == ta.Incapacitated && c.Stable:
		return append(names, string(state), "stable")
	case state != ta.Conscious:
		return append(names, string(state))
	}
	return names
}

// condition stays in the page while it is empty, so that a screen reader hears it change.
func (s sheet) condition() g.Node {
	stabilise := s.rule(func(c *ta.Character, tx *ui.Tx) (rules.Report, error) { return c.Stabilise(tx.Dice) })
	return h.Div(h.Class("row wrap conditions"), h.Aria("live", "polite"),
		g.Map(conditions(s.value), ui.Chip),
		g.Iff(s.value.NeedsStabilising(), func() g.Node { return s.stabiliseButton(stabilise, nil) }),
	)
}

func (s sheet) stabiliseButton(stabilise ui.Action, refusal error) g.Node {
	pool := s.value.StabilisePool()
	return s.v.Button(ui.Button{
		Label: "Stabilise", Notes: []string{facts(poolSize(pool), percent(pool, ta.Half))}, Style: ui.Primary + ui.Grow, Do: stabilise, Refusal: refusal,
	})
}

func (s sheet) wounds() g.Node {
	health := s.value.Health()
	return ui.Columns(
		column(
			ui.Explain(health), widget.Bar(health.Value, s.value.MaxHealth()),
			ui.Section("Take damage", s.damage()),
			ui.Section("Wound counters", s.counters(), ui.Hint("Five of one kind carry as one of the next. Only Severe wounds cost health.")),
		),
		ui.Section("Healing", s.time(), ui.RuleLink("How wounds heal", "techarcana/wounds#healing")),
	)
}

func (s sheet) damage() g.Node {
	v, amount := s.v, incoming.Get(s.v)
	return g.Group{
		v.Stepper(ui.Number{Label: "Amount of damage", Value: amount, Min: 1, Max: ta.MaxAmount, Live: true, Set: incoming.Set}),
		options(g.Map(ta.Severities(), func(severity ta.Severity) g.Node {
			note := "not resisted"
			if severity != ta.Severe {
				note = percent(s.value.ResistPool(), ta.Half) + " to resist some"
			}
			return v.Button(ui.Button{Label: fmt.Sprint(amount, " ", label(severity)), Notes: []string{note},
				Do: s.rule(func(c *ta.Character, tx *ui.Tx) (rules.Report, error) {
					return c.TakeDamage(severity, amount, tx.Dice), nil
				})})
		})),
	}
}

func (s sheet) counters() g.Node {
	return h.Div(h.Class("card trait-rows"), g.Map(ta.Severities(), func(severity ta.Severity) g.Node {
		return s.v.Stepper(ui.Number{Label: label(severity), Value: s.value.Wounds.Of(severity), Max: ta.MaxAmount, Set: func(tx *ui.Tx, count int) error {
			if carried := s.edit(tx).SetWounds(severity, count); carried != nil {
				tx.Say(rules.Report{Title: "Wounds carry", Steps: carried})
			}
			return nil
		}})
	}))
}
