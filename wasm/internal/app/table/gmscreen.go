package table

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/backups"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/table/gmside"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

var typedCode = ui.Local[string]{Name: "code"}

func (t *Table) gmPage(v *ui.View, own *protocol.Seating) ui.Page {
	option := func(key, label, hint string, field func(*protocol.Seating) *bool) g.Node {
		return control.Switch{Key: key, Label: label, Hint: hint, On: *field(own), Set: func(tx *ui.Tx, on bool) error {
			*field(protocol.Kind.EditOnly(tx)) = on
			return nil
		}}.Draw(v)
	}
	game, _ := t.GameOf(v.Store, own) // Without a campaign the feed has only rolls to word.
	seats := slices.Sorted(maps.Keys(own.Seats))
	slices.SortStableFunc(seats, func(a, b string) int { return cmp.Compare(t.NameOf(v.Store, a), t.NameOf(v.Store, b)) })
	return ui.Page{Title: words.T("Table"), Subtitle: t.Summary(v), Back: "#/", Body: g.Group{
		g.If(t.ended != "", widget.Warning(words.Sentence(errors.New(words.Message(t.ended).String())))),
		g.Iff(t.ended == "", func() g.Node { return t.inviting(v) }),
		widget.Section(words.T("Players"),
			g.If(len(own.Seats) == 0, widget.Hint(words.T("No one has joined yet."))),
			ui.Each(v, seats, func(id string) string { return id }, func(id string) g.Node { return t.seatRow(v, id) })),
		t.fightChoice(v, own),
		feedList(game, own.Feed, protocol.FeedLength),
		sleepWarning(v),
		option("show numbers", words.T("Show foes' health as numbers"), words.T("Otherwise players see it in words."), func(s *protocol.Seating) *bool { return &s.ShowNumbers }),
		option("hide rolls", words.T("Hide my rolls"), words.T("Those in your notes, tables and prepared fights always are."), func(s *protocol.Seating) *bool { return &s.HideRolls }),
		t.leaveButton(v, words.T("End the table"), words.T("End the table?")),
	}}
}

// inviting shows the invitation, and the other way to link where the site has two.
func (t *Table) inviting(v *ui.View) g.Node {
	if t.paused {
		return widget.Warning(words.T("Another tab of this browser holds the link, and shows the invitation."))
	}
	invitation := widget.Hint(words.T("Making the invitation…"))
	if t.invitation != "" {
		invitation = codeBox(v, words.T("Invitation"), v.Device.Root+backups.JoinAddress, t.invitation)
	}
	way := control.Button{Label: words.T("Link directly"), Notes: []string{words.T("on one Wi-Fi or hotspot, with no internet")}, Key: "direct"}
	if t.direct {
		way = control.Button{Label: words.T("Invite through the relay"), Notes: []string{words.T("from anywhere, with internet")}, Key: "relay"}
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
			return h.Div(h.Class("card warning stack"), h.P(g.Text(words.T("The relay cannot be reached, so this invitation will not work yet."))), way.Draw(v))
		}),
		invitation,
		g.Iff(t.direct, func() g.Node { return answerForm(v) }),
		widget.Hint(words.T("On an iPhone, open the installed app and tap Scan at the top of its first screen. The camera would open Safari, where the character is not.")),
		g.Iff(t.hasRelay && !stranded, func() g.Node { return way.Draw(v) }),
	}
}

// answerForm takes a player's answer to an invitation for a direct link.
func answerForm(v *ui.View) g.Node {
	enter := func(tx *ui.Tx) error {
		if strings.TrimSpace(typedCode.Get(tx)) == "" {
			return words.Error("paste the player's answer first")
		}
		tx.Ask("link", "code", typedCode.Get(tx))
		tx.Note(words.T("The player will be listed here once the phones have linked."))
		return typedCode.Reset(tx)
	}
	return h.Form(h.Class("stack"), v.OnSubmit("code", enter),
		widget.Hint(words.T("This links phones on one Wi-Fi or hotspot. One player scans the invitation, and you scan their answer. Then the next.")),
		h.Div(h.Class("row field-row"),
			h.Div(h.Class("field grow"), h.Label(h.For("code"), g.Text(words.T("Code"))),
				h.Input(h.ID("code"), h.AutoComplete("off"), h.Value(typedCode.Get(v)), v.OnInput("code", typedCode.Set))),
			control.Button{Key: "enter", Label: words.T("Enter")}.Draw(v), backups.ScanButton(v, control.Primary),
		),
	)
}

