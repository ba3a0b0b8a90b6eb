package techarcana_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

// openFight sets Oru against two raiders. All three roll 5 for initiative, and so tie.
func openFight(t *testing.T) *apptest.Phone {
	p := openOru(t, map[string]string{"Strength": "3", "Arcane Lore": "1"})
	addWeapon(p, "Maul", "d10")
	addSpell(p, "Cinder", "3")
	p.Type("Maximum", "6")
	p.UseRealDice()
	p.Go("#/fights")
	p.Tap("New fight in TechArcana", "Add foes", "Raise How many")
	p.Type("Size", "Small")
	p.Enter("Foe's name", "Raider")
	p.Tap("Start the fight")
	p.Faces(5, 5, 5)
	return p
}

func order(p *apptest.Phone) (names []string) {
	for _, button := range p.Buttons() {
		if name, found := strings.CutPrefix(button, "Edit "); found {
			names = append(names, name)
		}
	}
	return names
}

func TestTiesStayApartAndCanBeReordered(t *testing.T) {
	p := openFight(t)
	assert.Equal(t, []string{"Oru", "Raider 1", "Raider 2"}, order(p))
	p.Tap("End turn", "Edit Raider 2", "Earlier", "Earlier")
	assert.Equal(t, []string{"Raider 2", "Oru", "Raider 1"}, order(p.NewTab()))
	assert.Contains(t, p.Text(), "Raider 1's turn Round 1")
	p.Tap("Close", "End turn")
	assert.Contains(t, p.Text(), "Raider 2's turn Round 1", "moving up skips no one")
	p.Tap("End turn")
	assert.Contains(t, p.Text(), "Raider 2's turn Round 2")
}

func TestAnAttackSpendsAnActionAndWoundsItsTarget(t *testing.T) {
	p := openFight(t)
	p.Tap("Raider 1", "Focus", "+1 die", "Maul")
	p.Faces(5, 5, 9, 10 /* damage */, 7 /* Stamina */, 6)
	assert.Contains(t, p.Status(), "Oru · Exceptional success: Raider 1 takes 7 Moderate")
	assert.Contains(t, p.Name("Raider 1"), "2 Moderate init 7 5/6")

	p.Tap("Maul")
	assert.Contains(t, p.Status(), "Oru has no actions left this round.")
	p.Tap("+1 action for 1 Will")
	assert.Contains(t, p.Text(), "Oru: 1 action left")

	p.Tap("Undo", "Undo")
	assert.Contains(t, p.Name("Raider 1"), "6/6")
}

func TestAFoeWoundsTheSavedCharacter(t *testing.T) {
	p := openFight(t)
	p.Tap("End turn", "Oru", "Attack")
	p.Faces(5, 5, 1, 1 /* Stamina */, 1)
	p.Tap("Edit Oru", "Open the sheet", "Wounds")
	assert.Equal(t, "4", p.Value("Moderate"))
}

func TestALongSpellFinishesNextRound(t *testing.T) {
	p := openFight(t)
	p.Tap("Raider 2", "Spell", "Cinder")
	assert.Contains(t, p.Status(), "It needs 1 more action")
	assert.Contains(t, p.Name("Oru"), "casting Cinder, 1 to go")
	p.Tap("End turn", "End turn", "End turn", "Spell", "Cinder 2 points · 1 action")
	p.Faces(8, 8)
	assert.Contains(t, p.Status(), "Full success: Raider 2 takes 3 Severe")
}

func TestATargetOpposesAMentalEffect(t *testing.T) {
	p := openFight(t)
	p.Tap("Raider 1", "Other roll", "Resolve", "Manipulation")
	p.Faces(8)
	p.Tap("Raider 1 opposes 66%")
	p.Faces(1, 2, 3)
	assert.Contains(t, p.Status(), "Raider 1 gives way, 0 against 1")
}

func TestTheFallenTryToStabiliseOnceARound(t *testing.T) {
	p := openFight(t)
	p.Tap("Edit Raider 1")
	p.Type("Severe", "11")
	p.Tap("Edit Raider 2")
	p.Type("Severe", "6")
	p.Tap("Close", "End turn", "Stabilise")
	p.Faces(7)
	p.Tap("Stabilise")
	assert.Contains(t, p.Status(), "Raider 2 may try again next round.")

	p.Tap("End turn", "End turn", "Stabilise")
	p.Faces(8)
	p.Tap("End turn", "End turn")
	assert.Contains(t, p.Text(), "Oru's turn Round 4")
}

func TestAFightOutlastsADeletedCharacter(t *testing.T) {
	p := openFight(t)
	fight := p.Address
	p.Tap("Move", "Edit Oru", "Open the sheet", "Build", "Delete", "Delete and leave")
	p.Go(fight)
	assert.Equal(t, []string{"Raider 1", "Raider 2"}, order(p))
	assert.Contains(t, p.Text(), "Raider 1's turn")
	p.Go("#/fights")
	assert.Contains(t, p.Text(), "0 characters against Raider ×2")

	p.Go("#/bin")
	p.Tap("Restore")
	p.Go(fight)
	p.Tap("Close", "End turn", "End turn")
	assert.Contains(t, p.Text(), "Oru's turn Round 1")
	assert.Contains(t, p.Text(), "Oru: 1 action left")
}

func TestTheGMCanMendAFoe(t *testing.T) {
	p := openFight(t)
	p.Tap("Edit Raider 1", "Name, size, traits and damage", "Raise Endurance")
	p.Type("Foe's name", "Captain")
	p.Type("Initiative", "20")
	assert.Equal(t, []string{"Captain", "Oru", "Raider 2"}, order(p))
	assert.Contains(t, p.Name("Captain"), "7/7")
}

func TestAFoesDamageCanBeChanged(t *testing.T) {
	p := openFight(t)
	p.Tap("Edit Raider 1", "Name, size, traits and damage")
	p.Type("Damage", "3")
	p.Type("Type of damage", "Severe")
	p.Tap("Close", "End turn", "Oru", "Attack")
	p.Faces(5, 5, 1, 1)
	assert.Contains(t, p.Status(), "Oru takes 3 Severe")
}

func TestTheGMsModifierShowsWhileItApplies(t *testing.T) {
	p := openFight(t)
	p.Tap("Other roll")
	p.Type("Difficulty ±", "+2")
	p.Tap("Close")
	assert.Contains(t, p.Text(), "difficulty +2")
	p.Tap("End turn")
	assert.NotContains(t, p.Text(), "difficulty +2")
}

func TestUndoingAFellingBlowKeepsTheAim(t *testing.T) {
	p := openFight(t)
	p.Tap("Edit Raider 2")
	p.Type("Severe", "5")
	p.Type("Moderate", "4")
	p.Tap("Raider 2", "Maul")
	p.Faces(9, 9, 1, 3, 1)
	assert.Contains(t, p.Text(), "on Raider 1")
	p.Tap("Undo")
	assert.Contains(t, p.Text(), "on Raider 2")
}
