package techarcana

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/combat"
)

func TestAnEntryIsExactlyOneThing(t *testing.T) {
	for _, e := range []entry{blankRace, blankTrait, blankWeapon, blankPower, blankSpell} {
		require.ErrorContains(t, e.Check(), "a name is missing")
		e.head().Name = "Glide"
		require.NoError(t, e.Check(), e.Noun())
	}
	assert.ErrorContains(t, (&entry{Race: ta.Xeluios(), Power: ta.Xeluios().Power}).Check(), "has several")
	assert.ErrorContains(t, (&entry{}).Check(), "a name is missing")
}

func TestAnImportedFightCannotHaveAnEndlessLog(t *testing.T) {
	f := fight{Fight: ta.Fight{Name: "Ambush", Round: 1}, History: combat.History{Log: make([]rules.Report, 2001)}}
	assert.ErrorContains(t, fights.Check(&f), "log holds at most")
}

func TestTheFirstVersionsNamesBecomeIDs(t *testing.T) {
	c := ta.NewCharacter("Oru")
	c.Weapons = []ta.Weapon{{Entry: ta.Entry{ID: "maul", Name: "Maul"}, Ability: ta.Strength}}
	c.Used, c.Boosted = map[string]int{"Physical boost": 2}, []string{"Physical boost"}
	upgrade(&c)
	c.Race.Power.Name = "Surge"
	assert.Equal(t, []int{1, 2}, []int{c.UsesLeft(c.Race.Power), c.Level(ta.Strength)})
	assert.Equal(t, c.Rating(ta.Strength).ID, c.Weapons[0].AbilityID)

	f := fight{Fight: ta.Fight{Name: "Dock", Round: 1, Acting: "foe Raider 2"}}
	f.Seats = append([]ta.Seat{{ID: "oru", Turn: ta.Turn{Target: "foe Raider 1"}}}, f.SeatsFor(ta.Foe{Name: "Raider"}, 2)...)
	f.upgrade(nil, nil)
	assert.Equal(t, "Raider 2", f.Seat(f.acting()).Foe.Name)
	assert.Equal(t, "Raider 1", f.Seat(f.Seats[0].Target).Foe.Name)
	assert.Equal(t, []string{"oru", f.Seats[1].ID}, f.Done)
	assert.NotContains(t, f.Acting, " ")
}
