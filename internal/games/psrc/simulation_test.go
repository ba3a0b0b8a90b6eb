package psrc_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

// typicalParty has other MAG scores at two thirds of its level, and the gear and techniques that the level affords.
func typicalParty(t testing.TB, level int, types ...psrc.Type) []*psrc.Character {
	t.Helper()
	if types == nil {
		types = []psrc.Type{"HUmar", "RAcaseal", "FOnewearl", "HUnewm"}
	}
	primaries := map[psrc.Guild]psrc.Attribute{psrc.Hunter: psrc.POW, psrc.Ranger: psrc.DEX, psrc.Focus: psrc.MIND}
	var party []*psrc.Character
	for _, kind := range types {
		rest := max(level*2/3, 1)
		c := hero(t, kind, psrc.MAG{POW: rest, DEF: rest, MIND: rest, DEX: rest}.With(primaries[kind.Guild()], level))
		rank := min(level/6, 2)
		c.Gear[0].Rank, c.Gear[1] = rank+1, psrc.StockArmor()[rank]
		c.Gear[1].Equipped = true
		if kind.Guild() == psrc.Focus {
			c.Meseta = 9999
			for _, name := range []string{"Gizonde", "Razonde", "Resta"} {
				if _, err := c.Learn(name); err != nil {
					require.ErrorContains(t, err, "MST")
				}
			}
		}
		party = append(party, c)
	}
	return party
}

func forecast(t testing.TB, party []*psrc.Character, monster psrc.Monster, count int) fight.Forecast {
	t.Helper()
	table := seat(t, nil, party)
	for range count {
		table.add(monster)
	}
	simulation := table.battle().Simulate(dice.Seeded(1))
	simulation.Run(400)
	return simulation.Forecast()
}

func assertFairFight(t *testing.T, got fight.Forecast) {
	t.Helper()
	t.Logf("win %.2f, a DOWN %.2f, %d rounds", got.Win.Chance, got.Down.Chance, got.Rounds)
	assert.GreaterOrEqual(t, got.Win.Chance, 0.7)
	assert.GreaterOrEqual(t, got.Down.Chance, 0.03, "the monsters are no threat")
	assert.LessOrEqual(t, got.Rounds, 8)
}

func TestBeastsSuitTheirLevel(t *testing.T) {
	require.Len(t, psrc.Bestiary(), 12)
	for _, beast := range psrc.Bestiary() {
		t.Run(beast.Monster.Name, func(t *testing.T) {
			party := typicalParty(t, beast.Level)
			assertFairFight(t, forecast(t, party, beast.Monster, beast.Role.Count(len(party))))
		})
	}
}

func TestFittedMonstersSuitTheParty(t *testing.T) {
	for _, types := range [][]psrc.Type{nil, {"HUcast", "RAmar", "FOmarl"}, {"RAnewm", "HUmarl"}} {
		for _, level := range []int{1, 4, 8, 15} {
			for _, role := range psrc.Roles() {
				t.Run(fmt.Sprint(types, level, role), func(t *testing.T) {
					party := typicalParty(t, level, types...)
					monster, err := role.Fit(party, nil)
					require.NoError(t, err)
					assertFairFight(t, forecast(t, party, monster, role.Count(len(party))))
				})
			}
		}
	}
	_, err := psrc.Boss.Fit(nil, nil)
	assert.ErrorContains(t, err, "at least one living character")
}

// In a duel where any hit fells, the first to strike wins with chance p / (1 − (1−p)(1−q)).
func TestSimulationAgreesWithAnExactDuel(t *testing.T) {
	hunter := hero(t, "HUmar", psrc.MAG{POW: 1})
	table := seat(t, nil, []*psrc.Character{hunter},
		psrc.Monster{Name: "Duellist", HP: 1, EVP: 11, Attacks: []psrc.Attack{{Dice: 1, Bonus: 50}}})
	simulation := table.battle().Simulate(dice.Seeded(2))
	simulation.Run(40000)
	got := simulation.Forecast()
	assert.InDelta(t, 0.5/(1-0.5*0.375), got.Win.Chance, got.Win.Margin)
	assert.InDelta(t, 1-got.Win.Chance, got.Down.Chance, 1e-9)
	assert.InDelta(t, 0.0048, got.Win.Margin, 0.0002)
	assert.Equal(t, []int{1, 1, 2}, []int{got.Shortest, got.Rounds, got.Longest})
}

func TestSimulationLeavesTheFightAloneAndRunsInSlices(t *testing.T) {
	party := typicalParty(t, 6)
	require.NoError(t, party[0].SetPotions("Moon Atomizer", 2))
	stalker := psrc.Bestiary()[5].Monster
	table := seat(t, nil, party, stalker, stalker, stalker)
	table.start()
	before, err := json.Marshal([]any{party, table.fight})
	require.NoError(t, err)

	whole, sliced := table.battle().Simulate(dice.Seeded(3)), table.battle().Simulate(dice.Seeded(3))
	whole.Run(200)
	for range 20 {
		sliced.Run(10)
	}
	assert.Equal(t, whole.Forecast(), sliced.Forecast())
	after, err := json.Marshal([]any{party, table.fight})
	require.NoError(t, err)
	assert.JSONEq(t, string(before), string(after))
}

func TestAStalemateIsNotAWin(t *testing.T) {
	got := forecast(t, typicalParty(t, 1), psrc.Monster{Name: "Wall", HP: 1, EVP: 99}, 1)
	assert.Zero(t, got.Win.Chance)
	assert.Positive(t, got.Win.Margin)
	assert.Equal(t, 50, got.Rounds)
}

// BenchmarkSimulation plays 1,000 fights of four against six.
func BenchmarkSimulation(b *testing.B) {
	hound := psrc.Bestiary()[1].Monster
	battle := seat(b, nil, typicalParty(b, 3), hound, hound, hound, hound, hound, hound).battle()
	for b.Loop() {
		battle.Simulate(dice.Seeded(1)).Run(1000)
	}
}
