package backups

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func binPage(v *ui.View) ui.Page {
	binned := slices.DeleteFunc(v.Records(), func(record *save.Record) bool { return record.Binned == 0 })
	if len(binned) == 0 {
		return ui.Page{Title: words.T("Bin"), Back: "#/", Body: widget.Hint(words.T("The bin is empty. What you delete waits here until you empty it."))}
	}
	slices.SortStableFunc(binned, func(a, b *save.Record) int { return cmp.Compare(b.Binned, a.Binned) })
	var campaigns []string
	rows := g.Map(binned, func(record *save.Record) g.Node {
		what, summary := record.Noun(), record.Summary()
		if own := v.Campaign(record.Campaign); own != nil {
			what = words.T("{noun} of {campaign}", "noun", what, "campaign", own.Name)
		}
		if record.Is(save.Campaigns) {
			summary = words.T("holds {contentsOf}", "contentsOf", contentsOf(v.Members(record.ID)))
			campaigns = append(campaigns, words.T("The campaign {name} {summary}.", "name", record.Title(), "summary", summary))
		}
		return widget.Item(record.Title(), widget.Facts(what, summary, words.T("made {ago}", "ago", v.Ago(record.Created)), words.T("deleted {ago}", "ago", v.Ago(record.Binned))), restoreButton(record).Draw(v))
	})
	return ui.Page{Title: words.T("Bin"), Back: "#/", Body: g.Group{
		rows,
		control.Button{Label: words.T("Empty the bin"), Key: "empty the bin", Style: control.Danger, Do: func(tx *ui.Tx) error {
			for _, record := range binned {
				tx.Destroy(record.Key())
			}
			tx.Note(words.T("Emptied the bin"))
			return tx.Confirm(words.T("Destroy {names} for good?", "names", titles(binned)), strings.Join(campaigns, " "), words.T("Destroy"))
		}}.Draw(v),
	}}
}

func restoreButton(record *save.Record) control.Button {
	return control.Button{Label: words.T("Restore"), Of: record.Title(), Key: "restore " + string(record.Key()), Do: func(tx *ui.Tx) error {
		tx.Restore(record.Key())
		tx.Note(words.T("Restored {name}", "name", record.Title()))
		return nil
	}}
}
