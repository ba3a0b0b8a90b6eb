package psrc

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A mission is the saved record of what the party has in common.
type mission struct {
	psrc.Mission
	// Absent lists the characters who stay behind, so that a new one joins without being asked.
	Absent []string `json:"absent,omitempty"`
	// Drops are the potions that have yet to be handed out.
	Drops []string `json:"drops,omitempty"`
}

var missions = &save.Kind[mission]{
	Name: "psrc.mission", Noun: "mission",
	Summary: func(m *mission) string { return m.whereabouts() + " · purse " + meseta(m.Purse) },
	Check: func(m *mission) error {
		err := m.Check()
		if len(m.Drops) > psrc.MaxPotions {
			err = fmt.Errorf("at most %d drops can wait to be handed out", psrc.MaxPotions)
		}
		for _, name := range m.Drops {
			_, unknown := psrc.FindPotion(name)
			err = cmp.Or(err, unknown)
		}
		return err
	},
}

func (m *mission) whereabouts() string {
	if m.OnRagol {
		return fmt.Sprintf("On Ragol · trip %d", m.Trips)
	}
	return "On Pioneer 2"
}

// A party is the characters who are out together.
type party []sheet

// friends lists the other living characters on this device.
func (s sheet) friends() party {
	return slices.DeleteFunc(everyone(s.v), func(other sheet) bool { return other.id == s.id || other.Dead })
}

func everyone(v *ui.View) party {
	var sheets party
	for _, entry := range characters.All(v) {
		sheets = append(sheets, sheet{entry.Value, v, entry.ID})
	}
	return sheets
}

func missionParty(v *ui.View) party {
	absent := missions.Only(v).Absent
	return slices.DeleteFunc(everyone(v), func(s sheet) bool { return slices.Contains(absent, s.id) })
}

func (p party) living() party {
	return slices.DeleteFunc(slices.Clone(p), func(s sheet) bool { return s.Dead })
}

func (p party) read() []*psrc.Character {
	members := make([]*psrc.Character, len(p))
	for i, s := range p {
		members[i] = &s.Character
	}
	return members
}

func (p party) edit(tx *ui.Tx) []*psrc.Character {
	members := make([]*psrc.Character, len(p))
	for i, s := range p {
		members[i] = &s.edit(tx).Character
	}
	return members
}

// calmButton ends everyone's timed effects, which keep their count between fights.
func (p party) calmButton(v *ui.View) g.Node {
	if !slices.ContainsFunc(p, func(s sheet) bool { return len(s.Effects) > 0 }) {
		return nil
	}
	return v.Button(ui.Button{Label: "Clear timed effects", Do: func(tx *ui.Tx) error {
		for _, c := range p.edit(tx) {
			c.Effects = nil
		}
		tx.Note("The party's timed effects end")
		return nil
	}})
}

// rollCall chooses who is in the party.
func rollCall(v *ui.View) g.Node {
	absent := missions.Only(v).Absent
	return v.Fold("Who is in the party", func() g.Node {
		return g.Map(everyone(v), func(s sheet) g.Node {
			return v.Switch(ui.Switch{Label: s.Name, Hint: characters.Summary(s.character), On: !slices.Contains(absent, s.id),
				Set: func(tx *ui.Tx, going bool) error {
					m := missions.EditOnly(tx)
					if going == slices.Contains(m.Absent, s.id) {
						m.Absent = toggled(m.Absent, s.id)
					}
					return nil
				}})
		})
	})
}

func nobodyPage(title string) ui.Page {
	return ui.Page{Title: title, Back: "#/", Body: g.Group{
		h.P(g.Text("This needs a living character, and there is none yet.")),
		ui.Link("New character", "#/new/psrc"),
	}}
}
