package psrc

import (
	"cmp"
	"fmt"
	"strings"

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
		Body: s.body(),
		Dock: drawPanel(v),
	}
}

func (s sheet) body() g.Node {
	if s.v.Printing {
		// Two even columns keep it to one sheet of paper.
		return widget.Columns(
			widget.Stack(s.meters(), s.condition(), s.numbers(), s.tasks(), s.items(), s.mag()),
			widget.Stack(s.gear(), g.If(len(s.KnownTechniques()) > 0, s.techniques()), s.purse(), s.notes()),
		)
	}
	return g.Group{s.meters(), s.condition(), control.Tabs(s.v, []string{"Play", "Techniques", "Gear", "MAG"}, s.tab)}
}

func (s sheet) numbers() g.Node {
	return control.Numbers(s.v, stats(&s.Character, psrc.Stats()[:psrc.HP])...)
}

// tab draws one of the sheet's. The first holds all that a turn needs.
func (s sheet) tab(name string) g.Node {
	switch name {
	case "Techniques":
		return s.techniques()
	case "Gear":
		return widget.Columns(s.gear(), s.purse())
	case "MAG":
		return s.mag()
	}
	return widget.Columns(
		widget.Stack(s.numbers(), s.attacks(), s.tasks()),
		widget.Stack(s.items(), s.notes(), s.overrides(), ruleset.Foot(s.v, characters, s.id, "#/")),
	)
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
	name := control.Text{Label: "The MAG's name", Value: s.MAGName, Set: func(tx *ui.Tx, name string) error {
		s.edit(tx).MAGName = strings.TrimSpace(name)
		return nil
	}}
	return widget.Section(widget.Facts("MAG", widget.When(s.v.Printing, s.MAGName)),
		g.Iff(!s.v.Printing, func() g.Node {
			return widget.Card(h.Div(h.Class("row mag-card"), widget.Emblem("wings", s.MAGName), widget.Caption(cmp.Or(s.MAGName, s.Name+"'s MAG"),
				"A small machine that floats at your shoulder. Feed it potions and it grows, and all your numbers grow with it.")), name.Draw(s.v))
		}),
		magFields(s.v, s.MAG, func(tx *ui.Tx, attribute psrc.Attribute, score int) error {
			return s.correct(tx, func(c *character) error { return c.SetMAG(c.MAG.With(attribute, score)) })
		}),
		g.If(!s.v.Printing, widget.Hint("POW raises attack power and HP; DEF, defence and evasion; MIND, mental strength and TP; DEX, accuracy and luck.")),
		control.Numbers(s.v, append(stats(&s.Character, psrc.Stats()[psrc.HP:]), s.Level())...),
	)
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
