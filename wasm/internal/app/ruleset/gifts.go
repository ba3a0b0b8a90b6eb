package ruleset

import (
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A Gift is something that one character hands to another. From and To are their ids, and the rest is in the game's own terms.
type Gift struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Sort   string `json:"sort"`
	What   string `json:"what,omitempty"`
	Amount int    `json:"amount,omitempty"`
}

// A Friend is a character who could be given something.
type Friend struct{ ID, Name string }

// Friends reach the characters of other phones. The GM's phone has both sheets, so it makes a gift whole or not at all.
type Friends interface {
	// FriendsOf is empty for a character who is not at another phone's table.
	FriendsOf(v *ui.View, character string) []Friend
	SendGift(gift Gift) ui.Action
}

// GiveButtons has a button for each character that one could hand something to, on this phone or at its table.
// It reports whether there are any on other phones. Of the gift that what returns, From and To are filled in.
func GiveButtons(v *ui.View, here []Friend, from string, give func(*ui.Tx, Gift) error, what func(*ui.Tx) (Gift, error)) (buttons g.Group, elsewhere bool) {
	listed := map[string]bool{from: true}
	add := func(friend Friend, send func(*ui.Tx, Gift) error) {
		if !listed[friend.ID] {
			listed[friend.ID], buttons = true, append(buttons, GiveButton(v, from, friend, send, what))
		}
	}
	// These come first, since an old copy of a friend's sheet on this phone would take the gift and never pass it on.
	if table, has := v.TableSync().(Friends); has {
		for _, friend := range table.FriendsOf(v, from) {
			add(friend, func(tx *ui.Tx, gift Gift) error { return table.SendGift(gift)(tx) })
		}
	}
	elsewhere = buttons != nil
	for _, friend := range here {
		add(friend, give)
	}
	return buttons, elsewhere
}

// GiveButton is one of them.
func GiveButton(v *ui.View, from string, to Friend, give func(*ui.Tx, Gift) error, what func(*ui.Tx) (Gift, error)) g.Node {
	return control.Button{Label: to.Name, Of: words.T("gets it"), Key: "give to " + to.ID, Do: ui.Closing(func(tx *ui.Tx) error {
		gift, err := what(tx)
		if gift.From, gift.To = from, to.ID; err != nil {
			return err
		}
		return give(tx, gift)
	})}.Draw(v)
}
