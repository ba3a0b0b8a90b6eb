package psrc_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// kill sets a fighter's HP to 0 from the fight.
func kill(p *apptest.Phone, name string) {
	p.Tap("Edit " + name)
	p.Type("HP", "0")
}

func TestARosterKnowsItsMonstersByID(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	p.Go("#/psrc/monsters")
	p.Tap("Copy Thicket Hound")
	p.Type("Max HP", "50")
	p.Go("#/fights")
	p.Tap("New fight")
	mine := p.TapEvent("Add Thicket Hound")
	p.Send(mine)
	p.Send(ui.Event{Type: "control", Key: "add beast Thicket Hound"})
	p.Tap("One less Thicket Hound", "Start the fight")
	assert.Equal(t, "Thicket Hound 2 EVP 10 9/9", p.Name("Thicket Hound"), "the bestiary's stays")

	p.Tap("Add characters or monsters", "Grunt", "Add Grunt", "Back to the fight")
	kill(p, "Grunt")
	p.Tap("Edit Grunt 2", "Numbers")
	p.Type("Max HP", "77")
	p.Tap("Keep in my monsters", "Back", "Add characters or monsters", "One less Grunt", "Add Grunt", "Back to the fight")
	assert.NotContains(t, p.Text(), "DOWN", "the minus takes the fallen one")
	assert.Contains(t, p.Name("Grunt 2"), "77/77")
	assert.NotContains(t, p.Name("Grunt EVP"), "77", "the plus adds a fresh one")
	assert.NotContains(t, p.Text(), "Grunt 2 2")
}

func TestNoTwoFightsHaveOneName(t *testing.T) {
	p := apptest.Open(t, "#/fights")
	for range 2 {
		p.Go("#/fights")
		p.Tap("New fight")
	}
	p.Go("#/fights")
	p.Tap("Fight 1", "Delete", "New fight")
	assert.Equal(t, "Fight 3", p.Value("Name"))
	p.Tap("Duplicate")
	assert.Equal(t, "Fight 4", p.Value("Name"))
}

func TestASlipInAMonstersMaximumHealsNothing(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	designWolf(p)
	startFight(p, "Add Wolf")
	p.Tap("Edit Wolf")
	p.Type("HP", "5")
	p.Tap("Numbers")
	p.Type("Max HP", "2")
	p.Type("Max HP", "25")
	p.Tap("Back")
	assert.Contains(t, p.Name("Wolf"), "5/25")
}

func TestAFinishedFightKeepsItsResultAndItsDrops(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	p.Go(missionScreen)
	p.Tap("Accept", "Teleport down")
	startFight(p, "Add Burr Tick")
	won := p.Address
	kill(p, "Burr Tick")
	p.Tap("Drops", "Roll drops")
	p.Faces(2, 3, 4, 3, 4)
	p.Tap("Cally gets")

	startFight(p, "Add Burr Tick")
	kill(p, "Cally")
	p.Go(p.Address + "/drops")
	assert.NotContains(t, p.Text(), "or feeds", "another fight's leftovers")
	p.Go("#/fights")
	assert.Contains(t, p.Text(), "Fight 2 Lost in 1 round · Burr Tick Fight 1 Won in 1 round")

	p.Go(missionScreen)
	assert.Contains(t, p.Text(), "Drops from Fight 1")
	p.Tap("Night falls", "The party is lost")
	p.Go(won + "/drops")
	assert.NotContains(t, p.Buttons(), "Roll drops")
	assert.NotContains(t, p.Text(), "or feeds")
	p.Go("#/journal")
	assert.Regexp(t, "mission failed Fell: Cally .*lost in 1 round.*Fell: Cally .*won in 1 round.*Drops: Monomate ×2", p.Text())
}