func (t *Table) seatRow(v *ui.View, id string) g.Node {
	own, p := protocol.Kind.Only(v), cmp.Or(t.Peers[id], &protocol.Peer{})
	name, state := words.Capital(t.NameOf(v.Store, id)), words.T("apart")
	if p.Linked() {
		state = words.T("linked")
	}
	remove := control.Button{Key: "remove", Label: words.T("Remove"), Of: name, Do: func(tx *ui.Tx) error {
		if err := tx.Confirm(words.T("Remove {name}?", "name", name), words.T("That phone is shut out, and the invitation changes. You keep the characters."), words.T("Remove them")); err != nil {
			return err
		}
		t.Unseat(tx, id)
		tx.Ask("link", "remove", id)
		return nil
	}}.Draw(v)
	return widget.Card(
		widget.Row(widget.Caption(name, state), remove),
		g.If(p.Mismatch != protocol.Matching, widget.Hint(p.Mismatch.Explain(words.T("this player")))),
		g.Map(p.Refusals, func(refusal string) g.Node { return widget.Hint(words.Local(refusal)) }),
		g.Iff(p.Offer != nil && p.Offer.Problems != nil, func() g.Node {
			return widget.Hint(words.T("That phone has not taken your changes. {why}", "why", words.Clip(strings.Join(p.Offer.Problems, " "), 300)))
		}),
		g.Map(p.Requests, func(r protocol.Request) g.Node {
			return g.Iff(slices.Contains(own.Seats[id].Declined, r.Character), func() g.Node { return t.grantButton(v, id, r).Draw(v) })
		}),
		g.Iff(len(own.Seats[id].Characters) == 0 && p.Requests == nil && p.Linked(), func() g.Node { return t.guestChoices(v, own, id) }),
	)
}

// grantButton lets a phone have the character that it has asked for.
func (t *Table) grantButton(v *ui.View, id string, r protocol.Request) control.Button {
	button := control.Button{Label: words.T("Take their {name}", "name", r.Title), Notes: []string{words.T("yours goes to the bin")}, Key: "grant " + string(r.Character), Style: control.Primary, Anytime: true,
		Do: func(tx *ui.Tx) error {
			// A copy in the bin would read as one that the GM has deleted since.
			if v.Binned(r.Character) {
				tx.Restore(r.Character)
			}
			return t.Give(tx, id, r.Character)
		}}
	if r.Holder != "" {
		button.Label, button.Notes, button.Do = words.T("This is {name}’s new phone", "name", t.NameOf(v.Store, r.Holder)), []string{words.T("shuts out the old one")}, t.ReplacePhone(r.Holder, id)
	}
	return button
}

// guestChoices serve a phone that has come with no character, such as the replacement for one that was lost.
func (t *Table) guestChoices(v *ui.View, own *protocol.Seating, id string) g.Node {
	var replacements g.Group
	for _, other := range slices.Sorted(maps.Keys(own.Seats)) {
		if held := protocol.Records(v.Store, own.Seats[other].Characters); held != nil && !t.Peers[other].Linked() {
			button := t.grantButton(v, id, protocol.Request{Character: held[0].Key(), Holder: other})
			button.Style = ""
			replacements = append(replacements, button.Draw(v))
		}
	}
	var free []*save.Record
	if game, err := t.GameOf(v.Store, own); err == nil {
		free = slices.DeleteFunc(slices.Clone(v.ListIn(game.Characters, own.Campaign)), func(c *save.Record) bool { return own.HolderOf(c.Key()) != "" })
	}
	give := func(character *save.Record) g.Node {
		return control.Button{Label: words.T("Give {name}", "name", character.Title()), Key: "give " + character.ID, Do: func(tx *ui.Tx) error {
			tx.Note(words.T("Gave {name} to that phone", "name", character.Title()))
			return t.Give(tx, id, character.Key())
		}}.Draw(v)
	}
	return g.Group{replacements, g.Iff(len(free) > 0, func() g.Node {
		return control.Fold(v, "give", words.T("Give them a character"), func() g.Node {
			return g.Group{widget.Hint(words.T("They get the whole sheet, with its notes.")), widget.Buttons(g.Map(free, give))}
		})
	})}
}

// fightChoice lets the GM choose among the fights in play.
func (t *Table) fightChoice(v *ui.View, own *protocol.Seating) g.Node {
	fights := t.FightsOf(v.Store, own)
	choice := control.Choice[save.Key]{Key: "shown", Label: words.T("The fight that players see"), Value: gmside.KeyOf(own.ShownFight(fights)), Set: t.ShowFight}
	for _, fight := range fights {
		if inPlay(fight) {
			choice.Options = append(choice.Options, control.Option[save.Key]{Value: fight.Key(), Label: fight.Title()})
		}
	}
	if choice.Options == nil {
		return nil
	}
	choice.Options = append(choice.Options, control.Option[save.Key]{Label: words.T("None")})
	return choice.Buttons(v)
}

func inPlay(fight *save.Record) bool {
	return combat.ResultOf(fight) == nil && combat.StateOf(fight).Begun()
}
