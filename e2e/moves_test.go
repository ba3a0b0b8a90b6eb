package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
	"github.com/tableside/tableside/internal/web/samplebook"
)

// fifthEdition serves the 5e example, with a stand-in for its book.
func fifthEdition(t testing.TB) *browser.Host {
	file, err := os.ReadFile("../examples/5e/tableside.yaml")
	require.NoError(t, err)
	content := filepath.Join(t.TempDir(), "book")
	require.NoError(t, os.CopyFS(content, samplebook.StandIn(file, samplebook.FifthEdition)))
	return browser.Serve(t, browser.Build(t, content))
}

func addFighter(p *browser.Page, name string) {
	p.Go("#/new/srd5")
	p.Type("Name", name)
	p.Choose("Class", "Fighter")
	p.Choose("Race", "Human")
	p.Tap("Create", "Dismiss", "Build")
	p.Enter("Level", "5")
	p.Tap("Gear", "Add Weapons", "Add Longsword")
}

func addOrcs(p *browser.Page, count int) {
	p.Go("#/srd5/foes")
	for range count {
		p.Tap("Add Orc")
	}
	p.Tap("To the fight")
}

func TestA5eFightIsPlayedByMoves(t *testing.T) {
	p := fifthEdition(t).Open("#/")
	addFighter(p, "Bran")
	addOrcs(p, 2)
	p.See("chance to win")
	p.Tap("Edit Bran", "Blessed")
	p.Enter("Initiative", "99")
	p.Tap("Close", "Begin", "Dismiss", "Orc 2", "Advantage")
	p.See("Critical 10%")
	p.Audit("moves-turn")
	p.Tap("Longsword")
	p.SeeIn("[role=status]", "Bran · Longsword → Orc 2")
	p.SeeIn("[role=status]", "2d20kh1")
	p.Audit("moves-result")
	p.Tap("End turn", "Play the monsters")
	p.See("Round 2")

	p.Go("#/dice")
	p.Tap("Savage Worlds")
	p.See("One raise")
	p.Audit("moves-dice")
}

// Benchmark5eForecast is BenchmarkForecast for four fighters against six orcs.
func Benchmark5eForecast(b *testing.B) {
	p := fifthEdition(b).Open("#/")
	p.WaitOffline()
	for i := range 4 {
		addFighter(p, fmt.Sprint("Hero ", i+1))
	}
	addOrcs(p, 6)
	timeForecast(b, p)
}
