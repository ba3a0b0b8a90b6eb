package backups

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// conflicts shows both versions of each record that cannot be merged, for the user to choose.
func conflicts(v *ui.View, plan save.Plan) g.Node {
	// An incoming version brings along the new records that it needs.
	needs := save.Plan{New: plan.New}
	keepMine := func(chosen ...save.Conflict) ui.Action {
		return func(tx *ui.Tx) error {
			for _, conflict := range chosen {
				tx.Decline(conflict)
			}
			tx.Note(words.T("Kept what was here"))
			return nil
		}
	}
	takeTheirs := func(chosen ...save.Conflict) ui.Action {
		return func(tx *ui.Tx) error {
			var taken []*save.Record
			for _, conflict := range chosen {
				tx.Take(conflict.Theirs)
				taken = append(taken, conflict.Theirs)
			}
			take(tx, needs)
			tx.Note(words.T("Replaced {names}", "names", titles(taken)))
			return nil
		}
	}
	keepBoth := func(conflict save.Conflict) ui.Action {
		return func(tx *ui.Tx) error {
			take(tx, needs)
			tx.Note(words.T("Added {name}", "name", tx.KeepBoth(conflict).Title()))
			return nil
		}
	}
	key := func(conflict save.Conflict) string { return string(conflict.Mine.Key()) }
	return g.Group{
		g.If(len(plan.Conflicts) > 1, widget.Grid(
			control.Button{Label: words.T("Keep all of mine"), Key: "keep all of mine", Do: keepMine(plan.Conflicts...)}.Draw(v),
			control.Button{Label: words.T("Take all of theirs"), Key: "take all of theirs", Do: takeTheirs(plan.Conflicts...)}.Draw(v),
		)),
		ui.Each(v, plan.Conflicts[:min(len(plan.Conflicts), shownAtOnce)], key, func(conflict save.Conflict) g.Node {
			title := conflict.Mine.Title()
			return h.Div(h.Class("card warning stack"),
				widget.Caption(title, words.T("Two versions of this {noun} differ. The one that you do not choose goes to the bin.", "noun", conflict.Mine.Noun())),
				comparison(v, conflict),
				widget.NarrowGrid(
					control.Button{Label: words.T("Keep mine"), Key: "keep mine", Of: title, Do: keepMine(conflict)}.Draw(v),
					control.Button{Label: words.T("Take theirs"), Key: "take theirs", Of: title, Do: takeTheirs(conflict)}.Draw(v),
					g.If(conflict.CanKeepBoth(), control.Button{Label: words.T("Keep both"), Key: "keep both", Of: title, Do: keepBoth(conflict)}.Draw(v)),
				),
			)
		}),
	}
}

func comparison(v *ui.View, conflict save.Conflict) g.Node {
	rows := append([]save.Difference{{Label: words.T("Changed"), Mine: v.Ago(conflict.Mine.Changed), Theirs: v.Ago(conflict.Theirs.Changed)}},
		save.Differences(conflict.Mine, conflict.Theirs)...)
	mine := words.T("Mine")
	if v.InBin(conflict.Mine) {
		mine = words.T("Mine, in the bin")
	}
	return g.Group{
		h.Table(h.Class("comparison"),
			h.THead(h.Tr(h.Th(g.Text(words.T("What"))), h.Th(g.Text(mine)), h.Th(g.Text(words.T("Theirs"))))),
			h.TBody(g.Map(rows, func(row save.Difference) g.Node {
				return h.Tr(h.Th(g.Attr("scope", "row"), g.Text(row.Label)),
					h.Td(g.Text(cmp.Or(row.Mine, words.T("none")))), h.Td(g.Text(cmp.Or(row.Theirs, words.T("none")))))
			})),
		),
		g.If(len(rows) == 1, widget.Hint(words.T("They differ only in small details."))),
	}
}
