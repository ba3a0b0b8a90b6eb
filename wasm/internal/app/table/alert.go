package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/backups"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// Alert keeps in sight on every screen whatever about the table needs the user.
func (t *Table) Alert(v *ui.View) g.Node {
	own := Kind.Only(v)
	if !own.active() {
		return nil
	}
	return g.Group{t.linkNotice(v, own), t.requestNotice(v, own), t.unshownNotice(v, own), seatedQuestion(v, own)}
}

// notice is a line, and the button that deals with it.
func notice(text string, button g.Node) g.Node {
	return h.Div(h.Class("card warning row wrap"), h.P(h.Class("grow"), g.Text(text)), button)
}

// linkNotice tells of the first of these: another version, a lost link, a refusal, and a player's turn.
func (t *Table) linkNotice(v *ui.View, own *seating) g.Node {
	toTable := func(class, text string) g.Node {
		return g.If(v.Address() != Address, h.A(h.Class(class+" link-state"), h.Href(Address), g.Text(text)))
	}
	next := "Changes will follow."
	if t.ended != "" || t.direct && (!own.Joined || t.needsInvitation()) {
		next = "Tap to link again."
	}
	turn := g.If(t.myTurn() && v.Address() != FightAddress, h.A(h.Class("button go link-state"), h.Href(FightAddress), g.Text("Your turn")))
	switch other := t.mismatched(own); {
	case strings.HasPrefix(v.Address(), backups.JoinAddress):
		return nil
	case other != "" && t.ended == "":
		found := t.peers[other].mismatch
		text := found.explain(t.nameOf(v.Store, other))
		if v.Address() != Address {
			return toTable("card warning", text)
		}
		// offline.js answers the button.
		return h.Div(h.Class("card warning stack"), h.P(g.Text(text)),
			g.If(found != theirsIsOlder, h.Button(h.Type("button"), h.Class("button"), h.Data("check-updates", ""), g.Text("Check for updates"))))
	case own.Joined && !t.peers[gm].linked() || !own.Joined && t.linkedSeats(own) < len(own.Seats):
		return toTable("card warning", t.Summary(v)+". "+next)
	case t.table.Refusals != nil:
		return g.Group{toTable("card warning", strings.Join(t.table.Refusals, " ")), turn}
	case own.Joined && t.peers[gm].refusals != nil:
		return g.Group{toTable("card warning", "This phone is not taking the GM's changes. Tap to see why."), turn}
	case own.Joined && len(own.Mine) == 0 && len(t.characters(v)) > 0:
		return toTable("button", "Bring a character to the table")
	}
	return turn
}

// requestNotice puts a phone's request to the GM. One that is declined moves to that phone's row on the table's screen.
func (t *Table) requestNotice(v *ui.View, own *seating) g.Node {
	for _, id := range slices.Sorted(maps.Keys(own.Seats)) {
		for _, r := range cmp.Or(t.peers[id], &peer{}).requests {
			if slices.Contains(own.Seats[id].Declined, r.character) {
				continue
			}
			text := "Another phone has brought " + r.title + "."
			if r.holder == "" {
				text = "A phone has brought a different " + r.title + " from yours."
			}
			return v.About("request "+id, func() g.Node {
				return h.Div(h.Class("card warning stack"), h.P(g.Text(text)), widget.Buttons(t.grantButton(v, id, r).Draw(v), control.Button{Label: "Not now", Anytime: true, Do: func(tx *ui.Tx) error {
					if seat := Kind.EditOnly(tx).Seats[id]; seat != nil {
						seat.Declined = append(seat.Declined, r.character)
					}
					return nil
				}}.Draw(v)))
			})
		}
	}
	return nil
}

// seatedQuestion keeps in sight the first question about a character at the table, unless their sheet is on show with all of them.
func seatedQuestion(v *ui.View, own *seating) g.Node {
	seated := slices.Clone(own.Mine)
	for _, id := range slices.Sorted(maps.Keys(own.Seats)) {
		seated = append(seated, own.Seats[id].Characters...)
	}
	for _, character := range records(v.Store, seated) {
		if questions := character.Questions(); len(questions) > 0 && v.Address() != character.Address() {
			return manage.Question(v, character, questions[0], character.Title())
		}
	}
	return nil
}
