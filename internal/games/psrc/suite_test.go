package psrc_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/fight/fighttest"
	"github.com/tableside/tableside/internal/games/psrc"
)

func TestTheFightSuite(t *testing.T) {
	fighttest.Run(t, func(t *testing.T) fighttest.Prepared {
		party := typicalParty(t, 6, "HUmar", "FOnewearl")
		require.NoError(t, party[0].SetPotions("Monomate", 2))
		table := seat(t, nil, party, wolf(), wolf())
		return fighttest.Prepared{
			Open: table.battle, Saved: []any{party, table.fight}, Wording: psrc.Wording,
			Check: func() error { return cmp.Or(table.fight.Check(), party[0].Check(), party[1].Check()) },
			Fell:  func(who *fight.Fighter) { *psrc.BodyOf(who).Vitals = psrc.Vitals{} },
		}
	})
}
