package psrc_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

// fightItOut plays a prepared fight that should be likely to win, with each character's weapon.
func fightItOut(t *testing.T, p *apptest.Phone) {
	p.Settle()
	forecast := regexp.MustCompile(`(\d+)% chance to win.*?rounds`).FindStringSubmatch(p.Text())
	chance, err := strconv.Atoi(forecast[1])
	require.NoError(t, err)
	t.Log(forecast[0])
	assert.GreaterOrEqual(t, chance, 85)
	p.Tap("Start the fight")
	for turns := 0; !strings.Contains(p.Text(), "Victory"); turns++ {
		require.Less(t, turns, 100)
		if strings.Contains(p.Text(), "monsters' turn") {
			p.Tap("Play the monsters")
		} else if strings.Contains(p.Text(), "Ione, on") {
			p.Tap("Fire")
		} else {
			p.Tap("Energy")
		}
	}
}

func TestTheStarterAdventureIsPlayedToItsReward(t *testing.T) {
	p := apptest.Open(t, "#/sample")
	p.Tap("The valley", "The ford")
	ford := p.Address
	p.Tap("Hounds at the ford")
	fightItOut(t, p)
	p.Go(ford)
	p.Tap("Daylight", "Fill a segment")
	assert.Contains(t, p.Text(), "1 of 8")
	p.Tap("Relay 7", "Dr Varga", "The climb", "The top of the mast")
	fightItOut(t, p)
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
