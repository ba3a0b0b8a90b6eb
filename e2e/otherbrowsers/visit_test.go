//go:build otherbrowsers

// Package otherbrowsers takes the main paths in WebKit and Firefox, for "./build.sh browsers".
package otherbrowsers

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }

func TestWebKit(t *testing.T) { takePaths(t, start(t, "WebKitWebDriver", object{})) }

func TestFirefox(t *testing.T) {
	firefox, err := exec.LookPath("firefox-esr")
	require.NoError(t, err)
	takePaths(t, start(t, "geckodriver", object{"moz:firefoxOptions": object{"binary": firefox}}))
}

// takePaths needs only one browser: each path has its own host, and so starts with empty storage.
func takePaths(t *testing.T, s session) {
	for name, path := range map[string]func(*testing.T, session){
		"offline": offline, "sample": sampleFight, "campaigns": campaignsAndNotes, "rule": aRuleInsideTheApp,
		"share": shareAndImport, "player": playerAtALiveTable, "gm": gmAtALiveTable, "author": anAuthorsSheet,
		"card": showingACard, "handout": receivingACard, "compendium": pickingFromTheCompendium, "move": aMoveInAnAuthorsFight,
		"examples": examplesOnTheDiceTab, "polish": aPolishBook,
	} {
		t.Run(name, func(t *testing.T) { path(t, session{t, s.url}) })
	}
}

// offline stores the site, and does all the rest with the server stopped.
func offline(t *testing.T, s session) {
	host := browser.Serve(t, browser.Site(t))
	open := func(address string) { s.open(host.URL + address) }
	open("")
	s.see("html[data-ready][data-offline]", "works offline")
	host.Stop()

	s.create(host.URL, "psrc", "Cally")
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
	s.tap("Roll 2d")
	s.see("tr[aria-current]", "%")
	s.inspect("table")

	open("")
	s.tap("Cally")
	s.see("h1", "Cally")
	s.reload()
	s.seeValue("HP", "3")
}
