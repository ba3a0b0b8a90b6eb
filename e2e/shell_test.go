package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestTheSharedScreensAreAccessible(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally", strings.Repeat("W", 80))
	for name, address := range map[string]string{
		"party": "#/", "fights": "#/fights", "house-rules": "#/house-rules/psrc", "settings": "#/settings",
		"backup": "#/backup", "paste": "#/receive", "roll-log": "#/log", "missing": "#/nowhere",
	} {
		p.Go(address)
		p.Audit(name)
	}
}

func TestFastTapsAllCount(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Enter("HP", "1")
	p.Run(`for (let i = 0; i < 7; i++) document.querySelector('[aria-label="Raise HP"]').click()`)
	p.SeeValue("HP", "8")
	assert.Equal(t, "manipulation", browser.Eval[string](p, `getComputedStyle(document.querySelector('[aria-label="Raise HP"]')).touchAction`))
}

func TestTypingKeepsItsPlaceAndIsOneStepOfUndo(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Type("Notes", "")
	p.Press("one two")
	p.SeeValue("Notes", "one two")
	p.Tap("Undo")
	p.SeeValue("Notes", "")
	p.Tap("Redo")
	p.SeeValue("Notes", "one two")
}

func TestTheKeyboardLeavesTheFieldInSight(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Type("Notes", "Low on the page")
	p.Resize(360, 340)
	p.Wait(`((box) => [box.top + 4, box.bottom - 4].every((y) => document.elementFromPoint(180, y) === document.activeElement))(
		document.activeElement.getBoundingClientRect())`)
}

func TestTheChosenThemeReachesTheReference(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/settings")
	p.Tap("Dark")
	p.Go("rules/")
	assert.Equal(t, "rgb(12, 20, 38)", browser.Eval[string](p, `getComputedStyle(document.body).backgroundColor`))
}

func TestTheScreenIsKeptAwakeOnRequest(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/settings", browser.Before(`window.locks = 0;
		navigator.wakeLock.request = async () => { locks++; return { release: () => locks-- }; }`))
	p.Tap("Keep the screen awake")
	p.Wait("locks === 1")
	p.Tap("Keep the screen awake")
	p.Wait("locks === 0")
}

func TestLoadingShowsProgressAndFailureAMessage(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, browser.Site(t))
	release := make(chan struct{})
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, ".wasm") {
			return false
		}
		select {
		case <-release:
		case <-r.Context().Done():
		}
		_, _ = w.Write([]byte("not a program"))
		return true
	})
	p := host.Open("about:blank")
	p.Visit("#/")
	p.See("Loading the app")
	p.Wait(`document.querySelector("progress")`)
	close(release)
	p.SeeIn("[role=alert]", "could not start")
	p.Tap("Rules")
	p.SeeIn(".reader", "Ysgarth")
}

func TestUndoOutlastsALookAtTheRules(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Enter("HP", "4")
	p.Go("rules/")
	openCharacter(p, "Cally")
	p.Tap("Undo")
	p.SeeValue("HP", "11")
}
