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

// heavySheet is about to make a character with 100 rolls that each keep half of 50 to 75 dice.
func heavySheet(t testing.TB) *browser.Page {
	file := "id: heavy\nsheets:\n  hero:\n    fields: {level: {start: 1}}\n    rolls:\n"
	for i := range 100 {
		file += fmt.Sprintf("      roll%d: \"%dd%dkh%d vs %d\"\n", i, 50+i/4, 20+i%4, 25+i/8, 400+3*i)
	}
	p := browser.Serve(t, browser.Rulebook(t, map[string]string{"tableside.yaml": file, "index.md": "# Heavy"})).Open("#/new/heavy")
	p.WaitOffline()
	return p
}

// BenchmarkHeavyRolls makes such a sheet and scrolls to its end. It reports the task that made it, the longest after that,
// and when the chances in sight and then all were there.
func BenchmarkHeavyRolls(b *testing.B) {
	p := heavySheet(b)
	stopRecording(p)
	p.Run(`globalThis.tasks = [];
		const channel = new MessageChannel();
		let last;
		channel.port1.onmessage = () => {
			tasks.push(performance.now() - last);
			last = performance.now();
			setTimeout(() => channel.port2.postMessage(0));
		};
		addEventListener("click", () => { globalThis.began = last = performance.now(); channel.port2.postMessage(0); }, { once: true, capture: true });`)
	p.Tap("Create")
	p.Run(`document.querySelector(".move:last-of-type").scrollIntoView()`)
	p.Wait(`!document.querySelector(".move:last-of-type").dataset.pending`)
	b.ReportMetric(browser.Eval[float64](p, "performance.now() - began"), "in-sight-ms")
	p.Wait(`!document.querySelector("[data-pending]")`)
	b.ReportMetric(browser.Eval[float64](p, "performance.now() - began"), "all-ms")
	b.ReportMetric(browser.Eval[float64](p, "tasks[0]"), "first-ms")
	b.ReportMetric(browser.Eval[float64](p, "Math.max(...tasks.slice(1))"), "longest-ms")
	p.NotSee("no odds")
}
