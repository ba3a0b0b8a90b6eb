package psrc_test

import (
	"path"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

const missionScreen = "#/psrc/mission"

// threeExplorers makes a party of levels 2, 2 and 3, and returns their sheets' addresses.
func threeExplorers(p *apptest.Phone) []string {
	return []string{
		enlist(p, "Brack", "HUcast", 2, 1, 1, 1),
		enlist(p, "Mira", "RAmarl", 1, 1, 1, 2),
		enlist(p, "Tovi", "FOnewm", 1, 1, 3, 1),
	}
}

func TestWorkedFightPay(t *testing.T) {
	p := realDiceTable(t)
	sheets := threeExplorers(p)
	p.Go(missionScreen)
	p.Tap("Accept a mission commission 2,000", "Teleport down trip 1 pays 3,000", "Teleport home")
	assert.Contains(t, p.Buttons(), "Collect the pay 1,000 each")
	p.Tap("Teleport down trip 2 pays 2,000", "Teleport home", "Collect the pay 666 each")
	assert.Contains(t, p.Text(), "The party purse holds 2 meseta")

	p.Tap("Tovi gets the purse")
	for i, want := range []string{"669", "669", "671"} {
		p.Go(sheets[i])
		assert.Equal(t, want, p.Value("Meseta"))
	}
}

func TestWorkedFightRespawn(t *testing.T) {
	for rule, keepsFoie := range map[string]bool{"Techniques are lost": false, "Techniques are kept": true} {
		p := realDiceTable(t)
		p.Go("#/house-rules/psrc")
		p.Tap(rule)
		enlist(p, "Ione", "FOnewearl", 1, 2, 6, 1)
		p.Tap("Add without paying", "Techniques", "Foie", "Back")
		p.Type("HP", "0")
		p.Tap("Teleport to the hospital survives 33%")
		p.Faces(4)

		p.Tap("Respawn Ione", "Android", "Male")
		p.Type("Name", "Echo")
		p.Tap("Bond with the MAG")
		p.Faces(2, 2, 2)
		assert.Contains(t, p.Text(), "Echo FOcast · level 5 · 6 meseta")
		p.Tap("Play")
		assert.Contains(t, p.Buttons(), "MST 5")
		for label, want := range map[string]string{"POW": "0", "DEF": "1", "MIND": "5", "DEX": "0", "HP": "10", "TP": "6"} {
			assert.Equal(t, want, p.Value(label), label)
		}
		p.Tap("Techniques")
		if keepsFoie {
			assert.Contains(t, p.Buttons(), "Cast Foie 4 TP")
		} else {
			assert.NotContains(t, p.Text(), "Cast Foie")
		}

		p.Go("#/bin")
		assert.Contains(t, p.Text(), "Ione")
	}
}

func TestTheCommissionFollowsTheHouseRules(t *testing.T) {
	p := realDiceTable(t)
	sheets := threeExplorers(p)
	p.Go(missionScreen)
	p.Tap("Accept")
	p.Go(sheets[0])
	p.Type("POW", "3")
	for _, step := range []struct{ rule, commission string }{
		{"Party Level when the mission is completed", "2,000"},
		{"Round to the nearest", "3,000"},
		{"Party Level when the mission is accepted", "2,000"},
	} {
		p.Go("#/house-rules/psrc")
		p.Tap(step.rule)
		p.Go(missionScreen)
		assert.Contains(t, p.Text(), "Commission "+step.commission, step.rule)
	}
}

func TestGoingHomeHealsOrKills(t *testing.T) {
	p := realDiceTable(t)
	sheets := threeExplorers(p)
	p.Go(missionScreen)
	p.Tap("Accept", "Teleport down")
	for _, sheet := range sheets[1:] {
		p.Go(sheet)
		p.Type("HP", "0")
	}
	p.Go(missionScreen)
	p.Tap("Teleport home to the hospital Mira survives 50% Tovi survives 33%")
	p.Faces(4, 4)
	assert.Contains(t, p.Text(), "RAmarl · level 2 · HP 11/11")
	assert.Contains(t, p.Text(), "FOnewm · level 3 · dead")
	assert.Contains(t, p.Buttons(), "Collect the pay 1,500 each")
}

func TestNightfallTakesOnlyThoseWhoWent(t *testing.T) {
	p := realDiceTable(t)
	threeExplorers(p)
	p.Go(missionScreen)
	p.Tap("Who is in the party", "Tovi FOnewm", "Accept", "Teleport down")
	assert.Contains(t, p.Text(), "Leave before nightfall")

	p.Tap("Night falls", "The party is lost")
	p.Go("#/")
	assert.Contains(t, p.Text(), "HUcast · level 2 · dead")
	assert.Contains(t, p.Text(), "Tovi health 10/10 FOnewm · level 3")
}

func TestDropsWaitToBeHandedOut(t *testing.T) {
	p := realDiceTable(t)
	threeExplorers(p)
	veteran := enlist(p, "Vet", "HUmar", 6, 1, 1, 1)
	p.Go("#/psrc/drops")
	p.Tap("Roll drops")
	p.Faces(3, 3, 4, 1, 1, 2, 4)
	assert.Contains(t, p.Text(), "Monomate ×2")

	p = p.NewTab()
	p.Tap("Brack gets Monomate", "Mira gets Moon Atomizer", "Feed Monomate")
	p.Faces(3)
	assert.Contains(t, p.Status(), "Brack's MAG grows to POW 3")
	p.Tap("Feed their MAG", "Mira feeds Monomate 83% ATP 1 → 2 HP 11 → 12")
	p.Faces(2)
	assert.Contains(t, p.Status(), "Mira's MAG grows to POW 2")
	assert.NotContains(t, p.Text(), "Monomate ×")

	p.Tap("Undo", "Leave the rest")
	assert.NotContains(t, p.Buttons(), "Leave the rest")

	p.Go("#/psrc/drops?party=" + path.Base(veteran))
	p.Tap("Roll drops")
	p.Faces(1, 3, 4)
	assert.Contains(t, p.Buttons(), "Vet feeds Dimate 58% level 6 → 7 ATP 9 → 10 HP 16 → 17")
	assert.NotContains(t, p.Text(), "Brack")
}

func TestPartyScreensAskForACharacter(t *testing.T) {
	for _, address := range []string{missionScreen, "#/psrc/drops", "#/psrc/shop"} {
		assert.Contains(t, apptest.Open(t, address).Text(), "This needs a living character")
	}
}
