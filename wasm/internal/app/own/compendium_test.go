package own_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func TestTheToDoListGuidesPicksAtEachLevel(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Tap("Choose 1 more: Charms")
	assert.Contains(t, phone.Buttons(), "Add Wick knot")
	assert.NotContains(t, phone.Buttons(), "Add Cold nail", "it is a guard's")
	phone.Type("Search", "COLD")
	assert.Contains(t, phone.Buttons(), "Add Cold nail", "a name that is typed is always found")
	phone.Type("Search", "")
	phone.Tap("Add Wick knot")
	assert.Contains(t, phone.Text(), "all chosen")
	phone.Tap("Done")
	assert.NotContains(t, phone.Text(), "To do")

	phone.Type("Level", "4")
	phone.Tap("Choose 1 more: Charms", "Add Spark ring", "Done", "Charms")
	assert.Regexp(t, "Wick knot.*Weight 1/8.*Spark ring.*Sure step.*Long ear", phone.Text())
	phone.Undo()
	assert.Contains(t, phone.Buttons(), "Choose 1 more: Charms")
}

func TestARowFollowsTheBookUntilItIsChanged(t *testing.T) {
	game := lantern(t)
	phone := wren(t, game)
	phone.Tap("Charms", "Add Charms", "Add Wick knot", "Done", "Wick knot", "Change what the book gives")
	phone.Type("Weight", "9½")
	phone.Tap("Done")
	assert.Contains(t, phone.Name("You carry too much"), "Weight in Charms is 9 1/2")

	charms := game.Compendium("charms")
	charms.Entry("Wick knot").Values[1] = "7"
	phone.Reload()
	assert.Contains(t, phone.Name("Wick knot"), "Circle 7 · Weight 9 1/2")
	charms.SetEntries(nil)
	phone.Reload()
	assert.Contains(t, phone.Name("Wick knot"), "Weight 9 1/2", "a row outlasts its entry")
	assert.NotContains(t, phone.Text(), "No longer")
}

func TestFractionsFromTwoPhonesAddUp(t *testing.T) {
	withPurse := func() *sheet.Game {
		game := lantern(t)
		hero := game.Sheets[0]
		hero.Fields = append(hero.Fields, &sheet.Field{Named: sheet.Named{ID: "purse", Label: "Purse"}, Type: sheet.Number, Fraction: true, Start: &sheet.Text{Value: "10"}})
		return game
	}
	a, b := wren(t, withPurse()), open(t, withPurse(), "#/")
	b.Import(a.Export())
	b.Tap("Wren")
	a.Type("Purse", "9.5")
	b.Type("Purse", "9 3/4")
	apptest.Exchange(a, b)
	assert.Equal(t, []string{"9 1/4", "9 1/4"}, []string{a.Value("Purse"), b.Value("Purse")})
}

func TestAMergesQuestionNamesItsRow(t *testing.T) {
	a, b := wren(t, lantern(t)), open(t, lantern(t), "#/")
	b.Import(a.Export())
	b.Tap("Wren")
	for phone, slots := range map[*apptest.Phone]string{a: "3", b: "4"} {
		phone.Tap("Spear")
		phone.Type("Slots", slots)
	}
	apptest.Exchange(a, b)
	assert.Contains(t, a.Text(), "Spear: Slots in Gear")
}

func TestAGivenRowKeepsWhatThePlayerChanged(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Type("Level", "2")
	phone.Tap("Charms", "Sure step", "Change what the book gives")
	assert.NotContains(t, phone.Buttons(), "Remove")
	phone.Type("Name", "Goat's feet")
	phone.Tap("Done", "Play")
	phone.Type("Level", "1")
	phone.Type("Level", "4")
	phone.Tap("Charms")
	assert.Regexp(t, "Goat's feet.*Long ear", phone.Text())
}

func TestHomebrewIsPickedAndItsCopyFollowsIt(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Go("#/lantern/compendium/charms")
	phone.Tap("Add your own")
	phone.Type("Name", "Moth wing")
	phone.Type("Callings", "Scout")
	phone.Type("Weight", "heavy")
	phone.Tap("Add the new")
	assert.Contains(t, phone.Text(), "Weight must be a number")
	phone.Type("Weight", "0.5")
	phone.Tap("Add the new")
	phone.Go("#/")
	phone.Tap("Wren", "Charms", "Add Charms", "Add Moth wing", "Done")
	assert.Contains(t, phone.Name("Moth wing"), "Weight 1/2")

	phone.Go("#/lantern/compendium/charms")
	phone.Tap("Edit Moth wing")
	phone.Type("Weight", "2")
	phone.Tap("Save", "Moth wing", "Delete")
	phone.Go("#/")
	phone.Tap("Wren", "Charms")
	assert.Contains(t, phone.Name("Moth wing"), "Weight 2")
	assert.NotContains(t, phone.Text(), "No longer")
}

func TestASheetReadsItsOwnCampaignsSharedSheet(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Tap("Spear")
	phone.Type("Slots", "11")
	phone.Tap("Done")
	assert.Contains(t, phone.Name("You carry too much"), "Company: Mules is 0")
	phone.Tap("Company")
	phone.Type("Mules", "1")
	phone.Go("#/campaigns")
	phone.Type("Name", "Another")
	phone.Tap("Create", "Company")
	assert.Equal(t, "0", phone.Value("Mules"))
	phone.Go("#/")
	phone.Tap("More", "Wren")
	assert.NotContains(t, phone.Text(), "You carry too much")
}

func TestDiceMayHaveWordsAfterThem(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Tap("Spear")
	phone.Type("Damage", "1d10 fire")
	phone.Tap("Done", "1d10 fire")
	phone.Faces(7)
	assert.Contains(t, phone.Status(), "Spear damage: 7")
}

func TestHomebrewTypedInOneLanguageMeansTheSameInAnother(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Language = &words.Language{Tag: "de", Group: ".", Decimal: ",", Messages: map[string][]string{}}
	phone.Go("#/lantern/compendium/charms")
	phone.Tap("Add your own")
	phone.Type("Name", "Anvil")
	phone.Type("Weight", "1,250")
	assert.Equal(t, "1,250", phone.Value("Weight"))
	phone.Type("Weight", "1.200")
	phone.Tap("Add the new")
	phone.Language = nil
	phone.Reload()
	phone.Tap("Edit Anvil")
	assert.Equal(t, "1200", phone.Value("Weight"))
}

func TestAFieldOfDiceHasEachPhonesLetter(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Language = &words.Language{Tag: "pl", Messages: map[string][]string{"the letter of a die, as in 3d6\x04d": {"k"}}}
	phone.Tap("Spear")
	assert.Equal(t, "k8", phone.Value("Damage"))
	phone.Type("Damage", "4k4")
	phone.Language = nil
	phone.Reload()
	phone.Tap("Spear")
	assert.Equal(t, "4d4", phone.Value("Damage"))
}
