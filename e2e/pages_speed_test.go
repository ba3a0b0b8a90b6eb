package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// scaledBook has one of each thing that a page can do, at so many times its usual size.
func scaledBook(b testing.TB, scale int) *browser.Host {
	repeat := func(usual int, text string) string {
		var all strings.Builder
		for i := range usual * scale {
			all.WriteString(strings.ReplaceAll(text, "§", fmt.Sprint(i+1)))
		}
		return all.String()
	}
	return browser.Serve(b, browser.Rulebook(b, map[string]string{
		"long.md":   repeat(100, "## Part §\n\nIt deals 2d6+1.\n\n| d6 | Find |\n|-|-|\n| 1-3 | A coin |\n| 4-6 | [Another](#part-1) thing |\n\n"),
		"link.md":   "See [this](long.md#part-50).",
		"rows.md":   fmt.Sprintf("| d%d | Find |\n|-|-|\n", 100*scale) + repeat(100, "| § | Thing §, and 1d6 more |\n"),
		"spells.md": "# Spells\n\n" + repeat(300, "## Spell §\n\nLevel: 3\n\nSchool: Fire §\n\n"),
		"hero.md":   "{{calculator book/hero}}",
		"tableside.yaml": "id: book\ncompendium:\n  spells: {pages: spells.md, entry: section, fields: {level: {}, school: {type: text}}}\n" +
			"sheets:\n  hero:\n    fields:\n" + repeat(10, "      a§: {start: 1}\n      b§: {formula: '@a§ + 1'}\n"),
	}))
}

// timeChange runs a script, and times it until what a selector finds has changed and the page is laid out.
func timeChange(p *browser.Page, script, selector string) float64 {
	return browser.Eval[float64](p, fmt.Sprintf(`new Promise((resolve) => setTimeout(() => {
		const $ = (selector) => document.querySelector(selector), start = performance.now();
		const watcher = new MutationObserver((changes) => {
			if (!changes.some(({ target }) => target.contains($(%[2]q)) || $(%[2]q)?.contains(target))) return;
			watcher.disconnect();
			document.body.getBoundingClientRect();
			resolve(performance.now() - start);
		});
		watcher.observe(document, { subtree: true, childList: true, characterData: true });
		%[1]s;
	}, 100))`, script, selector))
}

// BenchmarkPages times what rules pages do, at the usual size and at ten times that. Each figure is the median of five.
func BenchmarkPages(b *testing.B) {
	const opened = `(document.body.getBoundingClientRect(), performance.now())`
	for _, scale := range []int{1, 10} {
		p := scaledBook(b, scale).Open("about:blank", browser.Before("delete Navigator.prototype.serviceWorker"), stopRecording)
		report := func(name string, sample func(i int) float64) {
			var millis []float64
			for i := range 5 {
				millis = append(millis, sample(i))
			}
			b.ReportMetric(percentile(millis, 50), fmt.Sprintf("%s-%d-ms", name, scale))
		}
		open := func(name, address string) {
			report(name, func(i int) float64 {
				p.Visit(fmt.Sprint(address, strings.Repeat("?", i%2)))
				return browser.Eval[float64](p, opened)
			})
		}
		change := func(name, script, selector string) {
			report(name, func(int) float64 { return timeChange(p, script, selector) })
		}
		const die, table, result = `$("p .roll").click()`, `$("figcaption [data-roll]").click()`, ".tray :is(.report, [data-part])"

		open("open", "rules/long/")
		b.ReportMetric(timeChange(p, die, result), fmt.Sprintf("first-%d-ms", scale))
		change("die", die, result)
		change("table", table, result)
		p.Visit("rules/link/")
		change("preview", `$("article p a").click()`, ".preview figure")
		p.Visit("rules/rows/")
		change("rows", table, result)
		open("compendium", "compendium/spells/")
		p.Wait(`document.querySelector(".sort")`)
		change("sort", `$("[data-field=school] .sort").click()`, "tbody")
		p.Visit("rules/hero/")
		change("calculator", `const box = $("form[data-calculator] input[name=a1]"); box.value = Number(box.value) + 1;
			box.dispatchEvent(new Event("input", { bubbles: true }))`, ".calculator-result")
		p.Visit("search/")
		p.Wait(`document.querySelector("ol[data-query]")`)
		report("search", func(i int) float64 {
			return answersTo(b, p, []string{"spell", "part 5", "thing more", "a coin", "fier"}[i])[0].Millis
		})
		p.Close()
	}
	b.ReportMetric(0, "ns/op")
}
