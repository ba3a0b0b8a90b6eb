package psrc_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
)

// Any order, on anyone, is either refused or leaves a state that can be saved.
func TestRandomOrdersKeepEveryValueInRange(t *testing.T) {
	played := map[string]bool{}
	for seed := range uint64(30) {
		random, source := rand.New(rand.NewPCG(seed, 0)), dice.Seeded(seed)
		party := typicalParty(t, 1+random.IntN(18))
		for _, c := range party {
			for range 6 {
				require.NoError(t, c.SetKnown(psrc.Techniques()[random.IntN(18)].Name, true))
				require.NoError(t, c.SetPotions(psrc.Potions()[random.IntN(12)].Name, 2))
			}
		}
		house := []rules.HouseRules{nil, {"initiative": "rolled", "hot-critical": "plain"}}[seed%2]
		table := seat(t, house, party, psrc.Bestiary()[5].Monster, psrc.Bestiary()[random.IntN(12)].Monster)
		battle := table.battle()
		_, err := battle.Apply(fight.Command{Do: fight.StartRound}, source)
		require.NoError(t, err)

		for tries := 0; tries < 300 && battle.Outcome() == fight.Undecided; tries++ {
			actions := psrc.BodyOf(battle.Actor()).Actions()
			order := psrc.Order{Action: &actions[random.IntN(len(actions))], Prepared: random.IntN(2) == 0}
			for range 1 + random.IntN(order.Action.Targets) {
				order.Targets = append(order.Targets, psrc.BodyOf(battle.Fighters[random.IntN(len(battle.Fighters))]))
			}
			if err := table.try(order, source); err == nil {
				played[order.Action.ID] = true
			}
			require.NoError(t, table.fight.Check())
			for _, c := range party {
				require.NoError(t, c.Check())
			}
		}
	}
	for _, technique := range psrc.Techniques() {
		require.True(t, played[technique.Name], "%s was never cast", technique.Name)
	}
}
