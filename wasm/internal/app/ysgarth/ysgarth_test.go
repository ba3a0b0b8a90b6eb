package ysgarth_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// eluned has 50 AP, AGI 13, Parry 70 for 20 AP and Cut 64 for 25 AP.
func eluned(t *testing.T) *apptest.Phone {
	phone := apptest.Open(t, "#/new/ysgarth")
	phone.Type("Name", "Eluned")
	phone.Type("Maximum HP", "30")
	phone.Type("Activity Points a round", "50")
	phone.Tap("Create", "Add characteristic")
	phone.Type("Characteristic", "AGI")
	phone.Enter("Value", "13")
	phone.Tap("Add skill")
	for _, skill := range [][3]string{{"Parry", "70", "20"}, {"Cut", "64", "25"}} {
		phone.Type("Skill", skill[0])
		phone.Type("Rating", skill[1])
		phone.Enter("Cost in AP", skill[2])
	}
	phone.Tap("Close")
	return phone
}

func TestANameIsEnoughAndTheSheetSaysWhatItLacks(t *testing.T) {
	phone := apptest.Open(t, "#/new/ysgarth")
	phone.Tap("Create")
	assert.Contains(t, phone.Text(), "Name needs some text")
	phone.Enter("Name", `Zoë 100% "Lucky" <b>`)
	assert.Contains(t, phone.NewTab().Text(), `Zoë 100% "Lucky" <b>`)
	assert.Contains(t, phone.Text(), "Our copy lacks the skill roll")
}

func TestActivityPointsAreSpentInOneTapAndRefilled(t *testing.T) {
	phone := eluned(t)
	phone.Tap("Spend on Parry", "Spend on Cut", "Spend on Parry")
	assert.Contains(t, phone.Status(), "Parry takes 20 AP, and Eluned has 5 left")
	assert.Equal(t, "5", phone.NewTab().Value("AP"))

	phone.Tap("Next round")
	assert.Equal(t, "50", phone.Value("AP"))
	assert.Contains(t, phone.Text(), "round 2")
	phone.Tap("Undo")
	assert.Equal(t, "5", phone.Value("AP"))
	phone.Tap("Next round", "New fight")
	assert.Contains(t, phone.Text(), "round 1")
}

func TestACounterFollowsItsMaximumOnlyWhenFullOrOver(t *testing.T) {
	phone := eluned(t)
	phone.Tap("Set HP and AP")
	for _, step := range [][3]string{{"Maximum HP", "40", "40"}, {"HP", "25", "25"}, {"Maximum HP", "45", "25"}, {"Maximum HP", "20", "20"}} {
		phone.Type(step[0], step[1])
		assert.Equal(t, step[2], phone.Value("HP"))
	}
}

func TestTheD100StandsBesideTheRatingUnjudged(t *testing.T) {
	phone := eluned(t)
	phone.UseRealDice()
	phone.Tap("d100 for Parry ≤70: 70%")
	phone.Faces(37)
	assert.Equal(t, "Parry: rolled 37, rating 70 37 A plain d100. Judge it by your book.", phone.Status())
	assert.Equal(t, "50", phone.Value("AP"))
}

func TestResistanceSpendsTheRecordsOwnPoints(t *testing.T) {
	phone := eluned(t)
	phone.UseRealDice()
	phone.Tap("AGI 13", "×4")
	assert.Contains(t, phone.Status(), "AGI × 4 takes 60 AP")
	phone.Tap("×3 = 39 45 AP")
	phone.Faces(12)
	assert.Contains(t, phone.Status(), "Resist with AGI: rolled 12, rating 39")
	assert.Equal(t, "5", phone.Value("AP"))

	phone.Tap("AGI 13", "Edit AGI", "Active", "Save", "AGI 13")
	assert.Contains(t, phone.Text(), "It is not marked active")
	assert.NotContains(t, phone.Text(), "×1")
}

