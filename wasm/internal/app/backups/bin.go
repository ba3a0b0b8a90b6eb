package backups

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/order"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func binPage(v *ui.View) ui.Page {
	binned := slices.DeleteFunc(v.Records(), func(record *save.Record) bool { return record.Binned == 0 })
	if len(binned) == 0 {
		return ui.Page{Title: "Bin", Back: "#/", Body: ui.Hint("The bin is empty. What you delete waits here until you empty it.")}
	}
	order.By(binned, func(a, b *save.Record) int { return cmp.Compare(b.Binned, a.Binned) })
	return ui.Page{Title: "Bin", Back: "#/", Body: g.Group{
		g.Map(binned, func(record *save.Record) g.Node {
			var campaign string
			if own := v.Campaign(record.Campaign); own != nil {
				campaign = "of " + own.Name
			}
			detail := ui.Facts(strings.TrimSpace(record.Noun()+" "+campaign), record.Summary(), "made "+v.Ago(record.Created), "deleted "+v.Ago(record.Binned))
			return ui.Item(record.Title(), detail, v.Button(restoreButton(record)))
		}),
		v.Button(ui.Button{Label: "Empty the bin", Style: ui.Danger, Do: func(tx *ui.Tx) error {
			for _, record := range binned {
				tx.Destroy(record.Key())
			}
			tx.Note("Emptied the bin")
			return tx.Confirm("Destroy "+titles(binned)+" for good?", "", "Destroy")
		}}),
	}}
}

func restoreButton(record *save.Record) ui.Button {
	return ui.Button{Label: "Restore", Of: record.Title(), Key: "restore " + string(record.Key()), Do: func(tx *ui.Tx) error {
		tx.Restore(record.Key())
		tx.Note("Restored " + record.Title())
		return nil
	}}
}
