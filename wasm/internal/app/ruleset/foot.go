package ruleset

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Foot draws the foot of a named record's screen: renaming, printing and deleting.
// Deleting leads to the address in exit.
func Foot[T any](v *ui.View, kind *save.Kind[T], id, exit string) g.Node {
	return FootWith(v, kind, id, exit, words.T("Name"))
}

// FootWith is Foot for a record whose name has another label.
func FootWith[T any](v *ui.View, kind *save.Kind[T], id, exit, nameLabel string) g.Node {
	return h.Section(h.Class("stack screen-only"),
		manage.Rename(v, kind, id, nameLabel), manage.CampaignMenu(v, v.Record(kind.Key(id))),
		widget.NarrowGrid(
			control.Button{Label: words.T("Print"), Key: "print", Do: func(tx *ui.Tx) error {
				tx.Ask("print")
				return nil
			}}.Draw(v),
			manage.DeleteButton(v, kind.Key(id), exit, func(tx *ui.Tx) error {
				record := v.Record(kind.Key(id))
				if fight := combat.SeatedIn(v, record); fight != nil {
					return tx.Confirm(words.T("Delete {name}?", "name", record.Title()), words.T("{name} is in {name2}, and will leave it.", "name", record.Title(), "name2", fight.Title()), words.T("Delete and leave"))
				}
				return nil
			}),
		),
	)
}
