package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/backups"
	"github.com/tableside/tableside/wasm/internal/app/campaign"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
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
	switch own := Kind.Only(v); {
	case own.Joined:
		return t.playerPage(v, own)
	case own.Campaign != "":
		return t.gmPage(v, own)
	}
	current, game := t.games.InHand(v)
	return ui.Page{Title: "Table", Subtitle: current.Name, Back: "#/", Body: g.Group{
		h.P(g.Text("Link the table's phones, and all see the same game. The GM starts it, and each player scans the invitation.")),
		control.Button{Label: "Start a table", Style: control.Primary, Do: func(tx *ui.Tx) error {
			id := v.InHand(game.System.ID)
			if id == "" {
				id = save.Campaigns.Add(tx, *current)
			}
			tx.EditCampaign(id)
			t.begin(tx, seating{Campaign: id}, "host")
			return nil
		}}.Draw(v),
		widget.Hint("Players see their own characters, the party's health, the house rules, the running fight and the rolls. " +
			"They never get your notes, prepared fights or monsters."),
		widget.Link("Another campaign or game", campaign.Address),
	}}
}

// begin gives this phone a new part, or none, and tells the transport.
func (t *Table) begin(tx *ui.Tx, own seating, link ...string) {
	*Kind.EditOnly(tx) = own
	*t = *New(t.games)
	t.resumed = true
	tx.Ask("link", link...)
}

func (t *Table) leaveButton(v *ui.View, label string) g.Node {
	return control.Button{Label: label, Style: control.Danger, Do: func(tx *ui.Tx) error {
		if err := tx.Confirm(label+"?", "Every phone keeps its characters as they stand.", "Yes, unlink"); err != nil {
			return err
		}
		t.begin(tx, seating{}, "leave")
		return nil
	}}.Draw(v)
}

// codeBox shows text for another phone to scan or paste.
func codeBox(v *ui.View, label, address, text string) g.Node {
	return g.Group{
		ui.Memo(v, label, text, func() g.Node { return backups.Code(address, text) }),
		h.Div(h.Class("row field-row"),
			h.Div(h.Class("field grow"), h.Label(h.For("shown-code"), g.Text(label)), h.Input(h.ID("shown-code"), h.ReadOnly(), h.Value(address+text))),
			g.If(v.Device.Secure, control.Button{Label: "Copy", Do: func(tx *ui.Tx) error {
				tx.Ask("copy", address+text)
				tx.Note("Copied")
				return nil
			}}.Draw(v)),
		),
	}
}

// characterBoxes has a checkbox for each of the phone's characters.
func (t *Table) characterBoxes(v *ui.View, chosen []save.Key, set func(*ui.Tx, []save.Key) error) g.Node {
	return ui.Each(v, t.characters(v), func(c *save.Record) string { return c.ID }, func(character *save.Record) g.Node {
		others := slices.DeleteFunc(slices.Clone(chosen), func(key save.Key) bool { return key == character.Key() })
		return control.Switch{Label: character.Title(), Checkbox: true, On: len(others) < len(chosen), Set: func(tx *ui.Tx, on bool) error {
			if on {
				return set(tx, append(others, character.Key()))
			}
			return set(tx, others)
		}}.Draw(v)
	})
}

func (t *Table) characters(v *ui.View) (all []*save.Record) {
	for _, campaign := range v.Campaigns() {
		if game, known := t.games.Find(campaign.Value.Game); known {
			all = append(all, v.ListIn(game.Characters, campaign.ID)...)
		}
	}
	return all
}

// bringing is nil until a box is ticked.
var bringing = ui.Local[*[]save.Key]{Name: "bringing"}

func (t *Table) joinPage(v *ui.View) ui.Page {
	if _, err := invite.ReadInvitation(v.Args[0]); err != nil {
		return ui.Page{Title: "Join a table", Back: "#/", Body: g.Group{backups.Refusal(words.T("That invitation cannot be used."), err), backups.ScanButton(v, control.Primary)}}
	}
	own, all := Kind.Only(v), t.characters(v)
	chosen := own.Mine
	if ticked := bringing.Get(v); ticked != nil {
		chosen = *ticked
	} else if len(all) == 1 {
		chosen = []save.Key{all[0].Key()}
	}
	join := func(tx *ui.Tx) error {
		if own.Campaign != "" {
			if err := tx.Confirm("End your own table?", "This phone is the GM's at a table, and can be at only one.", "End it and join"); err != nil {
				return err
			}
		}
		t.begin(tx, seating{Joined: true, Mine: chosen}, "join", v.Args[0])
		if mine := records(v.Store, chosen); mine != nil {
			tx.TakeInHand(mine[0].Campaign)
		}
		tx.Replace(Address)
		return bringing.Reset(tx)
	}
	return ui.Page{Title: "Join a table", Back: "#/", Dock: control.Button{Label: "Join", Style: control.Primary, Do: join}.Draw(v), Body: g.Group{
		g.Iff(!v.Device.Installed, func() g.Node { return useTheApp(v, all == nil) }),
		g.If(all != nil, widget.Section("Who do you bring?", t.characterBoxes(v, chosen, func(tx *ui.Tx, keys []save.Key) error { return bringing.Set(tx, &keys) }))),
		g.If(all == nil, h.P(g.Text("This phone has no character yet. You can join now, and bring one later."))),
		widget.Hint("The GM can see and change the characters that you bring. The other players see their names and health."),
	}}
}

