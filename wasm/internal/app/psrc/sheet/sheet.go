// Package sheet draws a character's screens, and the parts of them that the game's other screens use.
package sheet

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A Sheet draws the parts of one character's screens.
type Sheet struct {
	*records.CharacterRecord
	View *ui.View
	ID   string
}

// New returns the sheet of the character with this id.
func New(c *records.CharacterRecord, v *ui.View, id string) Sheet { return Sheet{c, v, id} }

// Edit returns the character, to be changed in a transaction.
func (s Sheet) Edit(tx *ui.Tx) *records.CharacterRecord { return records.Characters.Edit(tx, s.ID) }

// Page is a character's sheet.
func Page(v *ui.View, id string, c *records.CharacterRecord) ui.Page {
	s := New(c, v, id)
	return ui.Page{
		Title: c.Name, Subtitle: widget.Facts(string(c.Type), c.LevelText(), records.Meseta(c.Meseta)),
		Wide: true,
		Body: s.body(),
		Dock: DrawPanel(v),
	}
}

func (s Sheet) body() g.Node {
	if s.View.Printing {
		// Two even columns keep it to one sheet of paper.
		return widget.Columns(
			widget.Stack(s.Meters(), s.condition(), s.numbers(), s.tasks(), s.items(), s.mag()),
			widget.Stack(s.gear(), g.If(len(s.KnownTechniques()) > 0, s.techniques()), s.purse(), s.notes()),
		)
	}
	return g.Group{s.Meters(), s.condition(), control.Tabs(s.View, []string{"Play", "Techniques", "Gear", "MAG"}, s.tab)}
}

func (s Sheet) numbers() g.Node {
	return control.Numbers(s.View, stats(&s.Character, psrc.Stats()[:psrc.HP])...)
}

// tab draws one of the sheet's. The first holds all that a turn needs.
func (s Sheet) tab(name string) g.Node {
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
		widget.Stack(s.items(), s.notes(), s.overrides(), ruleset.Foot(s.View, records.Characters, s.ID, "#/")),
	)
}

// Meters shows HP and TP, and changes them.
func (s Sheet) Meters() g.Node {
	return h.Div(h.Class("grid vitals"),
		control.Number{Label: "HP", Value: s.HP, Max: s.Stat(psrc.HP).Value, Set: func(tx *ui.Tx, hp int) error {
			s.Edit(tx).SetHP(hp)
			return nil
		}}.Meter(s.View),
		control.Number{Label: "TP", Value: s.TP, Max: s.Stat(psrc.TP).Value, Set: func(tx *ui.Tx, tp int) error {
			return s.Edit(tx).SetTP(tp)
		}}.Meter(s.View),
	)
}

func (s Sheet) mag() g.Node {
	name := control.Text{Label: "The MAG's name", Value: s.MAGName, Set: func(tx *ui.Tx, name string) error {
		s.Edit(tx).MAGName = strings.TrimSpace(name)
		return nil
	}}
	return widget.Section(widget.Facts("MAG", widget.When(s.View.Printing, s.MAGName)),
		g.Iff(!s.View.Printing, func() g.Node {
			return widget.Card(h.Div(h.Class("row mag-card"), widget.Emblem("wings", s.MAGName), widget.Caption(cmp.Or(s.MAGName, s.Name+"'s MAG"),
				"A small machine that floats at your shoulder. Feed it potions and it grows, and all your numbers grow with it.")), name.Draw(s.View))
		}),
		magFields(s.View, s.MAG, func(tx *ui.Tx, attribute psrc.Attribute, score int) error {
			return s.correct(tx, func(c *records.CharacterRecord) error { return c.SetMAG(c.MAG.With(attribute, score)) })
		}),
		g.If(!s.View.Printing, widget.Hint("POW raises attack power and HP; DEF, defence and evasion; MIND, mental strength and TP; DEX, accuracy and luck.")),
		control.Numbers(s.View, append(stats(&s.Character, psrc.Stats()[psrc.HP:]), s.Level())...),
	)
}

func (s Sheet) notes() g.Node {
	if s.View.Printing {
		// A text box would print only the lines that fit in it.
		return widget.Section("Notes", h.P(h.Class("written"), g.Text(s.Notes)))
	}
	return control.Text{Label: "Notes", Value: s.Notes, Lines: true, Set: func(tx *ui.Tx, notes string) error {
		s.Edit(tx).Notes = notes
		return nil
	}}.Draw(s.View)
}

func (s Sheet) overrides() g.Node {
	return g.Group{
		control.Fold(s.View, "timed effects and healing", "Timed effects and healing", func() g.Node {
			editor := EffectEditor{s.View, &s.Vitals, func(tx *ui.Tx) *psrc.Vitals { return &s.Edit(tx).Vitals }}
			return g.Group{editor.Toggles(), editor.Fields(), g.Iff(!s.Down(), s.hospitalButton)}
		}),
		control.Fold(s.View, "change type", "Change type", func() g.Node {
			return typeChoices(s.View, s.Type, psrc.Guilds(), func(tx *ui.Tx, kind psrc.Type) error {
				return s.correct(tx, func(c *records.CharacterRecord) error { return c.ChangeType(kind, &c.Bought) })
			})
		}),
		control.Fold(s.View, "at the table", "At the table", func() g.Node { return control.TableSwitches(s.View) }),
	}
}
