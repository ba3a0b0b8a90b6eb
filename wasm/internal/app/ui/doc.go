// Package ui is what every screen is built from.
//
// A screen is a function from a [View] to a [Page]. It reads records, and
// draws controls that carry an [Action]. A tap runs the action in a [Tx]; if it
// returns nil its edits are checked, saved and become one step of undo, and if
// it returns an error nothing changes and the user is told why. Then the screen
// is drawn again.
//
//	var heroes = &save.Kind[Hero]{Name: "game.hero", Noun: "character", Screen: "#/game/hero/", Bin: true}
//
//	var sheet = ui.RecordRoute(heroes, func(v *ui.View, id string, hero *Hero) ui.Page {
//		return ui.Page{Title: hero.Name, Body: g.Group{
//			v.Meter(ui.Number{Label: "HP", Value: hero.HP, Max: hero.MaxHP(), Set: func(tx *ui.Tx, hp int) error {
//				heroes.Edit(tx, id).HP = hp
//				return nil
//			}}),
//			v.Button(ui.Button{Label: "Rest", Do: func(tx *ui.Tx) error {
//				return tx.Tell(heroes.Edit(tx, id).Rest(tx.Dice))
//			}}),
//		}}
//	})
//
// An action changes only what it gets from its Tx: records through Edit, and a
// screen's unsaved work through a [Local]. That is all that real dice and
// [Tx.Confirm] need: the action is dropped, the user is asked, and it runs again.
//
// A control has a key, made of what it does and the id that it is drawn
// [View.About], and an event names the key. While any field on the screen is
// refused, actions wait and point to it.
package ui
