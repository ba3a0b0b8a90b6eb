package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/browser"
)

func TestTheWholeVisitWorksWithTheServerStopped(t *testing.T) {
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

func TestLoadingShowsProgressAndAFailureSaysSo(t *testing.T) {
	host := browser.Serve(t, browser.Site(t))
	answer := make(chan struct{})
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, ".wasm") {
			return false
		}
		select {
		case <-answer:
		case <-r.Context().Done():
		}
		w.WriteHeader(http.StatusServiceUnavailable)
		return true
	})
	p := host.Open("about:blank")
	p.Allow("503")
	p.Visit("")
	p.See("Loading the app")
	p.Wait(`document.querySelector("progress").checkVisibility()`)
	close(answer)
	p.SeeIn("[role=alert]", "could not start")
	p.Audit("app failed to load")
	p.Tap("Read the rules")
	p.See("Ragol's Curse")
}
