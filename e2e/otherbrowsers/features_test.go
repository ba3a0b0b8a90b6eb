//go:build otherbrowsers

package otherbrowsers

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func starterGame(t *testing.T) *browser.Host {
	content := filepath.Join(t.TempDir(), "game")
	require.NoError(t, exec.Command(browser.Command(t), "new", content).Run())
	return browser.Serve(t, browser.Build(t, content))
}

func pictureFile(t *testing.T) string {
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2400, 1200))))
	file := filepath.Join(t.TempDir(), "map.png")
	require.NoError(t, os.WriteFile(file, picture.Bytes(), 0o644))
	return file
}

const scaledPicture = `document.querySelector("main img")?.naturalWidth === 1600`

// showingACard has the GM make a card with a picture, show it to a player with Chromium, and ask for a roll.
func showingACard(t *testing.T, s session) {
	host := throughARelay(t)
	player := startATable(s, host)
	s.open(host.URL + "#/story")
	s.tap("New card")
	s.retype("Title", "Relay 7")
	s.retype("Text", "A mast, fused with a tree.")
	s.retype("Secret", "Varga is inside. [[Roll Technical 11]]")
	s.use("Picture", "/value", object{"text": pictureFile(t)})
	s.wait(`[...document.images].some((image) => image.naturalWidth === 1600)`)
	s.tap("Save")
	s.reload()
	s.wait(scaledPicture)
	s.tap("Show to players")
	s.inspect("card")
	player.Go("#/story")
	player.See("A mast, fused with a tree.")
	player.Wait(scaledPicture)
	player.NotSee("Varga")

	s.tap("Roll Technical 11", "Ask")
	player.Tap("Technical")
	s.see("body", "Technical: Ann")
}

// receivingACard has the player get a card with a picture from a GM with Chromium, and answer in the journal.
func receivingACard(t *testing.T, s session) {
	host := throughARelay(t)
	gm := joinATable(s, host)
	picture, err := os.ReadFile(pictureFile(t))
	require.NoError(t, err)
	gm.Go("#/story")
	gm.Tap("New card")
	gm.Type("Title", "Relay 7")
	gm.Type("Secret", "Varga is inside.")
	gm.Upload("Picture", "map.png", picture)
	gm.Wait(`[...document.images].some((image) => image.naturalWidth === 1600)`)
	gm.Tap("Save", "Show to players")

	s.open(host.URL + "#/story")
	s.wait(scaledPicture)
	s.reload()
	s.wait(scaledPicture + ` && !document.body.innerText.includes("Varga")`)
	s.inspect("handout")
	s.open(host.URL + "#/journal")
	s.retype("Entry", "The door hums.")
	s.tap("Add")
	gm.Go("#/journal")
	gm.See("The door hums.")
}

func pickingFromTheCompendium(t *testing.T, s session) {
	root := starterGame(t).URL
	s.create(root, "lantern", "Wren")
	s.tap("Dismiss", "Choose 1 more")
	s.tap("Wren can take")
	s.see("#panel", "Cold nail")
	s.retype("Search", "wick")
	s.wait(`!document.getElementById("panel").innerText.includes("Cold nail")`)
	s.tap("Wick knot")
	s.see("#panel", "your lamp burns through one more cavern")
	s.inspect("picker")
	s.tap("Add Wick knot")
	s.see("body", "all chosen")
	s.tap("Done")
	s.reload()
	s.tap("Charms")
	s.see("main", "Wick knot")

	s.open(root + "compendium/charms/?callings=guard")
	s.see("main", "3 of 4")
	s.retype("Filter rows", "nail")
	s.see("main", "1 of 4")
	s.see("tbody", "Cold nail")
	s.inspect("page")
}

func aMoveInAnAuthorsFight(t *testing.T, s session) {
	root := starterGame(t).URL
	s.create(root, "lantern", "Wren")
	s.open(root + "#/lantern/foes")
	s.tap("Add Slate crab", "Add Echo", "To the fight")
	s.see("main", "chance to win")
	s.tap("Edit Wren")
	s.retype("Initiative", "99"+enter)
	s.tap("Close", "Begin", "Dismiss", "Slate crab")
	s.see("#controls", "Critical 5%")
	s.inspect("turn")
	var weapon string // It was rolled for.
	require.NoError(t, s.eval(`document.querySelector("#controls").innerText.match(/(.+)\s+Critical/)[1].trim()`, &weapon))
	s.tap(weapon)
	s.see("[role=status]", "→ Slate crab")
	s.inspect("result")
	s.tap("End turn", "Play the monsters")
	s.wait(`/Round 2|Lost in/.test(document.body.innerText)`)
}

func examplesOnTheDiceTab(t *testing.T, s session) {
	s.open(browser.Serve(t, browser.Site(t)).URL + "#/dice")
	s.tap("Blades in the Dark")
	s.tap("Lower Number of dice")
	s.see("#panel", "Critical 3%") // With two dice, two sixes are 1 in 36.
	s.inspect("blades")
	s.tap("Roll")
	s.see("body", "Blades in the Dark:")
	s.inspect("rolled")
}

func aPolishBook(t *testing.T, s session) {
	host := browser.Serve(t, browser.Rulebook(t, map[string]string{
		"tableside.yaml": `
id: gra
language: pl
sheets:
  postać:
    fields:
      siła: {label: Siła, start: 3d6, roll: "(d20) <= @siła"}`,
		"index.md": "# Księga\n\nZasady.",
		"walka.md": "# Walka\n\nMiecz zadaje 2k6 obrażeń.",
	}))
	s.open(host.URL + "#/new/gra")
	s.wait(`"offline" in document.documentElement.dataset`)
	s.tap("Utwórz")
	s.retype("Siła", "13"+enter)
	s.see("main", "65%")
	s.inspect("sheet")

	s.open(host.URL + "search/?q=obrażenie")
	s.tap("Walka")
	s.tap("2k6")
	s.wait(`[...document.querySelectorAll("[role=status]")].some((status) => status.innerText.includes("2k6"))`)
	s.inspect("rule")

	s.open(host.URL + "#/settings")
	s.choose("Deutsch")
	s.see("h1", "Einstellungen")
	host.Stop()
	s.reload()
	s.see("h1", "Einstellungen")
}
