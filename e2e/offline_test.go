package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// edition builds a small rulebook whose page "traps" holds the given text.
func edition(t *testing.T, text string) string {
	return browser.Rulebook(t, map[string]string{
		"traps.md":           "# Traps\n\n" + text + "\n",
		"doors.md":           "# Doors\n\nA stuck door opens on a 2d6 roll.\n",
		"gear/Épée & co..md": "# Blades\n\nSharp.\n",
	})
}

func TestOneVisitToAnyPageStoresTheWholeSite(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/psrc/combat/")
	p.WaitOffline()
	p.See("works offline")
	p.Audit("stored for offline")
	p.Host.Stop()

	site := browser.Site(t)
	require.NoError(t, filepath.WalkDir(site, func(path string, entry os.DirEntry, err error) error {
		if name := strings.TrimPrefix(path, site+"/"); err == nil && !entry.IsDir() && name != "sw.js" && !strings.HasPrefix(name, ".") {
			assert.True(t, browser.Eval[bool](p, fmt.Sprintf("fetch(%q).then((r) => r.ok, () => false)", browser.Root+name)), name)
		}
		return err
	}))
	p.Go("")
	p.WaitOffline()
	p.NotSee("works offline")
}

func TestTheSiteIsInstallable(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "")
	manifest := browser.Call(p, page.GetAppManifest, page.GetAppManifestParams{})
	assert.Empty(t, manifest.Errors)
	assert.Equal(t, p.Host.URL, manifest.Manifest.StartURL)
	assert.Equal(t, p.Host.URL, manifest.Manifest.ID)
	for _, fault := range browser.Call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		assert.Equal(t, "in-incognito", fault.ErrorID, "only the test's private window may stand in the way")
	}
}

func TestAnAddressWorksOfflineHoweverItIsSpelled(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, edition(t, "Pits.")).Open("index.html")
	p.WaitOffline()
	p.Go("rules/gear/")
	blades := browser.Eval[string](p, `[...document.links].find((a) => a.textContent === "Blades").href`)
	p.Host.Stop()

	for address, want := range map[string]string{
		"rules/traps/?from=chat": "Pits.",
		"rules/traps/index.html": "Pits.",
		"rules/%74raps/":         "Pits.",
		blades:                   "Sharp.",
		"search/?q=stuck":        "Doors",
		"rules/nothing/":         "not part of the stored site",
	} {
		p.Go(address)
		p.SeeIn("main", want)
	}
	p.Go("rules/traps?from=chat#traps")
	assert.Equal(t, p.Host.URL+"rules/traps/?from=chat#traps", browser.Eval[string](p, "location.href"))
	p.Go("index.html?source=home#/dice")
	p.Enter("Dice", "40+2")
	p.SeeIn("[role=status]", "42")
}

func TestSitesOnOneOriginKeepApart(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, edition(t, "Outer."))
	sites := map[string]string{browser.Root + "rules/inner/": "Inner.", "/games/table 2/": "Beside.", "/": "Top."}
	p := host.Open("")
	p.WaitOffline()
	for root, text := range sites {
		host.Publish(root, edition(t, text))
		p.Go(root + "rules/traps/")
		p.See(text)
		p.WaitOffline()
	}

	host.Publish(browser.Root, edition(t, "Outer, revised."))
	p.Go("rules/traps/")
	p.Tap("Update")
	p.See("Outer, revised.")
	p.Wait("caches.keys().then((names) => names.length === 4)")
	host.Stop()
	for root, text := range sites {
		p.Go(root + "rules/traps/")
		p.See(text)
	}
}

func TestThousandsOfFilesAreStored(t *testing.T) {
	t.Parallel()
	const pages = 2000
	book := map[string]string{}
	for i := range pages {
		book[fmt.Sprintf("part%d/page%d.md", i/50, i)] = fmt.Sprintf("Rule number %d.", i)
	}
	p := browser.Serve(t, browser.Rulebook(t, book)).Open("rules/")
	p.See("Storing for offline use")
	// On a busy machine the whole may take longer than one wait.
	for fifths := range 5 {
		p.Wait(fmt.Sprintf(`"offline" in document.documentElement.dataset ||
			((found) => found?.[1] / found?.[2] >= %d / 5)(document.body.innerText.match(/([\d.]+) of ([\d.]+) MB/))`, fifths))
	}
	p.WaitOffline()
	p.Host.Stop()
	p.Go("rules/part39/page1999/")
	p.See("Rule number 1999.")
}

