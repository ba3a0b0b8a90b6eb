package psrc

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

const missionAddress = "#/psrc/mission"

// A briefing draws the parts of the mission screen.
type briefing struct {
	*mission
	v       *ui.View
	members party
}

// nightAsked holds the question that comes before losing the whole party.
var nightAsked ui.Local[bool]

func missionPage(v *ui.View) ui.Page {
	if len(characters.All(v)) == 0 {
		return nobodyPage("Mission")
	}
	b := briefing{missions.Only(v), v, missionParty(v)}
	return ui.Page{Title: "Mission", Subtitle: b.whereabouts(), Back: "#/", Dock: b.nextSteps(), Body: g.Group{
		g.Iff(b.OnRagol, b.nightWarning),
		ui.Section("Party", g.Map(b.members, sheet.memberCard)),
		b.errands(), g.Iff(len(b.members.living()) > 0, b.pay), b.commonPurse(),
		rollCall(v),
		g.Iff(b.Accepted(), b.corrections),
	}}
}

// act runs a rule on the mission and its party.
func (b briefing) act(rule func(tx *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error)) ui.Action {
	return func(tx *ui.Tx) error {
		*nightAsked.Edit(tx) = false
		return tx.Tell(rule(tx, missions.EditOnly(tx), b.members.edit(tx)))
	}
}

func (b briefing) payment(trips int) psrc.Payment {
	return b.Payment(b.members.read(), trips, house(b.v))
}

func (b briefing) nextSteps() g.Node {
	switch {
	case !b.Accepted():
		return b.v.Button(ui.Button{Label: "Accept a mission", Notes: []string{"commission " + numeral.Format(b.payment(1).Commission)}, Style: ui.Primary,
			Do: b.act(func(_ *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error) {
				return rules.Report{Title: "Mission accepted"}, m.Accept(members)
			})})
	case b.OnRagol && nightAsked.Get(b.v):
		return b.v.Panel("Let night fall?", nightAsked.Reset,
			h.P(g.Text("Everyone in the party dies, with no roll, and the mission pays nothing.")),
			b.v.Button(ui.Button{Label: "The party is lost", Style: ui.Danger,
				Do: b.act(func(_ *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error) {
					return m.Nightfall(members)
				})}))
	case b.OnRagol:
		return ui.Grid(b.v.Button(ui.Button{Label: "Teleport home", Notes: b.risks("to the hospital"),
			Do: b.act(func(tx *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error) {
				return m.Return(members, tx.Dice)
			})}), b.v.Button(ui.Button{Label: "New fight", Style: ui.Primary, Do: newFight}))
	}
	depart := ui.Button{Label: "Teleport down", Notes: b.risks(fmt.Sprintf("trip %d pays %s", b.Trips+1, numeral.Format(b.payment(b.Trips+1).Pay))),
		Do: b.act(func(tx *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error) {
			return m.Depart(members, tx.Dice)
		})}
	collect := ui.Button{Label: "Collect the pay", Notes: []string{numeral.Format(b.payment(b.Trips).Share) + " each"},
		Do: b.act(func(tx *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error) {
			return m.Complete(members, house(tx))
		})}
	if b.Trips == 0 {
		depart.Style = ui.Primary
	} else {
		collect.Style = ui.Primary
	}
	return ui.Grid(b.v.Button(depart), b.v.Button(collect))
}

// risks adds to a teleport's note the chances of those who are DOWN.
func (b briefing) risks(note string) []string {
	notes := []string{note}
	for _, s := range b.members.living() {
		if s.Down() {
			notes = append(notes, s.Name+" survives "+numeral.Percent(s.Type.TeleportChance(), 0))
		}
	}
	return notes
}

func (b briefing) nightWarning() g.Node {
	return h.Div(h.Class("card warning row wrap"),
		ui.Caption("Leave before nightfall", "A party still on Ragol after dark is lost."),
		b.v.Button(ui.Button{Label: "Night falls", Style: ui.Danger, Do: nightAsked.Becomes(true)}))
}

func (s sheet) memberCard() g.Node {
	details := []string{characters.Summary(s.character)}
	if !s.Down() {
		details = append(details, s.energy())
	}
	for _, effect := range s.Effects {
		details = append(details, fmt.Sprint(effect.Condition, " ", effect.Turns))
	}
	card := h.Div(h.Class("card caption linked grow"), h.A(h.Href(characters.Screen+s.id), g.Text(s.Name)), h.Small(g.Text(ui.Facts(details...))))
	return ui.Row(card, g.If(s.Dead, s.respawnLink()))
}

// errands leads to what the party can do where it is.
func (b briefing) errands() g.Node {
	drops := "Drops"
	if len(b.Drops) > 0 {
		drops = fmt.Sprintf("Drops (%d)", len(b.Drops))
	}
	hospital := ui.Button{Label: "Hospital", Do: b.act(func(_ *ui.Tx, _ *mission, members []*psrc.Character) (rules.Report, error) {
		for _, c := range members {
			c.Heal()
		}
		return rules.Report{Title: "The hospital restores everyone's HP and TP", Tone: rules.Good}, nil
	})}
	return ui.Buttons(
		g.If(!b.OnRagol, g.Group{ui.Link("Shop", shopAddress), b.v.Button(hospital), b.v.Button(ui.Button{Label: "New fight", Do: newFight})}),
		ui.Link(drops, dropsAddress), b.members.calmButton(b.v),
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
	commission := ui.Item("Commission "+numeral.Format(first.Commission),
		fmt.Sprintf("for Party Level %d, shared by the living", first.PartyLevel), ruleOf("pay", "psrc/missions#pay"))
	return ui.Section("Pay", commission, h.Div(h.Class("card pay"), h.Table(
		h.THead(h.Tr(g.Map([]string{"Trips", "Pay", "Each", "Purse"}, func(heading string) g.Node { return h.Th(g.Text(heading)) }))),
		h.TBody(rows),
	)))
}

func (b briefing) commonPurse() g.Node {
	return g.If(b.Purse > 0, ui.Card(ui.ButtonGroup("The party purse holds "+meseta(b.Purse)+". Give it to", g.Map(b.members.living(), func(s sheet) g.Node {
		return b.v.Button(ui.Button{Label: s.Name, Of: "gets the purse", Do: func(tx *ui.Tx) error {
			return tx.Tell(missions.EditOnly(tx).Withdraw(&s.edit(tx).Character))
		}})
	}))))
}

func (b briefing) corrections() g.Node {
	abandon := ui.Button{Label: "Give up", Notes: []string{"no pay"}, Style: ui.Danger, Do: func(tx *ui.Tx) error {
		missions.EditOnly(tx).Abandon()
		tx.Note("Mission given up")
		return nil
	}}
	fewest := 0
	if b.OnRagol {
		fewest = 1
	}
	return b.v.Fold("Correct or give up", func() g.Node {
		return h.Div(h.Class("grid field-row"),
			b.v.Stepper(ui.Number{Label: "Round trips", Value: b.Trips, Min: fewest, Max: psrc.MaxScore, Set: func(tx *ui.Tx, trips int) error {
				missions.EditOnly(tx).Trips = trips
				return nil
			}}),
			// Giving up on Ragol would skip the teleport home, and its risk.
			g.If(!b.OnRagol, b.v.Button(abandon)),
		)
	})
}
