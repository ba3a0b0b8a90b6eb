package backups

import (
	"errors"
	"fmt"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func backupPage(v *ui.View) ui.Page {
	state := importing.Get(v)
	held := "One file holds every campaign, character and monster, and the bin."
	if !v.Games {
		held = "One file holds your favourite rolls."
	}
	if plan := v.Plan(state.Records); len(plan.Merges)+len(plan.Conflicts) > 0 || state.tooLarge || state.Records != nil && choosing.Get(v) {
		return importPage(v, state)
	}
	return ui.Page{Title: "Backup", Back: "#/", Body: g.Group{
		widget.Section("Keep a copy",
			h.P(g.Text(held)),
			widget.Grid(
				control.Button{Label: "Export", Style: control.Primary, Do: exportAll(v, "download")}.Draw(v),
				g.If(v.Device.CanShare, control.Button{Label: "Send to an app", Do: exportAll(v, "shareFile")}.Draw(v)),
			),
			Safety(v),
		),
		widget.Section("Bring one in",
			// No accept attribute: iOS greys out the files that it does not recognise.
			h.Div(h.Class("field"),
				h.Label(h.For("import"), g.Text("Import")),
				h.Input(h.ID("import"), h.Type("file"), v.OnFile("import", save.FileLimit, importFile(v))),
			),
			control.Switch{Label: "Choose campaigns", Hint: "See what the file holds first, and leave some out.", On: choosing.Get(v), Set: choosing.Set}.Draw(v),
			widget.Hint("What is new is added. Changes to what is here are shown first."),
			g.Iff(state.fault != nil, func() g.Node { return Refusal("file", state.fault) }),
		),
		unreadables(v),
		g.If(!v.Device.Installed, installing()),
	}}
}

func exportAll(v *ui.View, effect string) ui.Action {
	return func(tx *ui.Tx) error {
		v.Refresh()
		year, month, day := time.UnixMilli(tx.Now).Date()
		tx.Ask(effect, fmt.Sprintf("tableside-backup-%d-%02d-%02d.json", year, month, day), v.Backup(), "backed-up")
		return nil
	}
}

// importPage shows what a file would change, and lets the user choose among its parts.
func importPage(v *ui.View, file arrival) ui.Page {
	in := file.chosen(v)
	plan := v.Plan(in.Records)
	return ui.Page{Title: "Import", Subtitle: unstored, Body: g.Group{
		g.If(len(plan.New) > 0, widget.Hint("New here: "+titles(plan.New)+".")),
		g.Iff(len(file.parts) > 1 || file.tooLarge, func() g.Node { return partChoices(v, file) }), changes(v, in, plan),
	}, Dock: widget.Grid(
		control.Button{Label: "Cancel", Do: endImport}.Draw(v),
		control.Button{Label: "Accept", Style: control.Primary, Do: func(tx *ui.Tx) error {
			tx.IfNotSaved(file.offerParts)
			accept(tx, in)
			if left := len(file.Records) - len(in.Records); left > 0 {
				tx.Note(numeral.Count(left, "record was left out, and stays", "records were left out, and stay") + " in the file: keep the file")
			}
			return endImport(tx)
		}}.Draw(v),
	)}
}

func endImport(tx *ui.Tx) error { return errors.Join(importing.Reset(tx), leftOut.Reset(tx)) }

func importFile(v *ui.View) func(*ui.Tx, []byte) error {
	return func(tx *ui.Tx, file []byte) error {
		contents, err := v.ReadBackup(file)
		in := arrival{Contents: contents, fault: err, parts: partsOf(v, contents.Records)}
		if plan := v.Plan(contents.Records); err == nil && len(plan.Merges)+len(plan.Conflicts) == 0 && !choosing.Get(tx) {
			tx.IfNotSaved(in.offerParts)
			accept(tx, in)
			in = arrival{}
		}
		*importing.Edit(tx), *answers.Edit(tx) = in, nil
		tx.ClearResult()
		return nil
	}
}

func (in arrival) offerParts(tx *ui.Tx) error {
	in.tooLarge = true
	return importing.Set(tx, in)
}

func unreadables(v *ui.View) g.Node {
	list := v.Unreadables()
	if len(list) == 0 {
		return nil
	}
	return widget.Section("Cannot be opened", widget.Hint("Every backup includes this text, just as it is."),
		g.Map(list, func(item save.Unreadable) g.Node {
			return widget.Card(
				widget.Caption(string(item.Key), words.Sentence(item.Cause)),
				h.P(h.Code(g.Textf("%.300s", item.Text))),
				widget.Grid(
					control.Button{Label: "Download the text", Of: string(item.Key), Do: func(tx *ui.Tx) error {
						tx.Ask("download", fileName(string(item.Key), ".txt"), item.Text)
						return nil
					}}.Draw(v),
					g.If(!errors.Is(item.Cause, save.ErrNewer),
						control.Button{Label: "Discard", Of: string(item.Key), Style: control.Danger, Do: func(tx *ui.Tx) error {
							tx.Destroy(item.Key)
							tx.Note("Discarded the damaged text")
							return nil
						}}.Draw(v)),
				),
			)
		}),
	)
}

func installing() g.Node {
	return widget.Section("Install to keep it safe",
		h.P(g.Text("Safari clears a site's storage after seven days without a visit, unless the site is on the home screen.")),
		widget.Item("iPhone and iPad", "Tap Share, then Add to Home Screen. The installed app has its own storage: "+
			"export here, then import there."),
		widget.Item("Android", "Open the browser's menu, then tap Install app or Add to Home screen."),
	)
}
