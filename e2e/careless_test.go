package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestASecondTapNeverWorksWhatReplacedTheFirst(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Go("#/psrc/mission")
	p.DoubleTap("Accept a mission")
	p.DoubleTap("Teleport down")
	p.See("On Ragol · trip 1")
	p.Tap("New fight")
	p.DoubleTap("Minion")
	p.See("1 against 2")
	p.DoubleTap("Add Burr Tick")
	p.See("1 against 4")
	p.DoubleTap("Start the fight")
	p.See("Cally, on")
	p.DoubleTap("End turn")
	p.See("Minion, on Cally")

	p.Go("#/psrc/shop")
	p.Tap("Sell")
	p.DoubleTap("Sell Energy Blade")
	assert.Contains(t, p.Names(), "Sell Frame +100")

	p.Go("#/dice?roll=2d6")
	p.Tap("Save as a favourite")
	p.DoubleTap("Save")
	p.See("Saved")
	p.SeeValue("Dice", "2d6")
	p.DoubleTap("Roll")
	p.Go("#/log")
	assert.Equal(t, 3, strings.Count(p.Text("main"), "2d6:"))
}

func TestASlowSecondTapSparesTheRowThatMovedUp(t *testing.T) {
	t.Parallel()
	for _, apart := range []time.Duration{330 * time.Millisecond, 800 * time.Millisecond} {
		p := withCharacters(t, "Cally")
		p.TapRepeatedly("Lower HP", 4, apart/4)
		p.TapRepeatedly("Lower HP", 2, apart)
		p.SeeValue("HP", "5")
		p.Tap("Gear", "Shop", "Sell")
		p.TapRepeatedly("Sell Energy Blade", 2, apart)
		assert.Contains(t, p.Names(), "Sell Frame +100")
		p.Tap("Sell Frame")
		p.NotSee("ARM 1")
	}
}

func TestAHalfBuiltCharacterOutlastsTheTab(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/new/psrc")
	p.Tap("Focus")
	p.Type("Name", "Echo")
	later := p.Tab("#/new/psrc")
	p.Close()
	later.SeeValue("Name", "Echo")
	later.See("This FOmar has")
}

func TestAHalfFilledFormAndTheScrollOutlastAReload(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/new/psrc")
	p.Tap("Focus", "Android")
	p.Enter("Name", "Echo")
	p.Reload()
	p.SeeValue("Name", "Echo")
	p.Tap("Create")
	p.See("FOcast")
	p.Run("scrollTo(0, 200)")
	p.Reload()
	p.Wait("scrollY === 200")
}

func TestANameThatIsBackspacedAwayIsNotSaved(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	p.Type("Name", "Cally")
	p.Press(strings.Repeat(kb.Backspace, 5))
	p.Tap("Party")
	assert.Contains(t, p.Names(), "Cally")
}

func TestBackClosesAPanelAndFocusReturnsToItsOpener(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Cally")
	sheet := browser.Eval[string](p, "location.href")
	p.Tap("Add a potion")
	p.Wait("history.state?.panel")
	p.Run("history.back()")
	p.Wait(`!document.querySelector("#panel") && document.activeElement.textContent === "Add a potion"`)
	assert.Equal(t, sheet, browser.Eval[string](p, "location.href"))

	p.Tap("Add a potion", "Close")
	p.Back()
	p.SeeIn("h1", "Ragol's Curse")
}

func TestTheAppComesBackFromTheCacheUpToDate(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/", browser.Before(`addEventListener("pageshow", (event) => { window.cached = event.persisted; })`))
	addCharacter(p, "Cally")
	// A worker that takes over puts pages out of that cache.
	p.WaitOffline()
	other := p.Tab(browser.Eval[string](p, "location.href"))
	p.Visit("rules/")
	other.Enter("HP", "4")
	p.Back()
	p.SeeValue("HP", "4")
	assert.True(t, browser.Eval[bool](p, "cached"), browser.Eval[string](p, `JSON.stringify(performance.getEntriesByType("navigation")[0].notRestoredReasons)`))
}

func TestACancelledShareIsNoBackup(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/backup", browser.Before(`window.shares = 0; navigator.canShare = () => true;
		navigator.share = async () => { if (++shares === 1) throw new DOMException("", "AbortError"); }`))
	p.Tap("Send to an app")
	p.Wait("shares === 1")
	p.Reload()
	p.See("No backup has been made yet")
	p.Tap("Send to an app", "Send to an app")
	p.See("Last backup: just now")
}

func TestARefusedWakeLockIsAskedForAgain(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/settings", browser.Before(`window.asked = 0;
		navigator.wakeLock.request = async () => { if (++asked === 1) throw new Error("no tap"); return { release() {} }; }`))
	p.Tap("Keep the screen awake", "Dark")
	p.Wait("asked === 2")
}

func TestAKilledBrowserLosesNoCharacter(t *testing.T) {
	t.Parallel()
	host, profile := browser.Serve(t, browser.Site(t)), t.TempDir()
	p, kill := host.OpenOnDisk(profile, "#/")
	names := []string{"Ana", "Bo", "Cy"}
	for _, name := range names {
		addCharacter(p, name)
	}
	p.Enter("HP", "4")
	p.Wait(`(async () => {
		const answer = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
		const database = await answer(indexedDB.open((await indexedDB.databases())[0].name));
		const writes = await answer(database.transaction("writes").objectStore("writes").getAll());
		database.close();
		return writes.some(({ text }) => text.includes('"hp":4'));
	})()`)
	kill()

	p, _ = host.OpenOnDisk(profile, "#/")
	assert.Subset(t, p.Names(), names)
	p.Tap("Cy")
	p.SeeValue("HP", "4")
}

func TestASmallPhoneKeepsTheTargetsInSight(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	p.Resize(360, 640)
	p.Audit("first-visit")
	p.Tap("Try a sample", "Hounds at the ford", "Start the fight", "Energy")
	p.SeeIn("[role=status]", "Moss Hound")
	p.Wait(`[...document.querySelectorAll(".fighter.foe")].every((card) => {
		const box = card.getBoundingClientRect();
		return card.contains(document.elementFromPoint(box.x + 20, box.bottom - 4));
	})`)
	p.Audit("small-fight")
	for _, name := range []string{"Moss Hound", "Moss Hound 2", "Moss Hound 3"} {
		p.Tap("Edit " + name)
		p.Enter("HP", "0")
	}
	p.See("Won in 1 round")
	p.Audit("finished-fight")
	p.Tap("Drops", "Roll drops")
	for name, address := range map[string]string{
		"home": "#/", "campaigns": "#/campaigns", "journal": "#/journal", "notes": "#/notes", "more": "#/more/psrc", "mission": "#/psrc/mission",
	} {
		p.Go(address)
		p.Audit(name)
	}
}

func TestQuickTapsInTwoTabsAllCount(t *testing.T) {
	t.Parallel()
	first := withCharacters(t, "Cally")
	first.Tap("MAG")
	first.Enter("POW", "60")
	first.Enter("HP", "1")
	second := first.Tab(browser.Eval[string](first, "location.href"))
	second.SeeValue("HP", "1")
	for _, tab := range []*browser.Page{first, second} {
		tab.Run(`void (async () => { for (let i = 0; i < 20; i++) {
			document.querySelector('[aria-label="Raise HP"]').click();
			await new Promise((resolve) => setTimeout(resolve, 30));
		} })()`)
	}
	first.SeeValue("HP", "41")
	second.SeeValue("HP", "41")
}
