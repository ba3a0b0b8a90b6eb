package psrc

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A sheet draws the parts of one character's screens.
type sheet struct {
	*character
	v  *ui.View
	id string
}

func (s sheet) edit(tx *ui.Tx) *character { return characters.Edit(tx, s.id) }

func sheetPage(v *ui.View, id string, c *character) ui.Page {
	s := sheet{c, v, id}
	return ui.Page{
		Title: c.Name, Subtitle: widget.Facts(string(c.Type), c.level(), meseta(c.Meseta)),
		Wide: true,
		Body: widget.Columns(
			widget.Stack(
				s.meters(), s.condition(),
				control.Numbers(v, stats(&c.Character, psrc.Stats()[:psrc.HP])...),
				s.attacks(), s.tasks(), s.items(), s.mag(),
			),
			widget.Stack(
				s.gear(), s.techniques(), s.purse(), s.notes(),
				g.Iff(!v.Printing, s.overrides),
				ruleset.Foot(v, characters, id, "#/"),
			),
		),
		Dock: drawPanel(v),
	}
}

func (s sheet) meters() g.Node {
	return h.Div(h.Class("grid vitals"),
		control.Number{Label: "HP", Value: s.HP, Max: s.Stat(psrc.HP).Value, Set: func(tx *ui.Tx, hp int) error {
			s.edit(tx).SetHP(hp)
			return nil
		}}.Meter(s.v),
		control.Number{Label: "TP", Value: s.TP, Max: s.Stat(psrc.TP).Value, Set: func(tx *ui.Tx, tp int) error {
			return s.edit(tx).SetTP(tp)
		}}.Meter(s.v),
	)
}

func (s sheet) mag() g.Node {
	return widget.Section("MAG",
		magFields(s.v, s.MAG, func(tx *ui.Tx, attribute psrc.Attribute, score int) error {
			return s.correct(tx, func(c *character) error { return c.SetMAG(c.MAG.With(attribute, score)) })
		}),
		control.Numbers(s.v, append(stats(&s.Character, psrc.Stats()[psrc.HP:]), s.Level())...),
	)
}

func (s sheet) techniques() g.Node {
	var known g.Group
	for _, technique := range s.KnownTechniques() {
		known = append(known, s.v.About(technique.Key(), func() g.Node {
			return widget.Item(technique.Name, describeTechnique(technique), s.editCopy(s.copyOf(technique.Key())), ruleOf(technique.Name, technique.Rule()))
		}))
	}
	return g.If(known != nil, widget.Section("Techniques", known))
}

func describeTechnique(technique psrc.Technique) string {
	if technique.Targets > 1 {
		return fmt.Sprintf("%d TP · %d targets · %s", technique.TP, technique.Targets, technique.Summary())
	}
	return fmt.Sprintf("%d TP · %s", technique.TP, technique.Summary())
}

func (s sheet) notes() g.Node {
	if s.v.Printing {
		// A text box would print only the lines that fit in it.
		return widget.Section("Notes", h.P(h.Class("written"), g.Text(s.Notes)))
	}
	return control.Text{Label: "Notes", Value: s.Notes, Lines: true, Set: func(tx *ui.Tx, notes string) error {
		s.edit(tx).Notes = notes
		return nil
	}}.Draw(s.v)
}

func (s sheet) overrides() g.Node {
	return g.Group{
		control.Fold(s.v, "timed effects and healing", "Timed effects and healing", func() g.Node {
			editor := effectEditor{s.v, &s.Vitals, func(tx *ui.Tx) *psrc.Vitals { return &s.edit(tx).Vitals }}
			return g.Group{editor.toggles(), editor.fields(), g.Iff(!s.Down(), s.hospitalButton)}
		}),
		control.Fold(s.v, "change type", "Change type", func() g.Node {
			return typeChoices(s.v, s.Type, psrc.Guilds(), func(tx *ui.Tx, kind psrc.Type) error {
				return s.correct(tx, func(c *character) error { return c.ChangeType(kind, &c.Bought) })
			})
		}),
		control.Fold(s.v, "at the table", "At the table", func() g.Node { return control.TableSwitches(s.v) }),
	}
}
