package techarcana

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/rules/dice"
)

func fighter(levels map[string]int) Fighter { return Fighter{character(levels), &Turn{}} }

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
	assert.Equal(t, "Half success: Spark", Wording.Report(report).Title)
	assert.Equal(t, []int{1, 0}, []int{f.ActionsLeft(), f.Sheet.Magic.Points})
}

func TestAnAttackLandsOnItsTarget(t *testing.T) {
	foe := Foe{Name: "Raider", Size: Small, Ability: 3, Capability: 2, Damage: Damage{"d6+1", Moderate}}.Character()
	require.NoError(t, foe.Check())
	target := character(map[string]int{Endurance: 2})
	source := dice.Given(4, 5, 9, 10, 3 /* damage */, 5 /* Stamina */, 6, 2)
	report, err := foe.Attack(foe.Weapons[0], target, Circumstances{Target: target.Size()}, source)
	require.NoError(t, err)
	require.NoError(t, source.Err())
	assert.Equal(t, "Exceptional success: Oru takes 6 Moderate", Wording.Report(report).Title)
	assert.Equal(t, Wounds{0, 1, 1}, target.Wounds)
}

func TestDamageIsDiceOrANumber(t *testing.T) {
	for roll, valid := range map[string]bool{"": true, "4": true, "2D6 + 1": true, "lots": false} {
		assert.Equal(t, valid, Damage{roll, Minor}.Check() == nil, roll)
	}
}

func TestTheOrderOfAFight(t *testing.T) {
	f := &Fight{}
	do := func(c fight.Command, faces ...int) {
		_, err := f.Open(nil).Apply(c, dice.Given(faces...))
		require.NoError(t, err)
	}
	join := func(name string, agility int, faces ...int) {
		f.Enrol(name, character(map[string]int{Agility: agility}))
		do(fight.Command{Do: fight.Join, Targets: []string{name}}, faces...)
	}
	order := func() (names string) {
		for _, seat := range f.Seats {
			if seat.ID == f.Turn {
				names += "*"
			}
			names += seat.ID
		}
		return names
	}
	join("a", 1)
	join("b", 1)
	join("c", 3)
	do(fight.Command{Do: fight.StartRound}, 6, 6, 4)
	assert.Equal(t, "*cab", order(), "the bonus breaks a tie, and then the order of joining")

	do(fight.Command{Do: fight.EndTurn, Actor: "c"})
	join("d", 1, 10)
	do(fight.Command{Do: fight.Reorder, Actor: "b", Number: -1})
	assert.Equal(t, "dcb*a", order(), "joining and moving leave the turn where it was")

	f.Member("d").Foe.Wounds.Severe, f.Member("b").Foe.Wounds.Severe, f.Member("c").Used = 11, 11, 2
	do(fight.Command{Do: fight.Leave, Actor: "a"})
	assert.Equal(t, "d*cb", order(), "the dead are passed over")
	assert.Equal(t, []int{2, 0}, []int{f.Round, f.Member("c").Used})

	do(fight.Command{Do: fight.SetInitiative, Actor: "b", Number: 30})
	assert.Equal(t, "bd*c", order())
	assert.NoError(t, f.Check())
}