func TestDefenseIsSharedOutFromTheRecordsSkills(t *testing.T) {
	phone := eluned(t)
	phone.Tap("Outnumbered", "2")
	phone.Type("Defend with", "Parry")
	phone.Type("Attack with", "Cut")
	phone.Type("Share for foe 1", "100")
	assert.Equal(t, "Foe 2's share falls to 75%, to fit the pool", phone.Status())
	phone.Type("Share for foe 2", "75")
	phone.Tap("Attack 48 against foe 2")
	assert.Contains(t, phone.Status(), "rating 48")

	phone.Tap("Edit Parry")
	phone.Type("Skill", "Sword parry")
	phone.Enter("Rating", "74")
	assert.Contains(t, phone.Text(), "Defense 55.5 against foe 2")
	phone.Tap("Edit Sword parry", "Remove")
	assert.NotContains(t, phone.Text(), "Defense 55.5")
}

func TestExperienceIsHeldToTheRecordsTotals(t *testing.T) {
	phone := eluned(t)
	phone.Tap("Experience")
	phone.Type("Social total", "3")
	phone.Type("Add to Social", "2")
	phone.Type("Add to Mental", "2")
	phone.Type("Add to Physical", "2")
	assert.Contains(t, phone.Text(), "Not allowed: in the new totals, Social has 5")
	phone.Tap("Spend experience")
	assert.Equal(t, "3", phone.Value("Social total"))

	phone.Type("Add to Social", "1")
	assert.Contains(t, phone.Text(), "The totals become 4, 2 and 2")
	phone.Tap("Spend experience")
	assert.Equal(t, "4", phone.Value("Social total"))
	assert.Equal(t, "0", phone.Value("Add to Social"))
}

func TestARefusedEntryKeepsItsForm(t *testing.T) {
	phone := eluned(t)
	phone.Tap("Add skill")
	phone.Type("Skill", "parry")
	phone.Type("Rating", "55")
	phone.Enter("Level", "-1")
	assert.Contains(t, phone.Text(), "Level must be from 0 to 9,999")
	phone.Enter("Level", "3")
	assert.Contains(t, phone.Status(), "two skills cannot both be named “parry”")
	assert.Equal(t, "55", phone.Value("Rating"))
}

func TestAnEditNeverLandsOnAnotherEntry(t *testing.T) {
	phone := eluned(t)
	phone.Tap("Edit Parry")
	phone.NewTab().Tap("Edit Parry", "Remove")
	phone.Enter("Rating", "1")
	assert.Contains(t, phone.Status(), "no longer on this")
	assert.Contains(t, phone.Text(), "Cut level 0 · rating 64")
}

func TestThePrintedSheetIsWhole(t *testing.T) {
	phone := eluned(t)
	phone.Tap("Add item")
	phone.Type("Item", "Mail shirt")
	phone.Enter("Price when new", "86")
	phone.Type("Notes", "Owes the ferryman")
	phone.Send(ui.Event{Type: "print", Value: "start"})
	for _, want := range []string{"rating 70 · 20 AP", "86 new · sells for 17.2 to 34.4", "AGI active · 13", "Social 0", "Notes Owes the ferryman"} {
		assert.Contains(t, phone.Text(), want)
	}
}

func TestHPGoesBelowZeroWithoutAMinusKey(t *testing.T) {
	phone := eluned(t)
	phone.Type("Amount", "34")
	phone.Tap("Lose 34 HP", "Use 34 AP")
	assert.Equal(t, []string{"-4", "16"}, []string{phone.Value("HP"), phone.Value("AP")})
	phone.Tap("Heal 34 HP", "Heal 34 HP")
	assert.Equal(t, "30", phone.Value("HP"))

	phone.Tap("Set HP and AP")
	phone.Type("HP now", "7")
	phone.Tap("Change the sign of HP now")
	assert.Equal(t, "-7", phone.Value("HP"))
}

func TestASlipInAMaximumHealsNothing(t *testing.T) {
	phone := eluned(t)
	phone.Type("HP", "22")
	phone.Tap("Set HP and AP")
	for _, most := range []string{"3", "22", "35"} {
		phone.Type("Maximum HP", most)
	}
	assert.Equal(t, "22", phone.Value("HP"))
}

