package e2e

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// musterParty makes four characters of level 6, and opens a new fight for them.
func musterParty(t testing.TB) *browser.Page {
	t.Helper()
	p := browser.Open(t, "#/")
	for _, member := range [][]string{{"Ione", "Focus"}, {"Cally", "Hunter"}, {"Rook", "Ranger"}, {longName, "Hunter"}} {
		p.Go("#/new/psrc")
		p.Type("Name", member[0])
		p.Tap(member[1], "Newman")
		if !slices.Contains(p.Names(), "POW") {
			p.Tap("Brought from paper")
		}
		for _, attribute := range []string{"POW", "DEF", "MIND", "DEX"} {
			p.Type(attribute, "6")
		}
		p.Tap("Create")
		if member[1] == "Focus" {
			p.Tap("Gear", "Add without paying", "Techniques", "Foie", "Gifoie", "Barta", "Gizonde", "Resta")
		}
	}
	p.Go("#/fights")
	p.Tap("New fight in Ragol's Curse")
	return p
}

func TestPSRCFight(t *testing.T) {
	t.Parallel()
	p := musterParty(t)
	p.Tap("Minion", "Grunt")
	p.See("that someone falls · about")
	p.Audit("psrc-roster")
	p.Tap("Start the fight", "Options", "Real dice", "Grunt 4", "Zonde")
	p.Within("#panel").Tap("3", "3", "2", "5")
	p.SeeIn("[role=status]", "5 damage to Grunt 4")
	p.See("that someone falls · about")
	p.Audit("psrc-fight")

	p.Run("scrollTo(0, 0)")
	assert.True(t, browser.Eval[bool](p, `[...document.querySelectorAll("#controls button")].every((button) => {
		const { top, bottom } = button.getBoundingClientRect();
		return top > innerHeight / 2 && bottom <= innerHeight;
	})`), "the actions stay under the thumb at 4 against 12")

	p.Tap("Rules")
	p.Back()
	p.Reload()
	p.See("Cally, on Grunt 4")
	p.Tap(longName, "Attack this ally")
	p.Audit("psrc-fight-other-actions")
	p.Tap("Close", "Edit Ione", "Zalure")
	p.SeeValue("TP", "15")
	p.Audit("psrc-fight-overrides")
}

func TestPSRCMonsterEditor(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/psrc/monsters")
	p.Audit("psrc-monsters")
	p.Tap("Copy Rime Stalker")
	p.Type("Name", longName)
	p.Enter("Max HP", "0")
	p.See("Max HP must be from 1 to 9,999")
	p.Audit("psrc-monster")
	p.Enter("Max HP", "7")
	p.Tap("Back")
	p.See(longName + " HP 7")
}

func TestPSRCLoneSheetCasts(t *testing.T) {
	t.Parallel()
	p := musterParty(t)
	p.Go("#/")
	p.Tap("Ione", "Play")
	p.Type("Target's EVP", "3")
	p.Tap("Target's resistances", "Gizonde")
	p.Audit("psrc-attack")
	p.Tap("2 targets")
	p.SeeIn("[role=status]", "damage to target 2")
	p.SeeValue("TP", "13")
}

func TestAWrappedPanelTitleClearsTheBorder(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/new/psrc")
	p.Type("Name", "Cally")
	p.Tap("Create")
	p.Go("#/fights")
	p.Tap("New fight in Ragol's Curse", "Add Hollow Surveyor", "Start the fight", "Options", "Real dice", "Energy Blade")
	p.SeeIn("#panel h2", "attack on Hollow Surveyor")
	assert.Greater(t, browser.Eval[float64](p, `(() => {
		const words = new Range();
		words.selectNodeContents(document.querySelector("#panel h2"));
		return words.getBoundingClientRect().top - document.querySelector("#panel").getBoundingClientRect().top;
	})()`), 6.0)
}

func TestSixAttacksOnThreeTargetsKeepTheirWordsAndNameWhoIsHit(t *testing.T) {
	t.Parallel()
	p := musterParty(t)
	fight := browser.Eval[string](p, "location.hash")
	p.Go("#/")
	p.Tap("Ione", "Gear", "Add without paying", "Techniques", "Razonde")
	p.Go(fight)
	p.Tap("Add Hollow Surveyor", "Add Thicket Hound", "Add Rime Stalker", "Start the fight", "Thicket Hound", "Rime Stalker")
	p.See("Ione, on Hollow Surveyor + Thicket Hound + Rime Stalker")
	p.See("on Thicket Hound + Rime Stalker")
	p.Audit("psrc-fight-six-attacks")
	assert.GreaterOrEqual(t, browser.Eval[int](p, `document.querySelectorAll(".orders button").length`), 6)
	assert.Empty(t, browser.Eval[[]string](p, `[...document.querySelectorAll(".orders button, .orders small, .turn")].flatMap((box) => {
		const faults = box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1 ? ["clipped: " + box.textContent] : [];
		for (const word of box.firstChild.data.matchAll(/\S+/g)) {
			const range = new Range();
			range.setStart(box.firstChild, word.index);
			range.setEnd(box.firstChild, word.index + word[0].length);
			if (range.getClientRects().length > 1) faults.push("broken: " + word[0]);
		}
		return faults;
	})`))
}
