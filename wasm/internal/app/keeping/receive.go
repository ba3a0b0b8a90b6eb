package keeping

import (
	"errors"
	"net/url"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

var pasted ui.Local[string]

// pastePage is the way in for an installed app, which a camera does not open.
func pastePage(v *ui.View) ui.Page {
	text := pasted.Get(v)
	_, packed, isLink := strings.Cut(unmangled(text), receiveAddress)
	return ui.Page{Title: "Open a shared link", Back: "#/", Body: g.Group{
		h.Div(h.Class("field"),
			h.Label(h.For("pasted"), g.Text("Paste the link here")),
			h.Textarea(h.ID("pasted"), h.Class("pasted"), g.Text("\n"+text), v.OnInput("link", func(tx *ui.Tx, text string) error {
				*importing.Edit(tx) = arrival{}
				return pasted.Set(tx, text)
			})),
		),
		g.If(!isLink && strings.TrimSpace(text) != "",
			refusal("link", errors.New("a shared link has “"+receiveAddress+"” in it, and this has not"))),
		g.Iff(isLink, func() g.Node { return preview(v, packed) }),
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

// preview shows what a link holds. Nothing is stored until the user accepts.
func preview(v *ui.View, packed string) g.Node {
	link := ui.Memo(v, "link", packed, func() arrival {
		records, err := v.Unpack(packed)
		return arrival{records: records, fault: err}
	})
	if link.fault != nil {
		return refusal("link", link.fault)
	}
	first, plan := link.records[0], undecided(v, link.records)
	body := g.Group{
		ui.Card(h.P(h.Class("big"), g.Text(first.Title())), h.P(g.Text(first.Summary())), ui.Hint("A shared "+first.Noun()+".")),
		g.If(len(link.records) > 1, ui.Hint("It brings along "+titles(link.records[1:])+".")),
		conflicts(v, link.records),
	}
	switch {
	case len(plan.Held) > 0:
		return append(body, refusal("link", errors.New("this device has "+titles(plan.Held)+", but "+save.ErrNewer.Error())))
	case len(plan.Conflicts) > 0 && plan.Conflicts[0].Theirs == first:
		return body
	case len(plan.New) > 0:
		return append(body, v.Button(ui.Button{Label: "Accept", Style: ui.Primary, Do: func(tx *ui.Tx) error {
			tx.Say(takeNew(tx, v.Plan(link.records)))
			if len(plan.Conflicts) == 0 && first.Address() != "" {
				tx.Replace(first.Address())
			}
			return nil
		}}))
	default:
		return append(body, ui.Hint("It is on this device."), g.If(first.Address() != "", ui.Link("Open it", first.Address())))
	}
}