func TestAFightCanBeReopenedAndReset(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	startFight(p, "Add Burr Tick")
	kill(p, "Burr Tick")
	p.Tap("Options", "Reopen")
	p.Type("HP", "1")
	assert.Contains(t, p.Text(), "players' turn")
	p.Tap("Reset", "Reset it", "Start the fight")
	assert.Equal(t, "Burr Tick EVP 8 3/3", p.Name("Burr Tick"))
}

func TestTheLogHoldsOverridesFromAnyScreen(t *testing.T) {
	p := realDiceTable(t)
	sheet := enlist(p, "Cally", "HUmar")
	startFight(p, "Add Thicket Hound")
	fight := p.Address
	p.Tap("Edit Thicket Hound", "Lower HP", "Lower HP", "Lower HP", "HOT", "Close")
	p.Go(sheet)
	p.Type("HP", "4")
	p.Go(fight)
	p.Tap("Log")
	assert.Contains(t, p.Text(), "Override: Cally's HP 11 → 4 Override: Thicket Hound's effects none → HOT 2 Override: Thicket Hound's HP 9 → 6 Round 1")
}

func TestTargetsAndTurnsHoldUnderCarelessTaps(t *testing.T) {
	p := realDiceTable(t)
	enlistCaster(p, "Ione", "Gizonde")
	enlist(p, "Rook", "RAcast")
	designWolf(p)
	startFight(p, "Add Wolf", "Add Wolf", "Add Wolf")
	p.Tap("Wolf EVP", "Wolf EVP")
	assert.Contains(t, p.Text(), "Ione, on Wolf Fire")
	p.Tap("Wolf 3")
	assert.Contains(t, p.Text(), "Ione, on Wolf + Wolf 3")

	p.Tap("End turn", "Add characters or monsters", "Ione", "Ione", "Back to the fight")
	assert.Contains(t, p.Name("Ione"), "acted · TP 11")
	p.Tap("End turn", "Edit Wolf 2", "COLD", "Edit Wolf", "Leave")
	assert.Contains(t, p.Status(), "Wolf 2 is COLD and loses the turn")
	assert.Contains(t, p.Text(), "Wolf 3, on")
}

func TestWhoeverFallsToABurnGetsAHeadline(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	enlist(p, "Rook", "RAcast")
	startFight(p, "Add Burr Tick")
	p.Tap("Edit Rook", "HOT")
	p.Type("HP", "1")
	p.Tap("Close", "End turn", "End turn", "Nip")
	p.Faces(1, 1, 1)
	assert.Contains(t, p.Text(), "Miss: 3 against 10", "the attack shows before the next round's dice are in")
	p.Faces(6)
	assert.Contains(t, p.Status(), "misses Cally Rook burns, and is DOWN")
}

func TestTheHospitalTakesACharacterOffRagolAndOutOfTheFight(t *testing.T) {
	p := realDiceTable(t)
	sheets := threeExplorers(p)
	p.Go(missionScreen)
	p.Tap("Accept", "Teleport down")
	startFight(p, "Add Burr Tick")
	fight := p.Address
	p.Go(sheets[0])
	p.Tap("Timed effects and healing", "Teleport to the hospital")
	p.Go(fight)
	assert.NotContains(t, p.Buttons(), "Edit Brack")
	p.Go(missionScreen)
	p.Tap("Night falls", "The party is lost")
	assert.Contains(t, p.Text(), "HUcast · level 2 · HP 13/13")
	assert.Contains(t, p.Text(), "RAmarl · level 2 · dead")
}

func TestANewcomerJoinsAMissionOnlyWhenAsked(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	p.Go(missionScreen)
	p.Tap("Accept")
	enlist(p, "Rook", "RAcast")
	p.Go(missionScreen)
	assert.Contains(t, p.Buttons(), "Collect the pay 1,500 each")
	p.Tap("Take along Rook")
	assert.Contains(t, p.Buttons(), "Collect the pay 750 each")
}

