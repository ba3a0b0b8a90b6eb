package backups

import (
	"errors"
	"fmt"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/backup"
	"github.com/tableside/tableside/wasm/internal/save"
)

func backupPage(v *ui.View) ui.Page {
	state := importing.Get(v)
	held := words.T("One file holds every campaign, character and monster, and the bin.")
	if !v.Games {
		held = words.T("One file holds your favourite rolls.")
	}
	if plan := v.Plan(state.Records); len(plan.Merges)+len(plan.Conflicts) > 0 || state.tooLarge || state.Records != nil && choosing.Get(v) {
		return importPage(v, state)
	}
	return ui.Page{Title: words.T("Backup"), Back: "#/", Body: g.Group{
		widget.Section(words.T("Keep a copy"),
			h.P(g.Text(held)),
			widget.Grid(
				control.Button{Label: words.T("Export"), Key: "export", Style: control.Primary, Do: exportAll(v, "download")}.Draw(v),
				g.If(v.Device.CanShare, control.Button{Label: words.T("Send to an app"), Key: "send to an app", Do: exportAll(v, "shareFile")}.Draw(v)),
			),
			Safety(v),
		),
		widget.Section(words.T("Bring one in"),
			// No accept attribute: iOS greys out the files that it does not recognise.
			h.Div(h.Class("field"),
				h.Label(h.For("import"), g.Text(words.T("Import"))),
				h.Input(h.ID("import"), h.Type("file"), v.OnFile("import", backup.FileLimit, importFile(v))),
			),
			control.Switch{Label: words.T("Choose campaigns"), Key: "choose campaigns", Hint: words.T("See what the file holds first, and leave some out."), On: choosing.Get(v), Set: choosing.Set}.Draw(v),
			widget.Hint(words.T("What is new is added. Changes to what is here are shown first.")),
			g.Iff(state.fault != nil, func() g.Node { return Refusal(words.T("That file cannot be used."), state.fault) }),
		),
		unreadables(v),
		g.If(!v.Device.Installed, installing()),
	}}
}

func exportAll(v *ui.View, effect string) ui.Action {
	return func(tx *ui.Tx) error {
		v.Refresh()
		return ui.WithPictures(append(v.Records(), v.Vanished()...), func(tx *ui.Tx, pictures map[string][]byte) error {
			year, month, day := time.UnixMilli(tx.Now).Date()
			tx.Ask(effect, fmt.Sprintf("tableside-backup-%d-%02d-%02d.json", year, month, day), backup.Everything(v.Store, pictures), "backed-up")
			return nil
		})(tx)
	}
}

// importPage shows what a file would change, and lets the user choose among its parts.
func importPage(v *ui.View, file arrival) ui.Page {
	in := file.chosen(v)
	plan := v.Plan(in.Records)
	return ui.Page{Title: words.T("Import"), Subtitle: unstored.String(), Body: g.Group{
		g.If(len(plan.New) > 0, widget.Hint(words.T("New here: {names}.", "names", titles(plan.New)))),
		g.Iff(len(file.parts) > 1 || file.tooLarge, func() g.Node { return partChoices(v, file) }), changes(v, in, plan),
	}, Dock: widget.Grid(
		control.Button{Label: words.T("Cancel"), Key: "cancel", Do: endImport}.Draw(v),
		control.Button{Label: words.T("Accept"), Key: "accept", Style: control.Primary, Do: func(tx *ui.Tx) error {
			tx.IfNotSaved(file.offerParts)
			accept(tx, in)
			if left := len(file.Records) - len(in.Records); left > 0 {
				tx.Note(words.N(left, "{count} record was left out, and stays in the file: keep the file", "{count} records were left out, and stay in the file: keep the file"))
			}
			return endImport(tx)
		}}.Draw(v),
	)}
}

func endImport(tx *ui.Tx) error { return errors.Join(importing.Reset(tx), leftOut.Reset(tx)) }

func importFile(v *ui.View) func(*ui.Tx, []byte) error {
	return func(tx *ui.Tx, file []byte) error {
		contents, err := backup.Read(v.Store, file)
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
	return widget.Section(words.T("Cannot be opened"), widget.Hint(words.T("Every backup includes this text, just as it is.")),
		g.Map(list, func(item save.Unreadable) g.Node {
			return widget.Card(
				widget.Caption(string(item.Key), words.Sentence(item.Cause)),
				h.P(h.Code(g.Textf("%.300s", item.Text))),
				widget.Grid(
					control.Button{Label: words.T("Download the text"), Key: "download the text", Of: string(item.Key), Do: func(tx *ui.Tx) error {
						tx.Ask("download", fileName(string(item.Key), ".txt"), item.Text)
						return nil
					}}.Draw(v),
					g.If(!errors.Is(item.Cause, save.ErrNewer),
						control.Button{Label: words.T("Discard"), Key: "discard", Of: string(item.Key), Style: control.Danger, Do: func(tx *ui.Tx) error {
							tx.Destroy(item.Key)
							tx.Note(words.T("Discarded the damaged text"))
							return nil
						}}.Draw(v)),
				),
			)
		}),
	)
}

func installing() g.Node {
	return widget.Section(words.T("Install to keep it safe"),
		h.P(g.Text(words.T("Safari clears a site's storage after seven days without a visit, unless the site is on the home screen."))),
		widget.Item(words.T("iPhone and iPad"), words.T("Tap Share, then Add to Home Screen. The installed app has its own storage: export here, then import there.")),
		widget.Item(words.T("Android"), words.T("Open the browser's menu, then tap Install app or Add to Home screen.")),
	)
}
