package psrc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// settle keeps the mission and the fights in line with the characters, wherever those were changed.
func settle(tx *ui.Tx) error {
	playing := ui.InPlay(tx, fights)
	holdBackNewcomers(tx)
	unseatTheGone(tx)
	if playing == nil {
		return nil
	}
	before, existed := fights.Get(tx.Before(), playing.ID)
	now, exists := fights.Get(tx, playing.ID)
	if !existed || !exists || before.Result != nil {
		return nil
	}
	was, is := before.stateIn(tx.Before()), now.stateIn(tx)
	if len(now.Log) == len(before.Log) {
		logOverrides(tx, playing.ID, was, is)
	}
	// A fight that was reopened, or whose side is being swapped, is for the GM to end.
	if was.Outcome() == psrc.Undecided && is.Outcome() != psrc.Undecided && len(now.Foes) > 0 && len(now.Party) > 0 {
		finish(tx, playing.ID)
	}
	return nil
}

// holdBackNewcomers does so for anyone who has been made, restored or imported.
func holdBackNewcomers(tx *ui.Tx) {
	for _, c := range characters.All(tx) {
		if _, known := characters.Get(tx.Before(), c.ID); !known {
			holdBack(tx, c.ID)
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
	here, before, now := map[string]bool{}, missions.Only(tx.Before()), missions.Only(tx)
	for _, c := range characters.All(tx) {
		here[c.ID] = !slices.Contains(now.Late, c.ID) || slices.Contains(before.Late, c.ID)
	}
	for _, f := range fights.All(tx) {
		for _, seat := range slices.Clone(f.Value.Party) {
			if f.Value.Result != nil || here[seat.ID] {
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

// logOverrides writes down what was done to the fighters outside any turn.
func logOverrides(tx *ui.Tx, id string, was, is *psrc.Battle) {
	for _, now := range is.Fighters {
		before := was.Fighter(now.ID)
		if before == nil {
			continue
		}
		for _, change := range changes(before, now) {
			log := &fights.Edit(tx, id).Log
			if said := tx.Said(); said != nil {
				log.Add(said[0])
				return
			}
			lead := "Override: " + now.Name + "'s " + change.what + " "
			// Taps on a minus are one override.
			if last := len(*log) - 1; last >= 0 && strings.HasPrefix((*log)[last].Title, lead) {
				change.from, _, _ = strings.Cut((*log)[last].Title[len(lead):], " → ")
				*log = (*log)[:last]
			}
			log.Add(rules.Report{Title: lead + change.from + " → " + change.to})
		}
	}
}

type change struct{ what, from, to string }

func changes(before, now *psrc.Fighter) []change {
	all := []change{
		{"HP", fmt.Sprint(before.HP), fmt.Sprint(now.HP)}, {"TP", fmt.Sprint(before.TP), fmt.Sprint(now.TP)},
		{"effects", cmp.Or(listEffects(before.Effects), "none"), cmp.Or(listEffects(now.Effects), "none")},
	}
	if slices.Equal(before.Effects, now.Effects) {
		for _, stat := range psrc.Stats() {
			all = append(all, change{statName(stat), fmt.Sprint(before.Stat(stat)), fmt.Sprint(now.Stat(stat))})
		}
	}
	return slices.DeleteFunc(all, func(c change) bool { return c.from == c.to })
}
