package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/browser"
)

func firstColumn(p *browser.Page, table string) []string {
	return browser.Eval[[]string](p, `[...document.querySelector("`+table+`").tBodies[0].rows]
		.filter((row) => row.checkVisibility()).map((row) => row.cells[0].textContent)`)
}

func TestSortAndFilterTechniques(t *testing.T) {
	const table = "table[data-sortable]"
	p := browser.Open(t, "rules/psrc/techniques/")
	book := firstColumn(p, table)
	assert.Len(t, book, 18)

	p.Tap("Name")
	assert.Equal(t, slices.Sorted(slices.Values(book)), firstColumn(p, table))
	assert.Equal(t, "Name", p.Text(`th[aria-sort="ascending"]`))
	p.Audit("sorted")
	p.Tap("Name", "Name")
	assert.Equal(t, book, firstColumn(p, table))

	p.Type("Filter rows", "FÔIE")
	p.See("3 of 18")
	assert.ElementsMatch(t, []string{"Foie", "Gifoie", "Rafoie"}, firstColumn(p, table))
	p.Type("Filter rows", "")
	assert.Equal(t, book, firstColumn(p, table))
}

func TestSortReadsNumbersAndDice(t *testing.T) {
	amounts := []string{"−2", "1/4", "+1", "d4", "1d", "2d+1", "9", "2d10", "950 gp", "1,200"}
	mixed := []string{"—", "1,200", "2d+1", "varies", "d4", "9", "+1", "2d10", "−2", "950 gp", "1d", "1/4"}
	p := browser.Serve(t, browser.Rulebook(t, previewBook)).Open("rules/combat/")
	p.Run(`document.querySelector("article").innerHTML = "<table data-sortable><thead><tr><th>Cost<tbody><tr><td>` +
		strings.Join(mixed, "<tr><td>") + `</table>";
		import(document.querySelector("script[src$='reference.js']").src).then(({ enliven }) => enliven(document))`)

	p.Tap("Cost")
	assert.Equal(t, slices.Concat(amounts, []string{"varies", "—"}), firstColumn(p, "table"))
	p.Tap("Cost")
	slices.Reverse(amounts)
	assert.Equal(t, slices.Concat(amounts, []string{"varies", "—"}), firstColumn(p, "table"))
}
