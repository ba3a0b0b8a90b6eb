package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/backups"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

var typedCode = ui.Local[string]{Name: "code"}

func (t *Table) gmPage(v *ui.View, own *seating) ui.Page {
	option := func(label, hint string, field func(*seating) *bool) g.Node {
		return control.Switch{Label: label, Hint: hint, On: *field(own), Set: func(tx *ui.Tx, on bool) error {
			*field(Kind.EditOnly(tx)) = on
			return nil
		}}.Draw(v)
	}
	game, _ := t.gameOf(v.Store, own) // Without a campaign the feed has only rolls to word.
	seats := slices.Sorted(maps.Keys(own.Seats))
	slices.SortStableFunc(seats, func(a, b string) int { return cmp.Compare(t.nameOf(v.Store, a), t.nameOf(v.Store, b)) })
	return ui.Page{Title: "Table", Subtitle: t.Summary(v), Back: "#/", Body: g.Group{
		g.If(t.ended != "", widget.Warning(words.Sentence(errors.New(t.ended)))),
		g.Iff(t.ended == "", func() g.Node { return t.inviting(v) }),
		widget.Section("Players",
			g.If(len(own.Seats) == 0, widget.Hint("No one has joined yet.")),
			ui.Each(v, seats, func(id string) string { return id }, func(id string) g.Node { return t.seatRow(v, id) })),
		t.fightChoice(v, own),
		feedList(game, own.Feed, feedLength),
		sleepWarning(v),
		option("Show foes' health as numbers", "Otherwise players see it in words.", func(s *seating) *bool { return &s.ShowNumbers }),
		option("Hide my rolls", "Those in your notes, tables and prepared fights always are.", func(s *seating) *bool { return &s.HideRolls }),
		t.leaveButton(v, "End the table"),
	}}
}

// inviting shows the invitation, and the other way to link where the site has two.
func (t *Table) inviting(v *ui.View) g.Node {
	if t.paused {
		return widget.Warning("Another tab of this browser holds the link, and shows the invitation.")
	}
	invitation := widget.Hint("Making the invitation…")
	if t.invitation != "" {
		invitation = codeBox(v, "Invitation", v.Device.Root+backups.JoinAddress, t.invitation)
	}
	way := control.Button{Label: "Link directly", Notes: []string{"on one Wi-Fi or hotspot, with no internet"}, Key: "direct"}
	if t.direct {
		way = control.Button{Label: "Invite through the relay", Notes: []string{"from anywhere, with internet"}, Key: "relay"}
	}
	way.Do = func(tx *ui.Tx) error {
		tx.Ask("link", "invite", way.Key)
		return nil
	}
	stranded := t.hasRelay && t.unreachable && !t.direct
	if stranded {
		way.Style = control.Primary
	}
	return g.Group{
		g.Iff(stranded, func() g.Node {
			return h.Div(h.Class("card warning stack"), h.P(g.Text("The relay cannot be reached, so this invitation will not work yet.")), way.Draw(v))
		}),
		invitation,
		g.Iff(t.direct, func() g.Node { return answerForm(v) }),
		widget.Hint("On an iPhone, open the installed app and tap Scan at the top of its first screen. The camera would open Safari, where the character is not."),
		g.Iff(t.hasRelay && !stranded, func() g.Node { return way.Draw(v) }),
	}
}

// answerForm takes a player's answer to an invitation for a direct link.
func answerForm(v *ui.View) g.Node {
	enter := func(tx *ui.Tx) error {
		if strings.TrimSpace(typedCode.Get(tx)) == "" {
			return errors.New("paste the player's answer first")
		}
		tx.Ask("link", "code", typedCode.Get(tx))
		return typedCode.Reset(tx)
	}
	return h.Form(h.Class("stack"), v.OnSubmit("code", enter),
		widget.Hint("This links phones on one Wi-Fi or hotspot. One player scans the invitation, and you scan their answer. Then the next."),
		h.Div(h.Class("row field-row"),
			h.Div(h.Class("field grow"), h.Label(h.For("code"), g.Text("Code")),
				h.Input(h.ID("code"), h.AutoComplete("off"), h.Value(typedCode.Get(v)), v.OnInput("code", typedCode.Set))),
			control.Button{Label: "Enter"}.Draw(v), backups.ScanButton(v, control.Primary),
		),
	)
}

