package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/save"
)

// Manage draws the foot of a named record's screen: renaming, printing and deleting.
// Deleting leads to the address in exit.
func Manage[T any](v *View, kind *save.Kind[T], id, exit string) g.Node {
	return h.Section(h.Class("stack screen-only"),
		Rename(v, kind, id), v.campaignMenu(v.Record(kind.Key(id))),
		NarrowGrid(
			v.Button(Button{Label: "Print", Do: func(tx *Tx) error {
				tx.Ask("print")
				return nil
			}}),
			v.DeleteButton(kind.Key(id), exit),
		),
	)
}

// Rename draws the text box "Name" of a named record.
func Rename[T any](v *View, kind *save.Kind[T], id string) g.Node {
	return v.Text(Text{Label: "Name", Value: v.Record(kind.Key(id)).Title(), Required: true, Set: func(tx *Tx, name string) error {
		*kind.Title(kind.Edit(tx, id)) = name
		return nil
	}})
}

// DeleteButton deletes a record, then leads to the address in exit, if any.
// It asks first only of a character in a fight, because Undo and the bin both bring the record back.
func (v *View) DeleteButton(key save.Key, exit string) g.Node {
	title := v.Record(key).Title()
	return v.Button(Button{Label: "Delete", Of: title, Style: Danger, Do: func(tx *Tx) error {
		tx.Delete(key)
		tx.Note("Deleted " + title)
		if fight, is := v.Record(key).Value().(AnyFight); is && fight.Told().Result != nil {
			keepInJournal(tx, v.Record(key))
			tx.Note("Its entry stays in the journal")
		}
		if exit != "" {
			tx.Replace(exit)
		}
		if fight := v.seatedIn(key); fight != nil {
			return tx.Confirm("Delete "+title+"?", title+" is in "+fight.Title()+", and will leave it.", "Delete and leave")
		}
		return nil
	}})
}

// seatedIn finds a fight in play that a character is in, or nil.
func (v *View) seatedIn(character save.Key) *save.Record {
	for _, game := range v.session.Played {
		if game.Fights == nil {
			continue
		}
		playing, _, _ := SortFights(v.List(game.Fights))
		for _, fight := range playing {
			if fight.Value().(AnyFight).Has(v.Record(character).ID) {
				return fight
			}
		}
	}
	return nil
}

// RecordLink is a card that leads to a record.
func RecordLink(record *save.Record) g.Node {
	return LinkCard(record.Title(), record.Summary(), record.Address())
}

// ShareLink leads to the screen that shares a record.
func ShareLink(key save.Key) g.Node { return Link("Share", "#/share/"+string(key)) }
