package techarcana

import (
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// settle keeps the fights in line with the characters, wherever those were changed.
func settle(tx *ui.Tx) error {
	library.UpdateCopies(tx)
	unseatTheGone(tx)
	if playing := combat.InPlay(tx, fights); playing != nil {
		if before, existed := fights.Get(tx.Before(), playing.ID); existed {
			combat.LogOverrides(tx, fights, playing.ID, func() []combat.Override { return overridesBetween(tx, before, playing.Value().(*fight)) })
		}
	}
	return nil
}

// unseatTheGone takes out of unfinished fights whoever is no longer in the campaign.
func unseatTheGone(tx *ui.Tx) {
	here := map[string]bool{}
	for _, c := range characters.All(tx) {
		here[c.ID] = true
	}
	for _, f := range fights.All(tx) {
		for _, seat := range slices.Clone(f.Value.Seats) {
			if f.Value.Result != nil || seat.Foe != nil || here[seat.ID] {
				continue
			}
			edited := fights.Edit(tx, f.ID)
			if c, known := characters.Get(tx.Before(), seat.ID); known && edited.Begun() {
				edited.Log.Add(rules.Report{Title: c.Name + " leaves the fight"})
			}
			edited.leave(seat.ID, savedSheets(tx))
		}
	}
}

// overridesBetween compares the fighters before an action and after it.
func overridesBetween(tx *ui.Tx, was, is *fight) (all []combat.Override) {
	for _, seat := range is.Seats {
		before, now := was.Seat(seat.ID).Fighter(savedSheets(tx.Before())), seat.Fighter(savedSheets(tx))
		if !was.Has(seat.ID) || before.Sheet == nil || now.Sheet == nil {
			continue
		}
		compare := func(what string, from, to any) {
			all = append(all, combat.Override{Who: now.Sheet.Name, What: what, From: fmt.Sprint(from), To: fmt.Sprint(to)})
		}
		for _, severity := range ta.Severities() {
			compare(label(severity), before.Sheet.Wounds.Of(severity), now.Sheet.Wounds.Of(severity))
		}
		for _, rating := range now.Sheet.Traits {
			if old := ratingByID(before.Sheet, rating.ID); old != nil {
				compare(rating.Name, before.Sheet.Level(old.Name), now.Sheet.Level(rating.Name))
			}
		}
		compare("size", label(before.Sheet.Size()), label(now.Sheet.Size()))
		compare("Willpower", before.Sheet.WillpowerLeft(), now.Sheet.WillpowerLeft())
		compare("Arcane Points", before.Sheet.Magic.Points, now.Sheet.Magic.Points)
		compare("initiative", before.Initiative, now.Initiative)
		if seat.Foe != nil && len(now.Sheet.Weapons) > 0 && len(before.Sheet.Weapons) > 0 {
			compare("damage", before.Sheet.Weapons[0].Damage, now.Sheet.Weapons[0].Damage)
		}
		if before.Used != now.Used || before.Bought != now.Bought {
			compare("actions left", before.ActionsLeft(), now.ActionsLeft())
		}
	}
	return all
}
