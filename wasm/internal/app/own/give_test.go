package own_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func TestARowOrAnAmountGoesToAFriendWholeOrNotAtAll(t *testing.T) {
	game := lantern(t)
	for _, f := range game.Sheets[0].Fields {
		if f.ID == "level" {
			f.Max, f.Min, f.Type = nil, nil, sheet.Number
		}
	}
	gm, player := wren(t, game), wren(t, game)
	gm.Type("Name", "Moth")
	moth, own := gm.Address, player.Address
	apptest.Seat(gm, player)
	give := func(what string) {
		player.Type("What to give", what)
		player.Tap("Moth gets it")
		apptest.Relay(gm, player)
	}
	player.Go(own)
	gm.Go(moth)
	player.Tap("Give something")
	give("Spear")
	assert.Contains(t, player.Status(), "Wren gives Spear to Moth")
	assert.Contains(t, player.Buttons(), "Load 2")
	assert.Contains(t, gm.Buttons(), "Load 6")
	give("Level")
	give("Level")
	assert.Contains(t, player.Status(), "not enough Level")
	assert.Equal(t, []string{"0", "2"}, []string{player.Value("Level"), gm.Value("Level")})
}
