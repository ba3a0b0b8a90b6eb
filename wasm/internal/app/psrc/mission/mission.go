// Package mission takes the party to Ragol and back, and pays it.
package mission

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/psrc/fights"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A briefing draws the parts of the mission screen.
type briefing struct {
	*records.MissionRecord
	v       *ui.View
	members sheet.Party
}

// Page shows the party, its pay, and what it can do next.
func Page(v *ui.View) ui.Page {
	b := briefing{records.Missions.Only(v), v, sheet.MissionParty(v)}
	page := ui.Page{Title: b.Title(), Subtitle: b.Whereabouts(), Back: "#/"}
	if len(records.Characters.All(v)) == 0 {
		page.Body = g.Group{sheet.NobodyPage("").Body, b.fights(), b.plans()}
		return page
	}
	page.Dock, page.Body = b.nextSteps(), g.Group{
		g.Iff(b.OnRagol, b.nightWarning),
		widget.Section("Party", b.members.Each(v, memberCard), b.stragglers()),
		b.errands(), b.fights(), b.plans(), g.Iff(len(b.members.Living()) > 0, b.pay), b.commonPurse(),
		sheet.RollCall(v),
		g.Iff(b.Accepted(), b.corrections),
	}
	return page
}

// Card stands on the first screen.
func Card(v *ui.View) g.Node {
	m := records.Missions.Only(v)
	_, prepared, _ := combat.Sort(v.List(records.Fights))
	facts := []string{"No mission accepted"}
	if m.Accepted() {
		facts = []string{m.Whereabouts(), "pays " + numeral.Format(m.Payment(sheet.MissionParty(v).Read(), m.Trips, records.House(v)).Pay)}
	}
	if prepared != nil {
		facts = append(facts, numeral.Count(len(prepared), "fight", "fights")+" prepared")
	}
	if m.Purse > 0 {
		facts = append(facts, numeral.Format(m.Purse)+" in the purse")
	}
	return widget.LinkCard(m.Title(), widget.Facts(facts...), records.MissionAddress)
}

// stragglers offers to take along those who missed the start.
func (b briefing) stragglers() g.Node {
	return sheet.Everyone(b.v).Each(b.v, func(s sheet.Sheet) g.Node {
		if !slices.Contains(b.Late, s.ID) || slices.Contains(b.Absent, s.ID) {
			return nil
		}
		return widget.Item(s.Name, "Arrived after the mission began",
			control.Button{Label: "Take along", Of: s.Name, Do: func(tx *ui.Tx) error { return s.SetGoing(tx, true) }}.Draw(b.v))
	})
}

// fights lists those that are waiting, and those whose drops are.
func (b briefing) fights() g.Node {
	playing, prepared, over := combat.Sort(b.v.List(records.Fights))
	return widget.Section("Fights",
		g.Map(slices.Concat(playing, prepared), manage.RecordLink),
		g.Map(over, func(record *save.Record) g.Node {
			drops := record.Value().(*records.FightRecord).Drops
			return g.If(drops != nil, widget.LinkCard("Drops from "+record.Title(), words.Tally(drops), record.Address()+"/drops"))
		}),
		widget.Grid(control.Button{Label: "Prepare a fight", Do: fights.New}.Draw(b.v), widget.Link("Journal", "#/journal")),
	)
}

func (b briefing) plans() g.Node {
	return g.Group{
		control.Text{Label: "Mission's name", Value: b.Name, Set: func(tx *ui.Tx, name string) error {
			records.Missions.EditOnly(tx).Name = name
			return nil
		}}.Draw(b.v),
		control.Text{Label: "Mission's notes", Value: b.Notes, Lines: true, Set: func(tx *ui.Tx, notes string) error {
			records.Missions.EditOnly(tx).Notes = notes
			return nil
		}}.Draw(b.v),
	}
}

func (b briefing) payment(trips int) psrc.Payment {
	return b.Payment(b.members.Read(), trips, records.House(b.v))
}

