package table

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/backups"
	"github.com/tableside/tableside/wasm/internal/app/campaign"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/invite"
	"github.com/tableside/tableside/wasm/internal/save"
)

// The table's screens.
const (
	Address      = "#/table"
	FightAddress = "#/table/fight"
)

// Routes returns the table's screens.
func (t *Table) Routes() []ui.Route {
	return []ui.Route{{Pattern: "table", Show: t.page}, {Pattern: "table/fight", Show: t.fightPage}, {Pattern: "join/*", Show: t.joinPage}}
}

func (t *Table) page(v *ui.View) ui.Page {
	switch own := protocol.Kind.Only(v); {
	case own.Joined:
		return t.playerPage(v, own)
	case own.Campaign != "":
		return t.gmPage(v, own)
	}
	current, game := t.Games.CurrentCampaign(v)
	return ui.Page{Title: words.T("Table"), Subtitle: current.Name, Back: "#/", Body: g.Group{
		h.P(g.Text(words.T("Link the table's phones, and all see the same game. The GM starts it, and each player scans the invitation."))),
		control.Button{Key: "start a table", Label: words.T("Start a table"), Style: control.Primary, Do: func(tx *ui.Tx) error {
			id := v.CurrentCampaign(game.System.ID)
			if id == "" {
				id = save.Campaigns.Add(tx, *current)
			}
			tx.EditCampaign(id)
			t.begin(tx, protocol.Seating{Campaign: id}, "host")
			return nil
		}}.Draw(v),
		widget.Hint(words.T("Players see their own characters, the party's health, the house rules, the running fight and the rolls. They never get your notes, prepared fights or monsters.")),
		widget.Link(words.T("Another campaign or game"), campaign.Address),
	}}
}

// begin gives this phone a new part, or none, and tells the transport.
func (t *Table) begin(tx *ui.Tx, own protocol.Seating, link ...string) {
	*protocol.Kind.EditOnly(tx) = own
	*t = *New(t.Games)
	t.resumed = true
	tx.Ask("link", link...)
}

func (t *Table) leaveButton(v *ui.View, label, question string) g.Node {
	return control.Button{Key: "leave", Label: label, Style: control.Danger, Do: func(tx *ui.Tx) error {
		if err := tx.Confirm(question, words.T("Every phone keeps its characters as they stand."), words.T("Yes, unlink")); err != nil {
			return err
		}
		t.begin(tx, protocol.Seating{}, "leave")
		return nil
	}}.Draw(v)
}

// codeBox shows text for another phone to scan or paste.
func codeBox(v *ui.View, label, address, text string) g.Node {
	return g.Group{
		ui.Memo(v, label, text, func() g.Node { return backups.Code(address, text) }),
		h.Div(h.Class("row field-row"),
			h.Div(h.Class("field grow"), h.Label(h.For("shown-code"), g.Text(label)), h.Input(h.ID("shown-code"), h.ReadOnly(), h.Value(address+text))),
			g.If(v.Device.Secure, control.Button{Key: "copy", Label: words.T("Copy"), Do: func(tx *ui.Tx) error {
				tx.Ask("copy", address+text)
				tx.Note(words.T("Copied"))
				return nil
			}}.Draw(v)),
		),
	}
}

// characterBoxes has a checkbox for each of the phone's characters.
func (t *Table) characterBoxes(v *ui.View, chosen []save.Key, set func(*ui.Tx, []save.Key) error) g.Node {
	return ui.Each(v, t.characters(v), func(c *save.Record) string { return c.ID }, func(character *save.Record) g.Node {
		others := slices.DeleteFunc(slices.Clone(chosen), func(key save.Key) bool { return key == character.Key() })
		return control.Switch{Key: "bring", Label: character.Title(), Checkbox: true, On: len(others) < len(chosen), Set: func(tx *ui.Tx, on bool) error {
			if on {
				return set(tx, append(others, character.Key()))
			}
			return set(tx, others)
		}}.Draw(v)
	})
}

func (t *Table) characters(v *ui.View) (all []*save.Record) {
	for _, campaign := range v.Campaigns() {
		if game, known := t.Games.Find(campaign.Value.Game); known {
			all = append(all, v.ListIn(game.Characters, campaign.ID)...)
		}
	}
	return all
}

// bringing is nil until a box is ticked.
var bringing = ui.Local[*[]save.Key]{Name: "bringing"}

