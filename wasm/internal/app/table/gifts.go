package table

import (
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// FriendsOf lists the rest of the party as the GM last showed it.
func (t *Table) FriendsOf(v *ui.View, character string) (friends []ruleset.Friend) {
	own := protocol.Kind.Only(v)
	if mine := (&protocol.Seat{Characters: own.Mine}); mine.Owns(character) {
		for _, member := range own.Last.Party {
			if !mine.Owns(member.ID) {
				friends = append(friends, ruleset.Friend{ID: member.ID, Name: member.Name})
			}
		}
	}
	return friends
}

// SendGift is the action that asks the GM's phone to hand something over.
func (t *Table) SendGift(gift ruleset.Gift) ui.Action {
	return func(tx *ui.Tx) error {
		if !t.Peers[protocol.GMID].Linked() {
			return words.Error("nothing was given, since this phone is not linked to the GM’s")
		}
		return t.Send(protocol.Move{Gift: gift})(tx)
	}
}
