package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

const searchClosed = `!document.querySelector("dialog.search[open]")`

func TestSearchPageAnswersItsAddress(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "search/?q=foie")
	assert.Equal(t, "Foie", p.Text(`main ol[data-query="foie"] > li a`))
	p.SeeIn("main li small", "Techniques")
	p.Audit("search-page")

	p.Type("Search", "Lock-on & more")
	p.Wait(`document.querySelector("main ol").dataset.query === "Lock-on & more"`)
	p.Reload()
	p.SeeValue("Search", "Lock-on & more")

	p.Type("Search", "qqqqq")
	p.See("Nothing found for “qqqqq”")
}

func TestSearchByKeyboard(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, browser.Rulebook(t, searchBook)).Open("rules/armour/")
	p.Press("/shiel")
	p.Wait(`document.querySelector('ol[data-query="shiel"]')`)
	p.Press(kb.ArrowDown + "d")
	p.Wait(`document.querySelector('ol[data-query="shield"]')`)
	p.Press(kb.Escape)
	p.Wait(searchClosed)

	p.Press("/" + kb.ArrowDown + kb.ArrowDown + kb.ArrowUp + kb.ArrowDown + kb.Enter)
	p.Wait(`location.hash === "#shield" && ` + searchClosed)

	p.Press("/tactics" + kb.Enter)
	p.Wait(`document.querySelector("h3:target")?.textContent === "Tactics"`)
}

func TestSearchFromTheAppOffersARoll(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/dice")
	p.Type("Dice", "8")
	p.Press("/2")
	p.SeeValue("Dice", "8/2")

	p.Tap("Search")
	p.Press("2d6+100")
	p.Wait(`document.querySelector('ol[data-query="2d6+100"]')`)
	p.Audit("search-overlay")
	p.Within("dialog.search").Tap("Roll 2d6+100")
	p.Wait(searchClosed)
	p.SeeValue("Dice", "2d6+100")
}

func TestSearchNarrowsToAGame(t *testing.T) {
	t.Parallel()
	const games = `[...new Set([...document.querySelectorAll(".search li a")].map((a) => a.href.split("/rules/")[1].split("/")[0]))]`
	p := browser.Open(t, "search/?q=experience")
	p.Wait(games + ".length > 1")
	p.Tap("Ysgarth")
	p.Wait(games + ".length === 1")
	p.Reload()
	p.SeeIn("main li small", "Ysgarth")
	assert.Equal(t, []string{"ysgarth"}, browser.Eval[[]string](p, games))
}

func TestSearchPrefersTheGameBeingRead(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/")
	for _, game := range []string{"psrc", "techarcana", "ysgarth"} {
		p.Go("rules/" + game + "/")
		p.Press("/credits")
		p.Wait(`document.querySelector('ol[data-query="credits"] a')?.href.includes("/` + game + `/")`)
	}
}

func TestSearchShowsMore(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "search/?q=the")
	p.Tap("More results")
	p.Wait(`document.querySelectorAll("main ol > li").length === 20 && document.activeElement.matches("li:nth-child(11) a")`)
}

func TestSearchShowsTheSameWhateverWasTypedBefore(t *testing.T) {
	t.Parallel()
	const list = `document.querySelector(".search ol").innerHTML.replaceAll(location.origin, "")`
	site := browser.Site(t)
	typing := openSearch(t, site)
	for _, query := range []string{"a lock on", "the pary levl", "drop"} {
		answersTo(t, typing, keystrokes([]question{{query: query}})...)
		pasting := openSearch(t, site)
		assert.NotEmpty(t, answersTo(t, pasting, query)[0].Titles, query)
		assert.Equal(t, browser.Eval[string](pasting, list), browser.Eval[string](typing, list), query)
	}
}

func TestSearchLoadsOnFirstUseAndRetries(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, browser.Rulebook(t, searchBook))
	p := host.Open("rules/armour/", browser.Before("delete Navigator.prototype.serviceWorker"))
	assert.NotContains(t, strings.Join(host.Requests(), " "), "index.json")

	p.Allow("503")
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		down := strings.HasSuffix(r.URL.Path, "index.json")
		if down {
			http.Error(w, "down", http.StatusServiceUnavailable)
		}
		return down
	})
	p.Tap("Search")
	p.See("The search index could not be loaded")
	host.Intercept(nil)
	p.Press("ogre")
	assert.Equal(t, "Ogre", p.Text(`ol[data-query="ogre"] a`))
	assert.NotContains(t, strings.Join(host.Requests(), " "), ".wasm")
}

func TestSearchAndPreviewsWorkOffline(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, browser.Rulebook(t, previewBook)).Open("")
	p.WaitOffline()
	p.Host.Stop()
	p.Press("/comabt" + kb.Enter)
	p.SeeIn("main h1", "Combat")
	p.Wait(`document.readyState === "complete"`)
	p.Tap("burning")
	p.SeeIn(".preview", "Lose 1d6")
}