func (t *Table) seatRow(v *ui.View, id string) g.Node {
	own, p := Kind.Only(v), cmp.Or(t.peers[id], &peer{})
	name, state := words.Capital(t.nameOf(v.Store, id)), "apart"
	if p.linked() {
		state = "linked"
	}
	remove := control.Button{Label: "Remove", Of: name, Do: func(tx *ui.Tx) error {
		if err := tx.Confirm("Remove "+name+"?", "That phone is shut out, and the invitation changes. You keep the characters.", "Remove them"); err != nil {
			return err
		}
		t.unseat(tx, id)
		tx.Ask("link", "remove", id)
		return nil
	}}.Draw(v)
	return widget.Card(
		widget.Row(widget.Caption(name, state), remove),
		g.If(p.mismatch != matching, widget.Hint(p.mismatch.explain("this player"))),
		g.Map(p.refusals, widget.Hint),
		g.Iff(p.offer != nil && p.offer.problems != nil, func() g.Node {
			return widget.Hint(fmt.Sprintf("That phone has not taken your changes. %.300s", strings.Join(p.offer.problems, " ")))
		}),
		g.Map(p.requests, func(r request) g.Node {
			return g.Iff(slices.Contains(own.Seats[id].Declined, r.character), func() g.Node { return t.grantButton(v, id, r).Draw(v) })
		}),
		g.Iff(len(own.Seats[id].Characters) == 0 && p.requests == nil && p.linked(), func() g.Node { return t.guestChoices(v, own, id) }),
	)
}

// grantButton lets a phone have the character that it has asked for.
func (t *Table) grantButton(v *ui.View, id string, r request) control.Button {
	button := control.Button{Label: "Take their " + r.title, Notes: []string{"yours goes to the bin"}, Key: "grant " + string(r.character), Style: control.Primary, Anytime: true,
		Do: func(tx *ui.Tx) error {
			// A copy in the bin would read as one that the GM has deleted since.
			if v.Binned(r.character) {
				tx.Restore(r.character)
			}
			return t.give(tx, id, r.character)
		}}
	if r.holder != "" {
		button.Label, button.Notes, button.Do = "This is "+t.nameOf(v.Store, r.holder)+"’s new phone", []string{"shuts out the old one"}, t.replacePhone(r.holder, id)
	}
	return button
}

// guestChoices serve a phone that has come with no character, such as the replacement for one that was lost.
func (t *Table) guestChoices(v *ui.View, own *seating, id string) g.Node {
	var replacements g.Group
	for _, other := range slices.Sorted(maps.Keys(own.Seats)) {
		if held := records(v.Store, own.Seats[other].Characters); held != nil && !t.peers[other].linked() {
			button := t.grantButton(v, id, request{character: held[0].Key(), holder: other})
			button.Style = ""
			replacements = append(replacements, button.Draw(v))
		}
	}
	var free []*save.Record
	if game, err := t.gameOf(v.Store, own); err == nil {
		free = slices.DeleteFunc(slices.Clone(v.ListIn(game.Characters, own.Campaign)), func(c *save.Record) bool { return own.holderOf(c.Key()) != "" })
	}
	give := func(character *save.Record) g.Node {
		return control.Button{Label: "Give " + character.Title(), Key: "give " + character.ID, Do: func(tx *ui.Tx) error {
			tx.Note("Gave " + character.Title() + " to that phone")
			return t.give(tx, id, character.Key())
		}}.Draw(v)
	}
	return g.Group{replacements, g.Iff(len(free) > 0, func() g.Node {
		return control.Fold(v, "give them a character", "Give them a character", func() g.Node {
			return g.Group{widget.Hint("They get the whole sheet, with its notes."), widget.Buttons(g.Map(free, give))}
		})
	})}
}
