package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestAnAuthorsBookInABrowser(t *testing.T) {
	t.Parallel()
	site := browser.Rulebook(t, map[string]string{
		"index.md":  "# Lantern\n\nA game of dark stairs.",
		"Combat.md": "---\npermalink: /combat/\n---\nStrike first.\n\n![A map](map.svg)",
		"Old.md":    "---\npermalink: /new/\n---\n",
		"Rest.md":   "---\nlang: ar\n---\n# الراحة\n\n> [!tip] نصيحة\n> ارمِ 1d6 للشفاء.\n\n- أولاً\n- ثانياً",
		"map.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="120" viewBox="-5 -5 20 10" onload="localStorage.ran = 1">` +
			`<circle r="5" fill="red"/></svg>`,
	})
	missing, err := os.ReadFile(filepath.Join(site, "404.html"))
	require.NoError(t, err)
	host := browser.Serve(t, site)
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.Contains(r.URL.Path, "COMBAT") {
			return false
		}
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(missing)
		return true
	})

	p := host.Open("", withoutWorker)
	p.See("A game of dark stairs.")
	p.Audit("book-cover")
	p.Tap("الراحة")
	p.See("للشفاء")
	assert.Equal(t, "rtl", browser.Eval[string](p, `getComputedStyle(document.querySelector("article")).direction`))
	p.Audit("right-to-left")

	p.Visit("rules/Old/#top")
	p.Wait(`location.href.endsWith("/rules/new/#top")`)

	p.Allow("404")
	p.Visit("rules/COMBAT/#top")
	p.See("Strike first.")
	p.Wait(`document.images[0].naturalWidth === 120 && document.images[0].naturalHeight === 60`)
	p.Screenshot("sealed-svg")
	p.Visit("files/map.svg")
	assert.Zero(t, browser.Eval[int](p, `Number(localStorage.ran ?? 0)`))
}

func TestALowerCasedAddressWorksOffline(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, browser.Rulebook(t, map[string]string{"Fire Ball.md": "It burns."}))
	p := host.Open("rules/")
	p.WaitOffline()
	host.Stop()
	p.Visit("rules/fire%20ball/")
	p.See("It burns.")
}
