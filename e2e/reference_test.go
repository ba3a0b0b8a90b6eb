package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestTheReferenceIsWalkedWithScriptsOff(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/", browser.ScriptsOff)
	p.Within(".children").Tap("Phantasy Star")
	p.SeeIn("h1", "Phantasy Star")
	p.Within(".children").Tap("Combat")
	p.SeeIn("h1", "Combat")
	p.Tap("Contents")
	p.Within(".contents").Tap("Lock-on")
	p.SeeIn(":target", "Lock-on")
	p.Within(".siblings").Tap("Drops")
	p.SeeIn("[data-roll-table]", "2.8%")
	p.Tap("Next")
	p.SeeIn("h1", "Items")
	p.Within(".crumbs").Tap("Rules")
	p.SeeIn("h1", "Rules")
}

func TestReferencePagesAreAccessible(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/")
	p.Audit("rules-home")
	for _, page := range []string{"drops", "equipment", "house-rules"} {
		p.Go("rules/psrc/" + page + "/")
		p.Audit("rules-" + page)
	}
	p.Resize(1400, 900)
	p.Go("rules/psrc/combat/")
	p.Audit("rules-wide")
	assert.True(t, browser.Eval[bool](p, `{
		const [left, text, right] = [".siblings", "article", ".contents"].map((part) => document.querySelector(part).getBoundingClientRect());
		left.right <= text.left && text.right <= right.left
	}`), "a wide screen has navigation on both sides")
}

func TestAnAwkwardRulebookStaysInItsFrame(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("Unbreakable", 8)
	page := `---
title: "` + long + ` <script>window.ran = 1</script>"
---
Text with ==marks==, a note[^1], (2d6) and <img src="https://example.com/a.png" onerror="window.ran = 1" alt="a far image">.

## ` + long + `

> [!warning]- Folded
> Inside

![[other#Part]]

| d4 | Name | Effect |
|---|---|---|
| 1–3 | [[other]] | A sentence long enough to stack the cells: ` + long + ` |
| 4 | 1d6 | Short |

| A | B | C |
|---|---|---|
| ` + long[:33] + ` | ` + long[:33] + ` | 3 |

## Raw

	` + long + `

<script>window.ran = 1</script></article></main><div><b>left open

[^1]: The note.
`
	site := browser.Rulebook(t, map[string]string{long + "/page.md": page, long + "/other.md": "## Part\n\nEmbedded."})
	p := browser.Serve(t, site).Open("rules/" + long + "/page/")
	p.SeeIn("h1", "<script>")
	p.SeeIn(".embed", "Embedded.")
	p.Audit("rulebook-awkward")
	assert.False(t, browser.Eval[bool](p, `"ran" in window`))
	assert.True(t, browser.Eval[bool](p, `document.querySelector(".frame > main > .turns") !== null`))
}
