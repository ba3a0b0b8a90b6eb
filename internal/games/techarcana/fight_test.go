package techarcana

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules/dice"
)

func fighter(levels map[string]int) Fighter { return Fighter{character(levels), &Turn{}} }

func TestTheBonusBreaksATie(t *testing.T) {
	quick, slow, twin := fighter(map[string]int{Agility: 3}), fighter(nil), fighter(nil)
	quick.Initiative, _ = quick.Sheet.RollInitiative(dice.Given(4))
	slow.Initiative, _ = slow.Sheet.RollInitiative(dice.Given(6))
	twin.Initiative = slow.Initiative
	assert.Equal(t, []int{8, 8}, []int{quick.Initiative, slow.Initiative})
	assert.True(t, quick.goesBefore(slow))
	assert.False(t, twin.goesBefore(slow))
}

func TestActionsRunOutAndWillpowerBuysOne(t *testing.T) {
	f := fighter(nil)
	require.NoError(t, f.TakeAim())
	require.NoError(t, f.TakeAim())
	require.ErrorContains(t, f.Act(), "no actions left")

	f.Sheet.Wounds.Severe = 4
	require.NoError(t, f.BuyAction())
	assert.Equal(t, 1, f.ActionsLeft(), "even after a wound took an action already used")

	f.newRound()
	assert.Equal(t, []int{1, 2}, []int{f.ActionsLeft(), f.Focus})
	require.NoError(t, f.ActToRoll())
	assert.Zero(t, f.Focus)
}

func TestALongSpellRunsIntoTheNextRound(t *testing.T) {
	f, spark := fighter(nil), spell("Spark", Fire)
	f.Sheet.Magic.SetMaxPoints(2)
	report, err := f.Cast(spark, nil, Circumstances{}, dice.Given())
	require.NoError(t, err)
	assert.Equal(t, "It needs 1 more action", report.Steps[0].Text)

	f.newRound()
	report, err = f.Cast(spark, nil, Circumstances{}, dice.Given(8))
	require.NoError(t, err)
	assert.Equal(t, "Half success: Spark", report.Title)
	assert.Equal(t, []int{1, 0}, []int{f.ActionsLeft(), f.Sheet.Magic.Points})
}

func TestAnAttackLandsOnItsTarget(t *testing.T) {
	foe := Foe{Name: "Raider", Size: Small, Ability: 3, Capability: 2, Damage: Damage{"d6+1", Moderate}}.character()
	require.NoError(t, foe.Check())
	target := character(map[string]int{Endurance: 2})
	source := dice.Given(4, 5, 9, 10, 3 /* damage */, 5 /* Stamina */, 6, 2)
	report, err := foe.Attack(foe.Weapons[0], target, Circumstances{Target: target.Size()}, source)
	require.NoError(t, err)
	require.NoError(t, source.Err())
	assert.Equal(t, "Exceptional success: Oru takes 6 Moderate", report.Title)
	assert.Equal(t, Wounds{0, 1, 1}, target.Wounds)
}

func TestDamageIsDiceOrANumber(t *testing.T) {
	for roll, valid := range map[string]bool{"": true, "4": true, "2D6 + 1": true, "lots": false} {
		assert.Equal(t, valid, Damage{roll, Minor}.Check() == nil, roll)
	}
}

func order(f *Fight) (names string) {
	for i, seat := range f.Seats {
		if i == f.Current() {
			names += "*"
		}
		names += seat.Foe.Name
	}
	return names
}

func TestTheOrderOfAFight(t *testing.T) {
	f := &Fight{Name: "Dock", Round: 1}
	join := func(name string, face int) {
		foe := NewCharacter(name)
		_, err := f.Join(Seat{ID: name, Foe: &foe}, nil, dice.Given(face))
		require.NoError(t, err)
	}
	join("a", 5)
	join("b", 5)
	join("c", 9)
	assert.Equal(t, "*cab", order(f), "until someone acts, the top of the order is up")

	f.EndTurn(nil)
	join("d", 10)
	f.Move("a", 1)
	assert.Equal(t, "dcb*a", order(f), "joining and moving leave the turn where it was")

	f.Seats[0].Foe.Wounds.Severe = 11
	f.Seats[1].Used = 2
	f.Leave("a", nil)
	assert.Equal(t, "d*cb", order(f), "the dead are passed over")
	assert.Equal(t, []int{2, 0}, []int{f.Round, f.Seats[1].Used})

	f.SetInitiative("b", 30, nil)
	assert.Equal(t, "bd*c", order(f))
	assert.NoError(t, f.Check())
}
