package keeping

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

const receiveAddress = "#/receive/"

func sharePage(v *ui.View) ui.Page {
	key := save.Key(v.Args[0] + "/" + v.Args[1])
	records := v.WithNeeds(key)
	if len(records) == 0 {
		return ui.Missing("There is nothing here to share.")
	}
	title := records[0].Title()
	address := v.Device.Root + receiveAddress
	link := address + ui.Memo(v, "link", fmt.Sprint(v.Revision()), func() string { return save.Pack(records) })
	ask := func(label, done, effect string, args ...string) g.Node {
		return v.Button(ui.Button{Label: label, Do: func(tx *ui.Tx) error {
			tx.Ask(effect, args...)
			if done != "" {
				tx.Note(done)
			}
			return nil
		}})
	}
	name, file := fileName(title, ".json"), save.File(records)
	if len(file) > save.LinkLimit || records[0].Kind == save.Campaigns.Name {
		return ui.Page{Title: "Export " + title, Back: "#/", Body: g.Group{
			h.P(g.Text("The file holds " + numeral.Count(len(records), "record", "records") + ". On another phone, import it under Backup.")),
			ui.Grid(ask("Export the file", "", "download", name, file), g.If(v.Device.CanShare, ask("Send the file", "", "shareFile", name, file))),
		}}
	}
	return ui.Page{Title: "Share " + title, Back: cmp.Or(records[0].Address(), "#/"), Body: g.Group{
		ui.Memo(v, "code", link, func() g.Node { return code(address, records) }),
		g.If(len(records) > 1, ui.Hint("The link and the file bring along "+titles(records[1:])+".")),
		ui.Grid(
			g.If(v.Device.Secure, ask("Copy the link", "Copied the link", "copy", link)),
			g.If(v.Device.CanShare, ask("Send the link", "", "shareLink", title, link)),
			ask("Export the file", "", "download", name, file),
			g.If(v.Device.CanShare, ask("Send the file", "", "shareFile", name, file)),
		),
		h.Div(h.Class("field"),
			h.Label(h.For("link"), g.Text("Link")),
			h.Input(h.ID("link"), h.ReadOnly(), h.Value(link)),
		),
		ui.Hint("The link holds the whole " + records[0].Noun() + ", and passes through no server. " +
			"On an iPhone the camera opens the browser: to use the installed app, copy the link, " +
			"then paste it under Party, Open a shared link."),
	}}
}

// fileName keeps of a title whatever every file system takes.
func fileName(title, extension string) string {
	words := strings.FieldsFunc(title, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || strings.ContainsRune(`/\:*?"<>|`, r)
	})
	return fmt.Sprintf("tableside %.50s%s", strings.Join(words, " "), extension)
}
