package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

const readerClosed = `!document.querySelector(".reader")`

func TestALookUpLeavesTheScreenAsItWas(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/new/psrc", withoutWorker)
	p.Resize(360, 500)
	p.Type("Name", "Half typed")
	p.Run(`globalThis.running = true; scrollTo(0, 120)`)
	p.Tap("Search the rules")
	p.Press("drops" + kb.Enter)
	p.SeeIn("main h1", "Drops")
	p.Tap("Roll 2d")
	p.SeeIn("[role=status]", p.Text("tr[aria-current] > :nth-child(2)"))
	p.Within("article").Tap("feed")
	p.Within(".preview").Type("Attribute now", "0")
	p.Tap("Open page")
	p.Wait(`!document.title.startsWith("Drops")`)
	p.Back()
	p.SeeIn("main h1", "Drops")
	p.Back()
	p.Wait(readerClosed)
	p.SeeValue("Name", "Half typed")
	assert.True(t, browser.Eval[bool](p, "globalThis.running && scrollY === 120"))
	p.Tap("Search the rules")
	p.Within("dialog.search").SeeValue("Search", "drops")
}

func TestTheRulesTabReturnsToThePageLastRead(t *testing.T) {
	t.Parallel()
	book := map[string]string{"traps.md": "# Traps\n\n" + strings.Repeat("Mind the gap.\n\n", 90), "doors.md": "Shut."}
	p := browser.Serve(t, browser.Rulebook(t, book)).Open("#/dice", withoutWorker)
	const atPlace = `document.querySelector(".reader")?.scrollTop === 700`
	p.Tap("Rules")
	p.Within(".reader").Tap("Traps")
	p.See("Mind the gap")
	p.Run(`document.querySelector(".reader").scrollTop = 700`)
	p.Tap("Close the rules")
	p.Wait(readerClosed + ` && !location.search`)
	p.Tap("Rules")
	p.Wait(atPlace)
	p.Reload()
	p.Wait(atPlace)
	p.Within(".reader .tabs").Tap("Dice")
	p.Enter("Dice", "40+2")
	p.Back()
	p.Wait(atPlace)

	p.Allow("503")
	p.Host.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusServiceUnavailable)
		return true
	})
	p.Within(".reader .tabs").Tap("Rules")
	p.SeeIn("[role=alert]", "could not be opened")
	p.Host.Intercept(nil)
	p.Tap("Try again", "Doors")
	p.See("Shut.")
	p.Audit("reader")
	p.Tap("Close the rules")
	p.Wait(readerClosed)
	p.SeeIn("[role=status]", "42")
}

func TestAResultOpensAtItsMatch(t *testing.T) {
	t.Parallel()
	filler := strings.Repeat("Money is counted.\n\n", 80)
	host := browser.Serve(t, browser.Rulebook(t, map[string]string{
		"glossary.md": "# Glossary\n\n" + filler + "<details><summary>More</summary>\n\nMeseta is money.\n\n</details>\n\n" + filler,
	}))
	for _, start := range []string{"#/dice", "search/", "rules/glossary/"} {
		p := host.Open(start)
		p.Press("/meseta glossary" + kb.Enter)
		p.Wait(`[...document.querySelectorAll("article details[open] mark")].some((mark) => {
			const { x, y } = mark.getBoundingClientRect();
			return mark.textContent === "Meseta" && document.elementFromPoint(x + 4, y + 4) === mark;
		})`)
	}
}

func TestALookUpKeepsWhatCouldNotBeSaved(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Run(`Storage.prototype.setItem = () => { throw new DOMException("over quota", "QuotaExceededError") }`)
	p.Enter("HP", "4")
	p.SeeIn("[role=alert]", "full")
	p.Tap("Rules")
	p.SeeIn("main", "TechArcana")
	p.Tap("Close the rules")
	p.SeeValue("HP", "4")
}
