package psrc_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

// adept faces three wolves with MST 16, 37 TP and every technique. Three 2s hit them, with no lock-on.
func adept(t *testing.T, house rules.HouseRules) *table {
	t.Helper()
	c := hero(t, "FOnewm", psrc.MAG{MIND: 16})
	c.Techniques = nil
	for _, technique := range psrc.Techniques() {
		c.Techniques = append(c.Techniques, technique.Name)
	}
	tough := wolf()
	tough.HP, tough.EVP, tough.Resistances = 40, 22, psrc.Resistances{9, 1, 1, 1, 2, 3}
	table := seat(t, house, []*psrc.Character{c, hero(t, "HUmar", psrc.MAG{POW: 30})}, tough, tough, tough)
	table.start()
	return table
}

func bearing(hp int, condition psrc.Condition, turns, dice, amount int) psrc.Vitals {
	return psrc.Vitals{HP: hp, Effects: []psrc.Effect{{Condition: condition, Turns: turns, Dice: dice, Amounts: [2]int{amount, amount}}}}
}

func TestEachTechniqueOnItsFullCountOfTargets(t *testing.T) {
	for _, test := range []struct {
		name              string
		tp, targets, dice int
		want              psrc.Vitals
	}{
		{"Foie", 4, 1, 3, bearing(40, psrc.Hot, 16, 1, 0)},
		{"Gifoie", 8, 2, 3, bearing(40, psrc.Hot, 16, 2, 0)},
		{"Rafoie", 12, 3, 3, bearing(40, psrc.Hot, 16, 3, 0)},
		{"Barta", 4, 1, 4, bearing(40, psrc.Cold, 1, 0, 0)},
		{"Gibarta", 8, 2, 5, bearing(40, psrc.Cold, 3, 0, 0)},
		{"Rabarta", 12, 3, 6, bearing(40, psrc.Cold, 5, 0, 0)},
		{"Zonde", 2, 1, 4, psrc.Vitals{HP: 39}},
		{"Gizonde", 4, 2, 5, psrc.Vitals{HP: 37}},
		{"Razonde", 8, 3, 6, psrc.Vitals{HP: 35}},
		{"Deband", 6, 1, 0, bearing(40, psrc.Deband, 16, 0, 3)},
		{"Shifta", 9, 1, 0, bearing(40, psrc.Shifta, 16, 0, 3)},
		{"Grants", 12, 1, 8, psrc.Vitals{HP: 32}},
		{"Zalure", 6, 1, 7, bearing(40, psrc.Zalure, 16, 0, 1)},
		{"Jellen", 9, 1, 7, bearing(40, psrc.Jellen, 16, 0, 1)},
		{"Megid", 12, 1, 8, psrc.Vitals{HP: 33}},
	} {
		t.Run(test.name, func(t *testing.T) {
			table := adept(t, nil)
			targets := []string{"Wolf", "Wolf 2", "Wolf 3"}[:test.targets]
			table.play(table.order(test.name, targets...), slices.Repeat([]int{2}, test.dice*test.targets)...)
			for _, name := range targets {
				assert.Equal(t, test.want, *table.fighter(name).Vitals)
			}
			assert.Equal(t, 37-test.tp, table.party["FOnewm"].TP)
		})
	}
}

func TestRecovery(t *testing.T) {
	for _, test := range []struct {
		name          string
		before, after psrc.Vitals
		faces         []int
	}{
		{"Resta", psrc.Vitals{HP: 1}, psrc.Vitals{HP: 20}, []int{1, 2}},
		{"Resta", psrc.Vitals{HP: 39}, psrc.Vitals{HP: 40}, []int{1, 2}},
		{"Anti", bearing(9, psrc.Hot, 4, 1, 0), psrc.Vitals{HP: 9}, nil},
		{"Reverser", psrc.Vitals{}, psrc.Vitals{HP: 22}, []int{1, 2, 3}},
	} {
		table := adept(t, nil)
		table.party["HUmar"].Vitals = test.before
		table.play(table.order(test.name, "HUmar"), test.faces...)
		assert.Equal(t, test.after, table.party["HUmar"].Vitals, test.name)
	}
}

