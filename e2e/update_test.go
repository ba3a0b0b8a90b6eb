package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

const (
	// returnToTab is what a phone does when it wakes, and makes the page look for a new build.
	returnToTab = `document.dispatchEvent(new Event("visibilitychange"))`
	oneCache    = "caches.keys().then((names) => names.length === 1)"
)

// outdated opens a stored first edition, on a host that has since got the second.
func outdated(t *testing.T, address string) *browser.Page {
	p := browser.Serve(t, edition(t, "Beware the pitfall.")).Open(address)
	p.WaitOffline()
	p.Host.Publish(browser.Root, edition(t, "Beware the portcullis."))
	p.Host.Requests()
	return p
}

func TestANewBuildIsOfferedAndNeverForced(t *testing.T) {
	t.Parallel()
	p := outdated(t, "rules/traps/")
	p.Run("globalThis.midFight = true; " + returnToTab)
	p.See("A new version is ready")
	p.Audit("update offered")
	assert.True(t, browser.Eval[bool](p, "globalThis.midFight === true"))

	p.Tap("Later")
	p.Reload()
	p.WaitOffline()
	p.See("pitfall")
	p.NotSee("A new version")

	other := p.Tab("rules/traps/")
	p.Close()
	other.Tap("Update")
	other.See("portcullis")
	other.NotSee("A new version")
	other.Wait(oneCache)
	other.Host.Stop()
	other.Reload()
	other.See("portcullis")
}

func TestAnUpdateGoesAheadWhileThePageIsFetching(t *testing.T) {
	t.Parallel()
	p := outdated(t, "rules/traps/")
	p.Run(returnToTab)
	p.See("A new version is ready")
	// A burst meets the old worker as it stops, and a trickle then keeps it from ever falling idle.
	p.Run(`const ask = () => fetch("../doors/").catch(() => {});
		const burst = setInterval(ask, 5);
		addEventListener("click", () => setTimeout(() => clearInterval(burst), 500));
		setInterval(ask, 5000)`)
	p.Tap("Update")
	p.See("portcullis")
}

func TestAnUpdateDownloadsOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	p := outdated(t, "rules/doors/")
	p.Run(returnToTab)
	p.See("A new version is ready")
	requests := strings.Join(p.Host.Requests(), " ")
	assert.Contains(t, requests, "rules/traps/")
	assert.NotContains(t, requests, "rules/doors/")
	assert.NotContains(t, requests, "app.wasm")
}

func TestACutDownloadLeavesTheOldBuildWhole(t *testing.T) {
	t.Parallel()
	p := outdated(t, "rules/doors/")
	var cut atomic.Bool
	p.Host.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, "rules/traps/") || cut.Load() {
			cut.Store(true)
			panic(http.ErrAbortHandler)
		}
		return false
	})
	p.Run(returnToTab)
	p.Wait("caches.keys().then((names) => names.length === 2)")
	p.Wait("navigator.serviceWorker.ready.then(({ installing, waiting }) => !installing && !waiting)")
	p.See("A new version could not be stored: the connection was lost")

	p.Go("search/?q=pitfall")
	p.WaitOffline()
	p.Within("main ol").Tap("Traps")
	p.See("Beware the pitfall")
	p.NotSee("A new version is ready")
	p.Go("#/dice")
	p.Enter("Dice", "40+2")
	p.SeeIn("[role=status]", "42")

	p.Host.Intercept(nil)
	p.Go("rules/traps/")
	p.Tap("Update")
	p.See("portcullis")
	p.Wait(oneCache)
}

func TestAnotherOpenTabKeepsItsOwnBuild(t *testing.T) {
	t.Parallel()
	busy := outdated(t, "rules/doors/")
	busy.Run("globalThis.midFight = true")
	other := busy.Tab("rules/traps/")
	other.Tap("Update")
	other.See("portcullis")
	other.WaitOffline()
	other.Host.Stop()

	assert.Contains(t, browser.Eval[string](busy, `fetch("../traps/").then((page) => page.text())`), "pitfall")
	busy.Tap("2d6")
	busy.SeeIn("[role=status]", "2d6")
	assert.True(t, browser.Eval[bool](busy, "globalThis.midFight === true"))

	busy.Tap("Update")
	busy.Wait("!globalThis.midFight")
	busy.Wait(oneCache)
	busy.Go("rules/traps/")
	busy.See("portcullis")
}

func TestAfterLaterABuildIsOfferedAgainAndInView(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, edition(t, "First.")).Open("#/settings")
	p.WaitOffline()
	p.Tap("Check for updates")
	p.See("This is the newest version")
	p.Host.Publish(browser.Root, edition(t, "Second."))
	p.Tap("Check for updates", "Later", "Check for updates", "Later")

	p.Host.Publish(browser.Root, edition(t, "Third."))
	p.Run(`document.querySelector("main").style.minHeight = "300vh"; scrollTo(0, 500);` + returnToTab)
	p.See("A new version is ready")
	p.Wait(`document.elementFromPoint(40, 20).closest(".site-notice") &&
		document.querySelector("header").getBoundingClientRect().top >= document.querySelector(".site-notice").clientHeight`)
	p.Screenshot("update in view")
	p.Tap("Later")
	p.Host.Stop()
	p.Tap("Check for updates")
	p.Locate("Update")
}
