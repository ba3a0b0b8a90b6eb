//go:build otherbrowsers

// Package otherbrowsers runs the main visit in WebKit and Firefox, for "./build.sh browsers".
package otherbrowsers

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }

func TestWebKit(t *testing.T) { visit(t, start(t, "WebKitWebDriver", object{})) }

func TestFirefox(t *testing.T) {
	firefox, err := exec.LookPath("firefox-esr")
	require.NoError(t, err)
	visit(t, start(t, "geckodriver", object{"moz:firefoxOptions": object{"binary": firefox}}))
}

// visit stores the site, and does all the rest with the server stopped.
func visit(t *testing.T, s session) {
	host := browser.Serve(t, browser.Site(t))
	open := func(address string) { s.do("/url", object{"url": host.URL + address}) }
	open("")
	s.see("html[data-ready][data-offline]", "works offline")
	host.Stop()

	open("#/new/psrc")
	s.retype("Name", "Cally")
	s.tap("Create")
	s.see("h1", "Cally")
	s.retype("HP", "3"+enter)
	s.inspect("sheet")

	open("#/dice")
	s.retype("Dice", "3d+2 vs 15"+enter)
	s.see("[role=status]", "15")
	s.inspect("dice")

	s.tap("Search")
	s.retype("Search", "gifoie")
	s.see("dialog ol", "Gifoie")
	s.inspect("search")
	s.tap("Gifoie")
	s.see("article h1", "Gifoie")

	open("search/?q=drop")
	s.tap("Drops")
	s.see("article h1", "Drops")
	s.tap("Roll")
	s.see("tr[aria-current]", "%")
	s.inspect("table")

	open("")
	s.tap("Cally")
	s.see("h1", "Cally")
	// Firefox's driver would force the reload, which passes over the service worker.
	require.NoError(t, s.eval("(delete document.documentElement.dataset.ready, void setTimeout(() => location.reload()))", nil))
	s.see("html[data-ready] h1", "Cally")
	var hp string
	require.NoError(t, s.eval(`document.querySelector("input[type=number]").value`, &hp))
	require.Equal(t, "3", hp)
}
