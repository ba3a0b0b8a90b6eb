package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

var previewBook = map[string]string{
	"combat.md": "# Combat\nBeware of [burning](more/états.md#brûlé), all [states](more/états.md) and [retreat](#retreat).[^1]\n" +
		"## Water\nSwim.\n## Retreat\nRun away.\n\n[^1]: Twice if cornered.",
	"more/états.md": "# States\nThey pass.\n## Brûlé\nLose 1d6 unless [wet](#wet). ![Flame](flame.png)\n### Water\nPuts it out.\n## Wet\nNo fire.",
	"more/flame.png": "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01\x00\x00\x00\x01\x08\x06\x00\x00\x00\x1f\x15\xc4\x89" +
		"\x00\x00\x00\nIDATx\x9cc\x00\x01\x00\x00\x05\x00\x01\r\n-\xb4\x00\x00\x00\x00IEND\xaeB`\x82",
}

const previewClosed = `!document.querySelector(".preview[open]")`

func TestPreview(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, browser.Rulebook(t, previewBook))
	p := host.Open("rules/combat/")
	preview := p.Within(".preview")

	p.Tap("burning")
	preview.See("Puts it out")
	preview.NotSee("No fire")
	assert.NotContains(t, preview.Names(), "Back")
	assert.Equal(t, "Brûlé States", p.Text(".preview h2"))
	assert.Equal(t, 1, browser.Eval[int](p, `document.querySelectorAll("#water").length`))
	p.Wait(`document.querySelector(".preview img").naturalWidth === 1`)

	preview.Tap("1d6")
	p.SeeIn("[role=status]", "1d6")
	preview.Tap("wet")
	preview.See("No fire")
	p.Audit("preview")
	preview.Tap("Back")
	preview.See("Puts it out")
	p.Press(kb.Escape)
	p.Wait(previewClosed + ` && document.activeElement.textContent === "burning"`)

	p.Tap("states")
	preview.See("They pass")
	p.Run(`document.querySelector("main h1").click()`)
	p.Wait(previewClosed)

	p.Run(`document.querySelector("main sup a").click()`)
	preview.See("Twice if cornered")
	preview.Tap("Close")

	p.Within("article").Tap("retreat")
	preview.See("Run away")
	preview.Tap("Open page")
	p.Wait(previewClosed + ` && location.hash === "#retreat"`)

	p.Tap("burning", "Open page")
	p.Wait(`document.querySelector(":target")?.textContent === "Brûlé"`)
}

func TestPreviewLeavesOtherClicksAlone(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, browser.Rulebook(t, previewBook)).Open("rules/combat/")
	p.Run(`window.taken = (selector, keys) => {
		let taken;
		addEventListener("click", (event) => { taken = event.defaultPrevented; event.preventDefault() }, { once: true });
		document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, ...keys }));
		return taken;
	}`)
	for click, want := range map[string]bool{
		`"article p a"`:                     true,
		`"article p a", { ctrlKey: true }`:  false,
		`"article p a", { metaKey: true }`:  false,
		`"article p a", { shiftKey: true }`: false,
		`"article h2 a"`:                    false,
		`"[role=doc-backlink]"`:             false,
		`"nav a[href]"`:                     false,
	} {
		assert.Equal(t, want, browser.Eval[bool](p, "taken("+click+")"), click)
	}
}

func TestPreviewRunsACalculator(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/psrc/drops/")
	p.Within("article").Tap("feed")
	preview := p.Within(".preview")
	preview.Type("Attribute now", "0")
	preview.Tap("Roll 100%")
	p.Wait(`document.querySelector("[role=status] .die")`)
	preview.SeeValue("Attribute now", "0")
	assert.True(t, browser.Eval[bool](p, `document.querySelector(".preview").open`))
}
