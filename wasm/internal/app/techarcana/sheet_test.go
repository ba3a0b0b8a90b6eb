package techarcana_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// create makes a character with these levels, and opens the sheet.
func create(p *apptest.Phone, name string, levels map[string]string) {
	p.Go("#/new/techarcana")
	p.Type("Name", name)
	for trait, level := range levels {
		p.Type(trait, level)
	}
	p.Tap("Create")
}

func openOru(t *testing.T, levels map[string]string) *apptest.Phone {
	p := apptest.Open(t, "#/")
	create(p, "Oru", levels)
	return p
}

func addWeapon(p *apptest.Phone, name, damage string) {
	p.Tap("Play", "Add a weapon")
	p.Type("Weapon name", name)
	p.Type("Damage", damage)
	p.Tap("Add the new weapon")
}

func addSpell(p *apptest.Phone, name, actions string) {
	p.Tap("Magic", "Add a spell")
	p.Type("Spell name", name)
	p.Type("Cost in Arcane Points", "2")
	p.Type("Casting actions", actions)
	p.Type("Damage", "3")
	p.Type("Type of damage", "Severe")
	p.Tap("Add the new spell")
}

func TestABudgetWarnsAndNeverBlocks(t *testing.T) {
	p := apptest.Open(t, "#/new/techarcana")
	p.Type("Name", "Oru")
	p.Type("Strength", "8")
	assert.Contains(t, p.Text(), "Ability points: 1 over the budget of 12.")

	p.Go("#/house-rules/techarcana")
	p.Tap("Three points")
	p.Go("#/new/techarcana")
	assert.Contains(t, p.Text(), "Abilities 13 of 13 0 left")

	p.Tap("Raise Strength", "Create")
	assert.Equal(t, "Strength 9", p.Name("Strength"))
}

func TestAValueOutOfRangeKeepsTheForm(t *testing.T) {
	p := apptest.Open(t, "#/new/techarcana")
	p.Type("Name", "Oru")
	p.Type("Agility", "3")
	p.Type("Arcane Lore", "11")
	p.Tap("Create")
	assert.Contains(t, p.Text(), "Arcane Lore must be from 0 to 10.")
	assert.Equal(t, []string{"Oru", "3", "11"}, []string{p.Value("Name"), p.Value("Agility"), p.Value("Arcane Lore")})
}

func TestARollIsTwoTapsWithItsChancesFirst(t *testing.T) {
	p := openOru(t, map[string]string{"Resolve": "3", "Manipulation": "2"})
	p.UseRealDice()
	p.Tap("Resolve")
	assert.Equal(t, "Manipulation 2 5 dice at 5 99% · 91% · 68%", p.Name("Manipulation"))

	p.Type("Focus", "2")
	p.Type("Target", "Small")
	p.Type("Will dice", "1")
	p.Tap("Manipulation 2 6 dice at 4")
	p.Faces(1, 2, 3, 4, 10, 3)
	assert.Contains(t, p.Status(), "Full success: Resolve + Manipulation")
	assert.Contains(t, p.Text(), "Willpower 2/3")
	assert.Contains(t, p.Name("Manipulation"), "5 dice at 6", "focus and Willpower are spent, and the target stays")

	p.Tap("Undo")
	assert.Contains(t, p.Text(), "Willpower 3/3")
}

func TestOpposedWillpower(t *testing.T) {
	p := openOru(t, nil)
	p.UseRealDice()
	p.Type("Successes of a mental effect", "1")
	p.Tap("Oppose 66%")
	p.Faces(3, 8, 5)
	assert.Contains(t, p.Status(), "Oru shakes it off, 1 against 1")
	assert.Equal(t, "2", p.Value("Willpower"))
}

func TestWoundsCarryIncapacitateAndHeal(t *testing.T) {
	p := openOru(t, nil)
	p.UseRealDice()
	p.Tap("Wounds")
	p.Type("Damage to take", "22")
	p.Tap("22 Moderate")
	p.Faces(6)
	assert.Equal(t, []string{"1", "4"}, []string{p.Value("Moderate"), p.Value("Severe")})
	assert.Contains(t, p.Text(), "difficulty +2 −1 die −1 action")

	p.Tap("Raise Severe", "Raise Severe", "Stabilise 1 die at 8 · 30%")
	p.Faces(8)
	assert.Contains(t, p.Text(), "incapacitated stable")

	p.Tap("Raise Minor", "Rest an hour")
	assert.Equal(t, "0", p.Value("Minor"))
	p.Tap("New day")
	assert.Contains(t, p.NewTab().Text(), "Health 1/6")
}

func TestTheBoostEndsWithTheScene(t *testing.T) {
	p := openOru(t, nil)
	p.Tap("Use Physical boost 3 left")
	assert.Equal(t, "Strength 2", p.Name("Strength"))
	p.Tap("New scene")
	assert.Equal(t, []string{"Strength 1", "Use Physical boost 2 left"}, []string{p.Name("Strength"), p.Name("Use")})
	p.Tap("New day")
	assert.Equal(t, "Use Physical boost 3 left", p.Name("Use"))
}

