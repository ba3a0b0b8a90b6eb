package backups

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/backup"
	"github.com/tableside/tableside/wasm/internal/save"
)

// JoinAddress is followed by the invitation to a live table.
const JoinAddress = "#/join/"

var pasted = ui.Local[string]{Name: "pasted"}

// pastePage is the way in for an installed app, which a camera does not open.
func pastePage(v *ui.View) ui.Page {
	text := pasted.Get(v)
	links := strings.Split(unmangled(text), receiveAddress)[1:]
	page := ui.Page{Back: "#/"}
	if _, invitation, found := strings.Cut(unmangled(text), JoinAddress); found && len(links) == 0 {
		page.Dock = control.Button{Label: words.T("Open the invitation"), Key: "open the invitation", Style: control.Primary, Do: func(tx *ui.Tx) error {
			tx.Replace(JoinAddress + strings.TrimRight(invitation, "/"))
			return pasted.Reset(tx)
		}}.Draw(v)
	}
	if len(links) > 0 {
		page = preview(v, links...)
	}
	page.Title, page.Body = words.T("Open a shared link"), g.Group{
		ScanButton(v, ""),
		h.Div(h.Class("field"),
			h.Label(h.For("pasted"), g.Text(words.T("Paste the link here"))),
			h.Textarea(h.ID("pasted"), h.Class("pasted"), g.Text("\n"+text), v.OnInput("link", pasted.Set)),
		),
		g.If(len(links) == 0 && page.Dock == nil && strings.TrimSpace(text) != "",
			Refusal(words.T("That link cannot be used."), words.Error("a shared link has “{receiveAddress}” in it, and this has not", "receiveAddress", receiveAddress))),
		page.Body,
	}
	return page
}

func receivePage(v *ui.View) ui.Page {
	return preview(v, unmangled(v.Args[0]))
}

// unmangled undoes what messengers and mail do to a link: percent-encoding, which a
// redirect may do twice, and wrapping. A stray "%" in the text around it is no fault.
func unmangled(text string) string {
	plain := ui.Unescape(strings.ReplaceAll(text, "%25", "%"))
	return strings.Join(strings.Fields(strings.ReplaceAll(plain, "%", "")), "")
}

// mostLinks is how many can be pasted at once.
const mostLinks = 20

// unpack reads links as one arrival. Where two hold the same record, the later stands.
func unpack(v *ui.View, links []string) (all arrival) {
	if len(links) > mostLinks {
		return arrival{fault: words.Error("at most {mostLinks} links can be opened at once", "mostLinks", mostLinks)}
	}
	for i, packed := range links {
		contents, err := backup.Unpack(v.Store, packed)
		if err != nil && len(links) > 1 {
			err = words.Error("of link {number}, {cause}", "number", i+1, "cause", err)
		}
		if err != nil {
			return arrival{fault: err}
		}
		all.HandOver = contents.HandOver
		for _, record := range contents.Records {
			all.Records = append(slices.DeleteFunc(all.Records, func(r *save.Record) bool { return r.Key() == record.Key() }), record)
		}
	}
	return all
}

const unstored = words.Message("Nothing is stored until you accept")

// preview shows what links hold.
func preview(v *ui.View, links ...string) ui.Page {
	page := ui.Page{Title: words.T("Shared with you"), Back: "#/"}
	in := ui.Memo(v, "link", strings.Join(links, " "), func() arrival { return unpack(v, links) })
	plan := v.Plan(in.Records)
	if len(plan.Held) > 0 {
		in.fault = words.Error("this device has {names}, but {error}", "names", titles(plan.Held), "error", save.ErrNewer.Error())
	}
	if in.fault != nil {
		page.Body = Refusal(words.T("That link cannot be used."), in.fault)
		return page
	}
	first := in.Records[0]
	body := g.Group{
		g.If(v.Record(first.Key()) == nil || len(plan.Merges) == 0,
			widget.Card(h.P(h.Class("big"), g.Text(first.Title())), h.P(g.Text(first.Summary())), widget.Hint(words.T("A shared {noun}.", "noun", first.Noun())))),
		g.If(len(in.Records) > 1, widget.Hint(words.T("With it: {names}.", "names", titles(in.Records[1:])))),
		changes(v, in, plan),
	}
	switch {
	case len(plan.New)+len(plan.Merges)+len(plan.Conflicts) > 0:
		page.Subtitle, page.Dock = unstored.String(), control.Button{Label: words.T("Accept"), Key: "accept", Style: control.Primary, Do: func(tx *ui.Tx) error {
			accept(tx, in)
			tx.Replace(cmp.Or(first.Address(), "#/"))
			return pasted.Reset(tx)
		}}.Draw(v)
	case v.Binned(first.Key()):
		body = append(body, widget.Hint(words.T("It is in this device's bin.")), restoreButton(first).Draw(v))
	case v.Record(first.Key()) == nil:
		body = append(body, widget.Hint(words.T("It is a copy of one that is on this device.")))
	default:
		body = append(body, widget.Hint(words.T("It is on this device.")), g.If(first.Address() != "", widget.Link(words.T("Open it"), first.Address())))
	}
	page.Body = body
	return page
}
