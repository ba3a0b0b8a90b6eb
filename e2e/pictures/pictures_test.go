//go:build pictures

// Package pictures retakes the manual's pictures from the real app, for "./build.sh pictures".
package pictures

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }

// steadyDice replaces the browser's randomness, so that a retake shows much the same rolls.
const steadyDice = `{
	let state = %d;
	crypto.getRandomValues = (bytes) => {
		bytes.forEach((_, i) => (bytes[i] = (state = (state * 48271) %% 2147483647) >> 8));
		return bytes;
	};
}`

// phone opens the app, and waits for the notice about offline use to go. Phones that meet need different seeds.
func phone(host *browser.Host, seed int, dark bool) *browser.Page {
	p := host.Open("#/", browser.Before(fmt.Sprintf(steadyDice, seed)))
	p.Resize(360, 800)
	p.SetDark(dark)
	p.WaitOffline()
	p.NotSee("works offline")
	return p
}

func create(p *browser.Page, game, name string, choices ...string) {
	p.Go("#/new/" + game)
	p.Type("Name", name)
	p.Tap(append(choices, "Create")...)
	p.SeeIn("h1", name)
}

func waitForTheForecast(p *browser.Page) {
	p.See("chance to win")
	p.NotSee("updating")
	p.Run(`document.querySelector(".forecast").scrollIntoView({ block: "end" })`)
}

func starterGame(t *testing.T) *browser.Host {
	content := filepath.Join(t.TempDir(), "game")
	require.NoError(t, exec.Command(browser.Command(t), "new", content).Run())
	return browser.Serve(t, browser.Build(t, content))
}

func TestReadme(t *testing.T) {
	s := newStrip(t, "screens")
	p := phone(browser.Serve(t, browser.Site(t)), 1, true)
	p.Tap("Try a sample adventure")
	p.SeeIn("h1", "Start here")
	p.Go("#/story")
	p.Tap("Fill a segment of Daylight", "Fill a segment of Daylight", "Fill a segment of Daylight", "Show The valley", "Dismiss", "Relay 7")
	s.add(p)
	p.Go("#/fights")
	p.Tap("The top of the mast", "Start the fight", "Energy")
	waitForTheForecast(p)
	s.add(p)

	p = phone(browser.Serve(t, browser.Site(t)), 2, false)
	p.Go("#/dice")
	p.Enter("Dice", "4d6kh3 vs 15")
	s.add(p)

	p = phone(starterGame(t), 3, false)
	create(p, "lantern", "Wren")
	p.Tap("Dismiss")
	s.add(p)
	s.save()
}

func TestPlayersGuide(t *testing.T) {
	s := newStrip(t, "players")
	p := phone(browser.Serve(t, browser.Site(t)), 4, false)
	create(p, "psrc", "Cally")
	p.Tap("Dismiss", "ATP")
	s.add(p)

	create(p, "techarcana", "Oru", "Raise Agility", "Raise Agility", "Raise Manipulation", "Raise Manipulation")
	p.Tap("Agility", "Manipulation")
	s.add(p)

	p.Go("#/dice")
	p.Tap("Real dice")
	p.Enter("Dice", "3d6+2 vs 15")
	p.Within("#panel").Tap("5")
	s.add(p)

	p.Go("#/")
	p.Tap("Search the rules")
	p.Type("Search", "lockon")
	p.SeeIn("dialog ol", "Lock-on")
	s.add(p)
	s.save()
}

func TestGMsGuide(t *testing.T) {
	s := newStrip(t, "gms")
	p := phone(browser.Serve(t, browser.Site(t)), 5, true)
	p.Tap("Try a sample adventure")
	p.SeeIn("h1", "Start here")
	p.Go("#/")
	s.add(p)
	p.Go("#/psrc/mission")
	s.add(p)
	p.Go("#/fights")
	p.Tap("Hounds at the ford", "Start the fight", "Edit Moss Hound")
	waitForTheForecast(p)
	s.add(p)

	create(p, "techarcana", "Oru")
	p.Go("#/fights")
	p.Tap("New fight in TechArcana", "Add foes")
	p.Type("Foe's name", "Raider")
	p.Tap("Add to the fight", "Start the fight")
	s.add(p)
	s.save()
}

func TestAuthorsGuide(t *testing.T) {
	s := newStrip(t, "own-game")
	p := phone(starterGame(t), 6, false)
	create(p, "lantern", "Wren")
	p.Tap("Dismiss", "Choose 1 more", "Wren can take")
	s.add(p)

	p.Tap("Add Wick knot", "Done")
	p.Go("#/lantern/foes")
	p.Tap("Add Wick moth", "Add Wick moth", "To the fight", "Edit Wren")
	p.Enter("Initiative", "30")
	p.Tap("Close", "Begin")
	// The attack is named after a weapon that was rolled for.
	p.Tap(browser.Eval[string](p, `document.querySelector("#controls").innerText.match(/(.+)\s+Critical/)[1]`))
	waitForTheForecast(p)
	s.add(p)

	p.Go("compendium/charms/")
	p.Wait(`document.querySelector(".table-filter")`)
	s.add(p)
	p.Go("rules/tables/")
	p.Tap("Roll")
	p.Wait(`document.querySelector("tr[aria-current]")`)
	s.add(p)
	s.save()
}
