package apptest

import (
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/invite"
)

// Invitation is the address of one that is well formed. The test stands in for its transport.
var Invitation = "#/join/" + invite.Code{Kind: invite.ByRelay}.String()

// Seat starts a table, and has a player with one character join it.
func Seat(gm, player *Phone) {
	gm.t.Helper()
	gm.Go("#/table")
	gm.Tap("Start a table")
	gm.Send(ui.Event{Type: "link", Key: "ready"})
	player.Go(Invitation)
	player.Tap("Join")
	gm.Send(ui.Event{Type: "link", Key: "up 1"})
	player.Send(ui.Event{Type: "link", Key: "up gm"})
	Relay(gm, player)
}

// Relay passes messages between a GM and their one player until both are quiet.
func Relay(gm, player *Phone) {
	pass := func(from, to *Phone, sender string) {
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
