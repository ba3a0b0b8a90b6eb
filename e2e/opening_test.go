package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// holdable keeps the WebAssembly back until release() is called, once sessionStorage.hold is set.
var holdable = browser.Before(`
	const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...given) => {
		if (sessionStorage.hold) await new Promise((resolve) => { window.release = resolve; });
		return instantiate(...given);
	};`)

func release(p *browser.Page) {
	p.Wait("window.release")
	p.Run("release()")
}

func TestAFirstVisitCanBeReadAndTappedBeforeTheAppRuns(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/", holdable)
	p.Run("sessionStorage.hold = 1")
	p.Visit("./")
	p.See("Pick your game")
	p.Audit("first-visit-loading")
	p.Tap("Try a sample")
	p.See("Loading the app")
	release(p)
	p.See("Start here")

	p.Visit("./?again")
	p.Wait("window.release")
	assert.False(t, browser.Eval[bool](p, `document.getElementById("welcome").checkVisibility()`), "it is for a first visit")
}

func TestAReopenedScreenCanBeReadBeforeTheAppRunsUnlessItIsStale(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/", holdable)
	addCharacter(p, "Cally")
	p.Enter("HP", "4")
	sheet := browser.Eval[string](p, "location.href")
	p.Run("sessionStorage.hold = 1")
	p.Visit("?1#" + strings.SplitN(sheet, "#", 2)[1])
	p.SeeIn("#app[aria-busy]", "Cally")
	p.Wait(`document.querySelector('#app[aria-busy] [aria-label="Lower HP"]').disabled`)
	assert.False(t, browser.Eval[bool](p, `[...document.querySelectorAll(".shell")].some((part) => part.checkVisibility())`),
		"the loading screen covers none of it")
	p.Visit("?2")
	p.SeeIn("#app[aria-busy]", "health 4/")

	p.Tab(sheet).Enter("HP", "9")
	p.Visit("?3#" + strings.SplitN(sheet, "#", 2)[1])
	p.See("Loading the app")
	release(p)
	p.SeeValue("HP", "9")
}

func TestOnlyAnInstalledAppReopensWhereItWas(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/", browser.Before(`
		const match = matchMedia;
		globalThis.matchMedia = (query) => match(query.includes("standalone") && sessionStorage.installed ? "all" : query);`))
	addCharacter(p, "Cally")
	p.Visit("./?in-a-browser")
	p.Wait(`"ready" in document.documentElement.dataset`)
	p.See("New character")
	p.Tap("Cally")
	p.Enter("HP", "4")
	p.Run("sessionStorage.installed = 1")
	p.Visit("./")
	p.Wait(`"ready" in document.documentElement.dataset`)
	p.SeeValue("HP", "4")
}

func TestALaptopShowsARuleBesideTheFight(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	p.Resize(1200, 800)
	p.Tap("Try a sample", "Hounds at the ford", "Start the fight", "Rules")
	p.SeeIn(".reader", "TechArcana")
	p.Within("#app").Tap("End turn")
	p.SeeIn("#controls", "Rook, on")
	p.Screenshot("fight-beside-rules")
}

func TestALaptopShowsTheFightBesideASheet(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	p.Tap("Try a sample", "Hounds at the ford", "Start the fight", "Party", "Rook")
	p.Resize(1200, 800)
	p.Enter("HP", "7")
	p.SeeIn("#beside", "7/13")
	p.Within("#beside").Tap("End turn")
	p.SeeIn("#beside", "Rook, on")
	p.Audit("sheet-beside-fight")
	p.Resize(360, 740)
	p.Wait(`!document.getElementById("beside")`)
}
