// Package manage draws what the screen of any record offers: renaming, moving, deleting, and the questions that a merge has left.
package manage

import (
	"errors"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// CampaignMenu moves a record to another of its game's campaigns, if there is one.
func CampaignMenu(v *ui.View, record *save.Record) g.Node {
	own := v.Campaign(record.Campaign)
	menu := control.Choice[string]{Label: words.T("Campaign"), Key: "campaign", Value: record.Campaign, Set: func(tx *ui.Tx, id string) error {
		if id == record.Campaign {
			return nil
		}
		// Without a record of its own, a campaign would end as its last character left.
		tx.EditCampaign(record.Campaign)
		tx.Move(record.Key(), id)
		tx.Note(words.T("Moved {name} to {name2}", "name", record.Title(), "name2", v.Campaign(id).Name))
		return nil
	}}
	for _, campaign := range v.Campaigns() {
		if own != nil && campaign.Value.Game == own.Game {
			menu.Options = append(menu.Options, control.Option[string]{Value: campaign.ID, Label: campaign.Value.Name})
		}
	}
	return g.Iff(len(menu.Options) > 1, func() g.Node { return menu.Menu(v) })
}

// Rename draws the text box for the name of a named record.
func Rename[T any](v *ui.View, kind *save.Kind[T], id, label string) g.Node {
	return control.Text{Label: label, Key: "name", Value: v.Record(kind.Key(id)).Title(), Required: true, Set: func(tx *ui.Tx, name string) error {
		*kind.Title(kind.Edit(tx, id)) = name
		return nil
	}}.Draw(v)
}

// DeleteButton deletes a record, does whatever else that takes, and then leads to the address in exit, if any.
// It does not ask first, because Undo and the bin both bring the record back.
func DeleteButton(v *ui.View, key save.Key, exit string, also ...ui.Action) g.Node {
	title := v.Record(key).Title()
	return control.Button{Label: words.T("Delete"), Key: "delete", Of: title, Style: control.Danger, Do: func(tx *ui.Tx) (err error) {
		tx.Delete(key)
		tx.Note(words.T("Deleted {name}", "name", title))
		if exit != "" {
			tx.Replace(exit)
		}
		for _, action := range also {
			err = errors.Join(err, action(tx))
		}
		return err
	}}.Draw(v)
}

// RecordLink is a card that leads to a record.
func RecordLink(record *save.Record) g.Node {
	return widget.LinkCard(record.Title(), record.Summary(), record.Address())
}

// ShareLink leads to the screen that shares a record.
func ShareLink(key save.Key) g.Node { return widget.Link(words.T("Share"), "#/share/"+string(key)) }