func TestAFileThatTheHostChangedIsNotStored(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, edition(t, "Pits."))
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != browser.Root+"rules/doors/" {
			return false
		}
		fmt.Fprint(w, "Log in to the hotel's network")
		return true
	})
	p := host.Open("rules/traps/")
	p.See("Not yet stored for offline use: the host lacks or has changed " + browser.Root + "rules/doors/")
	assert.False(t, browser.Eval[bool](p, `"offline" in document.documentElement.dataset`))

	host.Intercept(nil)
	p.Run(`dispatchEvent(new Event("online"))`)
	p.WaitOffline()
	p.NotSee("Not yet stored")
}

func TestFullStorageIsReported(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, edition(t, "Pits.")).Open("about:blank")
	origin := strings.TrimSuffix(p.Host.URL, browser.Root)
	browser.Call(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(1e6)})
	p.Go("rules/traps/")
	p.See("Not yet stored for offline use: storage is full")
}

func TestADeletedCacheIsFilledAgain(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, edition(t, "Pits.")).Open("rules/doors/")
	p.WaitOffline()
	p.Run("caches.keys().then(([name]) => caches.delete(name))")
	p.Reload()
	p.WaitOffline()
	p.Host.Stop()
	p.Go("rules/traps/")
	p.See("Pits.")
}

func TestPlainHTTPWorksAndSaysWhatIsMissing(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, browser.Site(t))
	p := host.Open(host.LAN() + "#/dice")
	p.See("need https")
	p.Audit("plain http")
	p.Enter("Dice", "40+2")
	p.SeeIn("[role=status]", "42")
	p.Tap("OK")
	p.Reload()
	p.NotSee("need https")
}

// storedKB weighs all that the service worker holds, as a host that uses gzip would send it.
func storedKB(t testing.TB, p *browser.Page) (size float64, hasScanner bool) {
	for _, address := range browser.Eval[[]string](p, `caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
		.then((stored) => stored.map(({ url }) => decodeURIComponent(new URL(url).pathname)))`) {
		name := strings.TrimPrefix(address, browser.Root)
		if strings.HasSuffix(address, "/") {
			name += "index.html"
		}
		if name != ".pins" {
			size += gzippedKB(t, filepath.Join(browser.Site(t), name))
		}
		hasScanner = hasScanner || path.Base(name) == "scan.wasm"
	}
	return size, hasScanner
}

// visitWithReader stores the site on a phone whose worker finds a QR reader until it is gone.
func visitWithReader(t testing.TB, gone *atomic.Bool) *browser.Page {
	host := browser.Serve(t, browser.Site(t))
	worker, err := os.ReadFile(filepath.Join(browser.Site(t), "sw.js"))
	require.NoError(t, err)
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		switch path.Base(r.URL.Path) {
		case "sw.js":
			w.Header().Set("Content-Type", "text/javascript")
			fmt.Fprintf(w, `globalThis.BarcodeDetector = { getSupportedFormats: async () => (await fetch("formats")).json() };%s`, worker)
		case "formats":
			fmt.Fprint(w, map[bool]string{false: `["qr_code"]`, true: `[]`}[gone.Load()])
		default:
			return false
		}
		return true
	})
	p := host.Open("#/")
	p.WaitOffline()
	return p
}

func TestAFirstVisitKeepsToItsBudgetAndStoresTheScannerOnlyWhereItIsNeeded(t *testing.T) {
	t.Parallel()
	var readerGone atomic.Bool
	p := visitWithReader(t, &readerGone)
	_, hasScanner := storedKB(t, p)
	assert.False(t, hasScanner)

	readerGone.Store(true)
	p.Reload()
	p.WaitOffline()
	size, hasScanner := storedKB(t, p)
	assert.True(t, hasScanner)
	t.Logf("%.0f KB gzipped", size)
	assert.LessOrEqual(t, size, 4400.0)
}