func memberCard(s sheet.Sheet) g.Node {
	details := []string{records.Characters.Summary(s.CharacterRecord)}
	if !s.Down() {
		details = append(details, s.Energy())
	}
	details = append(details, records.ListEffects(s.Effects))
	if slices.Contains(records.Missions.Only(s.View).Home, s.ID) {
		details = append(details, "on Pioneer 2")
	}
	card := h.Div(h.Class("card caption linked grow"), h.A(h.Href(records.Characters.Screen+s.ID), g.Text(s.Name)), h.Small(g.Text(widget.Facts(details...))))
	return widget.Row(card, g.If(s.Dead, s.RespawnLink()))
}

// errands leads to what the party can do where it is.
func (b briefing) errands() g.Node {
	drops := "Drops"
	if len(b.Drops) > 0 {
		drops = fmt.Sprintf("Drops (%d)", len(b.Drops))
	}
	hospital := control.Button{Label: "Hospital", Do: b.together().Hospital}
	return widget.Buttons(
		g.If(!b.OnRagol, g.Group{widget.Link("Shop", records.ShopAddress), hospital.Draw(b.v)}),
		widget.Link(drops, records.DropsAddress), b.members.CalmButton(b.v),
	)
}

// pay tables what each number of trips would earn.
func (b briefing) pay() g.Node {
	var rows g.Group
	for trips, paid := 1, true; paid; trips++ {
		payment := b.payment(trips)
		label, current := numeral.Format(trips), trips == b.Trips
		if paid = payment.Percent > 0; !paid {
			label, current = label+" or more", b.Trips >= trips
		}
		rows = append(rows, h.Tr(g.If(current, h.Aria("current", "true")),
			h.Th(g.Attr("scope", "row"), g.Text(label), g.If(current, g.Text(" (now)"))),
			g.Map([]int{payment.Pay, payment.Share, payment.Rest}, func(amount int) g.Node { return h.Td(g.Text(numeral.Format(amount))) })))
	}
	first := b.payment(1)
	commission := widget.Item("Commission "+numeral.Format(first.Commission),
		fmt.Sprintf("for Party Level %d, shared by the living", first.PartyLevel), sheet.RuleOf("pay", "psrc/missions#pay"))
	return widget.Section("Pay", commission, h.Div(h.Class("card pay"), h.Table(
		h.THead(h.Tr(g.Map([]string{"Trips", "Pay", "Each", "Purse"}, func(heading string) g.Node { return h.Th(g.Text(heading)) }))),
		h.TBody(rows),
	)), widget.Hint("The fewer trips down to Ragol that the job takes, the more it pays. What cannot be shared evenly goes in the party's purse."))
}

func (b briefing) commonPurse() g.Node {
	return g.If(b.Purse > 0, widget.Card(widget.ButtonGroup("The party purse holds "+records.Meseta(b.Purse)+". Give it to", b.members.Living().Each(b.v, func(s sheet.Sheet) g.Node {
		return control.Button{Label: s.Name, Of: "gets the purse", Do: func(tx *ui.Tx) error {
			return tx.Tell(records.Missions.EditOnly(tx).Withdraw(&s.Edit(tx).Character))
		}}.Draw(b.v)
	}))))
}

func (b briefing) corrections() g.Node {
	abandon := control.Button{Label: "Give up", Notes: []string{"no pay"}, Style: control.Danger, Do: func(tx *ui.Tx) error {
		m := records.Missions.EditOnly(tx)
		m.Abandon()
		closeMission(tx, m, journal.Result{Outcome: journal.Ended})
		tx.Note("Mission given up")
		return nil
	}}
	fewest := 0
	if b.OnRagol {
		fewest = 1
	}
	return control.Fold(b.v, "correct or give up", "Correct or give up", func() g.Node {
		return h.Div(h.Class("grid field-row"),
			control.Number{Label: "Round trips", Value: b.Trips, Min: fewest, Max: psrc.MaxScore, Set: func(tx *ui.Tx, trips int) error {
				records.Missions.EditOnly(tx).Trips = trips
				return nil
			}}.Stepper(b.v),
			// Giving up on Ragol would skip the teleport home, and its risk.
			g.If(!b.OnRagol, abandon.Draw(b.v)),
		)
	})
}
