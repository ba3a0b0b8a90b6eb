package backups

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/backup"
	"github.com/tableside/tableside/wasm/internal/save"
)

const receiveAddress = "#/receive/"

func sharePage(v *ui.View) ui.Page {
	records := v.WithNeeds(save.Key(v.Args[0] + "/" + v.Args[1]))
	if len(records) == 0 {
		return ui.Missing(words.T("There is nothing here to share."))
	}
	first := records[0]
	return ui.Page{Title: words.T("Share {name}", "name", first.Title()), Back: cmp.Or(first.Address(), "#/"), Body: ways(v, first.Title(), backup.Contents{Records: records})}
}

// ways offers records as a code, a link and a file, or as a file alone if there is too much of them.
func ways(v *ui.View, title string, contents backup.Contents) g.Node {
	ask := func(label, done, effect string, args ...string) g.Node {
		return control.Button{Label: label, Key: effect, Do: func(tx *ui.Tx) error {
			tx.Ask(effect, args...)
			if done != "" {
				tx.Note(done)
			}
			return nil
		}}.Draw(v)
	}
	withPictures := func(label, effect string) g.Node {
		return control.Button{Label: label, Key: effect, Do: ui.WithPictures(contents.Records, func(tx *ui.Tx, pictures map[string][]byte) error {
			whole := contents
			whole.Pictures = pictures
			tx.Ask(effect, fileName(title, ".json"), whole.File())
			return nil
		})}.Draw(v)
	}
	file := contents.File()
	files := g.Group{withPictures(words.T("Export the file"), "download"), g.If(v.Device.CanShare, withPictures(words.T("Send the file"), "shareFile"))}
	if len(file) > backup.LinkLimit || contents.Records[0].Kind == save.Campaigns.Name {
		return g.Group{
			h.P(g.Text(words.T("The file holds {count}. On another phone, import it under Backup.", "count", words.N(len(contents.Records), "{count} record", "{count} records")))),
			widget.Grid(files),
		}
	}
	packed := ui.Memo(v, "link", file, contents.Pack)
	link := v.Device.Root + receiveAddress + packed
	return g.Group{
		ui.Memo(v, "code", link, func() g.Node { return linkCode(v.Device.Root, packed) }),
		g.If(len(contents.Records) > 1, widget.Hint(words.T("It holds {names}, and nothing else.", "names", titles(contents.Records)))),
		g.If(save.PicturesOf(contents.Records) != nil, widget.Warning(words.T("The link and the code leave out pictures. The file has them."))),
		widget.Grid(
			g.If(v.Device.Secure, ask(words.T("Copy the link"), words.T("Copied the link"), "copy", link)),
			g.If(v.Device.CanShare, ask(words.T("Send the link"), "", "shareLink", title, link)),
			files,
		),
		h.Div(h.Class("field"),
			h.Label(h.For("link"), g.Text(words.T("Link"))),
			h.Input(h.ID("link"), h.ReadOnly(), h.Value(link)),
		),
		widget.Hint(words.T("The link holds all of it, and passes through no server. On an iPhone the camera opens the browser: to use the installed app, tap Scan at the top of its first screen.")),
	}
}

// fileName keeps of a title whatever every file system takes.
func fileName(title, extension string) string {
	parts := strings.FieldsFunc(title, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || strings.ContainsRune(`/\:*?"<>|`, r)
	})
	return fmt.Sprintf("tableside %.50s%s", strings.Join(parts, " "), extension)
}