func TestABlankOrRefusedAmountHoldsBackItsAction(t *testing.T) {
	phone := eluned(t)
	for _, typed := range []string{"", "-4"} {
		phone.Type("Amount", "5")
		phone.Type("Amount", typed)
		phone.Tap("Lose")
		assert.Equal(t, "30", phone.Value("HP"))
	}
}

func TestTwinItemsAreToldApartAndMayCostAHalf(t *testing.T) {
	phone := eluned(t)
	phone.Tap("Add item")
	for range 2 {
		phone.Type("Item", "Torch")
		phone.Enter("Price when new", "0.5")
	}
	phone.Tap("Close")
	assert.Equal(t, "Edit Torch 0.5 new · sells for 0.1 to 0.2", phone.Name("Edit Torch"))
	assert.Empty(t, phone.SharedKeys())

	phone.Tap("Edit Torch")
	remove := phone.TapEvent("Remove")
	phone.Send(remove)
	phone.Tap("Edit Torch")
	phone.Send(remove)
	assert.Contains(t, phone.Text(), "Torch 0.5 new")

	for typed, want := range map[string]string{
		"0,05": "0.05", ".5": "0.5", "1,200": "1,200", "1200.25": "1,200.25", "2.": "2", "0,500": "0.5", "": "",
		"0.125": "refused", "-0.5": "refused", "1.2.3": "refused", "ten": "refused", "10000001": "refused",
	} {
		phone.Type("Price when new", typed)
		if want == "refused" {
			assert.Contains(t, phone.Text(), "The price must be", typed)
		} else {
			assert.Equal(t, want, phone.Value("Price when new"))
		}
	}
}

func TestUnsavedWorkOutlastsAReload(t *testing.T) {
	phone := eluned(t)
	phone.Type("Amount", "7")
	phone.Tap("Experience")
	phone.Type("Add to Mental", "2")
	phone.Tap("Edit Parry")
	phone.Type("Rating", "71")
	phone.Reload()
	phone.Tap("Save", "Add skill")
	phone.Type("Skill", "Riding")
	phone.Tap("Close", "Add skill")
	assert.Contains(t, phone.Text(), "rating 71")
	assert.Equal(t, []string{"7", "2", "Riding"}, []string{phone.Value("Amount"), phone.Value("Add to Mental"), phone.Value("Skill")})

	phone.Go("#/new/ysgarth")
	phone.Type("Name", "Gwion")
	phone.Reload()
	assert.Equal(t, "Gwion", phone.Value("Name"))
}

// handOver shares a character from one phone to another, and leaves both on the sheet.
func handOver(from, to *apptest.Phone, sheet string) {
	from.Go(sheet)
	from.Tap("Share")
	to.Go(strings.TrimPrefix(from.Value("Link"), "https://example.test/table/"))
	to.Tap("Accept")
	from.Go(sheet)
	to.Go(sheet)
}

func TestTwoPhonesChangesAreMerged(t *testing.T) {
	player, gm := eluned(t), apptest.Open(t, "#/")
	sheet := player.Address
	handOver(player, gm, sheet)
	player.Type("HP", "25")
	player.Tap("Edit Parry")
	player.Enter("Skill", "Sword parry")
	gm.Type("HP", "22")
	gm.Tap("Outnumbered")
	gm.Type("Defend with", "Cut")
	gm.Tap("Edit Parry")
	gm.Enter("Rating", "75")
	player.Tap("Edit Cut", "Remove")
	for _, phone := range []*apptest.Phone{player, gm} {
		phone.Tap("Add skill")
		phone.Enter("Skill", "Riding")
	}

	handOver(gm, player, sheet)
	assert.Equal(t, "17", player.Value("HP"))
	assert.Contains(t, player.Buttons(), "Edit Sword parry level 0 · rating 75")
	assert.Contains(t, player.Text(), "Riding 2")
	assert.NotContains(t, player.Text(), "Cut")
	handOver(player, gm, sheet)
	assert.Equal(t, "17", gm.Value("HP"))
}
