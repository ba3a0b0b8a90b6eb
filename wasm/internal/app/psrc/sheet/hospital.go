package sheet

import (
	"slices"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Hospital restores the HP and TP of all who are alive.
func (p Party) Hospital(tx *ui.Tx) error {
	for _, c := range p.Edit(tx) {
		c.Heal()
	}
	p.noteHealed(tx)
	return tx.Tell(rules.Report{Title: "The hospital restores everyone's HP and TP", Tone: rules.Good}, nil)
}

// noteHealed tells merging that the hospital has set the HP and TP of the living, and not added to them.
func (p Party) noteHealed(tx *ui.Tx) {
	for _, s := range p {
		if !s.Edit(tx).Dead {
			tx.Reset(records.Characters.Key(s.ID), "hp", "tp")
		}
	}
}

// ReturnHome also ends a fight that the party walks away from.
func (p Party) ReturnHome(tx *ui.Tx) error {
	if playing := combat.InPlay(tx, records.Fights); playing != nil {
		if _, err := records.Engine.ApplyQuietly(tx, playing.ID, fight.Command{Do: fight.Finish}); err != nil {
			return err
		}
	}
	m := records.Missions.EditOnly(tx)
	m.Home = nil
	defer p.noteHealed(tx)
	return tx.Tell(m.Return(p.Edit(tx), tx.Dice))
}

// goHome takes one character to the hospital. The last to leave Ragol ends the party's trip.
func (s Sheet) goHome(tx *ui.Tx) error {
	if m := records.Missions.Only(tx); m.OnRagol && m.WithParty(s.ID) {
		if !slices.ContainsFunc(s.friends(), func(friend Sheet) bool { return m.WithParty(friend.ID) }) {
			return Party{s}.ReturnHome(tx)
		}
		records.Missions.EditOnly(tx).Home = append(slices.Clone(m.Home), s.ID)
	}
	if playing := combat.InPlay(tx, records.Fights); playing != nil && playing.Value().(*records.FightRecord).Has(s.ID) {
		if _, err := records.Engine.ApplyQuietly(tx, playing.ID, fight.Command{Do: fight.Leave, Actor: s.ID}); err != nil {
			return err
		}
	}
	defer Party{s}.noteHealed(tx)
	return tx.Tell(psrc.GoHome(Party{s}.Edit(tx), tx.Dice), nil)
}
