package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func openCharacter(p *browser.Page, name string) {
	p.Go("#/")
	p.Tap(name)
	p.SeeIn("h1", name)
}

// tamper rewrites the stored text that holds a name, by a script's expression in "text", and returns the result.
func tamper(p *browser.Page, name, expression string) string {
	return browser.Eval[string](p, `{
		const [key, text] = Object.entries(localStorage).find(([key, text]) => key.includes("/:psrc") && text.includes("`+name+`"));
		localStorage.setItem(key, `+expression+`);
		localStorage.getItem(key);
	}`)
}

func storedTexts(p *browser.Page) []string {
	return browser.Eval[[]string](p, `Object.values(localStorage)`)
}

func TestAnEditOutlivesItsTab(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	other := p.Tab("rules/")
	p.Enter("HP", "4")
	p.Type("Notes", "Owes Ione a drink")
	p.Close()

	openCharacter(other, "Cally")
	other.SeeValue("HP", "4")
	other.SeeValue("Notes", "Owes Ione a drink")
}

func TestANumberStillBeingTypedOutlivesAReload(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Type("HP", "6")
	p.Reload()
	p.SeeValue("HP", "6")
}

func TestTwoTabsShowEachOthersChanges(t *testing.T) {
	t.Parallel()
	first := withCharacters(t, "Cally")
	second := first.Tab("#/")
	second.Tap("Cally")
	second.Enter("HP", "7")
	first.SeeValue("HP", "7")
	first.Enter("HP", "3")
	second.SeeValue("HP", "3")

	second.Tap("Undo")
	first.SeeValue("HP", "7") // The other tab's −4 stands.
}

func TestAStaleTabKeepsNewerWork(t *testing.T) {
	t.Parallel()
	first := withCharacters(t, "Cally")
	deaf := browser.Before(`for (const type of ["storage", "visibilitychange"]) {
		addEventListener(type, (event) => event.stopImmediatePropagation(), true);
	}`)
	stale := first.Tab("#/", deaf)
	stale.Tap("Cally")
	first.Enter("HP", "3")
	stale.Type("Notes", "From the stale tab")

	first.Reload()
	first.SeeValue("HP", "3")
	first.SeeValue("Notes", "From the stale tab")
}

func TestARecordCutInHalfIsReportedKeptAndExported(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally", "Ione")
	half := tamper(p, "Cally", "text.slice(0, text.length / 2)")
	p.Go("#/")
	p.Reload()
	p.SeeIn("[role=alert]", "damaged")
	p.Tap("Ione")
	p.Enter("HP", "2")

	p.Go("#/backup")
	p.Audit("backup-damaged")
	_, text := p.Download("Download the text")
	assert.Equal(t, half, string(text))
	_, backup := p.Download("Export")
	assert.Contains(t, string(backup), strings.ReplaceAll(half, `"`, `\"`))
	assert.Contains(t, storedTexts(p), half)
}

func TestANewerRecordIsLeftAlone(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	newer := tamper(p, "Cally", `text.replace('"version":3', '"version":99')`)
	p.Reload()
	p.See("newer version")
	addCharacter(p, "Ione")
	p.Go("#/")
	p.SeeIn("[role=alert]", "newer version")
	assert.Contains(t, storedTexts(p), newer)
}

func TestFullStorageSaysNotSavedAndExportsTheWork(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Run(`localStorage.removeItem(Object.keys(localStorage).find((key) => key.endsWith(":log")));
		for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
			try { localStorage.setItem("filler", filler + "x".repeat(size)); filler += "x".repeat(size); } catch {}
		}`)
	saved := storedTexts(p)
	p.Type("Notes", "Work that does not fit")
	p.SeeIn("[role=alert]", "not saved")
	p.Go("#/")
	p.SeeIn("[role=alert]", "storage is full")
	p.Audit("not-saved")
	_, backup := p.Download("Export")
	assert.Contains(t, string(backup), "Work that does not fit")
	require.ElementsMatch(t, saved, storedTexts(p))

	p.Run(`localStorage.removeItem("filler")`)
	p.Tap("Cally", "Lower HP")
	p.NotSee("not saved")
	p.Reload()
	p.SeeValue("Notes", "Work that does not fit")
}

func TestBlockedStorageStillPlaysAndExports(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/", browser.Before(`Object.defineProperty(window, "localStorage", {
		get() { throw new DOMException("denied", "SecurityError"); },
	})`))
	addCharacter(p, "Cally")
	p.SeeIn("[role=alert]", "not saved")
	_, backup := p.Download("Export")
	assert.Contains(t, string(backup), "Cally")
}

func TestTheBinRestoresAfterAReload(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, awkwardName)
	p.Enter("HP", "5")
	p.Tap("Delete")
	p.Reload()
	p.NotSee("Lucky")
	p.Tap("More", "Bin")
	p.Audit("bin")
	p.Tap("Restore")
	openCharacter(p, awkwardName)
	p.SeeValue("HP", "5")
}

func TestTheAppAsksToPersistAndDatesTheLastBackup(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/backup", browser.Before(`navigator.storage.persist = async () => { window.asked = true; };
		navigator.storage.persisted = async () => window.asked;`))
	p.See("No backup has been made yet. The browser may clear")
	p.See("Add to Home Screen")
	addCharacter(p, "Cally")
	p.Go("#/backup")
	p.See("agreed to keep")
	p.Download("Export")
	p.See("Last backup: just now")
}

func TestTwoSitesOnOneOriginKeepTheirOwnRecords(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Host.Publish(browser.Root+"other/", browser.Site(t))
	p.Visit("other/#/")
	p.See("Pick your game")
	p.NotSee("Cally")
	p.Go("#/")
	p.See("Cally")
}

func TestTheAlertLastsWhileEveryWriteThrows(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/", browser.Before(`Storage.prototype.setItem = () => { throw new Error("no"); }`))
	addCharacter(p, "Cally")
	for _, address := range []string{"#/dice", "#/backup", "#/"} {
		p.Go(address)
		p.SeeIn("[role=alert]", "not saved")
	}
	p.Download("Export")
	p.SeeIn("[role=alert]", "not saved")
}

func TestAnOpenTabCanSaveWhatWasCleared(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, awkwardName)
	other := p.Tab("rules/")
	other.Run(`localStorage.clear()`)
	other.Close()
	p.SeeIn("[role=alert]", awkwardName)
	p.Audit("cleared")
	p.Tap("Save again")
	p.NotSee("not saved")
	p.Reload()
	p.SeeIn("h1", awkwardName)
}
