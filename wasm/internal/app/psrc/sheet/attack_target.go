package sheet

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func setTarget[T any](s Sheet, field func(*psrc.Target) *T) func(*ui.Tx, T) error {
	return func(tx *ui.Tx, value T) error {
		c := s.Edit(tx)
		c.Target = new(c.CurrentTarget())
		*field(c.Target) = value
		return nil
	}
}

func (s Sheet) targetNumber(label string, field func(*psrc.Target) *int) g.Node {
	return control.Number{Label: label, Value: *field(new(s.CurrentTarget())), Max: psrc.MaxScore, Live: true, Set: setTarget(s, field)}.Field(s.View)
}

func (s Sheet) targetProtection(element psrc.Element) g.Node {
	label := "Target's " + element.Resistance()
	if element == psrc.Physical {
		label = "DFP + ARM"
	}
	return s.targetNumber(label, func(t *psrc.Target) *int { return &t.Resistances[element] })
}

func (s Sheet) targetDetails(shown psrc.Element) g.Node {
	return g.Group{
		Thirds(g.Map(slices.Delete(psrc.Elements(), int(shown), int(shown)+1), s.targetProtection)),
		control.Switch{Label: "The target is an Android", On: s.CurrentTarget().Android, Set: setTarget(s, func(t *psrc.Target) *bool { return &t.Android })}.Draw(s.View),
		control.Switch{Label: "The target is COLD", On: s.CurrentTarget().Cold, Set: setTarget(s, func(t *psrc.Target) *bool { return &t.Cold })}.Draw(s.View),
	}
}

// targetSummary keeps what is folded away in sight, so that an old target's numbers are not used by mistake.
func (s Sheet) targetSummary(shown psrc.Element) g.Node {
	target := s.CurrentTarget()
	hidden := psrc.Monster{Resistances: target.Resistances, Android: target.Android}
	hidden.Resistances[shown] = 0
	traits := hidden.Traits()
	if traits == "" && !target.Cold {
		return nil
	}
	return widget.Row(widget.Hint("Target:"), g.If(traits != "", widget.Hint(traits)), g.If(target.Cold, widget.Chip(string(psrc.Cold))))
}
