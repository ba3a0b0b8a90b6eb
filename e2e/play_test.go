package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// withoutWorker keeps the service worker from fetching, and answering for, the WebAssembly.
var withoutWorker = browser.Before(`delete Navigator.prototype.serviceWorker`)

func askedForWasm(p *browser.Page) bool {
	return strings.Contains(strings.Join(p.Host.Requests(), " "), "app.wasm")
}

func TestTheFirstTapOnATableLoadsTheDiceAndCounts(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/psrc/drops/", withoutWorker)
	assert.False(t, askedForWasm(p))
	arrive := make(chan struct{})
	p.Host.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, "app.wasm") {
			<-arrive
		}
		return false
	})
	p.Tap("Roll 2d")
	p.SeeIn("[role=status]", "Loading the dice")
	close(arrive)

	p.SeeIn("[role=status]", p.Text("tr[aria-current] > :nth-child(2)"))
	assert.Equal(t, p.Text("tr[aria-current] > :first-child"), p.Text(".rolled-total"))
	p.Audit("play-table")
	p.Tap("Roll 2d", "Roll 2d", "Roll 2d", "Dismiss")
	assert.Equal(t, 1, browser.Eval[int](p, `document.querySelectorAll("tr[aria-current]").length`))
}

func TestAFailedLoadIsShownAndTheNextTapTriesAgain(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/psrc/drops/", withoutWorker)
	p.Allow("503")
	p.Host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		refused := strings.HasSuffix(r.URL.Path, "app.wasm")
		if refused {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return refused
	})
	p.Tap("Roll 2d")
	p.SeeIn("[role=alert]", "The dice could not load")
	p.Host.Intercept(nil)
	p.Tap("Roll 2d")
	p.Text("tr[aria-current]")
}

func TestAnyRulebooksDiceAndTablesRoll(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, browser.Rulebook(t, map[string]string{"weather.md": `
A storm lasts 3d6+100 hours.

| d4 | Sky | d4 | Sky |
|---|---|---|---|
| 1 | Rain for 1d8 days | 3 | Fog |
| 2 | Sun | 4 | Hail |
`})).Open("rules/weather/")
	p.Tap("3d6+100")
	p.SeeIn("[role=status]", "3d6+100")
	assert.Regexp(t, `^1[01]\d$`, p.Text(".rolled-total"))

	p.Tap("1d8")
	p.SeeIn("[role=status]", "1d8")
	assert.False(t, browser.Eval[bool](p, `!!document.querySelector("tr[aria-current]")`), "a die in a cell does not roll the table")

	p.Tap("Roll d4")
	assert.Equal(t, p.Text("tr[aria-current] > :first-child"), p.Text(".rolled-total"))
	p.SeeIn("[role=status]", p.Text("tr[aria-current] > :nth-child(2)"))
}

func TestACalculatorOnAPageIsLive(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/psrc/tasks/")
	form := p.Within("[data-calculator]")
	form.Type("Difficulty", "x")
	form.See("Difficulty must be a whole number")
	form.Enter("Difficulty", "3")
	p.SeeIn("[role=status]", "Success: Yes")
	form.See("Roll 100%")

	form.Type("Difficulty", "12")
	form.Tap("Real dice")
	form.See("Enter 3 more faces")
	form.Type("Faces 1", "1")
	p.Press("\t1\t2")
	form.See("Success No")
	p.SeeIn("[role=status]", "Success: No")
	p.Audit("play-real-dice")

	p.Go("rules/ysgarth/characters/")
	form = p.Within("[data-calculator='ysgarth/size-cost']")
	form.Tap("Change the sign")
	form.SeeValue("Change in Size", "-3")
	form.See("Not checked")
	p.Audit("play-size")
}

func TestPagesFollowTheHouseRules(t *testing.T) {
	t.Parallel()
	const inForce = "[data-ruling=party-level][data-option][aria-current]"
	app := browser.Open(t, "#/house-rules/psrc", withoutWorker)
	app.Tap("Round to the nearest")
	app.Host.Requests()

	p := app.Tab("rules/psrc/drops/", withoutWorker)
	p.SeeIn(inForce, "Round to the nearest")
	form := p.Within("[data-calculator]")
	form.See("under your house rules")
	assert.False(t, askedForWasm(p))

	form.Type("Levels 1", "3")
	form.See("Party Level 3")

	app.Tap("Round down")
	p.SeeIn(inForce, "Round down")
	form.Tap("Levels 2")
	form.See("Party Level 2")
}
