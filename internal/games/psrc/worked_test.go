package psrc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

// caster has MST 3, LCK 0 and 11 TP.
func caster(t *testing.T, techniques ...string) *psrc.Character {
	t.Helper()
	return hero(t, "FOnewearl", psrc.MAG{POW: 1, DEF: 1, MIND: 3, DEX: 1}, techniques...)
}

func TestWorkedFireAndIce(t *testing.T) {
	c := caster(t, "Foie", "Barta")
	table := seat(t, nil, []*psrc.Character{c}, psrc.Monster{Name: "Wolf", HP: 20, EVP: 10, Resistances: psrc.Resistances{psrc.Fire: 1}})
	wolf := &table.fight.Foes[0]
	table.start()

	table.play(table.order("Foie", "Wolf"), 3, 3, 2)
	assert.Equal(t, []psrc.Effect{{Condition: psrc.Hot, Turns: 3, Dice: 1}}, wolf.Effects)
	table.pass(5)
	assert.Equal(t, 16, wolf.HP)

	report := table.play(table.order("Barta", "Wolf"), 4, 2, 2, 2, 5)
	assert.Equal(t, []string{
		"Hit: 8 + MST 3 = 11 against 10",
		"COLD turns: 2",
		"COLD on Wolf for 2 turns: cannot move or attack, and takes half damage",
		"FOnewearl spends 4 TP, leaving 3",
		"Wolf is COLD and loses the turn",
		"Round 3 begins",
		"Wolf burns: 5 ÷ 2 (COLD) − EFR 1 = 1 damage; now 15 HP",
	}, lines(report))

	table.pass(6)
	assert.Equal(t, 4, table.fight.Round)
	assert.Equal(t, psrc.Vitals{HP: 10}, wolf.Vitals)
	assert.Equal(t, 11-8, c.TP)
}

func TestWorkedLockOn(t *testing.T) {
	table := seat(t, nil, []*psrc.Character{caster(t)},
		psrc.Monster{Name: "Drone", HP: 20, EVP: 10, Android: true, Resistances: psrc.Resistances{psrc.Lightning: 1}})
	require.NoError(t, table.fight.Foes[0].SetEffect(psrc.Effect{Condition: psrc.Cold, Turns: 2}))
	table.start()
	report := table.play(table.order("Zonde", "Drone"), 6, 4, 2, 3, 3, 4, 3, 4)
	assert.Contains(t, lines(report), "7 × 2 (Android) ÷ 2 (COLD) − ETH 1 = 6 damage; now 14 HP")
}

func TestWorkedRescue(t *testing.T) {
	c := caster(t)
	c.SetHP(0)
	require.NoError(t, c.SetPotions("Moon Atomizer", 1))
	table := seat(t, nil, []*psrc.Character{c}, psrc.Monster{Name: "Wolf", HP: 20})
	table.start()
	report := table.play(table.order("Moon Atomizer", c.Name), 4, 2)
	assert.Equal(t, "FOnewearl's MAG gives a Moon Atomizer", report.Title)
	assert.Equal(t, psrc.Vitals{HP: 4, TP: 2}, c.Vitals)
	assert.Empty(t, c.Potions)
	assert.Equal(t, "Wolf", table.up())
}

func TestWorkedZalure(t *testing.T) {
	second := caster(t, "Deband")
	second.Name = "Second"
	table := seat(t, nil, []*psrc.Character{caster(t, "Zalure"), second},
		psrc.Monster{Name: "Wolf", HP: 20, EVP: 11, DFP: 1, Resistances: psrc.Resistances{psrc.Physical: 4, psrc.Dark: 1}})
	table.start()
	wolf := table.fighter("Wolf")
	table.play(table.order("Zalure", "Wolf"), 4, 4, 1, 3, 3, 6, 4)
	assert.Equal(t, []int{0, 2, 4}, []int{wolf.Stat(psrc.DFP), wolf.Stat(psrc.EVP), wolf.Reduction(psrc.Physical)})
	table.play(table.order("Deband", "Wolf"))
	assert.Equal(t, []int{0, 5}, []int{wolf.Stat(psrc.DFP), wolf.Stat(psrc.EVP)})
}

func TestWorkedPay(t *testing.T) {
	party := []*psrc.Character{hero(t, "HUmar", psrc.MAG{POW: 2}), hero(t, "RAmar", psrc.MAG{DEX: 2}), hero(t, "FOmar", psrc.MAG{MIND: 3})}
	var mission psrc.Mission
	require.NoError(t, mission.Accept(party))
	assert.Equal(t, psrc.Payment{PartyLevel: 2, Commission: 2000, Percent: 150, Pay: 3000, Share: 1000}, mission.Payment(party, 1, nil))
	for range 2 {
		_, err := mission.Depart(party, dice.Given())
		require.NoError(t, err)
		_, err = mission.Return(party, dice.Given())
		require.NoError(t, err)
	}
	_, err := mission.Complete(party, nil)
	require.NoError(t, err)
	for _, c := range party {
		assert.Equal(t, 6+666, c.Meseta)
	}
	assert.Equal(t, psrc.Mission{Purse: 2}, mission)
}

func TestWorkedRespawn(t *testing.T) {
	c := hero(t, "FOnewearl", psrc.MAG{POW: 1, DEF: 2, MIND: 6, DEX: 1})
	c.SetHP(0)
	assert.Equal(t, "Back on Pioneer 2; FOnewearl dies", psrc.GoHome([]*psrc.Character{c}, dice.Given(4)).Title)
	_, err := c.Respawn("Heir", "FOcast", dice.Given(1, 1, 1), nil)
	require.NoError(t, err)
	assert.Equal(t, psrc.MAG{DEF: 1, MIND: 5}, c.MAG)
	assert.Equal(t, []int{5, 5, 10, 6}, []int{c.Level().Value, c.Stat(psrc.MST).Value, c.HP, c.TP})
}
