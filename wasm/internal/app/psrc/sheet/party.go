package sheet

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A Party is the characters who are out together.
type Party []Sheet

// friends lists the other living characters on this device.
func (s Sheet) friends() Party {
	return slices.DeleteFunc(Everyone(s.View), func(other Sheet) bool { return other.ID == s.ID || other.Dead })
}

// Everyone lists the campaign's characters.
func Everyone(v *ui.View) Party {
	var sheets Party
	for _, entry := range records.Characters.All(v) {
		sheets = append(sheets, New(entry.Value, v, entry.ID))
	}
	return sheets
}

// MissionParty lists those who share the mission.
func MissionParty(v *ui.View) Party {
	return slices.DeleteFunc(Everyone(v), func(s Sheet) bool { return !records.Missions.Only(v).OnMission(s.ID) })
}

// Each draws something for every member.
func (p Party) Each(v *ui.View, draw func(Sheet) g.Node) g.Node {
	return ui.Each(v, p, func(s Sheet) string { return s.ID }, draw)
}

// Living leaves out the dead.
func (p Party) Living() Party {
	return slices.DeleteFunc(slices.Clone(p), func(s Sheet) bool { return s.Dead })
}

func (p Party) Read() []*psrc.Character {
	members := make([]*psrc.Character, len(p))
	for i, s := range p {
		members[i] = &s.Character
	}
	return members
}

// Edit returns the members, to be changed in a transaction.
func (p Party) Edit(tx *ui.Tx) []*psrc.Character {
	members := make([]*psrc.Character, len(p))
	for i, s := range p {
		members[i] = &s.Edit(tx).Character
	}
	return members
}

// CalmButton ends everyone's timed effects, which keep their count between fights.
func (p Party) CalmButton(v *ui.View) g.Node {
	if !slices.ContainsFunc(p, func(s Sheet) bool { return len(s.Effects) > 0 }) {
		return nil
	}
	return control.Button{Label: "Clear timed effects", Do: func(tx *ui.Tx) error {
		for _, c := range p.Edit(tx) {
			c.Effects = nil
		}
		tx.Note("The party's timed effects end")
		return nil
	}}.Draw(v)
}

// SetGoing takes a character along with the party, or leaves them out of it.
func (s Sheet) SetGoing(tx *ui.Tx, going bool) error {
	m, same := records.Missions.EditOnly(tx), func(id string) bool { return id == s.ID }
	m.Absent, m.Late, m.Home = slices.DeleteFunc(m.Absent, same), slices.DeleteFunc(m.Late, same), slices.DeleteFunc(m.Home, same)
	if !going {
		m.Absent = append(m.Absent, s.ID)
	} else if m.Accepted() {
		m.NoteWent(s.ID)
	}
	return nil
}

// RollCall chooses who is in the party.
func RollCall(v *ui.View) g.Node {
	return control.Fold(v, "who is in the party", "Who is in the party", func() g.Node {
		return Everyone(v).Each(v, func(s Sheet) g.Node {
			return control.Switch{Label: s.Name, Hint: records.Characters.Summary(s.CharacterRecord), On: records.Missions.Only(v).OnMission(s.ID), Set: s.SetGoing}.Draw(v)
		})
	})
}

// NobodyPage stands in for a screen that needs a living character.
func NobodyPage(title string) ui.Page {
	return ui.Page{Title: title, Back: "#/", Body: g.Group{
		h.P(g.Text("This needs a living character, and there is none yet.")),
		widget.Link("New character", "#/new/psrc"),
	}}
}
