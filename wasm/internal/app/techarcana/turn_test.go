package techarcana_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func TestAWillDieStaysWithItsTurn(t *testing.T) {
	p := openFight(t)
	plain := p.Name("Maul")
	p.Tap("+1 die for 1 Will")
	p.Reload()
	assert.NotEqual(t, plain, p.Name("Maul"))
	p.Tap("Edit Raider 1", "Their turn", "Close", "Attack")
	p.Faces(1, 1, 1, 1)
	assert.Contains(t, p.Text(), "Raider 1: 1 action left on Oru · 3 Will left")
}

func TestACastUsesUpFocus(t *testing.T) {
	p := openFight(t)
	p.Tap("Focus", "+1 action", "+1 action", "Spell", "Cinder")
	p.Faces(1, 1)
	assert.NotContains(t, p.Text(), "focus 1")
}

func TestThereIsAlwaysATargetAndASelfAttackIsAskedAbout(t *testing.T) {
	p := openFight(t)
	assert.Contains(t, p.Text(), "on Raider 1")
	p.Tap("Raider 2", "Raider 2", "Move", "End turn", "End turn", "End turn", "Raider 2")
	assert.Contains(t, p.Text(), "on Raider 2")
	p.Tap("Oru", "Maul")
	assert.Contains(t, p.Text(), "Turn Maul on Oru?")
	p.Tap("Do it anyway")
	p.Faces(9, 9, 1, 3, 1)
	assert.Contains(t, p.Status(), "Oru takes 3 Moderate")
}

func TestASecondTapOnAnAttackSparesTheNextFoe(t *testing.T) {
	p := openFight(t)
	p.Tap("Edit Raider 1")
	p.Type("Severe", "5")
	p.Type("Moderate", "4")
	p.Tap("Close")
	attack := p.TapEvent("Maul")
	p.Send(attack)
	p.Faces(9, 9, 1, 3, 1)
	p.Send(attack)
	assert.Contains(t, p.Text(), "Oru: 1 action left on Raider 2")
	assert.NotContains(t, p.Buttons(), "Take one back")
}

func TestAnotherRollTakesTheTargetsSize(t *testing.T) {
	p := openFight(t)
	p.Tap("Other roll")
	assert.Contains(t, p.Name("Strength alone"), "at 6")
	p.Type("Target", "Medium")
	assert.Contains(t, p.Name("Strength alone"), "at 5")
}

func TestLaterSkipsNoOneAndComingBackGivesNoSecondTurn(t *testing.T) {
	p := openFight(t)
	p.Tap("Edit Oru", "Later", "Close")
	assert.Contains(t, p.Text(), "Raider 1's turn Round 1")
	p.Tap("End turn")
	assert.Contains(t, p.Text(), "Oru's turn Round 1")
	p.Tap("Move", "End turn", "Edit Oru", "Leave the fight", "Add Oru")
	assert.Contains(t, p.Name("Oru"), "1 action")
	p.Tap("End turn")
	assert.Contains(t, p.Text(), "Round 2")
}

func TestAFightIsPreparedEndedAndReset(t *testing.T) {
	p := apptest.Open(t, "#/fights")
	p.Tap("New fight in TechArcana", "Add foes", "Add to the fight", "Add foes", "Add to the fight")
	fight := p.Address
	assert.Equal(t, []string{"Foe", "Foe 2"}, order(p))
	create(p, "Oru", nil)
	create(p, "Oru", nil)
	sheet := p.Address
	p.Go("#/fights")
	assert.Contains(t, p.Text(), "Prepared Fight 1 Not begun · Foe ×2")
	p.Go(fight)
	assert.Empty(t, p.SharedKeys())
	p.Tap("Add everyone", "Start the fight 2 against 2")
	assert.Empty(t, p.SharedKeys())
	for _, foe := range []string{"Edit Foe", "Edit Foe 2"} {
		p.Tap(foe)
		p.Type("Severe", "6")
	}
	p.Tap("Close", "End the fight it is won")

	p.Go(sheet)
	p.Tap("Build", "Delete")
	p.Go(fight)
	assert.Contains(t, p.Text(), "Won in 1 round Against: Foe ×2")
	p.Tap("Options", "Reset", "Reset it")
	assert.Contains(t, p.Buttons(), "Start the fight 1 against 2")
	assert.Equal(t, "Foe 2 6/6", p.Name("Foe 2"))
}

func TestTheLogHoldsOverridesFromAnyScreen(t *testing.T) {
	p := openFight(t)
	fight := p.Address
	p.Tap("Edit Raider 1", "Raise Severe", "Raise Severe", "Lower Actions left", "Later", "Edit Oru", "Open the sheet", "Wounds", "Raise Minor")
	p.Go(fight)
	p.Tap("Log")
	assert.Contains(t, p.Text(), "Override: Oru's Minor 0 → 1 Override: Raider 1 goes later "+
		"Override: Raider 1's actions left 2 → 1 Override: Raider 1's Severe 0 → 2 Initiative")
}

func TestAFallenOrFriendlyTargetIsNotRemembered(t *testing.T) {
	p := openFight(t)
	p.Tap("End turn", "Raider 2", "Move", "End turn", "End turn", "Move", "Edit Raider 1")
	p.Type("Severe", "6")
	p.Tap("Close")
	assert.Contains(t, p.Text(), "on Raider 2")
	p.Tap("End turn")
	assert.Contains(t, p.Text(), "on Oru")
}

func TestADifficultyIsForOneRoll(t *testing.T) {
	p := openOru(t, map[string]string{"Strength": "3"})
	p.Tap("Strength")
	plain := p.Name("Strength alone")
	p.Type("Difficulty ±", "+2")
	assert.NotEqual(t, plain, p.Name("Strength alone"))
	p.Tap("Strength alone")
	assert.Equal(t, plain, p.Name("Strength alone"))
}

func TestALongSpellKeepsWhatWasChosenForIt(t *testing.T) {
	p := openFight(t)
	attack := p.Name("Maul")
	p.Tap("+1 die", "Spell")
	p.Type("Presence", "Significant")
	p.Type("Difficulty ±", "+1")
	chosen := strings.TrimPrefix(p.Name("Cinder"), "Cinder 2 points · 3 actions")
	p.Tap("Cinder", "End turn", "End turn", "End turn")
	p = p.NewTab()
	assert.Equal(t, attack, p.Name("Maul"), "another roll gets none of it")
	assert.Contains(t, p.Text(), "casting Cinder, 1 to go, +1 die")
	p.Tap("Spell")
	assert.Equal(t, "Cinder 2 points · 1 action"+chosen, p.Name("Cinder"))
	p.Tap("Cinder")
	p.Faces(6, 6, 5)
	assert.Contains(t, p.Status(), "Full success")
	assert.Contains(t, p.Text(), "2 Will left")
}
