//go:build otherbrowsers

package otherbrowsers

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func sampleFight(t *testing.T, s session) {
	s.open(browser.Serve(t, browser.Site(t)).URL)
	s.inspect("first")
	s.tap("Try a sample", "Hounds at the ford", "Start the fight", "Energy")
	s.see("[role=status]", "Moss Hound")
	s.inspect("fight")
	s.tap("Undo") // The attack may have felled its target.
	for _, name := range []string{"Moss Hound 3", "Moss Hound 2"} {
		s.tap("Edit " + name)
		s.retype("HP", "0"+enter)
		s.tap("Close")
	}
	s.tap("Edit Moss Hound")
	s.retype("HP", "0"+enter)
	s.see("body", "Won in 1 round")
	s.tap("Drops", "Roll drops")
	s.see("[role=status]", "at Party Level")
	s.inspect("drops")
}

func campaignsAndNotes(t *testing.T, s session) {
	const notes = "Quillon the foreman hides 3d6 meseta."
	root := browser.Serve(t, browser.Site(t)).URL
	start := func(name string) {
		s.open(root + "#/campaigns")
		s.retype("Name", name)
		s.tap("Create")
		s.see("h1", name)
		s.open(root + "#/notes")
		s.seeValue("Notes", "")
	}
	start("Tuesday")
	s.retype("Notes", notes)
	s.tap("3d6")
	s.see("[role=status]", "3d6")
	s.inspect("notes")

	start("Friday")
	s.open(root + "#/campaigns")
	s.seeValue("Name", "")
	s.inspect("campaigns")
	s.tap("Tuesday")
	s.see("h1", "Tuesday")
	s.inspect("home")
	s.tap("Notes")
	s.seeValue("Notes", notes)
	s.reload()
	s.seeValue("Notes", notes)
}

func aRuleInsideTheApp(t *testing.T, s session) {
	s.create(browser.Serve(t, browser.Site(t)).URL, "psrc", "Cally")
	s.retype("Notes", "Half a thought")
	s.wait("window.neverReloaded = true")
	s.tap("Search")
	s.retype("Search", "drops")
	s.see("dialog ol", "Drops")
	s.tap("Drops")
	s.see(".reader article h1", "Drops")
	s.tap("Roll 2d")
	s.see(".reader tr[aria-current]", "%")
	s.inspect("rule")
	s.do("/back", object{})
	s.wait(`window.neverReloaded && !document.querySelector(".reader")`)
	s.seeValue("Notes", "Half a thought")
}

// shareAndImport sends a character to a phone with Chromium by link, and takes it back changed in a file.
func shareAndImport(t *testing.T, s session) {
	host := browser.Serve(t, browser.Site(t))
	s.create(host.URL, "psrc", "Zoë")
	s.tap("Share")
	link := s.value("Link")
	s.inspect("share")

	other := host.Open(link)
	other.Tap("Accept")
	other.Enter("HP", "2")
	other.Go("#/backup")
	_, backup := other.Download("Export")
	file := filepath.Join(t.TempDir(), "backup.json")
	require.NoError(t, os.WriteFile(file, backup, 0o644))
	s.open(host.URL + "#/backup")
	s.use("Import", "/value", object{"text": file})
	s.see("body", "HP")
	s.inspect("import")
	s.tap("Accept")
	s.see("[role=status]", "Zoë")
	s.open(host.URL + "#/")
	s.tap("Zoë")
	s.seeValue("HP", "2")

	other.Go("#/")
	other.Tap("Zoë")
	other.Enter("HP", "5")
	other.Tap("Share")
	s.open(other.Value("Link"))
	s.tap("Accept")
	s.seeValue("HP", "5")
}

const myTurn = `/Energy Blade\s+\d+%/.test(document.getElementById("controls")?.textContent)`

func throughARelay(t *testing.T) *browser.Host {
	return browser.ServeWithRelay(t, "http://"+browser.Start(t, "relay", "--addr", "127.0.0.1:0").Address)
}

// joinATable seats Ann at the table of a GM with Chromium.
func joinATable(s session, host *browser.Host) (gm *browser.Page) {
	gm = host.Open("#/table")
	gm.Tap("Start a table")
	s.create(host.URL, "psrc", "Ann")
	s.open(gm.Value("Invitation"))
	s.tap("Join")
	gm.See("1 of 1 phone linked")
	return gm
}

func playerAtALiveTable(t *testing.T, s session) {
	gm := joinATable(s, throughARelay(t))
	s.reload()
	gm.Go("#/fights")
	gm.Tap("New fight", "Add Old Mudback", "Start the fight")
	s.tap("Your turn")
	s.wait(myTurn)
	s.inspect("turn")
	s.tap("Energy Blade")
	s.see("[role=status]", "Ann's Energy Blade")
	gm.See("Old Mudback, on")
}

// startATable is joined by Ann, a player with Chromium.
func startATable(s session, host *browser.Host) (player *browser.Page) {
	player = host.Open("#/new/psrc")
	player.Type("Name", "Ann")
	player.Tap("Create")
	s.open(host.URL + "#/table")
	s.tap("Start a table")
	player.Go(s.value("Invitation"))
	player.Tap("Join")
	s.see("body", "1 of 1 phone linked")
	return player
}

func gmAtALiveTable(t *testing.T, s session) {
	host := throughARelay(t)
	player := startATable(s, host)
	s.inspect("table")
	s.open(host.URL + "#/fights")
	s.tap("New fight", "Add Old Mudback", "Start the fight")
	player.Tap("Your turn")
	player.Wait(myTurn)
	player.Tap("Energy Blade")
	s.see("body", "Old Mudback, on")
}

func anAuthorsSheet(t *testing.T, s session) {
	s.create(starterGame(t).URL, "lantern", "Wren")
	s.retype("Might", "13"+enter)
	s.seeValue("Hit points", "7")
	s.tap("Roll Might")
	s.see("[role=status]", "Might")
	s.inspect("sheet")
	s.tap("Take damage")
	s.retype("Amount", "3"+enter)
	s.seeValue("Hit points", "5")
	s.reload()
	s.seeValue("Hit points", "5")
}
