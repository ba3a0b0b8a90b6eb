package techarcana

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/fight/fighttest"
)

func TestTheFightSuite(t *testing.T) {
	fighttest.Run(t, func(t *testing.T) fighttest.Prepared {
		f, party := &Fight{}, map[string]*Character{}
		open := func() *fight.Fight { return f.Open(func(id string) *Character { return party[id] }) }
		for i, id := range []string{"Oru", "Vess", "Raider", "Brute"} {
			c := new(Foe{Name: id, Size: Medium, Agility: 2, Endurance: 2, Ability: 3, Capability: 2, Damage: Damage{"d6", Moderate}}.Character())
			if i < 2 {
				party[id], c = c, nil
			}
			f.Enrol(id, c)
			_, err := open().Apply(fight.Command{Do: fight.Join, Targets: []string{id}}, nil)
			require.NoError(t, err)
		}
		return fighttest.Prepared{
			Open: open, Saved: []any{party, f}, Wording: Wording,
			Check: func() error { return cmp.Or(f.Check(), party["Oru"].Check(), party["Vess"].Check()) },
			Fell:  func(who *fight.Fighter) { BodyOf(who).Sheet.SetWounds(Severe, 30) },
		}
	})
}
