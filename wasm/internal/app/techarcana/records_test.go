package techarcana

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	ta "github.com/tableside/tableside/internal/games/techarcana"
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
	f := fightRecord{Name: "Ambush", Fight: ta.Fight{State: fight.State{Log: make([]fight.Event, 2001)}}}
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

	f := fightRecord{Name: "Dock", oldOrder: oldOrder{Acting: "foe Raider 2", OldSeats: []oldSeat{{Member: ta.Member{ID: "oru"}, Target: "foe Raider 1"}}}}
	for _, name := range []string{"Raider 1", "Raider 2"} {
		f.OldSeats = append(f.OldSeats, oldSeat{Member: ta.Member{ID: "foe " + name, Foe: new(ta.Foe{Name: name}.Character())}})
	}
	f.giveFoesIDs(nil, nil)
	f.seatOldOrder(nil, nil)
	assert.Equal(t, "Raider 2", f.Member(f.Turn).Foe.Name)
	assert.Equal(t, "Raider 1", f.Member(f.Seats[0].Targets[0]).Foe.Name)
	assert.Equal(t, []bool{true, true, false}, []bool{f.Seats[0].Acted, f.Seats[1].Acted, f.Seats[2].Acted})
	assert.NotContains(t, f.Turn, " ")
}
