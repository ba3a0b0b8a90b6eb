package mission

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/wasm/internal/app/psrc/fights"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// NoteDeaths keeps, for the journal, the names of those on the mission whom this action has killed.
// Another phone may tell of a death and the respawn after it at once.
func NoteDeaths(tx *ui.Tx) {
	m := records.Missions.Only(tx.Before())
	if !m.Accepted() {
		return
	}
	for _, c := range records.Characters.All(tx) {
		before, known := records.Characters.Get(tx.Before(), c.ID)
		if !known || !m.OnMission(c.ID) {
			continue
		}
		life := fmt.Sprint(c.ID, "-", before.Respawns)
		switch ended := c.Value.Dead || c.Value.Respawns > before.Respawns; {
		case ended && !before.Dead:
			edited := records.Missions.EditOnly(tx)
			edited.Fallen = maps.Collect(maps.All(edited.Fallen))
			edited.Fallen[life] = before.Name
		case !ended && m.Fallen[life] != "":
			// The GM has overruled the death.
			delete(records.Missions.EditOnly(tx).Fallen, life)
		}
	}
}

// InCampaign holds the ids of its characters.
func InCampaign(r save.Reader) map[string]bool {
	ids := map[string]bool{}
	for _, c := range records.Characters.All(r) {
		ids[c.ID] = true
	}
	return ids
}

// NoteComingsAndGoings holds back anyone who has been made, imported, moved in or respawned while a mission is under way.
func NoteComingsAndGoings(tx *ui.Tx) {
	m := records.Missions.Only(tx)
	if !m.Accepted() {
		return
	}
	before, now := InCampaign(tx.Before()), InCampaign(tx)
	// The starter adventure opens with its mission under way, so friends who join it are not late.
	campaign := tx.Before().Campaign(tx.Before().CurrentCampaign(records.System.ID))
	welcome := campaign != nil && campaign.Sample
	for _, c := range records.Characters.All(tx) {
		old, _ := records.Characters.Get(tx.Before(), c.ID)
		// A mission that arrives with a respawn knows of it already.
		respawned := before[c.ID] && c.Value.Respawns > old.Respawns && !tx.Imports(records.Missions.OnlyKey(tx))
		if respawned || !before[c.ID] && !welcome && !slices.Contains(m.Went, c.ID) {
			holdBack(tx, c.ID)
		}
	}
	for _, c := range records.Characters.All(tx.Before()) {
		if !now[c.ID] && m.OnMission(c.ID) {
			records.Missions.EditOnly(tx).NoteWent(c.ID)
		}
	}
}

// holdBack keeps a character out of a mission that is under way, until they are asked along.
func holdBack(tx *ui.Tx, id string) {
	if m := records.Missions.Only(tx); m.Accepted() && records.Missions.Only(tx.Before()).Accepted() && !slices.Contains(m.Late, id) {
		records.Missions.EditOnly(tx).Late = append(slices.Clone(m.Late), id)
	}
}

// UnseatTheHeldBack takes out of unfinished fights whoever has just been held back from the mission.
func UnseatTheHeldBack(tx *ui.Tx) (err error) {
	for _, id := range records.Missions.Only(tx).Late {
		if slices.Contains(records.Missions.Only(tx.Before()).Late, id) {
			continue
		}
		for _, f := range records.Fights.All(tx) {
			if f.Value.Result == nil && f.Value.Has(id) && (f.Value.Begun() || f.Value.Picked) {
				_, fault := fights.Battles.ApplyQuietly(tx, f.ID, fight.Command{Do: fight.Leave, Actor: id})
				err = cmp.Or(err, fault)
			}
		}
	}
	return err
}