func (t *Table) joinPage(v *ui.View) ui.Page {
	if _, err := invite.ReadInvitation(v.Args[0]); err != nil {
		return ui.Page{Title: words.T("Join a table"), Back: "#/", Body: g.Group{backups.Refusal(words.T("That invitation cannot be used."), err), backups.ScanButton(v, control.Primary)}}
	}
	own, all := protocol.Kind.Only(v), t.characters(v)
	chosen := own.Mine
	if ticked := bringing.Get(v); ticked != nil {
		chosen = *ticked
	} else if len(all) == 1 {
		chosen = []save.Key{all[0].Key()}
	}
	join := func(tx *ui.Tx) error {
		if own.Campaign != "" {
			if err := tx.Confirm(words.T("End your own table?"), words.T("This phone is the GM's at a table, and can be at only one."), words.T("End it and join")); err != nil {
				return err
			}
		}
		t.begin(tx, protocol.Seating{Joined: true, Mine: chosen}, "join", v.Args[0])
		if mine := protocol.Records(v.Store, chosen); mine != nil {
			tx.SwitchCampaign(mine[0].Campaign)
		}
		tx.Replace(Address)
		return bringing.Reset(tx)
	}
	return ui.Page{Title: words.T("Join a table"), Back: "#/", Dock: control.Button{Key: "join", Label: words.T("Join"), Style: control.Primary, Do: join}.Draw(v), Body: g.Group{
		g.Iff(!v.Device.Installed, func() g.Node { return useTheApp(v, all == nil) }),
		g.If(all != nil, widget.Section(words.T("Who do you bring?"), t.characterBoxes(v, chosen, func(tx *ui.Tx, keys []save.Key) error { return bringing.Set(tx, &keys) }))),
		g.If(all == nil, h.P(g.Text(words.T("This phone has no character yet. You can join now, and bring one later.")))),
		widget.Hint(words.T("The GM can see and change the characters that you bring. The other players see their names and health.")),
	}}
}

// useTheApp is for someone whose camera has opened the browser, while their character is in the installed app.
func useTheApp(v *ui.View, likely bool) g.Node {
	advice := words.T("Is your character in the app on your home screen? An iPhone’s camera opens Safari, which cannot see it. Open that app, tap Scan at the top of its first screen, and scan the invitation again.")
	if !likely {
		return widget.Hint(advice)
	}
	return h.Div(h.Class("card warning stack"), h.P(g.Text(advice)),
		g.If(v.Device.Secure, control.Button{Key: "copy the invitation", Label: words.T("Copy the invitation"), Notes: []string{words.T("to paste there, under Open a shared link")}, Do: func(tx *ui.Tx) error {
			tx.Ask("copy", v.Device.Root+backups.JoinAddress+v.Args[0])
			tx.Note(words.T("Copied"))
			return nil
		}}.Draw(v)))
}

func (t *Table) playerPage(v *ui.View, own *protocol.Seating) ui.Page {
	mine := protocol.Records(v.Store, own.Mine)
	choosing := mine == nil || t.Overview.Refusals != nil
	link := cmp.Or(t.Peers[protocol.GMID], &protocol.Peer{})
	boxes := func() g.Node {
		return t.characterBoxes(v, own.Mine, func(tx *ui.Tx, keys []save.Key) error {
			protocol.Kind.EditOnly(tx).Mine = keys
			return nil
		})
	}
	return ui.Page{Title: cmp.Or(t.Overview.Name, words.T("Table")), Subtitle: t.Summary(v), Back: "#/", Body: g.Group{
		g.Iff(t.answer != "" && !t.Peers[protocol.GMID].Linked(), func() g.Node {
			return g.Group{h.P(g.Text(words.T("Let the GM scan this."))), codeBox(v, words.T("Answer"), "", t.answer)}
		}),
		g.Iff(t.needsInvitation(), func() g.Node {
			why := cmp.Or(t.ended, words.T("a direct link ends when a phone sleeps or reloads; scan the GM's invitation to link again"))
			return g.Group{widget.Warning(words.Sentence(errors.New(words.Message(why).String()))), backups.ScanButton(v, control.Primary)}
		}),
		g.If(t.paused, widget.Warning(words.T("Another tab of this browser holds the link."))),
		g.If(t.Overview.Refusals != nil, widget.Warning(words.T("The GM's phone is not taking your changes. {why}", "why", strings.Join(t.Overview.Refusals, " ")))),
		g.If(link.Refusals != nil, widget.Warning(words.T("This phone is not taking the GM's changes. {why}", "why", words.Local(strings.Join(link.Refusals, " "))))),
		g.Iff(!t.direct && t.ended == "" && !t.paused && !link.Up && link.Mismatch == protocol.Matching, func() g.Node {
			why := words.T("Waiting for the GM's phone, which must have the app open. If that table has ended, ask for the new invitation.")
			if t.unreachable {
				why = words.T("The relay cannot be reached. With no internet, ask the GM to tap Link directly, and scan that invitation.")
			}
			return g.Group{widget.Hint(why), backups.ScanButton(v, "")}
		}),
		g.If(t.Fight != nil, h.A(h.Class("button go"), h.Href(FightAddress), g.Text(words.T("To the fight")))),
		g.Iff(choosing, func() g.Node {
			return widget.Section(words.T("Who do you bring?"), boxes(), g.If(t.Overview.Game != "", widget.Link(words.T("New character"), "#/new/"+t.Overview.Game)))
		}),
		g.Map(mine, manage.RecordLink),
		t.DrawOverview(v),
		feedList(t.Game(), t.Feed, protocol.FeedLength),
		g.If(!choosing, control.Fold(v, "bringing", words.T("Who you bring"), boxes)),
		sleepWarning(v),
		t.leaveButton(v, words.T("Leave the table"), words.T("Leave the table?")),
	}}
}

