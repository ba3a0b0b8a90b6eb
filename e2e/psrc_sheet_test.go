package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestPSRCSheet(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/new/psrc")
	p.Tap("Brought from paper?")
	p.Audit("psrc-create")
	addCharacter(p, "Cally")
	addCharacter(p, longName, "Focus", "Newman", "Female")

	p.Enter("HP", "7")
	p.Tap("Lower HP", "Lower HP")
	p.SeeValue("HP", "5")
	p.Tap("Undo")
	p.Tap("MAG")
	p.Enter("MIND", "4")
	p.Audit("psrc-mag")
	p.Tap("Techniques", "All the rest")
	p.Audit("psrc-techniques")
	p.Tap("Play")
	p.Type("Notes", strings.Repeat("A long line of notes. ", 12))
	p.Reload()
	p.SeeValue("HP", "6")
	p.See("FOnewearl · level 4")

	p.Tap("Mental MST 4 91%")
	p.SeeIn("[role=status]", "Mental task")
	p.Tap("Dismiss", "Add a potion", "Monofene", "Moon Atomizer")
	p.Audit("psrc-add-potion")
	p.Tap("Close", "Timed effects and healing", "HOT", "Zalure", "Use Monofene")
	p.Audit("psrc-potion")
	p.Tap("Close", "Gear", "More for Fire Wand")
	p.Audit("psrc-gear")
	p.Tap("Close", "Gain, spend or give")
	p.Type("Amount", "1,000")
	p.Audit("psrc-meseta")
	assert.Equal(t, 1, sheetsOfPaper(p))
	p.Tap("Gain")
	p.SeeIn("[role=status]", "+1,000 meseta")

	p.Enter("HP", "0")
	p.Tap("Play", "EVP 11")
	p.Audit("psrc-down")
	p.Tap("Rule")
	p.SeeIn(".reader", "EVP")
}

func TestPSRCShop(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	addCharacter(p, longName)
	addCharacter(p, "Ione", "Focus")
	p.Tap("Gear")
	p.Enter("Meseta", "9000")
	p.Tap("Shop", "Ice", "Buy Ice Wand")
	p.Audit("psrc-shop-weapons")
	p.Tap("Equip and sell", "Armour", "Barrier")
	p.Type("EFR (fire)", "3")
	p.See("Buy to order 3,000")
	p.Audit("psrc-shop-armour")
	p.Tap("Buy to order", "Techniques")
	p.Audit("psrc-shop-techniques")
	p.Tap("Sell")
	p.Audit("psrc-shop-sell")
	p.Tap("Back")
	p.SeeValue("Meseta", "5100")
	p.Tap("Add without paying", "Techniques")
	p.Audit("psrc-add")
}

func TestPSRCMission(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/")
	addCharacter(p, longName)
	addCharacter(p, "Mira", "Ranger")
	p.Go("#/psrc/mission")
	p.Tap("Accept a mission", "Teleport down", "Drops", "Roll drops", "Feed their MAG")
	p.Audit("psrc-drops")
	p.Tap("Hand it over", "Mira gets", "Mission", "Teleport home", "Who is in the party", "Correct or give up")
	p.Audit("psrc-mission")
	p.Tap("Collect the pay 750 each")
	p.SeeIn("[role=status]", "pays 1,500 meseta")

	p.Tap("Accept a mission", "Teleport down", "Night falls")
	p.Audit("psrc-nightfall")
	p.Tap("The party is lost")
	p.Audit("psrc-dead")
	p.Tap("Respawn Mira", "Android")
	p.Audit("psrc-respawn")
	p.Enter("Name", "Unit Nine")
	p.Tap("Bond with the MAG")
	p.See("RAcast · level 0")
}

func TestPSRCTableAidFitsOneSheet(t *testing.T) {
	t.Parallel()
	assert.Equal(t, 1, sheetsOfPaper(browser.Open(t, "rules/psrc/table-aid/")))
}

func TestPSRCStarterAdventureAlone(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/sample")
	p.Audit("starter-first")
	p.Tap("The valley")
	p.Audit("starter-map")
	p.Tap("The ford", "Hounds at the ford", "Start the fight", "End turn", "End turn", "End turn")
	p.Audit("starter-monsters")
	p.Tap("Play the monsters")
	p.See("Round 2")
	p.Audit("starter-played")
	p.Tap("Party", "Story")
	p.See("0 of 8 filled")
	p.Audit("starter-story")
}
