package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/find"
)

// BenchmarkSweep times each feature of the app, saved and redrawn.
func BenchmarkSweep(b *testing.B) {
	apptest.RunSweep(b, sweepSheet, sweepFight, sweepMonsters, sweepCards, sweepJournal, sweepRollTable, sweepCampaigns)
}

func lowerOrRaise(run int) string { return []string{"Lower HP", "Raise HP"}[run%2] }

// sweepSheet has 3 added things and 1,800 bytes of notes.
func sweepSheet(s apptest.Sweep) {
	p, notes := apptest.Open(s, "#/"), apptest.Prose(1800*s.Scale)
	create(p, "psrc", "Ann")
	sheet := p.Address
	p.Type("Meseta", "900000")
	p.Type("Notes", notes)
	p.Tap("Add without paying")
	for range 3 * s.Scale {
		p.Tap("Add Energy Sword")
	}
	s.Time("sheet: open", p, func(int) { p.Go(sheet) })
	s.Time("sheet: a tap on HP", p, func(run int) { p.Tap(lowerOrRaise(run)) })
	s.Time("sheet: undo", p, func(int) { p.Undo() })
	s.Time("sheet: a key in the notes", p, func(run int) { p.Keystroke("Notes", notes+strings.Repeat("a", run+1)) })
	p.Tap("Shop", "Ice")
	s.Time("shop: buy", p, func(int) {
		before := p.Store.Revision()
		p.Tap("Buy Ice Cane")
		require.NotEqual(s, before, p.Store.Revision(), p.Status())
	})
	s.Time("hand-over: show the code", p, func(int) {
		p.Go("#/")
		p.Go("#/share/" + strings.Replace(strings.TrimPrefix(sheet, "#/"), "/", ".", 1))
	})
	link := strings.TrimPrefix(p.Value("Link"), "https://example.test/table/")
	s.Measure("hand-over: preview and merge", func(int) time.Duration {
		gm := apptest.Open(s, link)
		gm.Tap("Accept", "Lower HP")
		before := p.Busy()
		p.Import(gm.Export())
		return p.Busy() - before
	})
}

// sweepFight has four characters against four foes.
func sweepFight(s apptest.Sweep) {
	p := apptest.Open(s, "#/")
	for i := range 4 {
		create(p, "psrc", fmt.Sprint("Hero ", i))
	}
	p.Go("#/fights")
	p.Tap("New fight")
	for range 4 * s.Scale {
		p.Tap("Add")
	}
	p.Tap("Start the fight")
	s.Time("fight: attack and undo", p, func(int) {
		p.Tap("Energy Blade")
		p.Undo()
	})
}

// sweepMonsters has 20 of the GM's own.
func sweepMonsters(s apptest.Sweep) {
	p := apptest.Open(s, "#/")
	create(p, "psrc", "Ann")
	for i := range 20 * s.Scale {
		p.Go("#/psrc/monsters")
		p.Tap("New monster")
		p.Type("Name", fmt.Sprint("Wolf ", i))
	}
	s.Time("monsters: the list", p, func(int) { p.Go("#/psrc/monsters") })
	p.Go("#/fights")
	p.Tap("New fight")
	s.Time("monsters: add to a fight", p, func(run int) { p.Tap(fmt.Sprint("Add Wolf ", run)) })
}

// sweepCards has 30, each of which links to another.
func sweepCards(s apptest.Sweep) {
	p := apptest.Open(s, "#/")
	create(p, "psrc", "Ann")
	for first := 0; first < 30*s.Scale; first += 15 {
		var text strings.Builder
		for i := first; i < first+15; i++ {
			fmt.Fprintf(&text, "# Place %d\n%s[[Place %d]]\n- [ ] Visit\nSecret: a trap\n", i, apptest.Prose(400), i/2)
		}
		p.Go("#/notes")
		p.Type("Notes", text.String())
		p.Tap("Make a card of each heading")
	}
	s.Time("cards: the list", p, func(int) { p.Go("#/story") })
	p.Tap("Place 7")
	s.Time("cards: tick a box", p, func(int) { p.Tap("Visit") })
	p.Go("#/notes")
	notes := apptest.Prose(1800 * s.Scale)
	s.Time("GM’s notes: a key", p, func(run int) { p.Keystroke("Notes", notes+strings.Repeat("a", run)) })
}

// sweepJournal has 100 entries.
func sweepJournal(s apptest.Sweep) {
	p := apptest.Open(s, "#/")
	create(p, "psrc", "Ann")
	p.Go("#/journal")
	write := func(int) {
		p.Type("Entry", apptest.Prose(200))
		p.Tap("Add")
	}
	for i := range 100 * s.Scale {
		write(i)
	}
	s.Time("journal: write an entry", p, write)
	s.Time("journal: the first screen", p, func(int) { p.Go("#/") })
}

// sweepRollTable has 20 rows.
func sweepRollTable(s apptest.Sweep) {
	p := apptest.Open(s, "#/")
	create(p, "psrc", "Ann")
	p.Go("#/psrc/tables")
	p.Type("Name", "Rumours")
	p.Type("Paste a list or a table", apptest.Prose(1500*s.Scale))
	p.Tap("Add the table")
	s.Time("roll table: roll", p, func(int) { p.Tap("Roll") })
}

// sweepCampaigns has two, of 20 evenings each.
func sweepCampaigns(s apptest.Sweep) {
	played, sheet := apptest.Played(s, 20)
	p := played.WithCampaigns(2 * s.Scale)
	s.Measure("campaigns: open the app", func(int) time.Duration {
		began := time.Now()
		p.NewTab()
		return time.Since(began)
	})
	p.Settle()
	s.Time("campaigns: the list", p, func(int) { p.Go("#/campaigns") })
	s.Time("campaigns: the first screen", p, func(int) { p.Go("#/") })
	s.Time("campaigns: the bin", p, func(int) { p.Go("#/bin") })
	p.Go(sheet)
	s.Time("campaigns: a tap on HP", p, func(run int) { p.Tap(lowerOrRaise(run)) })
	s.Measure("search: a key", func(run int) time.Duration {
		began := time.Now()
		require.NotEmpty(s, find.Records(p.Store, "fight"[:run%5+1]))
		return time.Since(began)
	})
	p.Go("#/backup")
	s.Time("backup: export", p, func(int) { p.Tap("Export") })
	file := p.Export()
	s.Time("backup: import what is here", p, func(int) { p.Import(file) })
	s.Measure("backup: import on a new phone", func(int) time.Duration {
		other := apptest.Open(s, "#/")
		other.Import(file)
		return other.Busy()
	})
}
