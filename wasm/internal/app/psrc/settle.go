package psrc

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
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
	if unseatTheGone(tx); playing == nil {
		return nil
	}
	before, existed := fights.Get(tx.Before(), playing.ID)
	now, exists := fights.Get(tx, playing.ID)
	if !existed || !exists || before.Result != nil {
		return nil
	}
	is := now.stateIn(tx)
	combat.LogOverrides(tx, fights, playing.ID, func() []combat.Override { return overridesBetween(before.stateIn(tx.Before()), is) })
	// A fight that was reopened, whose side is being swapped, or whose last fighter standing was deleted or moved, is for the GM to end.
	gone := slices.ContainsFunc(before.Party, func(seat psrc.Seat) bool { return !inCampaign(tx)[seat.ID] })
	if is.Outcome() != psrc.Undecided && len(now.Foes) > 0 && len(now.Party) > 0 && !gone && before.stateIn(tx.Before()).Outcome() == psrc.Undecided {
		finish(tx, playing.ID)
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
	for _, c := range characters.All(tx) {
		old, _ := characters.Get(tx.Before(), c.ID)
		// A mission that arrives with a respawn knows of it already.
		respawned := before[c.ID] && c.Value.Respawns > old.Respawns && !tx.Imports(missions.OnlyKey(tx))
		if respawned || !before[c.ID] && !slices.Contains(m.Went, c.ID) {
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

// unseatTheGone takes out of unfinished fights whoever is no longer in the campaign, or has just been held back.
func unseatTheGone(tx *ui.Tx) {
	unfinished := slices.DeleteFunc(fights.All(tx), func(f save.Entry[fight]) bool { return f.Value.Result != nil })
	if len(unfinished) == 0 {
		return
	}
	here, before, now := map[string]bool{}, missions.Only(tx.Before()), missions.Only(tx)
	for _, c := range characters.All(tx) {
		here[c.ID] = !slices.Contains(now.Late, c.ID) || slices.Contains(before.Late, c.ID)
	}
	for _, f := range unfinished {
		for _, seat := range slices.Clone(f.Value.Party) {
			if here[seat.ID] {
				continue
			}
			edited := fights.Edit(tx, f.ID)
			edited.unseat(seat.ID)
			if c, known := characters.Get(tx.Before(), seat.ID); known && edited.Begun() {
				edited.Log.Add(rules.Report{Title: c.Name + " leaves the fight"})
			}
		}
	}
}

// overridesBetween compares the fighters before an action and after it.
func overridesBetween(was, is *psrc.Battle) (all []combat.Override) {
	for _, now := range is.Fighters {
		before := was.Fighter(now.ID)
		if before == nil {
			continue
		}
		compare := func(what string, from, to any) {
			all = append(all, combat.Override{Who: now.Name, What: what, From: fmt.Sprint(from), To: fmt.Sprint(to)})
		}
		compare("HP", before.HP, now.HP)
		compare("TP", before.TP, now.TP)
		compare("effects", cmp.Or(listEffects(before.Effects), "none"), cmp.Or(listEffects(now.Effects), "none"))
		if slices.Equal(before.Effects, now.Effects) {
			for _, stat := range psrc.Stats() {
				compare(statName(stat), before.Stat(stat), now.Stat(stat))
			}
		}
	}
	return all
}
