package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestAnYsgarthRecordIsFilledInAndPlayed(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/new/ysgarth")
	p.Enter("Name", "Eluned")
	p.Enter("Maximum HP", "30")
	p.Type("Activity Points a round", "50")
	p.Audit("ysgarth-new")
	p.Tap("Create")

	p.Tap("Add characteristic")
	for _, name := range []string{"STR", "DEX", "AGI", "CON", "TAL"} {
		p.Wait(`document.activeElement.labels?.[0].textContent === "Characteristic"`)
		p.Press(name + "\t13\r")
		p.SeeIn("[role=status]", "Added "+name)
	}
	assert.Zero(t, browser.Eval[int](p, "scrollY"), "working in the dock leaves the page where it is")
	p.Audit("ysgarth-add")
	p.Tap("Close", "Add skill")
	p.Press("Parry\t6\t70\t20\r")
	p.Press("Two-handed broadsword attack\t5\t64\t25\r")
	p.Tap("Close", "Add item")
	p.Press("Mail shirt\t85.05\r")
	p.See("85.05 new")
	p.Tap("Close", "Spend on Parry", "d100 for Parry")
	p.SeeIn("[role=status]", "rating 70")
	p.Audit("ysgarth-sheet")

	p.Tap("AGI 13")
	p.Audit("ysgarth-resist")
	p.Tap("×2")
	p.SeeIn("[role=status]", "rating 26")
	p.Reload()
	p.SeeValue("AP", "0")
	p.Tap("Next round")
	p.SeeValue("AP", "50")

	p.Tap("Dismiss", "Outnumbered")
	p.Choose("Defend with", "Parry")
	p.Choose("Attack with", "Two-handed")
	p.Tap("2")
	p.Enter("Share for foe 2 (%)", "75")
	p.See("Defense 52.5")
	p.Audit("ysgarth-outnumbered")
	p.Tap("Experience")
	p.Type("Add to Mental", "3")
	p.See("Not allowed")
	p.Type("Add to Social", "2")
	p.Type("Add to Physical", "2")
	p.Tap("Spend experience")
	p.SeeValue("Mental total", "3")
	p.Type("Amount", "34")
	p.Tap("Lose 34 HP", "Set HP and AP")
	p.SeeValue("HP now", "-4")
	p.Audit("ysgarth-experience")
	assert.Equal(t, 1, sheetsOfPaper(p))
}

func TestCalculatorsAnswerAsOneTypesInTheApp(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/calc/ysgarth")
	p.Audit("calc-list")
	p.Tap("Shield cover")
	p.Type("Body areas 2", "5")
	p.Press("\t25")
	p.SeeIn(".calculator-result", "Cover left −20")
	p.Type("Shield rating", "1x")
	p.See("Shield rating must be a whole number")
	p.SeeValue("Body areas 3", "25")
	p.Audit("calc-shield")

	p.Go("#/calc/psrc/attack")
	p.Tap("Prepared")
	p.Wait(`document.querySelector("[role=switch][aria-checked=true]")`)
	p.Enter("LCK", "4")
	p.SeeIn("[role=status]", "Attack roll")
	p.Audit("calc-attack")

	p.Go("#/calc/psrc/learn")
	p.Choose("Technique", "Gifoie")
	p.SeeIn(".calculator-result", "Learn first Foie")
}

func TestTheSmallerGamesTableAidsPrintOnOneSheet(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"techarcana", "ysgarth"} {
		assert.Equal(t, 1, sheetsOfPaper(browser.Open(t, "rules/"+game+"/table-aid/")), game)
	}
}