// useTheApp is for someone whose camera has opened the browser, while their character is in the installed app.
func useTheApp(v *ui.View, likely bool) g.Node {
	const advice = "Is your character in the app on your home screen? An iPhone’s camera opens Safari, which cannot see it. " +
		"Open that app, tap Scan at the top of its first screen, and scan the invitation again."
	if !likely {
		return widget.Hint(advice)
	}
	return h.Div(h.Class("card warning stack"), h.P(g.Text(advice)),
		g.If(v.Device.Secure, control.Button{Label: "Copy the invitation", Notes: []string{"to paste there, under Open a shared link"}, Do: func(tx *ui.Tx) error {
			tx.Ask("copy", v.Device.Root+backups.JoinAddress+v.Args[0])
			tx.Note("Copied")
			return nil
		}}.Draw(v)))
}

func (t *Table) playerPage(v *ui.View, own *seating) ui.Page {
	mine := records(v.Store, own.Mine)
	choosing := mine == nil || t.table.Refusals != nil
	link := cmp.Or(t.peers[gm], &peer{})
	boxes := func() g.Node {
		return t.characterBoxes(v, own.Mine, func(tx *ui.Tx, keys []save.Key) error {
			Kind.EditOnly(tx).Mine = keys
			return nil
		})
	}
	return ui.Page{Title: cmp.Or(t.table.Name, "Table"), Subtitle: t.Summary(v), Back: "#/", Body: g.Group{
		g.Iff(t.answer != "" && !t.peers[gm].linked(), func() g.Node {
			return g.Group{h.P(g.Text("Let the GM scan this.")), codeBox(v, "Answer", "", t.answer)}
		}),
		g.Iff(t.needsInvitation(), func() g.Node {
			why := cmp.Or(t.ended, "a direct link ends when a phone sleeps or reloads; scan the GM's invitation to link again")
			return g.Group{widget.Warning(words.Sentence(errors.New(why))), backups.ScanButton(v, control.Primary)}
		}),
		g.If(t.paused, widget.Warning("Another tab of this browser holds the link.")),
		g.If(t.table.Refusals != nil, widget.Warning("The GM's phone is not taking your changes. "+strings.Join(t.table.Refusals, " "))),
		g.If(link.refusals != nil, widget.Warning("This phone is not taking the GM's changes. "+strings.Join(link.refusals, " "))),
		g.Iff(!t.direct && t.ended == "" && !t.paused && !link.up && link.mismatch == matching, func() g.Node {
			why := "Waiting for the GM's phone, which must have the app open. If that table has ended, ask for the new invitation."
			if t.unreachable {
				why = "The relay cannot be reached. With no internet, ask the GM to tap Link directly, and scan that invitation."
			}
			return g.Group{widget.Hint(why), backups.ScanButton(v, "")}
		}),
		g.If(t.fight != nil, h.A(h.Class("button go"), h.Href(FightAddress), g.Text("To the fight"))),
		g.Iff(choosing, func() g.Node {
			return widget.Section("Who do you bring?", boxes(), g.If(t.table.Game != "", widget.Link("New character", "#/new/"+t.table.Game)))
		}),
		g.Map(mine, manage.RecordLink),
		t.Overview(v),
		feedList(t.game(), t.feed, feedLength),
		g.If(!choosing, control.Fold(v, "who you bring", "Who you bring", boxes)),
		sleepWarning(v),
		t.leaveButton(v, "Leave the table"),
	}}
}

// Overview is the rest of the party and what else the GM shows, on a player's phone.
func (t *Table) Overview(v *ui.View) g.Node {
	own := &seat{Characters: Kind.Only(v).Mine}
	others := slices.DeleteFunc(slices.Clone(t.table.Party), func(member figure) bool { return own.owns(member.ID) })
	return g.Group{
		g.If(len(others) > 0, widget.Section("With you", g.Map(others, func(member figure) g.Node {
			return h.Div(h.Class("card"), widget.Row(widget.Caption(member.Name, member.Note), g.Map(member.Conditions, widget.Chip)),
				g.If(member.Most > 0, widget.Bar(member.Health, member.Most)))
		}))),
		g.Map(t.table.Facts, func(fact save.Fact) g.Node { return widget.Item(fact.Label, fact.Text) }),
	}
}

// needsInvitation reports whether a player's phone cannot link again by itself.
func (t *Table) needsInvitation() bool {
	return t.ended != "" || t.direct && !t.reachable && !t.peers[gm].linked()
}

// Summary says in a few words how this phone stands with the table. It is empty if it is at none.
func (t *Table) Summary(v *ui.View) string {
	switch own := Kind.Only(v); {
	case !own.active():
		return ""
	case own.Joined && t.peers[gm].linked():
		return "Linked"
	case own.Joined:
		return "Not linked to the GM"
	case !t.direct && !t.reachable && t.linkedPeers() == 0:
		return "Not linked to the relay"
	case len(own.Seats) == 0:
		return "Waiting for players"
	default:
		return fmt.Sprintf("%d of %s linked", t.linkedSeats(own), numeral.Count(len(own.Seats), "phone", "phones"))
	}
}

// ShowsFights reports whether this is a player's phone, whose fights are for now the GM's.
func (t *Table) ShowsFights() bool { return t.fight != nil || t.peers[gm].linked() }

// sleepWarning says when the screen will not stay on by itself.
func sleepWarning(v *ui.View) g.Node {
	return g.If(!v.Device.CanWake || v.Device.WakeRefused,
		widget.Warning("This screen cannot be kept awake, and the link drops while it sleeps. Set the phone’s Auto-Lock or screen timeout to its longest."))
}
