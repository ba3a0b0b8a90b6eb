package records

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/backup"
	"github.com/tableside/tableside/wasm/internal/save"
	"github.com/tableside/tableside/wasm/internal/save/savetest"
)

// oneCode is how many letters of a link the largest QR code that the app draws can hold, beside a long address.
const oneCode = 1750

func TestAfterTenThousandEditsACharacterFitsOneCode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	commit := func(s *save.Store, edit func(*save.Change)) {
		change := s.Begin()
		edit(change)
		require.NoError(t, change.Commit(save.UndoInfo{Label: "Ione sells the Energy Saber"}))
	}
	var id string
	phones := make([]*save.Store, 3)
	for i := range phones {
		phones[i] = save.Open(savetest.New(), func() int64 { return 1e12 }, Characters)
	}
	commit(phones[0], func(c *save.Change) {
		id = Characters.Add(c, CharacterRecord{Character: *StockCharacter("Ione", "FOnewearl", 12)})
	})
	link := func(s *save.Store) string { return backup.Contents{Records: s.WithNeeds(Characters.Key(id))}.Pack() }
	for round := range 100 {
		from, to := phones[round%3], phones[(round+1)%3]
		for range 100 {
			commit(from, func(change *save.Change) { fiddle(Characters.Edit(change, id), random) })
		}
		contents, err := backup.Unpack(to, link(from))
		require.NoError(t, err)
		plan := to.Plan(contents.Records)
		require.Empty(t, plan.Conflicts)
		commit(to, func(c *save.Change) {
			for _, record := range plan.New {
				c.Take(record)
			}
			for _, m := range plan.Merges {
				c.Merge(m)
			}
		})
	}
	t.Log(len(link(phones[1])), "letters")
	assert.Less(t, len(link(phones[1])), oneCode)
}

func fiddle(c *CharacterRecord, random *rand.Rand) {
	switch random.IntN(12) {
	case 0, 1:
		_ = c.SetPotions(psrc.Potions()[random.IntN(12)].Name, random.IntN(3))
	case 2:
		_ = c.SetEffect(psrc.Conditions()[random.IntN(6)].Typical())
	case 3:
		c.Effects = nil
	case 4:
		if _ = c.AddGear(psrc.Weapons(psrc.Fire)[random.IntN(9)]); len(c.Gear) > 5 {
			_, _ = c.Sell(random.IntN(len(c.Gear)))
		}
	case 5:
		_ = c.SetMAG(c.MAG.With(psrc.Attributes()[random.IntN(4)], 5+random.IntN(15)))
	case 6:
		c.Meseta = random.IntN(20000)
	case 7:
		_ = c.SetTP(random.IntN(20))
	default:
		c.SetHP(1 + random.IntN(15))
	}
}
