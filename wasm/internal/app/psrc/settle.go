package psrc

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// settle keeps the mission and the fights in line with the characters, wherever those were changed.
func settle(tx *ui.Tx) error {
	playing := combat.InPlay(tx, fights)
	library.UpdateCopies(tx)
	if m := missions.Only(tx); m.Accepted() && m.Occasion == missions.Only(tx.Before()).Occasion {
		noteDeaths(tx)
	}
	for _, loser := range tx.GiveBackRepeats(tx.List(characters)) {
		tx.Note(loser.Title() + " gives back a drop that someone else took on another phone")
	}
	forgetTakenDrops(tx)
	noteDeadHosts(tx)
	noteComingsAndGoings(tx)
	if err := cmp.Or(battles.Settle(tx), unseatTheHeldBack(tx)); err != nil || playing == nil {
		return err
	}
	before, existed := fights.Get(tx.Before(), playing.ID)
	now, exists := fights.Get(tx, playing.ID)
	if !existed || !exists || before.Result != nil || now.Result != nil {
		return nil
	}
	// A fight that was reopened, whose side is being swapped, or whose last fighter standing was deleted or moved, is for the GM to end.
	gone := slices.ContainsFunc(before.Party(), func(id string) bool { return !inCampaign(tx)[id] })
	if len(now.Foes) > 0 && now.open(tx).Outcome() != fight.Undecided && !gone && before.open(tx.Before()).Contested() {
		return battles.Apply(tx, playing.ID, fight.Command{Do: fight.Finish})
	}
	return nil
}

// noteDeaths keeps, for the journal, the names of those on the mission whom this action has killed.
// Another phone may tell of a death and the respawn after it at once.
func noteDeaths(tx *ui.Tx) {
	m := missions.Only(tx.Before())
	if !m.Accepted() {
		return
	}
	for _, c := range characters.All(tx) {
		before, known := characters.Get(tx.Before(), c.ID)
		if !known || !m.onMission(c.ID) {
			continue
		}
		life := fmt.Sprint(c.ID, "-", before.Respawns)
		switch ended := c.Value.Dead || c.Value.Respawns > before.Respawns; {
		case ended && !before.Dead:
			edited := missions.EditOnly(tx)
			edited.Fallen = maps.Collect(maps.All(edited.Fallen))
			edited.Fallen[life] = before.Name
		case !ended && m.Fallen[life] != "":
			// The GM has overruled the death.
			delete(missions.EditOnly(tx).Fallen, life)
		}
	}
}

// inCampaign holds the ids of its characters.
func inCampaign(r save.Reader) map[string]bool {
	ids := map[string]bool{}
	for _, c := range characters.All(r) {
		ids[c.ID] = true
	}
	return ids
}

// noteComingsAndGoings holds back anyone who has been made, imported, moved in or respawned while a mission is under way.
func noteComingsAndGoings(tx *ui.Tx) {
	m := missions.Only(tx)
	if !m.Accepted() {
		return
	}
	before, now := inCampaign(tx.Before()), inCampaign(tx)
	// The starter adventure opens with its mission under way, so friends who join it are not late.
	campaign := tx.Before().Campaign(tx.Before().InHand(system.ID))
	welcome := campaign != nil && campaign.Sample
	for _, c := range characters.All(tx) {
		old, _ := characters.Get(tx.Before(), c.ID)
		// A mission that arrives with a respawn knows of it already.
		respawned := before[c.ID] && c.Value.Respawns > old.Respawns && !tx.Imports(missions.OnlyKey(tx))
		if respawned || !before[c.ID] && !welcome && !slices.Contains(m.Went, c.ID) {
			holdBack(tx, c.ID)
		}
	}
	for _, c := range characters.All(tx.Before()) {
		if !now[c.ID] && m.onMission(c.ID) {
			missions.EditOnly(tx).noteWent(c.ID)
		}
	}
}

// noteDeadHosts records which of a MAG's hosts has died.
func noteDeadHosts(tx *ui.Tx) {
	for _, c := range characters.All(tx) {
		if c.Value.Dead && c.Value.DeadHost != c.Value.Respawns {
			characters.Edit(tx, c.ID).DeadHost = c.Value.Respawns
		}
	}
}

// holdBack keeps a character out of a mission that is under way, until they are asked along.
func holdBack(tx *ui.Tx, id string) {
	if m := missions.Only(tx); m.Accepted() && missions.Only(tx.Before()).Accepted() && !slices.Contains(m.Late, id) {
		missions.EditOnly(tx).Late = append(slices.Clone(m.Late), id)
	}
}

// unseatTheHeldBack takes out of unfinished fights whoever has just been held back from the mission.
func unseatTheHeldBack(tx *ui.Tx) (err error) {
	for _, id := range missions.Only(tx).Late {
		if slices.Contains(missions.Only(tx.Before()).Late, id) {
			continue
		}
		for _, f := range fights.All(tx) {
			if f.Value.Result == nil && f.Value.Has(id) && (f.Value.Begun() || f.Value.Picked) {
				_, fault := battles.ApplyQuietly(tx, f.ID, fight.Command{Do: fight.Leave, Actor: id})
				err = cmp.Or(err, fault)
			}
		}
	}
	return err
}
