package techarcana_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

// records is what is saved of the game, without the time of each change.
func records(t *testing.T, p *apptest.Phone) map[string]string {
	saved := map[string]string{}
	for key, text := range p.Storage.Texts {
		if strings.HasPrefix(key, "techarcana.") {
			var record struct{ Data json.RawMessage }
			require.NoError(t, json.Unmarshal([]byte(text), &record))
			saved[key] = string(record.Data)
		}
	}
	return saved
}

func TestRandomTapsLoseNothing(t *testing.T) {
	avoided := []string{"Undo", "Redo", "Delete", "Print", "Real dice", "Keep the screen", "Duplicate", "Keep in the journal", "End the fight"}
	for seed := range uint64(3) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := openFight(t)
		p.UseRealDice() // A second time switches them off.
		fight := p.Address
		p.Go("#/")
		p.Tap("Oru")
		screens := []string{fight, p.Address}

		changes := 0
		for tap := range 200 {
			if tap%50 == 0 {
				p.Go(screens[tap/50%2])
			}
			buttons := p.ButtonsExcept(avoided...)
			button, before := buttons[random.IntN(len(buttons))], records(t, p)
			p.Tap(button)
			where := fmt.Sprintf("seed %d, tap %d on %q", seed, tap, button)
			require.Empty(t, p.Alert(), where)
			require.Empty(t, p.SharedKeys(), where)
			require.NotContains(t, p.Status(), ", but must be", "a rule made an impossible value: "+where)

			if after := records(t, p); !maps.Equal(before, after) {
				changes++
				p.Tap("Undo")
				require.Equal(t, before, records(t, p), where)
				p.Tap("Redo")
				require.Equal(t, after, records(t, p), where)
			}
		}
		assert.Greater(t, changes, 30)

		p.Go(fight)
		reloaded := p.NewTab()
		assert.Empty(t, reloaded.Alert())
		for _, name := range order(reloaded) {
			assert.Equal(t, p.Name(name+" "), reloaded.Name(name+" "))
		}
	}
}