// DrawOverview is the rest of the party and what else the GM shows, as they last stood, on a player's phone.
func (t *Table) DrawOverview(v *ui.View) g.Node {
	own := &protocol.Seat{Characters: protocol.Kind.Only(v).Mine}
	last := protocol.Kind.Only(v).Last
	others := slices.DeleteFunc(slices.Clone(last.Party), func(member protocol.PartyMember) bool { return own.Owns(member.ID) })
	return g.Group{
		g.If(len(others) > 0, widget.Section(words.T("With you"), g.Map(others, func(member protocol.PartyMember) g.Node {
			return h.Div(h.Class("card"), widget.Row(widget.Caption(member.Name, member.Note), g.Map(member.Conditions, widget.Chip)),
				g.If(member.Most > 0, widget.Bar(member.Health, member.Most)))
		}))),
		g.Map(last.Facts, func(fact save.Fact) g.Node { return widget.Item(fact.Label, fact.Text) }),
	}
}

// needsInvitation reports whether a player's phone cannot link again by itself.
func (t *Table) needsInvitation() bool {
	return t.ended != "" || t.direct && !t.reachable && !t.Peers[protocol.GMID].Linked()
}

// Summary says in a few words how this phone stands with the table. It is empty if it is at none.
func (t *Table) Summary(v *ui.View) string {
	switch own := protocol.Kind.Only(v); {
	case !own.Active():
		return ""
	case own.Joined && t.Peers[protocol.GMID].Linked():
		return words.T("Linked")
	case own.Joined:
		return words.T("Not linked to the GM")
	case !t.direct && !t.reachable && t.linkedPeers() == 0:
		return words.T("Not linked to the relay")
	case len(own.Seats) == 0:
		return words.T("Waiting for players")
	default:
		return words.N(len(own.Seats), "{linked} of {count} phone linked", "{linked} of {count} phones linked", "linked", t.linkedSeats(own))
	}
}

// ShowsFights reports whether this is a player's phone, whose fights are for now the GM's.
func (t *Table) ShowsFights() bool { return t.Fight != nil || t.Peers[protocol.GMID].Linked() }

// sleepWarning says when the screen will not stay on by itself.
func sleepWarning(v *ui.View) g.Node {
	return g.If(!v.Device.CanWake || v.Device.WakeRefused,
		widget.Warning(words.T("This screen cannot be kept awake, and the link drops while it sleeps. Set the phone’s Auto-Lock or screen timeout to its longest.")))
}

// feedList draws the latest entries, under any that is drawn large.
func feedList(game ruleset.Game, feed []protocol.FeedEntry, most int, large ...g.Node) g.Node {
	var lines g.Group
	for _, e := range slices.Backward(feed[max(len(feed)-most, 0):]) {
		report := e.Report(game)
		dice := g.Map(report.Steps, func(step rules.Step) g.Node {
			return h.Span(g.If(step.Text != "", h.Small(g.Text(step.Text+" "))), widget.Faces(step.Faces))
		})
		lines = append(lines, h.P(h.Span(h.Class(string(report.Tone)), g.Text(report.Title+" ")), g.If(len(dice) > 0, h.Span(h.Class("row wrap"), dice))))
	}
	return g.If(lines != nil || large != nil, widget.Section(words.T("At the table"), g.Group(large), g.If(lines != nil, h.Div(h.Class("card feed"), lines))))
}
