package psrc_test

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func TestARestedPartyIsLikelyToWinEachStarterFight(t *testing.T) {
	for _, name := range []string{"Hounds at the ford", "The top of the mast"} {
		p := apptest.Open(t, "#/sample")
		p.Go("#/fights")
		p.Tap(name)
		p.Settle()
		forecast := regexp.MustCompile(`(\d+)% chance to win.*?rounds`).FindStringSubmatch(p.Text())
		chance, err := strconv.Atoi(forecast[1])
		require.NoError(t, err)
		t.Log(forecast[0])
		assert.GreaterOrEqual(t, chance, 85, name)
	}
}

// winFight fells the monsters by hand, so that no run of bad dice can end the adventure early.
func winFight(t *testing.T, p *apptest.Phone, monsters ...string) {
	p.Tap("Start the fight")
	for _, name := range monsters {
		p.Tap("Edit " + name)
		p.Type("HP", "0")
	}
	assert.Contains(t, p.Text(), "Victory")
}

func TestTheStarterAdventureIsPlayedToItsReward(t *testing.T) {
	p := apptest.Open(t, "#/sample")
	p.Tap("The valley", "Roll Mental 11", "Ask", "Roll Ione", "Done", "The ford")
	ford := p.Address
	p.Tap("Hounds at the ford")
	winFight(t, p, "Moss Hound 3", "Moss Hound 2", "Moss Hound")
	p.Go(ford)
	p.Tap("Daylight", "Fill a segment")
	assert.Contains(t, p.Text(), "1 of 8")
	p.Tap("Relay 7", "Dr Varga", "The climb", "The top of the mast")
	winFight(t, p, "Spark Tick 2", "Spark Tick", "The Lineman")
	p.Tap("Drops", "Roll drops", "Rook gets Lineman's Shield")
	assert.Contains(t, p.Status(), "Rook takes Lineman's Shield")
	p.Tap("Mission", "Teleport home", "Collect the pay")
	p.Go("#/journal")
	assert.Regexp(t, "The Silent Relay.*6,000", p.Text())
}

func TestASheetSpeaksInItsOwnNumbers(t *testing.T) {
	p := apptest.Open(t, "#/sample")
	p.Tap("Party", "Ione", "EVP")
	assert.Contains(t, p.Text(), "Evasion: the total that an attack needs to hit you. EVP 12 =")
	p.Tap("Techniques")
	assert.Regexp(t, `Burns 1 foe for \d turns`, p.Text())
	assert.NotContains(t, p.Text(), "Megid")
	p.Tap("All the rest")
	assert.Regexp(t, "Megid 5d6 damage to 1 foe Needs", p.Text())
	p.Tap("MAG")
	p.Type("The MAG's name", "Dot")
	p.Reload()
	assert.Contains(t, p.Text(), "Dot A small machine")
}

func TestTheStarterAdventureCanBePlayedWithFriends(t *testing.T) {
	p := apptest.Open(t, "#/sample")
	p.Tap("Party", "Invite")
	assert.Contains(t, p.Buttons(), "Start a table")
}

func TestAFriendWhoBringsACharacterToTheStarterAdventureIsInItsFights(t *testing.T) {
	gm, friend := apptest.Open(t, "#/sample"), apptest.Open(t, "#/new/psrc")
	friend.Type("Name", "Ann")
	friend.Tap("Create")
	apptest.Seat(gm, friend)
	gm.Go("#/fights")
	gm.Tap("Hounds at the ford", "Start the fight")
	assert.Contains(t, gm.Buttons(), "Edit Ann")
}
