package psrc

import (
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// hospital restores the HP and TP of all who are alive.
func (p party) hospital(tx *ui.Tx) error {
	for _, c := range p.edit(tx) {
		c.Heal()
	}
	p.noteHealed(tx)
	return tx.Tell(rules.Report{Title: "The hospital restores everyone's HP and TP", Tone: rules.Good}, nil)
}

// noteHealed tells merging that the hospital has set the HP and TP of the living, and not added to them.
func (p party) noteHealed(tx *ui.Tx) {
	for _, s := range p {
		if !s.edit(tx).Dead {
			tx.Reset(characters.Key(s.id), "hp", "tp")
		}
	}
}
