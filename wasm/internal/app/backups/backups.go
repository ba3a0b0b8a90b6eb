// Package backups holds the screens that keep records safe and move them
// between phones: backups, the bin, links and their QR codes.
package backups

import (
	"errors"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Routes returns the package's screens.
func Routes() []ui.Route {
	return []ui.Route{
		{Pattern: "backup", Show: backupPage, Enter: endImport},
		{Pattern: "bin", Show: binPage},
		{Pattern: "share/*/*", Show: sharePage},
		{Pattern: "receive", Show: pastePage},
		{Pattern: "receive/*", Show: receivePage},
		{Pattern: "part/*", Show: partPage},
	}
}

// Alert stays on every screen for as long as work is not being saved.
func Alert(v *ui.View) g.Node { return g.Group{notSaved(v), vanished(v)} }

func notSaved(v *ui.View) g.Node {
	if v.Failure() == nil {
		return nil
	}
	return h.Div(h.Class("card warning row"), h.Role("alert"),
		h.P(h.Class("grow"), h.B(g.Text(words.T("Changes are not saved: "))), g.Text(words.T("{failure}. Export them before you close this.", "failure", v.Failure()))),
		control.Button{Label: words.T("Export"), Key: "export unsaved", Anytime: true, Style: control.Primary, Do: exportAll(v, "download")}.Draw(v),
	)
}

// vanished offers what may be the last copy of records that were cleared from storage.
func vanished(v *ui.View) g.Node {
	records := v.Vanished()
	if len(records) == 0 {
		return nil
	}
	return h.Div(h.Class("card warning stack"), h.Role("alert"),
		h.P(h.B(g.Text(words.T("Cleared from the browser's storage, and not saved: "))), g.Text(words.T("{names}. Only this tab has a copy.", "names", titles(records)))),
		widget.NarrowGrid(
			control.Button{Label: words.T("Save again"), Key: "save again", Style: control.Primary, Do: func(tx *ui.Tx) error {
				take(tx, v.Plan(records))
				tx.Note(words.T("Saved {names} again", "names", titles(records)))
				return nil
			}}.Draw(v),
			control.Button{Label: words.T("Export"), Key: "export cleared", Anytime: true, Do: exportAll(v, "download")}.Draw(v),
			control.Button{Label: words.T("Let go"), Key: "let go", Style: control.Danger, Do: func(*ui.Tx) error {
				v.ForgetVanished()
				return nil
			}}.Draw(v),
		),
	)
}

// Trouble reports, on the first screen, stored text that cannot be opened.
func Trouble(v *ui.View) g.Node {
	var damaged, newer int
	for _, unreadable := range v.UnreadablesSoFar() {
		if errors.Is(unreadable.Cause, save.ErrNewer) {
			newer++
		} else {
			damaged++
		}
	}
	if damaged+newer == 0 {
		return nil
	}
	return h.Div(h.Class("card warning stack"), h.Role("alert"),
		g.If(damaged > 0, h.P(g.Text(words.N(damaged, "{count} saved record is damaged and cannot be opened. The text is kept, and can be exported.",
			"{count} saved records are damaged and cannot be opened. The text is kept, and can be exported.")))),
		g.If(newer > 0, h.P(g.Text(words.N(newer, "{count} saved record comes from a newer version of Tableside. Nothing in it is touched; update the app to open it.",
			"{count} saved records come from a newer version of Tableside. Nothing in it is touched; update the app to open it.")))),
		widget.Link(words.T("See details"), "#/backup"),
	)
}

// Safety says how old the last backup is, and whether the browser may clear what is stored.
func Safety(v *ui.View) g.Node {
	text := words.T("No backup has been made yet.")
	if last := ui.Settings.Only(v).LastBackup; last != 0 {
		text = words.T("Last backup: {ago}.", "ago", v.Ago(last))
	}
	if v.Device.Persisted {
		return widget.Hint(words.T("{text} The browser has agreed to keep this site's storage.", "text", text))
	}
	return widget.Hint(words.T("{text} The browser may clear this site's storage to make room, or after a long absence.", "text", text))
}

// Refusal says why a file or a link cannot be used, under a sentence that says which.
func Refusal(heading string, cause error) g.Node {
	return h.P(h.Class("card warning"), h.Role("alert"),
		h.B(g.Text(heading+" ")), g.Text(words.Sentence(cause)+" "+words.T("Nothing was changed.")))
}
