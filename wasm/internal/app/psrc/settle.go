package psrc

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/psrc/fights"
	"github.com/tableside/tableside/wasm/internal/app/psrc/mission"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// settle keeps the mission and the fights in line with the characters, wherever those were changed.
func settle(tx *ui.Tx) error {
	playing := combat.InPlay(tx, records.Fights)
	records.Library.UpdateCopies(tx)
	if m := records.Missions.Only(tx); m.Accepted() && m.Occasion == records.Missions.Only(tx.Before()).Occasion {
		mission.NoteDeaths(tx)
	}
	for _, loser := range tx.GiveBackRepeats(tx.List(records.Characters)) {
		tx.Note(loser.Title() + " gives back a drop that someone else took on another phone")
	}
	fights.ForgetTakenDrops(tx)
	noteDeadHosts(tx)
	mission.NoteComingsAndGoings(tx)
	if err := cmp.Or(fights.Battles.Settle(tx), mission.UnseatTheHeldBack(tx)); err != nil || playing == nil {
		return err
	}
	before, existed := records.Fights.Get(tx.Before(), playing.ID)
	now, exists := records.Fights.Get(tx, playing.ID)
	if !existed || !exists || before.Result != nil || now.Result != nil {
		return nil
	}
	// A fight that was reopened, whose side is being swapped, or whose last fighter standing was deleted or moved, is for the GM to end.
	gone := slices.ContainsFunc(before.Party(), func(id string) bool { return !mission.InCampaign(tx)[id] })
	if len(now.Foes) > 0 && now.OpenIn(tx).Outcome() != fight.Undecided && !gone && before.OpenIn(tx.Before()).Contested() {
		return fights.Battles.Apply(tx, playing.ID, fight.Command{Do: fight.Finish})
	}
	return nil
}

// noteDeadHosts records which of a MAG's hosts has died.
func noteDeadHosts(tx *ui.Tx) {
	for _, c := range records.Characters.All(tx) {
		if c.Value.Dead && c.Value.DeadHost != c.Value.Respawns {
			records.Characters.Edit(tx, c.ID).DeadHost = c.Value.Respawns
		}
	}
}
