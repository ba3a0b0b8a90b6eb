package psrc_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

// Every fall of the attack dice is played, for either side and under timed effects.
func TestTheChanceShownIsTheShareOfRollsThatHit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	hostile := []string{"Foie", "Barta", "Grants", "Zalure"}
	for range 40 {
		c := hero(t, psrc.Types()[random.IntN(18)], psrc.MAG{DEF: random.IntN(9), MIND: 21, DEX: random.IntN(9)}, hostile...)
		monster := wolf()
		monster.EVP, monster.ATA, monster.MST, monster.Techniques = 8+random.IntN(20), random.IntN(6), random.IntN(6), hostile
		table := seat(t, nil, []*psrc.Character{c}, monster)
		fighters := []*psrc.Fighter{table.fighter(c.Name), table.fighter(monster.Name)}
		for _, f := range fighters {
			require.NoError(t, f.SetEffect(psrc.Conditions()[2+random.IntN(4)].Typical()))
		}
		side := random.IntN(2)
		actor, target := fighters[side], fighters[1-side]
		order := psrc.Order{Action: &actor.Actions()[random.IntN(5)], Targets: []*psrc.Fighter{target}, Prepared: random.IntN(2) == 0}
		shown, _ := actor.Chance(order.Action, target, order.Prepared, nil)

		before, hits := []psrc.Vitals{*fighters[0].Vitals, *fighters[1].Vitals}, int64(0)
		for fall := range 216 {
			for i, f := range fighters {
				f.HP, f.TP, f.Effects = before[i].HP, before[i].TP, slices.Clone(before[i].Effects)
			}
			faces := append([]int{1 + fall%6, 1 + fall/6%6, 1 + fall/36}, slices.Repeat([]int{1}, 13)...)
			report, err := actor.Act(order, dice.Given(faces...), nil)
			require.NoError(t, err)
			if report.Tone == rules.Good {
				hits++
			}
		}
		assert.Equal(t, big.NewRat(hits, 216).String(), shown.String())
	}
}

func TestALockOnIsNotRolledWhereItCouldChangeNothing(t *testing.T) {
	for _, test := range []struct {
		name, action string
		state        func(*psrc.Character, *psrc.Foe)
		faces        []int
		works        bool
	}{
		{"only a lock-on gets through", "Zonde", func(_ *psrc.Character, f *psrc.Foe) { f.Monster.Resistances[psrc.Lightning] = 11 }, []int{6, 6, 6, 1, 1, 1, 6}, true},
		{"not even a lock-on does", "Zonde", func(_ *psrc.Character, f *psrc.Foe) { f.Monster.Resistances[psrc.Lightning] = 12 }, []int{6, 6, 6, 6}, false},
		{"the fire lasts no turns", "Foie", func(c *psrc.Character, _ *psrc.Foe) { c.MAG.MIND, c.TP = 0, 5 }, []int{6, 6, 6}, false},
		{"a hotter fire stands", "Foie", func(_ *psrc.Character, f *psrc.Foe) { f.Vitals = bearing(20, psrc.Hot, 1, 2, 0) }, []int{6, 6, 6}, true},
		{"the ice cannot take", "Barta", func(_ *psrc.Character, f *psrc.Foe) { f.Monster.Resistances[psrc.Ice] = 6 }, []int{6, 6, 6, 6}, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := hero(t, "FOmar", psrc.MAG{MIND: 3}, "Foie", "Barta")
			table := seat(t, nil, []*psrc.Character{c}, wolf())
			table.start()
			test.state(c, &table.fight.Foes[0])
			order := table.order(test.action, "Wolf")
			_, works := table.fighter("FOmar").Chance(order.Action, order.Targets[0], false, nil)
			assert.Equal(t, test.works, works)
			table.play(order, test.faces...)
		})
	}
}
