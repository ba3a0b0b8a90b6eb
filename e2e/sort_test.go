package e2e

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func firstColumn(p *browser.Page, table string) []string {
	return browser.Eval[[]string](p, `[...document.querySelector("`+table+`").tBodies[0].rows]
		.filter((row) => row.checkVisibility()).map((row) => row.cells[0].textContent)`)
}

func TestSortAndFilterTechniques(t *testing.T) {
	t.Parallel()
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

	p.Choose("MST", "Up to 7")
	p.See("9 of 18")
	p.Choose("Line", "Fire")
	assert.Equal(t, []string{"Foie", "Gifoie"}, firstColumn(p, table))
	assert.True(t, browser.Eval[bool](p, `((box) => box.scrollWidth <= box.clientWidth)(document.querySelector(".scroll"))`), "nothing is clipped")
	p.Audit("technique-cards")
}

func TestOnlyTheMissionGeneratorRollsAll(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/psrc/generators/")
	p.Tap("Roll all")
	p.Within(".tray").See("Twist")
	assert.Equal(t, 1, browser.Eval[int](p, `document.querySelectorAll(".roll-all").length`))
	p.Audit("mission-generator")
}

func TestALongCompendiumOffersItsLaterRows(t *testing.T) {
	t.Parallel()
	const shown = `[...document.querySelectorAll("tbody tr")].filter((row) => row.offsetHeight > 0).length`
	host := scaledBook(t, 2)
	p := host.Open("compendium/spells/")
	p.See("Show all")
	assert.Equal(t, 400, browser.Eval[int](p, shown))
	p.Tap("Show all")
	p.Wait(shown + " === 600")
	p.NotSee("Show all")
	assert.Equal(t, 600, browser.Eval[int](host.Open("compendium/spells/", browser.ScriptsOff), shown))
}