func TestLockOnDoublesOnlyDamageDice(t *testing.T) {
	table := adept(t, nil)
	table.play(table.order("Foie", "Wolf"), 6, 6, 6)
	assert.Equal(t, 1, table.fighter("Wolf").Effect(psrc.Hot).Dice, "LCK 0 cannot reach EVP 22")

	for option, want := range map[string]int{"double": 2, "plain": 1} {
		table = adept(t, rules.HouseRules{"hot-critical": option})
		table.fight.Foes[0].Monster.EVP = 10
		table.play(table.order("Foie", "Wolf"), slices.Repeat([]int{6}, 3*want)...)
		assert.Equal(t, want, table.fighter("Wolf").Effect(psrc.Hot).Dice)
	}

	table = adept(t, nil)
	table.fight.Foes[0].Monster.EVP = 10
	table.play(table.order("Barta", "Wolf"), 6, 6, 6, 4)
	assert.Equal(t, 3, table.fighter("Wolf").Effect(psrc.Cold).Turns)
}

func TestAMissStillCostsTP(t *testing.T) {
	table := adept(t, nil)
	assert.Equal(t, rules.Bad, table.play(table.order("Megid", "Wolf"), 1, 1, 1).Tone)
	assert.Equal(t, 25, table.party["FOnewm"].TP)
}

func TestAnEffectKeepsTheStrongerAndLonger(t *testing.T) {
	table := adept(t, nil)
	require.NoError(t, table.fight.Foes[0].SetEffect(psrc.Effect{Condition: psrc.Zalure, Turns: 20, Amounts: [2]int{5, 0}}))
	table.play(table.order("Zalure", "Wolf"), 2, 2, 2, 2, 2, 6, 6)
	assert.Equal(t, psrc.Effect{Condition: psrc.Zalure, Turns: 20, Amounts: [2]int{5, 9}}, table.fighter("Wolf").Effect(psrc.Zalure))
}

func TestTheCastingTurnDoesNotCount(t *testing.T) {
	table := adept(t, nil)
	table.play(table.order("Deband", "FOnewm"))
	assert.Equal(t, 16, table.party["FOnewm"].Effect(psrc.Deband).Turns)
	table.passes(5)
	assert.Equal(t, 15, table.party["FOnewm"].Effect(psrc.Deband).Turns)
}

func TestRefusalsSayWhy(t *testing.T) {
	cold := func(c *psrc.Character) { c.Effects = []psrc.Effect{{Condition: psrc.Cold, Turns: 2}} }
	down := func(c *psrc.Character) { c.SetHP(0) }
	for _, test := range []struct {
		state   func(*psrc.Character)
		action  string
		targets []string
		want    string
	}{
		{nil, "Zonde", nil, "choose a target"},
		{nil, "Gizonde", []string{"Wolf", "Wolf 2", "Wolf 3"}, "only 2 targets"},
		{nil, "Gizonde", []string{"Wolf", "Wolf"}, "only once"},
		{nil, "Zonde", []string{"FOnewm"}, "someone else"},
		{nil, "Resta", []string{"HUmar"}, "lost no HP"},
		{nil, "Anti", []string{"HUmar"}, "no timed effect"},
		{nil, "Moon Atomizer", []string{"HUmar"}, "not DOWN"},
		{func(c *psrc.Character) { c.TP = 1 }, "Zonde", []string{"Wolf"}, "costs 2 TP, and FOnewm has 1"},
		{cold, "attack-0", []string{"Wolf"}, "COLD and cannot attack"},
		{cold, "Monomate", []string{"HUmar"}, "only to its host"},
		{down, "Zonde", []string{"Wolf"}, "is DOWN"},
		{down, "Monomate", []string{"FOnewm"}, "only an atomizer or Reverser"},
	} {
		table := adept(t, nil)
		c := table.party["FOnewm"]
		c.Potions = map[string]int{"Monomate": 1, "Moon Atomizer": 1}
		if test.state != nil {
			test.state(c)
		}
		before := c.Vitals
		err := table.try(table.order(test.action, test.targets...), dice.Given())
		require.ErrorContains(t, err, test.want)
		assert.Equal(t, before, c.Vitals)
		assert.Equal(t, "FOnewm", table.up())
	}
}
