package ruleset

import "github.com/tableside/tableside/wasm/internal/app/ui"

// A Gift is something that one character hands to another. From and To are their ids, and the rest is in the game's own terms.
type Gift struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Sort   string `json:"sort"`
	What   string `json:"what,omitempty"`
	Amount int    `json:"amount,omitempty"`
}

// A Friend is a character at the same table, whose sheet is on other phones.
type Friend struct{ ID, Name string }

// Friends reach the characters of other phones. The GM's phone has both sheets, so it makes a gift whole or not at all.
type Friends interface {
	// FriendsOf is empty for a character who is not at another phone's table.
	FriendsOf(v *ui.View, character string) []Friend
	SendGift(gift Gift) ui.Action
}
