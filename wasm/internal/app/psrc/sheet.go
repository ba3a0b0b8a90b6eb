package psrc

import (
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A sheet draws the parts of one character's screen.
type sheet struct {
	*character
	v  *ui.View
	id string
}

func (s sheet) edit(tx *ui.Tx) *character { return characters.Edit(tx, s.id) }

func sheetPage(v *ui.View, id string, c *character) ui.Page {
	s := sheet{c, v, id}
	return ui.Page{
		Title: c.Name, Subtitle: strings.Join([]string{string(c.Type), c.level(), meseta(c.Meseta)}, " · "),
		Body: g.Group{
			s.meters(),
			v.Numbers(stats(&c.Character, psrc.Stats()[:psrc.HP])...),
			s.mag(),
			v.Text(ui.Text{Label: "Notes", Value: c.Notes, Lines: true, Set: func(tx *ui.Tx, notes string) error {
				s.edit(tx).Notes = notes
				return nil
			}}),
			ui.Manage(v, characters, id, "#/"),
		},
	}
}

func (s sheet) meters() g.Node {
	return ui.Grid(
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
			c := s.edit(tx)
			return c.SetMAG(c.MAG.With(attribute, score))
		}),
		s.v.Numbers(append(stats(&s.Character, psrc.Stats()[psrc.HP:]), s.Level())...),
	)
}
