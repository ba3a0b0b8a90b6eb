package psrc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

func wolf() psrc.Monster {
	return psrc.Monster{Name: "Wolf", HP: 20, EVP: 10, Attacks: []psrc.Attack{{Name: "Bite", Dice: 1, Bonus: 2}}}
}

func pair(t *testing.T, house rules.HouseRules) *table {
	t.Helper()
	mag := psrc.MAG{POW: 2, DEF: 2, MIND: 2, DEX: 2}
	return seat(t, house, []*psrc.Character{hero(t, "HUmar", mag), hero(t, "RAmar", mag)}, wolf(), wolf())
}

func (t *table) passes(count int) []string {
	var order []string
	for range count {
		order = append(order, t.up())
		t.pass()
	}
	return order
}

func TestPlayersActFirst(t *testing.T) {
	table := pair(t, nil)
	assert.Empty(t, table.up())
	table.start()
	assert.Equal(t, []string{"HUmar", "RAmar", "Wolf", "Wolf 2", "HUmar"}, table.passes(5))
	assert.Equal(t, 2, table.fight.Round)
}

func TestRolledInitiativeGoesToThePlayersOnATie(t *testing.T) {
	table := pair(t, rules.HouseRules{"initiative": "rolled"})
	table.start(1, 1, 1, 1, 1, 2)
	assert.Equal(t, []string{"Wolf", "Wolf 2", "HUmar"}, table.passes(3))
	table.pass(3, 3, 3, 4, 4, 1)
	assert.Equal(t, "HUmar", table.up())
}

func TestJoiningAndLeavingKeepTheTurn(t *testing.T) {
	table := pair(t, nil)
	table.start()
	table.passes(2)
	table.join(caster(t))
	table.add(wolf())
	table.do(fight.Command{Do: fight.Leave, Actor: "HUmar"})
	assert.Equal(t, []string{"Wolf", "Wolf 2", "Wolf 3", "RAmar", "FOnewearl"}, table.passes(5))
}

func TestADeletedCharacterIsPassedOver(t *testing.T) {
	table := pair(t, nil)
	table.start()
	table.pass()
	delete(table.party, "RAmar")
	assert.Equal(t, []string{"Wolf"}, table.passes(1))

	table.fight.Foes[1].SetHP(0)
	assert.Empty(t, table.up())
	table.start()
	assert.Equal(t, []string{"HUmar", "Wolf", "HUmar"}, table.passes(3))
}

func TestAnyoneCanBeChosenToActNext(t *testing.T) {
	table := pair(t, nil)
	table.start()
	table.do(fight.Command{Do: fight.TakeTurn, Actor: "Wolf 2"})
	assert.Equal(t, []string{"Wolf 2", "HUmar", "RAmar", "Wolf", "HUmar"}, table.passes(5))
}

func TestOutcome(t *testing.T) {
	table := pair(t, nil)
	table.party["HUmar"].SetHP(0)
	table.party["RAmar"].SetHP(0)
	assert.Equal(t, fight.Lost, table.battle().Outcome())
	_, err := table.battle().Apply(fight.Command{Do: fight.StartRound}, dice.Given())
	require.Error(t, err)

	require.NoError(t, table.party["RAmar"].SetPotions("Sol Atomizer", 1))
	table.start()
	assert.Equal(t, "RAmar", table.up())

	table.fight.Foes[0].SetHP(0)
	table.fight.Foes[1].SetHP(0)
	assert.Equal(t, fight.Won, table.battle().Outcome())
}

func TestGoingDownTakesTPAndEffects(t *testing.T) {
	table := pair(t, nil)
	hunter := table.party["HUmar"]
	hunter.SetHP(5)
	require.NoError(t, hunter.SetEffect(psrc.Effect{Condition: psrc.Shifta, Turns: 5, Amounts: [2]int{3, 3}}))
	table.start()
	table.passes(2)
	report := table.play(table.order("attack-0", "HUmar"), 4, 4, 3, 6)
	assert.Equal(t, "6 + bonus 2 − DFP+ARM 3 = 5 damage; DOWN", lines(report)[1])
	assert.Equal(t, "Wolf's Bite: 5 damage to HUmar, DOWN", report.Title)
	assert.Equal(t, psrc.Vitals{}, hunter.Vitals)
}

func TestPreparingAndShiftaChangeAnAttack(t *testing.T) {
	table := pair(t, nil)
	require.NoError(t, table.party["HUmar"].SetEffect(psrc.Effect{Condition: psrc.Shifta, Turns: 1, Amounts: [2]int{3, 3}}))
	table.start()
	order := table.order("attack-0", "Wolf")
	order.Prepared = true
	hit, _ := table.fighter("HUmar").Chance(order.Action, order.Targets[0], true, nil)
	assert.Equal(t, "53/54", hit.String())
	assert.Equal(t, []string{
		"Hit: 5 + ATA 4 + prepared 1 = 10 against 10", "2 + ATP 6 = 8 damage; now 12 HP", "Shifta on HUmar ends",
	}, lines(table.play(order, 1, 2, 2, 2)))
}

func TestJellenLowersAMonstersBonusToZero(t *testing.T) {
	table := pair(t, nil)
	require.NoError(t, table.fight.Foes[0].SetEffect(psrc.Effect{Condition: psrc.Jellen, Turns: 2, Amounts: [2]int{5, 5}}))
	weakened := table.fighter("Wolf")
	assert.Equal(t, "1d", weakened.Damage(&weakened.Actions()[0]))
}

func TestALoneSheetActsOnTypedNumbers(t *testing.T) {
	c := caster(t)
	self := c.Fighter(nil)
	zonde, err := self.Action("Zonde")
	require.NoError(t, err)
	target := psrc.Target{EVP: 10, Android: true, Cold: true, Resistances: psrc.Resistances{psrc.Lightning: 1}}.Fighter("the target")
	report, err := self.Act(psrc.Order{Action: zonde, Targets: []*psrc.Fighter{target}}, dice.Given(6, 4, 2, 3, 3, 4, 3, 4), nil)
	require.NoError(t, err)
	assert.Contains(t, lines(report), "7 × 2 (Android) ÷ 2 (COLD) − ETH 1 = 6 damage")
	assert.Equal(t, 9, c.TP)
}

func TestMonstersWithNoOneToAttackWaitForTheRescue(t *testing.T) {
	c := hero(t, "HUmar", psrc.MAG{})
	c.HP, c.Potions = 1, map[string]int{"Moon Atomizer": 1}
	table := seat(t, nil, []*psrc.Character{c}, wolf(), wolf())
	table.start()
	table.pass()
	assert.Contains(t, lines(table.play(table.order("attack-0", "HUmar"), 4, 4, 4, 6)), "Wolf 2 has no one to attack")
	assert.Equal(t, "HUmar", table.up())
}

func TestANegativeDamageBonusRisesButNeverFalls(t *testing.T) {
	weak := wolf()
	weak.Attacks[0].Bonus = -1
	for condition, want := range map[psrc.Condition]string{psrc.Hot: "1d−1", psrc.Jellen: "1d−1", psrc.Shifta: "1d+2"} {
		f := seat(t, nil, nil, weak).fighter("Wolf")
		require.NoError(t, f.SetEffect(condition.Typical()))
		assert.Equal(t, want, f.Damage(&f.Actions()[0]), condition)
	}
}
