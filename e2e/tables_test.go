package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

var tableBook = map[string]string{
	"npc.md": "# People\n\n## Name\n\n| d2\\d2 | 1 | 2 |\n|-|-|-|\n| 1 | Ada | Bo |\n| 2 | Cy | Di |\n\n" +
		"## Purse (d2)\n\n1. 1d4 coins and [a gem](loot.md#gems)\n2. `dice: [[loot^junk]]`\n\n" +
		"## Rank\n\n| 1d4 + level | Title | Mood |\n|-|-|-|\n| 2-5 | Page | Shy |\n| 6-8 | Knight | Proud |\n",
	"loot.md": "# Loot\n\n## Gems\n\n| B: d2 | X: d4 | Gem |\n|-|-|-|\n| 1 | 1-2 | Opal |\n| | 3 | Glass |\n| 2 | 4 | Jet |\n\n" +
		"## Rest\n\n| Junk |\n|-|\n| Nail |\n| Cork |\n^junk\n",
}

// Real dice make each roll known.
func TestTablesChainUnderRealDiceAndAreLogged(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, browser.Rulebook(t, tableBook)).Open("#/dice",
		browser.Before(`navigator.clipboard.writeText = async (text) => { globalThis.copied = text }`))
	p.Tap("Real dice", "Rules")
	p.Within(".reader").Tap("People")
	tray := p.Within(".reader .tray")
	p.Tap("Roll all")
	tray.Tap("2", "1", "1", "3", "2")
	p.Enter("level", "")
	tray.See("The bonus needs a whole number")
	p.Audit("table-bonus")
	p.Enter("level", "9")
	tray.Tap("4", "Copy")
	tray.See("Copied")
	assert.Equal(t, "Name: Cy\nPurse (d2): 1d4 coins and a gem [1d4 = 3]\n  Gem: Jet\nTitle: Knight\nMood: Proud", browser.Eval[string](p, "copied"))
	assert.Equal(t, "Cy", p.Text(".hit"))
	p.Audit("table-roll-all")

	tray.Tap("Again: Purse", "2", "2")
	tray.See("Cork")
	tray.See("Knight")
	tray.NotSee("Jet")

	p.Go("rules/loot/")
	p.Tap("Roll X: d4")
	p.Audit("table-real-dice")
	p.Within(".tray").Tap("3")
	p.SeeIn("tr[aria-current]", "Glass")
	p.SeeIn("[role=status]", "Gem: Glass")
	p.Audit("table-two-dice")
	p.Go("#/log")
	p.See("Gem: Glass")
	p.See("Junk: Cork")
}

var chainBook = map[string]string{
	"npc.md": "# People\n\n## Kin\n\n| d2 | Kin |\n|-|-|\n| 1 | Elf (roll on Elf names) |\n| 2 | [Dwarf](#dwarf-names) |\n\n" +
		"## Elf names (d2)\n\n1. Lia\n2. Sef\n\n## Dwarf names\n\n| d2 | Name |\n|-|-|\n| 1 | Bor |\n| 2 | Dun |\n\n" +
		"## Pockets\n\n| d3 | Find |\n|-|-|\n| 1 | Lint |\n| 2 | A [charm](far.md#charms-d2) |\n| 3 | Roll twice on this table |\n",
	"far.md": "# Far\n\n## Charms (d2)\n\n1. Bell\n2. Roll on Colours\n\n## Colours (d2)\n\n1. Red\n2. Blue\n",
}

func TestRollAllLeavesSubTablesToTheirRowsAndEachPartRollsAgain(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, browser.Rulebook(t, chainBook)).Open("#/dice",
		browser.Before(`navigator.clipboard.writeText = async (text) => { globalThis.copied = text }`))
	p.Tap("Real dice", "Rules")
	p.Within(".reader").Tap("People")
	tray := p.Within(".reader .tray")
	p.Tap("Roll all")
	tray.Tap("1", "2", "3", "1", "2", "2", "1")
	tray.See("Red")
	p.Audit("table-chain")
	tray.Tap("Again: Colours", "2")
	tray.See("Blue")
	tray.Tap("Again: Elf names", "1")
	tray.See("Lia")
	tray.Tap("Copy")
	tray.See("Copied")
	assert.Equal(t, "Kin: Elf (roll on Elf names)\n  Elf names (d2): Lia\nFind: Roll twice on this table\n  Find: Lint\n  Find: A charm\n"+
		"    Charms (d2): Roll on Colours\n      Colours (d2): Blue", browser.Eval[string](p, "copied"))
}

func TestSubRowsListsAndSpansThatTakeAColumn(t *testing.T) {
	t.Parallel()
	p := browser.Serve(t, browser.Rulebook(t, map[string]string{"shore.md": "# Shore\n\n" +
		"| d6 | Find |\n|-|-|\n| **1-3** | **Tackle (roll 1d4)** |\n| 1-2 | Cork |\n| 3-4 | Sinker |\n| **4-6** | Weed |\n\nRoll 1d4:\n\n- 1-2: Fog\n- 3-4: Gale\n\n" +
		"| d2 | Foe | Mood |\n|-|-|-|\n| 1 | Eel | sly |\n| 2 | Crab | cross |\n^foes\n\n" +
		"`dice: [[shore^foes]]|Foe|text(Who)` `dice: [[shore^foes]]|xy|text(Any cell)`\n",
	})).Open("#/dice")
	p.Tap("Real dice")
	p.Go("rules/shore/")
	tray := p.Within(".tray")
	p.Tap("Roll d6")
	tray.Tap("2", "3")
	p.SeeIn("tr[aria-current]", "Sinker")
	p.Audit("table-sub-rows")
	tray.Tap("Again: 1d4", "1")
	p.SeeIn("tr[aria-current]", "Cork")
	p.Tap("Roll 1d4")
	tray.Tap("4")
	tray.See("Gale")
	tray.NotSee("3-4:")
	p.Tap("Who")
	tray.Tap("2")
	tray.See("Crab")
	tray.NotSee("cross")
	p.Tap("Any cell")
	tray.Tap("1", "2")
	tray.See("sly")
	tray.NotSee("Eel")
}

func TestAGMsOwnTableRollsOnItselfAndEachPartRollsAgain(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/dice")
	p.Tap("Real dice")
	p.Go("#/psrc/tables")
	p.Type("Name", "Woods")
	p.Type("Paste a list or a table", "1 Wolf\n2 Bear\n3 Roll twice on this table")
	p.Tap("Add the table", "Roll d3")
	p.Tap("3")
	p.Tap("1")
	p.Tap("2")
	p.SeeIn("[role=status]", "Bear")
	p.Audit("own-table-chain")
}
