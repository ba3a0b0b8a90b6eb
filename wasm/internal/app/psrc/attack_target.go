package psrc

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// target is the remembered target, or else one with the EVP that everyone starts from.
func (c *character) target() psrc.Target {
	if c.Target == nil {
		return psrc.Target{EVP: 10}
	}
	return *c.Target
}

func setTarget[T any](s sheet, field func(*psrc.Target) *T) func(*ui.Tx, T) error {
	return func(tx *ui.Tx, value T) error {
		c := s.edit(tx)
		c.Target = new(c.target())
		*field(c.Target) = value
		return nil
	}
}

func (s sheet) targetNumber(label string, field func(*psrc.Target) *int) g.Node {
	return control.Number{Label: label, Value: *field(new(s.target())), Max: psrc.MaxScore, Live: true, Set: setTarget(s, field)}.Field(s.v)
}

func (s sheet) targetProtection(element psrc.Element) g.Node {
	label := "Target's " + element.Resistance()
	if element == psrc.Physical {
		label = "DFP + ARM"
	}
	return s.targetNumber(label, func(t *psrc.Target) *int { return &t.Resistances[element] })
}

func (s sheet) targetDetails(shown psrc.Element) g.Node {
	return g.Group{
		thirds(g.Map(slices.Delete(psrc.Elements(), int(shown), int(shown)+1), s.targetProtection)),
		control.Switch{Label: "The target is an Android", On: s.target().Android, Set: setTarget(s, func(t *psrc.Target) *bool { return &t.Android })}.Draw(s.v),
		control.Switch{Label: "The target is COLD", On: s.target().Cold, Set: setTarget(s, func(t *psrc.Target) *bool { return &t.Cold })}.Draw(s.v),
	}
}

// targetSummary keeps what is folded away in sight, so that an old target's numbers are not used by mistake.
func (s sheet) targetSummary(shown psrc.Element) g.Node {
	target := s.target()
	hidden := psrc.Monster{Resistances: target.Resistances, Android: target.Android}
	hidden.Resistances[shown] = 0
	traits := hidden.Traits()
	if traits == "" && !target.Cold {
		return nil
	}
	return widget.Row(widget.Hint("Target:"), g.If(traits != "", widget.Hint(traits)), g.If(target.Cold, widget.Chip(string(psrc.Cold))))
}
