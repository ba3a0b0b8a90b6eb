package psrc_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func TestAChangeOfGuildAndBackLeavesTheTechniquesAsTheyWere(t *testing.T) {
	for name, c := range map[string]struct {
		kind       psrc.Type
		knows      []string
		via        string
		keepsZonde bool
	}{
		"a Hunter with another technique": {"HUmar", []string{"Foie"}, "Focus", false},
		"a Hunter who learned Zonde":      {"HUmar", []string{"Zonde"}, "Focus", true},
		"a Focus":                         {"FOmar", []string{"Foie"}, "Ranger", true},
	} {
		p := realDiceTable(t)
		enlist(p, "Kit", c.kind)
		p.Tap(append(append([]string{"Add without paying", "Techniques"}, c.knows...), "Back")...)
		p.Tap("Change type", c.via)
		assert.Equal(t, c.via == "Focus", strings.Contains(p.Text(), "Zonde"), name)
		p.Reload()
		p.Tap(c.kind.Guild().Name())
		assert.Equal(t, c.keepsZonde, strings.Contains(p.Text(), "Zonde"), name)
		assert.Contains(t, p.Text(), c.knows[0], name)
	}
}

func TestAFocusWhoSoldTheWandLeavesZondeWithTheGuild(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Kit", "FOmar")
	p.Tap("More for Fire Wand", "Sell", "Change type", "Hunter")
	assert.NotContains(t, p.Text(), "Zonde")
}

func TestMendingASlipCostsNoHPOrTP(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Kit", "HUcast", 12, 1, 9, 1)
	p.Type("HP", "25")
	p.Type("POW", "1")
	p.Type("MIND", "0")
	assert.Equal(t, []string{"11", "5"}, []string{p.Value("HP"), p.Value("TP")})
	p.Type("POW", "12")
	p.Type("MIND", "9")
	p.Tap("Change type", "Newman", "Android")
	assert.Equal(t, []string{"25", "8"}, []string{p.Value("HP"), p.Value("TP")})
}

func TestTheFrozenAndTheFallenCannotMove(t *testing.T) {
	p := apptest.Open(t, "#/new/psrc")
	p.Tap("Create")
	stockUp(p, "Monomate")
	p.Tap("Timed effects and healing", "COLD", "Athletic")
	assert.Contains(t, p.Status(), "is COLD, and cannot move")
	p.Tap("Mental")
	assert.Contains(t, p.Status(), "Mental task")
	p.Tap("Feed Monomate")
	assert.Contains(t, p.Status(), "is COLD, and cannot move")
	p.Type("HP", "0")
	p.Tap("Feed Monomate")
	assert.Contains(t, p.Status(), "is DOWN")
	assert.Contains(t, p.Text(), "Monomate ×1")
}

func TestTheJournalListsADeathInItsOwnMission(t *testing.T) {
	for name, c := range map[string]struct {
		after []string
		fell  int
	}{
		"left dead":                {nil, 1},
		"respawned before the pay": {[]string{"Respawn Tovi", "Bond with the MAG"}, 1},
		"overruled by the GM":      {[]string{"Tovi", "Raise HP"}, 0},
	} {
		p := realDiceTable(t)
		p.Go(threeExplorers(p)[2])
		p.Type("HP", "0")
		p.Go(missionScreen)
		p.Tap("Accept", "Teleport down")
		p.Faces(1)
		p.Tap("Teleport home")
		p.Tap(c.after...)
		if strings.Contains(p.Text(), "Real dice:") {
			p.Faces(1, 1, 1)
		}
		p.Go(missionScreen)
		p.Tap("Collect the pay")
		p.Go("#/journal")
		assert.Equal(t, c.fell, strings.Count(p.Text(), "Fell: Tovi"), name)
		p.Go(missionScreen)
		p.Tap("Accept", "Collect the pay")
		p.Go("#/journal")
		assert.Equal(t, c.fell, strings.Count(p.Text(), "Fell:"), name)
	}
}

func TestTheJournalHearsOfADeathAndRespawnOnAnotherPhone(t *testing.T) {
	gm, player := realDiceTable(t), realDiceTable(t)
	sheet := enlist(player, "Tovi", "FOnewm")
	enlist(gm, "Brack", "HUcast")
	handOver(player, gm, sheet)
	gm.Tap("Accept")
	gm.Go(missionScreen)
	gm.Tap("Accept")
	player.Go(sheet)
	player.Type("HP", "0")
	player.Tap("Teleport to the hospital")
	player.Faces(1)
	player.Tap("Respawn", "Bond with the MAG")
	player.Faces(1, 1, 1)
	handOver(player, gm, sheet)
	gm.Tap("Accept")
	gm.Go(missionScreen)
	gm.Tap("Collect the pay")
	gm.Go("#/journal")
	assert.Contains(t, gm.Text(), "Fell: Tovi")
}
