package gmside

import (
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// handOver makes a player's gift, and tells the table.
func (t *GM) handOver(s *ui.Session, id string, game ruleset.Game, m protocol.Move) error {
	own := protocol.Kind.Only(s.Store)
	inParty := func(id string) bool {
		return slices.ContainsFunc(s.Store.ListIn(game.Characters, own.Campaign), func(character *save.Record) bool { return character.ID == id })
	}
	if game.Give == nil || !own.Seats[id].Owns(m.Gift.From) || !inParty(m.Gift.From) || !inParty(m.Gift.To) {
		return words.Error("nothing was given, since one of the two is no longer in the party")
	}
	reports, err := s.Apply(own.Campaign, save.UndoInfo{Screen: "#/"}, nil, func(tx *ui.Tx) error {
		protocol.Kind.EditOnly(tx).Seats[id].Reply = protocol.Reply{Number: m.Number}
		return game.Give(tx, m.Gift)
	})
	for _, report := range reports {
		t.Rolls = protocol.Latest(t.Rolls, protocol.RollOf(report))
	}
	return err
}
