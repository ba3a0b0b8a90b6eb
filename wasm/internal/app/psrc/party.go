package psrc

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A mission is the saved record of what the party has in common.
type mission struct {
	psrc.Mission
	Name  string `json:"name,omitempty"`
	Notes string `json:"notes,omitempty"`
	// Absent lists the characters who are not in the party at all, Late those who missed the start of
	// this mission, and Home those who have left Ragol ahead of the rest.
	Absent []string `json:"absent,omitempty"`
	Late   []string `json:"late,omitempty"`
	Home   []string `json:"home,omitempty"`
	// Went lists all who have been on this mission. One who is deleted, moved or new to this phone is still on it when they turn up.
	Went []string `json:"went,omitempty"`
	// Occasion tells this mission, or the last, from any other, so that its pay counts once.
	Occasion string `json:"occasion,omitempty"`
	// Fallen names those who have died on this mission, by the id of the life that they lost.
	Fallen map[string]string `json:"fallen,omitempty"`
	loot
}

var missions = &save.Kind[mission]{
	Name: "psrc.mission", Noun: "mission", InCampaign: true, Single: true, StartsEmpty: true,
	Summary: func(m *mission) string { return m.whereabouts() + " · purse " + meseta(m.Purse) },
	Facts: func(m *mission) []save.Fact {
		return []save.Fact{
			{Label: "Mission", Text: m.Name}, {Label: "Where", Text: m.whereabouts()}, {Label: "Round trips", Text: fmt.Sprint(m.Trips)},
			{Label: "Purse", Text: meseta(m.Purse)}, {Label: "Drops", Text: words.Tally(m.Drops)}, {Label: "Notes", Text: m.Notes},
		}
	},
	Merge: merge.Fields{
		"name": {Label: "The mission's name"}, "notes": {Sort: merge.Text}, "purse": {Label: "The purse", Sort: merge.Stock},
		"trips": {Label: "The number of round trips"}, "levels": {Sort: merge.Quiet}, "drops": {Sort: merge.Quiet},
		"absent": {Sort: merge.Set}, "late": {Sort: merge.Set}, "home": {Sort: merge.Set}, "fallen/*": {Sort: merge.Quiet},
		"went": {Sort: merge.Set}, "occasion": {Sort: merge.Quiet}, "rolled": {Sort: merge.Quiet}, "batch": {Sort: merge.Quiet},
	},
	Sizes: func(m *mission) []save.Size { return []save.Size{save.NotesSize(m.Notes)} },
	Mend: func(m *mission, _ []*mission) {
		m.Purse, m.OnRagol = min(max(m.Purse, 0), psrc.MaxMeseta), m.OnRagol && m.Accepted() && m.Trips > 0
	},
	Check: func(m *mission) error {
		return cmp.Or(m.Check(), m.checkLoot(), save.CheckName(m.title()))
	},
}

func (m *mission) title() string { return cmp.Or(m.Name, "Mission") }

// onMission reports whether a character shares the mission and its pay.
func (m *mission) onMission(id string) bool {
	return !slices.Contains(m.Absent, id) && !slices.Contains(m.Late, id)
}

func (m *mission) noteWent(id string) {
	if !slices.Contains(m.Went, id) {
		m.Went = append(m.Went, id)
	}
}

// withParty reports whether a character is where the party is.
func (m *mission) withParty(id string) bool { return m.onMission(id) && !slices.Contains(m.Home, id) }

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
	return slices.DeleteFunc(everyone(v), func(s sheet) bool { return !missions.Only(v).onMission(s.id) })
}

// each draws something for every member.
func (p party) each(v *ui.View, draw func(sheet) g.Node) g.Node {
	return ui.Each(v, p, func(s sheet) string { return s.id }, draw)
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
	return control.Button{Label: "Clear timed effects", Do: func(tx *ui.Tx) error {
		for _, c := range p.edit(tx) {
			c.Effects = nil
		}
		tx.Note("The party's timed effects end")
		return nil
	}}.Draw(v)
}

// setGoing takes a character along with the party, or leaves them out of it.
func (s sheet) setGoing(tx *ui.Tx, going bool) error {
	m, same := missions.EditOnly(tx), func(id string) bool { return id == s.id }
	m.Absent, m.Late, m.Home = slices.DeleteFunc(m.Absent, same), slices.DeleteFunc(m.Late, same), slices.DeleteFunc(m.Home, same)
	if !going {
		m.Absent = append(m.Absent, s.id)
	} else if m.Accepted() {
		m.noteWent(s.id)
	}
	return nil
}

// rollCall chooses who is in the party.
func rollCall(v *ui.View) g.Node {
	return control.Fold(v, "who is in the party", "Who is in the party", func() g.Node {
		return everyone(v).each(v, func(s sheet) g.Node {
			return control.Switch{Label: s.Name, Hint: characters.Summary(s.character), On: missions.Only(v).onMission(s.id), Set: s.setGoing}.Draw(v)
		})
	})
}

func nobodyPage(title string) ui.Page {
	return ui.Page{Title: title, Back: "#/", Body: g.Group{
		h.P(g.Text("This needs a living character, and there is none yet.")),
		widget.Link("New character", "#/new/psrc"),
	}}
}
