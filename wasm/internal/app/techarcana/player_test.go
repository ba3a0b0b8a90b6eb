package techarcana_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func TestAPlayerTakesTheirTurnFromTheirOwnPhone(t *testing.T) {
	player := openOru(t, map[string]string{"Strength": "3", "Arcane Lore": "1"})
	addWeapon(player, "Maul", "d10")
	addSpell(player, "Cinder", "3")
	player.Type("Maximum", "6")
	player.UseRealDice()
	gm := apptest.Open(t, "#/")
	create(gm, "Guide", nil)
	apptest.Seat(gm, player)
	gm.Go("#/fights")
	gm.Tap("New fight in TechArcana", "Add foes", "Raise How many")
	gm.Enter("Foe's name", "Raider")
	gm.Tap("Start the fight", "Edit Oru", "Their turn", "Close", "+1 die")
	apptest.Relay(gm, player)
	player.Go("#/fight")
	tap := func(names ...string) {
		for _, name := range names {
			player.Tap(name)
			apptest.Relay(gm, player)
		}
	}
	roll := func(faces ...int) {
		for _, face := range faces {
			player.Faces(face)
			apptest.Relay(gm, player)
		}
	}
	assert.Contains(t, player.Text(), "Your turn, Oru")
	plain := player.Name("Maul")
	assert.NotEqual(t, gm.Name("Maul"), plain, "the GM's Will die is not the player's")
	tap("Oru acting", "Maul")
	assert.Contains(t, player.Text(), "Turn Maul on Oru?")

	tap("Close", "Raider 2", "+1 die")
	assert.Equal(t, gm.Name("Maul"), player.Name("Maul"))
	tap("Maul")
	roll(9, 9, 1, 1, 3, 1)
	assert.Contains(t, player.Status(), "Raider 2 takes")
	assert.Equal(t, plain, player.Name("Maul"), "the Will die is spent")

	tap("Other roll", "Strength 3", "Strength alone")
	roll(9, 9, 9)
	assert.Contains(t, gm.Status(), "Strength")
	// With no actions left, the main button ends the turn, and the Willpower that another would cost is in sight.
	assert.Contains(t, player.Text(), "Oru: 0 actions left on Raider 2 · 2 Will left")
	main := regexp.MustCompile(`class="button go"[^>]*>([^<]*)`).FindAllStringSubmatch(player.Handle(ui.Event{Type: "refresh"}).HTML, -1)
	require.Len(t, main, 1)
	assert.Equal(t, "End turn", main[0][1])
	tap("Spell")
	assert.Contains(t, player.Status(), "no actions left")
	tap("+1 action", "Spell", "Cinder")
	assert.Contains(t, gm.Text(), "casting Cinder, 2 to go")
	tap("End turn")
	assert.NotContains(t, player.Text(), "Your turn")
}
