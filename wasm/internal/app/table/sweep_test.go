package table_test

import (
	"fmt"
	"testing"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

// BenchmarkSweep times the GM's phone at a table of four players, or at the larger size 15, with 50 entries in the journal and 5 shown cards.
func BenchmarkSweep(b *testing.B) {
	apptest.RunSweep(b, func(s apptest.Sweep) {
		var names []string
		for i := range min(4*s.Scale, 15) {
			names = append(names, fmt.Sprint("Hero ", i))
		}
		n := newTable(s, names...)
		gm := n.phones[0]
		for range 50 * s.Scale {
			writeEntry(gm, apptest.Prose(200))
		}
		// The players are sent the journal as it ends, and not as it grew.
		gm.Effects = nil
		n.tick()
		show := func(card int) {
			writeCard(gm, fmt.Sprint("Place ", card), apptest.Prose(400), nil)
			gm.Tap("Show to players")
			n.settle()
		}
		for card := range 5 * s.Scale {
			show(card)
		}
		s.Time("table: write and show a card", gm, func(run int) { show(100 + run) })
		gm.Go("#/")
		s.Time("table: a player writes an entry", gm, func(int) {
			writeEntry(n.phones[1], "We ran.")
			n.settle()
		})
		n.phones[1].Go(n.sheets[1])
		s.Time("table: a player’s roll", gm, func(int) {
			n.phones[1].Tap("Athletic")
			n.settle()
		})
		s.Time("table: a player links again", gm, func(int) {
			n.reload(1)
			n.settle()
		})
		n.startFight("Add Old Mudback")
		s.Time("table: an attack, and its undoing", gm, func(int) {
			n.phones[1].Tap("Energy Blade")
			n.settle()
			gm.Undo()
			n.settle()
		})
	})
}
