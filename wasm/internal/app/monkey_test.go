package app_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

// A careless user taps anything, taps twice, leaves boxes blank and reloads, on every screen.
func TestACarelessMonkeyBreaksNothing(t *testing.T) {
	for seed := range uint64(3) {
		random := rand.New(rand.NewPCG(seed, 0))
		phone := openOn(t, newestFixture(t).stored(t))
		if seed%2 == 1 {
			phone.Widen()
		}
		for _, screen := range append(everyScreen(phone), "#/new/psrc", "#/new/techarcana", "#/new/ysgarth") {
			phone.Go(screen)
			for range 8 {
				fumble(t, phone, random)
				require.Empty(t, phone.SharedKeys(), "seed %d, at %s", seed, phone.Address)
				require.Empty(t, phone.Alert(), "seed %d, at %s", seed, phone.Address)
			}
		}
		assert.Equal(t, phone.Backup(), phone.NewTab().Backup(), "seed %d", seed)
	}
}

func fumble(t *testing.T, phone *apptest.Phone, random *rand.Rand) {
	buttons, boxes := phone.Buttons(), phone.Boxes()
	switch choice := random.IntN(10); {
	case choice == 0:
		panel, backup := slices.Contains(buttons, "Take one back"), phone.Backup()
		phone.Reload()
		require.Equal(t, backup, phone.Backup(), "a reload changes nothing, at %s", phone.Address)
		require.Equal(t, panel, slices.Contains(phone.Buttons(), "Take one back"), "real dice outlast a reload, at %s", phone.Address)
	case choice < 3 && len(boxes) > 0 && phone.Address != "#/receive":
		phone.Type(boxes[random.IntN(len(boxes))], []string{"", "0", "7", "122", "דוד", "-1"}[random.IntN(6)])
	case len(buttons) > 0:
		// The second tap arrives with the first one's key, whatever the screen has become.
		name := buttons[random.IntN(len(buttons))]
		if event, taps := phone.TapOf(name); taps && choice < 6 {
			phone.Send(event)
			phone.Send(event)
		} else {
			phone.Tap(name)
		}
	}
}
