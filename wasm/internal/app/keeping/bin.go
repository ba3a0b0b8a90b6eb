package keeping

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

var emptying ui.Local[bool]

func binPage(v *ui.View) ui.Page {
	binned := slices.DeleteFunc(v.Records(), func(record *save.Record) bool { return record.Binned == 0 })
	page := ui.Page{Title: "Bin", Back: "#/", Body: ui.Hint("The bin is empty. Deleted characters wait here until you empty it.")}
	if len(binned) == 0 {
		return page
	}
	page.Body = g.Group{
		g.Map(binned, func(record *save.Record) g.Node {
			return ui.Item(record.Title(), record.Noun()+" · deleted "+v.Ago(record.Binned),
				v.Button(ui.Button{Label: "Restore", Of: record.Title(), Do: func(tx *ui.Tx) error {
					tx.Restore(record.Key())
					tx.Note("Restored " + record.Title())
					return nil
				}}))
		}),
		v.Button(ui.Button{Label: "Empty the bin", Style: ui.Danger, Do: emptying.Becomes(true)}),
	}
	if emptying.Get(v) {
		page.Dock = v.Panel("Destroy "+titles(binned)+" for good?", emptying.Reset,
			v.Button(ui.Button{Label: "Destroy", Style: ui.Danger, Do: func(tx *ui.Tx) error {
				for _, record := range binned {
					tx.Destroy(record.Key())
				}
				tx.Note("Emptied the bin")
				return emptying.Reset(tx)
			}}))
	}
	return page
}
