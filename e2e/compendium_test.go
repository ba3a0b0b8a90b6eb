package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestEntriesArePickedFromTheBook(t *testing.T) {
	host := browser.Serve(t, browser.Build(t, starter(t)))
	p := host.Open("#/new/lantern")
	p.Type("Name", "Wren")
	p.Tap("Create", "Dismiss", "Choose 1 more: Charms", "Wick knot")
	p.See("your lamp burns through one more cavern")
	p.Audit("compendium-picker")
	p.Type("Search", "wick")
	p.See("your lamp burns through one more cavern")
	p.DoubleTap("Add Wick knot")
	p.See("all chosen")
	p.Tap("Done")
	p.NotSee("To do")

	p.Go("compendium/charms/?callings=guard&sort=-weight")
	p.See("3 of 4")
	assert.Regexp(t, "Cold nail.*Spark ring.*Wick knot", p.Text("tbody"))
	p.Audit("compendium-page")
	p.Type("Filter rows", "nail")
	p.Reload()
	p.See("1 of 4")

	p.Go("rules/charms/")
	p.Run(`document.querySelector("#cold-nail + button").click()`)
	p.See("Drive it into a door")
	p.Tap("Wren")
	p.See("1 too many: Charms")

	plain := host.Open("compendium/charms/", browser.ScriptsOff)
	plain.See("Homeward braid")
}

// spellBook has a class to choose, and this many spells to pick from.
func spellBook(b *testing.B, spells int) *browser.Host {
	files := map[string]string{"index.md": "# Spells", "classes.md": "# Classes\n\n## Seer\n\nDie: 6\n\n## Guard\n\nDie: 10", "tableside.yaml": `
id: book
compendium:
  classes: {pages: classes.md, fields: {die: {}}}
  spells: {pages: spells/, entry: section, fields: {level: {}, school: {type: text}, range: {type: text}, classes: {type: tags}}}
sheets:
  hero:
    fields:
      hp: {type: meter, max: "@class.die"}
      class: {type: choice, from: classes, start: Seer}
      spells: {type: list, from: spells, where: "has(@classes, @my.class) and @level < 7"}
`}
	parts := strings.Fields("Ash Cinder Frost Gale Hush Iron Moon Rot Salt Thorn Veil")
	for i := range spells {
		files[fmt.Sprint("spells/", i/100, ".md")] += fmt.Sprintf("\n## %s %s %d\n\nLevel: %d\n\nSchool: %s\n\nRange: %d feet\n\nClasses: %s\n\n%s\n",
			parts[i%11], parts[i/11%11], i, i%10, parts[i%7], 10*(i%12), []string{"Seer", "Guard", "Seer, Guard"}[i%3], strings.Repeat("It does what its name says. ", 12))
	}
	return browser.Serve(b, browser.Rulebook(b, files))
}

// keyMillis types in the search box, and times each key until the page has been laid out again.
func keyMillis(p *browser.Page) []float64 {
	return browser.Eval[[]float64](p, `(async () => {
		const millis = [];
		for (const word of ["cinder ash", "salt 12", "veil", "moon thorn 2", "gale", "hush iron"]) for (let n = 0; n <= word.length; n++) {
			await new Promise((resolve) => setTimeout(resolve, 120));
			const box = document.querySelector("main input[type=search], #dock input[type=search]");
			const start = performance.now();
			box.value = word.slice(0, n);
			box.dispatchEvent(new Event("input", { bubbles: true }));
			await Promise.resolve();
			document.body.getBoundingClientRect();
			millis.push(performance.now() - start);
		}
		return millis;
	})()`)
}

func BenchmarkCompendium(b *testing.B) {
	hosts := map[string]*browser.Host{"few": spellBook(b, 3), "many": spellBook(b, 3000)}
	millis := timings{}
	for range 5 {
		for name, host := range hosts {
			p := host.Open("about:blank", slowProcessor, noteReady)
			p.Visit("./")
			millis.add(name, browser.Eval[float64](p, "ready"))
			setSlowdown(p, 1)
			p.WaitOffline()
			p.Go("#/new/book")
			p.Tap("Create")
			setSlowdown(p, 4)
			p.Visit("./?again")
			millis.add(name+"-again", browser.Eval[float64](p, "ready"))
			p.Close()
		}
	}
	millis.reportMedians(b)
	p := hosts["many"].Open("#/new/book")
	p.WaitOffline()
	p.Tap("Create", "Add Spells")
	b.ReportMetric(percentile(keyMillis(p), 95), "picker-p95-ms")
	p.See("Hush Iron")
	p.Go("compendium/spells/")
	p.Wait(`document.querySelector(".table-filter")`)
	b.ReportMetric(percentile(keyMillis(p), 95), "page-p95-ms")
}
