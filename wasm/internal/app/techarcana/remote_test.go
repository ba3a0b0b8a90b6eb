package techarcana_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// relay passes messages between two phones until both are quiet.
func relay(gm, player *apptest.Phone) {
	pass := func(from, to *apptest.Phone, sender string) {
		effects := from.Effects
		from.Effects = nil
		for _, effect := range effects {
			if effect.Name == "link" && effect.Args[0] == "send" {
				to.Send(ui.Event{Type: "link", Key: "message " + sender, Value: effect.Args[2]})
			}
		}
	}
	for len(gm.Effects)+len(player.Effects) > 0 {
		pass(gm, player, "gm")
		pass(player, gm, "1")
	}
}

func TestAPlayerTakesTheirTurnFromTheirOwnPhone(t *testing.T) {
	player := openOru(t, map[string]string{"Strength": "3", "Arcane Lore": "1"})
	addWeapon(player, "Maul", "d10")
	addSpell(player, "Cinder", "3")
	player.Type("Maximum", "6")
	player.UseRealDice()
	gm := apptest.Open(t, "#/")
	create(gm, "Guide", nil)
	gm.Go("#/table")
	gm.Tap("Start a table")
	gm.Send(ui.Event{Type: "link", Key: "ready"})
	player.Go(apptest.Invitation)
	player.Tap("Join")
	gm.Send(ui.Event{Type: "link", Key: "up 1"})
	player.Send(ui.Event{Type: "link", Key: "up gm"})
	relay(gm, player)
	gm.Go("#/fights")
	gm.Tap("New fight in TechArcana", "Add foes", "Raise How many")
	gm.Enter("Foe's name", "Raider")
	gm.Tap("Start the fight", "Edit Oru", "Their turn", "Close", "+1 die")
	relay(gm, player)
	player.Go("#/fight")
	tap := func(names ...string) {
		for _, name := range names {
			player.Tap(name)
			relay(gm, player)
		}
	}
	roll := func(faces ...int) {
		for _, face := range faces {
			player.Faces(face)
			relay(gm, player)
		}
	}
	assert.Contains(t, player.Text(), "Your turn, Oru")
	plain := player.Name("Maul")
	assert.NotEqual(t, gm.Name("Maul"), plain, "the GM's Will die is not the player's")
	tap("Oru acting", "Maul")
	assert.Equal(t, "Oru is their own target; tap another.", player.Status())

	tap("Raider 2", "+1 die")
	assert.Equal(t, gm.Name("Maul"), player.Name("Maul"))
	tap("Maul")
	roll(9, 9, 1, 1, 3, 1)
	assert.Contains(t, player.Status(), "Raider 2 takes")
	assert.Equal(t, plain, player.Name("Maul"), "the Will die is spent")

	tap("Other roll", "Strength 3", "Strength alone")
	roll(9, 9, 9)
	assert.Contains(t, gm.Status(), "Strength")
	tap("Cinder")
	assert.Contains(t, player.Status(), "no actions left")
	tap("+1 action", "Cinder")
	assert.Contains(t, gm.Text(), "casting Cinder, 2 to go")
	tap("End turn")
	assert.NotContains(t, player.Text(), "Your turn")
}