func TestExperience(t *testing.T) {
	p := openOru(t, map[string]string{"Strength": "7"})
	p.Tap("Build", "Spend experience", "Strength to 8 costs 14")
	assert.Contains(t, p.Status(), "That costs 14 experience, and Oru has 0.")
	p.Enter("Experience to award", "40")
	p.Tap("Strength to 8")
	assert.Contains(t, p.Text(), "Experience 26 Notoriety 1")
	assert.NotContains(t, p.Text(), "over the budget")
}

func TestMagic(t *testing.T) {
	p := openOru(t, map[string]string{"Arcane Lore": "1"})
	p.UseRealDice()
	addSpell(p, "Cinder", "1")
	p.Tap("Apex")
	for element, points := range map[string]string{"Fire": "4", "Earth": "3", "Wind": "1", "Water": "2"} {
		p.Type(element+" allotted", points)
	}
	assert.Contains(t, p.Text(), "10 of 10 allotted Fire 6 Earth 3 Water 0 Wind 1")

	p.Tap("Cast Cinder")
	assert.Contains(t, p.Status(), "Cinder costs 2 Arcane Points, and Oru has 0.")
	p.Type("Maximum", "5")
	p.Type("Presence", "Significant")
	p.Tap("Cast Cinder 84%")
	p.Faces(5, 4)
	assert.Contains(t, p.Status(), "Half success: Cinder deals 2 Severe")
	assert.Equal(t, "3", p.Value("Arcane Points"))
}

func TestAStudiedSpellCostsExperienceAndNoRank(t *testing.T) {
	p := openOru(t, nil)
	p.Tap("Build")
	p.Enter("Experience to award", "6")
	p.Tap("Magic", "Add a spell", "Studied apart")
	p.Type("Price in experience", "4")
	p.Type("Circle", "3")
	p.Enter("Spell name", "Mirage")
	assert.Contains(t, p.Status(), "at least 9 days of study 4 experience spent, 2 left")
	assert.Contains(t, p.Text(), "Spell book: 0 of 0 from ranks")
}

func TestAPrintedSheetIsWhole(t *testing.T) {
	p := openOru(t, nil)
	p.Type("Notes", "Owes Dace a drink")
	addWeapon(p, "Maul", "d10")
	addSpell(p, "Cinder", "1")
	p.Send(ui.Event{Type: "print", Value: "start"})
	for _, want := range []string{"Strength Physical · 1", "Maul", "Physical boost", "Cinder", "Fire Post", "Notoriety 0", "Owes Dace a drink"} {
		assert.Contains(t, p.Text(), want)
	}
}

func TestABlankOrRefusedBoxHoldsBackItsAction(t *testing.T) {
	p := openOru(t, nil)
	p.Type("Successes of a mental effect", "")
	p.Tap("Oppose")
	assert.Equal(t, "3", p.Value("Willpower"))
	p.Tap("Put back", "Wounds")
	p.Type("Damage to take", "3")
	p.Type("Damage to take", "3000")
	p.Tap("3 Severe")
	assert.Equal(t, "0", p.Value("Severe"))
}

func TestUnsavedWorkOutlastsAReload(t *testing.T) {
	p := apptest.Open(t, "#/new/techarcana")
	p.Type("Name", "Oru")
	p.Tap("Raise Agility")
	p.Reload()
	p.Tap("Create", "Agility 2")
	p.Type("Will dice", "1")
	p.Tap("Magic", "Add a spell", "Studied apart")
	p.Type("Spell name", "Cinder")
	p.Type("Price in experience", "4")
	p.Reload()
	assert.Equal(t, "4", p.Value("Price in experience"))
	p.Tap("Play")
	assert.Contains(t, p.Name("Agility alone"), "3 dice")
	p.Tap("Magic", "Add a spell")
	assert.Equal(t, "Cinder", p.Value("Spell name"))
}

func TestEndingABoostAsksBeforeItKills(t *testing.T) {
	p := openOru(t, nil)
	p.Tap("Use Physical boost", "Wounds")
	p.Type("Severe", "11")
	for _, passing := range []string{"New scene", "New day"} {
		p.Tap(passing)
		assert.Contains(t, p.Text(), "Without it, Oru is dead.")
		assert.Contains(t, p.Text(), "Health −4/7")
	}
	p.Tap("End it anyway")
	assert.Contains(t, p.Text(), "Health −5/6")
}

func TestASlipInTheMaximumRefillsNothing(t *testing.T) {
	p := openOru(t, nil)
	p.Tap("Magic")
	p.Type("Maximum", "6")
	p.Type("Arcane Points", "2")
	p.Type("Maximum", "1")
	p.Type("Maximum", "10")
	assert.Equal(t, "6", p.Value("Arcane Points"))
}

func TestTheDiceTabGivesTheChanceOfOneSuccess(t *testing.T) {
	p := openOru(t, nil)
	p.Go("#/dice")
	assert.Contains(t, p.Text(), "the chance of at least 1 success")
}