func TestANewFightSeatsALargeParty(t *testing.T) {
	p := realDiceTable(t)
	for range 7 {
		enlist(p, "Twin", "HUmar")
	}
	p.Go("#/fights")
	p.Tap("New fight")
	assert.Contains(t, p.Buttons(), "Start the fight 7 against 0")
	assert.Empty(t, p.SharedKeys())
}

func TestAFightIsPreparedAndForecastBeforeAnySheetExists(t *testing.T) {
	p := realDiceTable(t)
	p.Go(missionScreen)
	p.Type("Mission's name", "The flooded mine")
	p.Tap("Prepare a fight")
	p.Type("Stock party's size", "3")
	p.Type("Stock party's level", "9")
	p.Tap("Grunt ×3")
	p.Settle()
	assert.Regexp(t, `Party Level 9.*\d+% chance to win`, p.Text())
	p.Tap(regexp.MustCompile(`>?\d+% chance to win`).FindString(p.Text()))
	assert.Contains(t, p.Text(), "of a stock party")

	enlist(p, "Cally", "HUmar")
	p.Tap("Party", "The flooded mine", "Accept", "Teleport down", "Next fight Fight 1")
	assert.Contains(t, p.Buttons(), "Start the fight 1 against 3")
}

func TestUndoingARespawnLeavesNothingInTheBin(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Ione", "FOnewearl")
	p.Type("HP", "0")
	p.Tap("Teleport to the hospital")
	p.Faces(1)
	p.Tap("Respawn", "Bond with the MAG")
	p.Faces(2, 2, 2)
	p.Tap("Undo")
	p.Go("#/bin")
	assert.Contains(t, p.Text(), "The bin is empty")
}

func TestCreationWaitsForAScoreFromPaper(t *testing.T) {
	for _, typed := range []string{"122", ""} {
		p := apptest.Open(t, "#/new/psrc")
		p.Tap("Brought from paper")
		p.Type("POW", typed)
		p.Tap("Brought from paper", "Create")
		assert.Equal(t, "#/new/psrc", p.Address)
		assert.Contains(t, p.Text(), "from 0 to 99")
	}
}

func TestChangingTheGuildSwapsTheStartingKit(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	p.Tap("Dismiss", "Change type", "Focus")
	p.Tap("Gear")
	assert.Subset(t, p.Buttons(), []string{"Equipped Fire Wand", "Equipped Frame"})
	p.Tap("Play")
	assert.Contains(t, p.Text(), "Zonde")
	p.Tap("Ranger")
	assert.NotContains(t, p.Text(), "Zonde")
	p.Tap("Gear")
	assert.Contains(t, p.Buttons(), "Equipped Energy Gun")
	assert.NotRegexp(t, "Zonde|Fire Wand|Energy Blade", p.Text())
}

func TestALoneCharacterGivesThingsAway(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	stockUp(p, "Monomate")
	p.Tap("More for Monomate", "Someone on paper", "More for Frame", "Someone on paper")
	assert.Equal(t, "Cally gives Frame to someone on paper", p.Status())
	assert.NotContains(t, p.Text(), "Monomate")
}

func TestTheShopKeepsItsCustomerAndItsWayBack(t *testing.T) {
	p := realDiceTable(t)
	sheet := enlist(p, "Cally", "HUmar")
	enlist(p, "Mira", "RAmarl")
	p.Go(sheet)
	p.Tap("Roll drops", "Back", "Shop", "Mira")
	p.Reload()
	assert.Contains(t, p.Text(), "3 meseta · Mira")
	p.Tap("Back")
	assert.Equal(t, sheet, p.Address)
}

func TestAHealSaysWhatItReallyRestored(t *testing.T) {
	p := realDiceTable(t)
	enlistCaster(p, "Ione", "Resta")
	p.Type("HP", "6")
	p.Tap("Resta", "Myself")
	p.Faces(5, 5)
	assert.Contains(t, p.Status(), "13, but only 4 HP restored")
}
