package records

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// ChangeLoot edits the drops of no fight, which leave no trace once all are handed out.
func (m *MissionRecord) ChangeLoot(change func(*Loot)) {
	if change(&m.Loot); len(m.Drops) == 0 {
		m.Drops, m.Rolled, m.Batch = nil, nil, ""
	}
}

// Payday is the occasion of the pay. Two phones that have named the mission differently may have played two, so they ask.
func (m *MissionRecord) Payday(tx *ui.Tx) string {
	return "pay " + tx.Before().CurrentCampaign(System.ID) + " " + m.Occasion + " " + m.Name
}

// A MissionRecord is the saved record of what the party has in common.
type MissionRecord struct {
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
	Loot
}

// Missions is the kind of record of which each campaign has one, for its party.
var Missions = &save.Kind[MissionRecord]{
	Name: "psrc.mission", Noun: "mission", InCampaign: true, Single: true, StartsEmpty: true,
	Summary: func(m *MissionRecord) string { return m.Whereabouts() + " · purse " + Meseta(m.Purse) },
	Facts: func(m *MissionRecord) []save.Fact {
		return []save.Fact{
			{Label: "Mission", Text: m.Name}, {Label: "Where", Text: m.Whereabouts()}, {Label: "Round trips", Text: fmt.Sprint(m.Trips)},
			{Label: "Purse", Text: Meseta(m.Purse)}, {Label: "Drops", Text: words.Tally(m.Drops)}, {Label: "Notes", Text: m.Notes},
		}
	},
	Merge: merge.Fields{
		"name": {Label: "The mission's name"}, "notes": {Sort: merge.Text}, "purse": {Label: "The purse", Sort: merge.Stock},
		"trips": {Label: "The number of round trips"}, "levels": {Sort: merge.Quiet}, "drops": {Sort: merge.Quiet},
		"absent": {Sort: merge.Set}, "late": {Sort: merge.Set}, "home": {Sort: merge.Set}, "fallen/*": {Sort: merge.Quiet},
		"went": {Sort: merge.Set}, "occasion": {Sort: merge.Quiet}, "rolled": {Sort: merge.Quiet}, "batch": {Sort: merge.Quiet},
	},
	Sizes: func(m *MissionRecord) []save.Size { return []save.Size{save.NotesSize(m.Notes)} },
	Mend: func(m *MissionRecord, _ []*MissionRecord) {
		m.Purse, m.OnRagol = min(max(m.Purse, 0), psrc.MaxMeseta), m.OnRagol && m.Accepted() && m.Trips > 0
	},
	Check: func(m *MissionRecord) error {
		return cmp.Or(m.Check(), m.checkLoot(), save.CheckName(m.Title()))
	},
}

// Title is the mission's name, or a plain one.
func (m *MissionRecord) Title() string { return cmp.Or(m.Name, "Mission") }

// OnMission reports whether a character shares the mission and its pay.
func (m *MissionRecord) OnMission(id string) bool {
	return !slices.Contains(m.Absent, id) && !slices.Contains(m.Late, id)
}

// NoteWent records that a character has been on the mission.
func (m *MissionRecord) NoteWent(id string) {
	if !slices.Contains(m.Went, id) {
		m.Went = append(m.Went, id)
	}
}

// WithParty reports whether a character is where the party is.
func (m *MissionRecord) WithParty(id string) bool {
	return m.OnMission(id) && !slices.Contains(m.Home, id)
}

// Whereabouts says where the party is.
func (m *MissionRecord) Whereabouts() string {
	if m.OnRagol {
		return fmt.Sprintf("On Ragol · trip %d", m.Trips)
	}
	return "On Pioneer 2"
}
