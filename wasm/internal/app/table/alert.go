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
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Alert keeps in sight on every screen whatever about the table needs the user.
func (t *Table) Alert(v *ui.View) g.Node {
	own := protocol.Kind.Only(v)
	if !own.Active() {
		return nil
	}
	return g.Group{t.linkNotice(v, own), t.requestNotice(v, own), t.unshownNotice(v, own), seatedQuestion(v, own)}
}

// notice is a line, and the button that deals with it.
func notice(text string, button g.Node) g.Node {
	return h.Div(h.Class("card warning row wrap"), h.P(h.Class("grow"), g.Text(text)), button)
}

// linkNotice tells of the first of these: another version, a lost link, a refusal, and a player's turn.
func (t *Table) linkNotice(v *ui.View, own *protocol.Seating) g.Node {
	toTable := func(class, text string) g.Node {
		return g.If(v.Address() != Address, h.A(h.Class(class+" link-state"), h.Href(Address), g.Text(text)))
	}
	next := words.T("Changes will follow.")
	if t.ended != "" || t.direct && (!own.Joined || t.needsInvitation()) {
		next = words.T("Tap to link again.")
	}
	turn := g.If(t.MyTurn() && v.Address() != FightAddress, h.A(h.Class("button go link-state"), h.Href(FightAddress), g.Text(words.T("Your turn"))))
	switch other := t.mismatched(own); {
	case strings.HasPrefix(v.Address(), backups.JoinAddress):
		return nil
	case other != "" && t.ended == "":
		found := t.Peers[other].Mismatch
		text := found.Explain(t.NameOf(v.Store, other))
		if v.Address() != Address {
			return toTable("card warning", text)
		}
		// offline.js answers the button.
		return h.Div(h.Class("card warning stack"), h.P(g.Text(text)),
			g.If(found != protocol.TheirsIsOlder, h.Button(h.Type("button"), h.Class("button"), h.Data("check-updates", ""), g.Text(words.T("Check for updates")))))
	case own.Joined && !t.Peers[protocol.GMID].Linked() || !own.Joined && t.linkedSeats(own) < len(own.Seats):
		return toTable("card warning", words.Sentence(errors.New(t.Summary(v)))+" "+next)
	case t.Overview.Refusals != nil:
		return g.Group{toTable("card warning", strings.Join(t.Overview.Refusals, " ")), turn}
	case own.Joined && t.Peers[protocol.GMID].Refusals != nil:
		return g.Group{toTable("card warning", words.T("This phone is not taking the GM's changes. Tap to see why.")), turn}
	case own.Joined && len(own.Mine) == 0 && len(t.characters(v)) > 0:
		return toTable("button", words.T("Bring a character to the table"))
	}
	return turn
}

// requestNotice puts a phone's request to the GM. One that is declined moves to that phone's row on the table's screen.
func (t *Table) requestNotice(v *ui.View, own *protocol.Seating) g.Node {
	for _, id := range slices.Sorted(maps.Keys(own.Seats)) {
		for _, r := range cmp.Or(t.Peers[id], &protocol.Peer{}).Requests {
			if slices.Contains(own.Seats[id].Declined, r.Character) {
				continue
			}
			text := words.T("Another phone has brought {name}.", "name", r.Title)
			if r.Holder == "" {
				text = words.T("A phone has brought a different {name} from yours.", "name", r.Title)
			}
			return v.About("request "+id, func() g.Node {
				return h.Div(h.Class("card warning stack"), h.P(g.Text(text)), widget.Buttons(t.grantButton(v, id, r).Draw(v), control.Button{Key: "not now", Label: words.T("Not now"), Anytime: true, Do: func(tx *ui.Tx) error {
					if seat := protocol.Kind.EditOnly(tx).Seats[id]; seat != nil {
						seat.Declined = append(seat.Declined, r.Character)
					}
					return nil
				}}.Draw(v)))
			})
		}
	}
	return nil
}

// seatedQuestion keeps in sight the first question about a character at the table, unless their sheet is on show with all of them.
func seatedQuestion(v *ui.View, own *protocol.Seating) g.Node {
	seated := slices.Clone(own.Mine)
	for _, id := range slices.Sorted(maps.Keys(own.Seats)) {
		seated = append(seated, own.Seats[id].Characters...)
	}
	for _, character := range protocol.Records(v.Store, seated) {
		if questions := character.Questions(); len(questions) > 0 && v.Address() != character.Address() {
			return manage.Question(v, character, questions[0], character.Title())
		}
	}
	return nil
}

// unshownNotice warns a GM who is running a fight that the players do not see.
func (t *Table) unshownNotice(v *ui.View, own *protocol.Seating) g.Node {
	fights := t.FightsOf(v.Store, own)
	shown, text := own.ShownFight(fights), words.T("Players do not see this fight.")
	if shown != nil {
		text = words.T("Players see {name}, and not this fight.", "name", shown.Title())
	}
	for _, fight := range fights {
		if len(own.Seats) > 0 && fight != shown && inPlay(fight) && within(v.Address(), fight) {
			return notice(text, control.Button{Key: "show", Label: words.T("Show this one"), Anytime: true, Do: func(tx *ui.Tx) error { return t.ShowFight(tx, fight.Key()) }}.Draw(v))
		}
	}
	return nil
}
