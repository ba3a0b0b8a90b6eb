package psrc

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/rules/psrc"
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
		Title: c.Name, Subtitle: ui.Facts(string(c.Type), c.level(), meseta(c.Meseta)),
		Wide: true,
		Body: ui.Columns(
			ui.Stack(
				s.meters(), s.condition(),
				v.Numbers(stats(&c.Character, psrc.Stats()[:psrc.HP])...),
				s.attacks(), s.tasks(), s.items(), s.mag(),
			),
			ui.Stack(
				s.gear(), s.techniques(), s.purse(), s.notes(),
				g.Iff(!v.Printing, s.overrides),
				ui.Manage(v, characters, id, "#/"),
			),
		),
		Dock: drawPanel(v),
	}
}

func (s sheet) meters() g.Node {
	return h.Div(h.Class("grid vitals"),
		s.v.Meter(ui.Number{Label: "HP", Value: s.HP, Max: s.Stat(psrc.HP).Value, Set: func(tx *ui.Tx, hp int) error {
			s.edit(tx).SetHP(hp)
			return nil
		}}),
		s.v.Meter(ui.Number{Label: "TP", Value: s.TP, Max: s.Stat(psrc.TP).Value, Set: func(tx *ui.Tx, tp int) error {
			return s.edit(tx).SetTP(tp)
		}}),
	)
}

func (s sheet) mag() g.Node {
	return ui.Section("MAG",
		magFields(s.v, s.MAG, func(tx *ui.Tx, attribute psrc.Attribute, score int) error {
			return s.correct(tx, func(c *character) error { return c.SetMAG(c.MAG.With(attribute, score)) })
		}),
		s.v.Numbers(append(stats(&s.Character, psrc.Stats()[psrc.HP:]), s.Level())...),
	)
}

func (s sheet) techniques() g.Node {
	var known g.Group
	for _, technique := range knownTechniques(s.Fighter(nil)) {
		known = append(known, s.v.About(technique.key, func() g.Node {
			return ui.Item(technique.Name, describeTechnique(technique.Technique), s.editCopy(s.copyOf(technique.key)), ruleOf(technique.Name, technique.Rule()))
		}))
	}
	return g.If(known != nil, ui.Section("Techniques", known))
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
		return ui.Section("Notes", h.P(h.Class("written"), g.Text(s.Notes)))
	}
	return s.v.Text(ui.Text{Label: "Notes", Value: s.Notes, Lines: true, Set: func(tx *ui.Tx, notes string) error {
		s.edit(tx).Notes = notes
		return nil
	}})
}

func (s sheet) overrides() g.Node {
	return g.Group{
		s.v.Fold("Timed effects and healing", func() g.Node {
			editor := effectEditor{s.v, &s.Vitals, func(tx *ui.Tx) *psrc.Vitals { return &s.edit(tx).Vitals }}
			return g.Group{editor.toggles(), editor.fields(), g.Iff(!s.Down(), s.hospitalButton)}
		}),
		s.v.Fold("Change type", func() g.Node {
			return typeChoices(s.v, s.Type, psrc.Guilds(), func(tx *ui.Tx, kind psrc.Type) error {
				return s.correct(tx, func(c *character) error { return c.changeType(kind) })
			})
		}),
		s.v.Fold("At the table", s.v.TableSwitches),
	}
}
