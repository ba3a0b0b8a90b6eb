package psrc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBuyingAWeaponOffersTheSwap(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Ione", "FOnewearl", 1, 1, 6, 1)
	p.Type("Meseta", "4,000")
	p.Tap("Shop", "Ice", "Buy Ice Rod")
	assert.Contains(t, p.Status(), "needs 4,000 more meseta")
	assert.Contains(t, p.Text(), "3d + MST · needs MST 12")

	p.Tap("Buy Ice Cane 4,000", "Equip and sell Fire Wand +100", "Back")
	assert.Equal(t, "100", p.Value("Meseta"))
	assert.Contains(t, p.Buttons(), "Equipped Ice Cane")
	assert.NotContains(t, p.Text(), "Fire Wand")
}

func TestArmourToOrderHasALivePriceAndFollowsTheCap(t *testing.T) {
	p := realDiceTable(t)
	sheet := enlist(p, "Brack", "HUcast")
	p.Type("Meseta", "20000")
	p.Tap("Shop", "Armour", "Barrier", "Raise ETH", "Raise ETH")
	p.Type("ARM", "5")
	p.Tap("Buy to order 7,000")
	p.Go(sheet)
	assert.Subset(t, p.Buttons(), []string{"ARM 6", "ETH 2", "Equipped Custom barrier"})

	p.Go("#/house-rules/psrc")
	p.Tap("ARM is held")
	p.Go(sheet)
	assert.Contains(t, p.Buttons(), "ARM 5")
	p.Tap("Shop", "Buy to order")
	assert.Contains(t, p.Status(), "holds a barrier to ARM 4")
}

func TestTechniquesSayWhatTheyStillNeed(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Ione", "FOnewearl", 1, 1, 2, 1)
	p.Type("Meseta", "500")
	p.Tap("Shop", "Techniques")
	assert.Contains(t, p.Text(), "Needs Foie, MST 7, 300 more meseta")

	p.Tap("Learn Foie 400", "Learn Gifoie")
	assert.Contains(t, p.Status(), "needs MST 7 and 700 more meseta")
}

func TestSellingInTheShop(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUnewearl")
	enlist(p, "Mira", "RAmarl")
	p.Go("#/psrc/shop")
	p.Tap("Mira", "Sell", "Sell Energy Gun +100")
	assert.Subset(t, p.Buttons(), []string{"Cally 3", "Mira 103"})
}

func TestAddingFromPaperCostsNothing(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUnewearl")
	p.Tap("Add without paying", "Add Energy Sword", "Techniques", "Megid", "Back")
	p.Tap("Techniques")
	assert.Contains(t, p.Buttons(), "Cast Megid 12 TP")
	assert.Equal(t, "3", p.Value("Meseta"))

	p.Tap("Equip Energy Sword")
	assert.Contains(t, p.Status(), "needs ATP 12, and Cally has 1")
	p.Tap("More for Energy Sword", "Discard")
	assert.NotContains(t, p.Buttons(), "Equip Energy Sword")
}

func TestGivingMovesThingsInOneStepOfUndo(t *testing.T) {
	p := realDiceTable(t)
	ione := enlist(p, "Ione", "FOnewearl")
	cally := enlist(p, "Cally", "HUnewearl")
	stockUp(p, "Monofluid")
	p.Tap("More for Monofluid", "Ione gets it", "More for Energy Blade", "Ione gets it", "Gain, spend or give")
	p.Type("Amount", "1,000")
	p.Tap("Spend")
	assert.Contains(t, p.Status(), "Cally has only 3 meseta")
	p.Tap("Gain", "Gain, spend or give")
	p.Type("Amount", "400")
	p.Tap("Ione gets it")
	assert.Equal(t, "603", p.Value("Meseta"))
	assert.NotContains(t, p.Text(), "Energy Blade")

	p.Go(ione)
	assert.Equal(t, "403", p.Value("Meseta"))
	assert.Contains(t, p.Buttons(), "Equip Energy Blade")
	p.Tap("Play")
	assert.Contains(t, p.Buttons(), "Use Monofluid")
	p.Tap("Undo")
	assert.Equal(t, "3", p.Value("Meseta"))
	p.Go(cally)
	assert.Equal(t, "1003", p.Value("Meseta"))
}
