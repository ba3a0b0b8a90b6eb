package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestTheWholeVisitWorksWithTheServerStopped(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "")
	p.WaitOffline()
	p.Host.Stop()
	p.Reload()

	p.Tap("New character for Ragol's Curse")
	p.Type("Name", "Cally")
	p.Tap("Create")
	p.SeeIn("h1", "Cally")
	p.Enter("HP", "3")

	p.Within(".tabs").Tap("Dice")
	p.Enter("Dice", "3d+20 vs 15")
	p.SeeIn("[role=status]", "Success")

	p.Tap("Search the rules")
	p.Press("gifoie")
	p.Within("dialog ol").Tap("Gifoie")
	p.SeeIn("article h1", "Gifoie")

	p.Go("search/?q=drop")
	p.Within("main ol[data-query=drop]").Tap("Drops")
	p.SeeIn("article h1", "Drops")
	assert.GreaterOrEqual(t, browser.Eval[int](p, `document.querySelectorAll("[data-roll-table]").length`), 3)
	p.Within("[data-roll-table]").Tap("Roll")
	p.Wait(`document.querySelector("tr[aria-current]")`)

	p.Within(".tabs").Tap("Party")
	p.Tap("Cally")
	p.SeeValue("HP", "3")
}
