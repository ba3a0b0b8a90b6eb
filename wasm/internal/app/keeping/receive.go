package keeping

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

var pasted = ui.Local[string]{Name: "pasted"}

// pastePage is the way in for an installed app, which a camera does not open.
func pastePage(v *ui.View) ui.Page {
	text := pasted.Get(v)
	links := strings.Split(unmangled(text), receiveAddress)[1:]
	return ui.Page{Title: "Open a shared link", Back: "#/", Body: g.Group{
		h.Div(h.Class("field"),
			h.Label(h.For("pasted"), g.Text("Paste the link here")),
			h.Textarea(h.ID("pasted"), h.Class("pasted"), g.Text("\n"+text), v.OnInput("link", func(tx *ui.Tx, text string) error {
				*importing.Edit(tx) = arrival{}
				return pasted.Set(tx, text)
			})),
		),
		g.If(len(links) == 0 && strings.TrimSpace(text) != "",
			refusal("link", errors.New("a shared link has “"+receiveAddress+"” in it, and this has not"))),
		g.Iff(len(links) > 0, func() g.Node { return preview(v, links...) }),
	}}
}

func receivePage(v *ui.View) ui.Page {
	return ui.Page{Title: "Shared with you", Back: "#/", Body: preview(v, unmangled(v.Args[0]))}
}

// unmangled undoes what messengers and mail do to a link: percent-encoding, which a
// redirect may do twice, and wrapping. A stray "%" in the text around it is no fault.
func unmangled(text string) string {
	parts := strings.Split(strings.ReplaceAll(text, "%25", "%"), "%")
	for i, part := range parts[1:] {
		code := part[:min(len(part), 2)]
		if letter, err := url.PathUnescape("%" + code); err == nil {
			parts[i+1] = letter + part[len(code):]
		}
	}
	return strings.Join(strings.Fields(strings.Join(parts, "")), "")
}

// mostLinks is how many can be pasted at once.
const mostLinks = 20

// unpack reads links as one arrival. Where two hold the same record, the later stands.
func unpack(v *ui.View, links []string) (all arrival) {
	if len(links) > mostLinks {
		return arrival{fault: fmt.Errorf("at most %d links can be opened at once", mostLinks)}
	}
	for i, packed := range links {
		records, err := v.Unpack(packed)
		if err != nil && len(links) > 1 {
			err = fmt.Errorf("of link %d, %w", i+1, err)
		}
		if err != nil {
			return arrival{fault: err}
		}
		for _, record := range records {
			all.records = append(slices.DeleteFunc(all.records, func(r *save.Record) bool { return r.Key() == record.Key() }), record)
		}
	}
	return all
}

// preview shows what links hold. Nothing is stored until the user accepts.
func preview(v *ui.View, links ...string) g.Node {
	link := ui.Memo(v, "link", strings.Join(links, " "), func() arrival { return unpack(v, links) })
	if link.fault != nil {
		return refusal("link", link.fault)
	}
	first, plan := link.records[0], undecided(v, link.records)
	body := g.Group{
		ui.Card(h.P(h.Class("big"), g.Text(first.Title())), h.P(g.Text(first.Summary())), ui.Hint("A shared "+first.Noun()+".")),
		g.If(len(link.records) > 1, ui.Hint("With it: "+titles(link.records[1:])+".")),
		conflicts(v, link.records),
	}
	switch {
	case len(plan.Held) > 0:
		return append(body, refusal("link", errors.New("this device has "+titles(plan.Held)+", but "+save.ErrNewer.Error())))
	case len(plan.Conflicts) > 0 && plan.Conflicts[0].Theirs.Key() == first.Key() && len(links) == 1:
		return body
	case len(plan.New) > 0:
		return append(body, v.Button(ui.Button{Label: "Accept", Style: ui.Primary, Do: func(tx *ui.Tx) error {
			tx.Say(takeNew(tx, v.Plan(link.records)))
			if len(plan.Conflicts) == 0 && first.Address() != "" {
				*pasted.Edit(tx) = ""
				tx.Replace(first.Address())
			}
			return nil
		}}))
	case v.Record(first.Key()) == nil && v.Binned(first.Key()):
		return append(body, ui.Hint("It is in this device's bin."), v.Button(restoreButton(first)))
	case v.Record(first.Key()) == nil:
		return append(body, ui.Hint("It is a copy of one that is on this device."))
	default:
		return append(body, ui.Hint("It is on this device."), g.If(first.Address() != "", ui.Link("Open it", first.Address())))
	}
}
