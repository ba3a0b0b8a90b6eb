package sheet

import (
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// An EffectEditor overrides the timed effects of a character or a monster.
type EffectEditor struct {
	View   *ui.View
	Vitals *psrc.Vitals
	Edit   func(*ui.Tx) *psrc.Vitals
}

// Toggles has a button for each condition, which starts it or ends it.
func (e EffectEditor) Toggles() g.Node {
	return widget.NarrowGrid(g.Map(psrc.Conditions(), func(condition psrc.Condition) g.Node {
		borne := e.Vitals.Effect(condition).Turns > 0
		return control.Button{Label: string(condition), Key: "bear " + string(condition), Do: func(tx *ui.Tx) error {
			if borne {
				return e.Edit(tx).SetEffect(psrc.Effect{Condition: condition})
			}
			return e.Edit(tx).SetEffect(condition.Typical())
		}}.Toggle(e.View, borne)
	}))
}

// Fields sets the turns and the strength of each effect that is borne.
func (e EffectEditor) Fields() g.Node {
	return g.Map(e.Vitals.Effects, func(effect psrc.Effect) g.Node {
		fields := g.Group{e.stepper(effect, "turns", 0, psrc.MaxScore, func(effect *psrc.Effect) *int { return &effect.Turns })}
		if effect.Condition == psrc.Hot {
			fields = append(fields, e.stepper(effect, "dice", 1, psrc.MaxDice, func(effect *psrc.Effect) *int { return &effect.Dice }))
		}
		for i, stat := range effect.Condition.Stats() {
			fields = append(fields, e.stepper(effect, stat.String(), 0, psrc.MaxScore, func(effect *psrc.Effect) *int { return &effect.Amounts[i] }))
		}
		return widget.Grid(fields)
	})
}

func (e EffectEditor) stepper(shown psrc.Effect, label string, low, high int, field func(*psrc.Effect) *int) g.Node {
	return control.Number{Label: string(shown.Condition) + " " + label, Value: *field(&shown), Min: low, Max: high,
		Set: func(tx *ui.Tx, value int) error {
			vitals := e.Edit(tx)
			effect := vitals.Effect(shown.Condition)
			*field(&effect) = value
			return vitals.SetEffect(effect)
		}}.Stepper(e.View)
}
