package psrc

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// act runs a rule on the mission and on those who are with the party.
func (b briefing) act(rule func(tx *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error)) ui.Action {
	return func(tx *ui.Tx) error { return tx.Tell(rule(tx, missions.EditOnly(tx), b.together().edit(tx))) }
}

// together leaves out those who have gone home ahead.
func (b briefing) together() party {
	return slices.DeleteFunc(slices.Clone(b.members), func(s sheet) bool { return !b.withParty(s.id) })
}

// nextSteps lies under the thumb.
func (b briefing) nextSteps() g.Node {
	switch {
	case !b.Accepted():
		return control.Button{Label: "Accept a mission", Notes: []string{"commission " + numeral.Format(b.payment(1).Commission)}, Style: control.Primary,
			Do: b.act(b.accept)}.Draw(b.v)
	case b.OnRagol:
		return widget.Grid(control.Button{Label: "Teleport home", Notes: b.risks("to the hospital"), Do: b.together().returnHome}.Draw(b.v),
			nextFightButton(b.v, control.Primary))
	}
	depart := control.Button{Label: "Teleport down", Notes: b.risks(fmt.Sprintf("trip %d pays %s", b.Trips+1, numeral.Format(b.payment(b.Trips+1).Pay))),
		Do: b.act(func(tx *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error) {
			return m.Depart(members, tx.Dice)
		})}
	collect := control.Button{Label: "Collect the pay", Notes: []string{numeral.Format(b.payment(b.Trips).Share) + " each"}, Do: b.act(b.collect)}
	if b.Trips == 0 {
		depart.Style = control.Primary
	} else {
		collect.Style = control.Primary
	}
	return widget.Grid(depart.Draw(b.v), collect.Draw(b.v))
}

// accept names the mission after the one before it, so that two phones which both accept it have accepted the same one.
func (b briefing) accept(tx *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error) {
	err := m.Accept(members)
	for _, s := range b.together() {
		m.noteWent(s.id)
	}
	paid := func(record *save.Record) bool { return record.Had(m.payday(tx)) }
	// A phone that was restored from an old backup may be about to repeat a name.
	for first := true; first || slices.ContainsFunc(tx.List(characters), paid); first = false {
		m.Occasion = save.RowIDFor("after " + m.Occasion)
	}
	return rules.Report{Title: "Mission accepted"}, err
}

// payday is the occasion of the pay. Two phones that have named the mission differently may have played two, so they ask.
func (m *mission) payday(tx *ui.Tx) string {
	return "pay " + tx.Before().InHand(system.ID) + " " + m.Occasion + " " + m.Name
}

// collect pays everyone who has not had this mission's pay from another phone.
func (b briefing) collect(tx *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error) {
	result, purse := journal.Result{Outcome: journal.Won, Pay: b.payment(b.Trips).Pay}, m.Purse
	report, err := m.Complete(members, house(tx))
	for _, s := range b.together().living() {
		if !tx.Once(characters.Key(s.id), m.payday(tx)) {
			s.edit(tx).Meseta = s.Meseta
			report.Steps = append(report.Steps, rules.Step{Text: s.Name + " has had this pay already, on another phone"})
		}
	}
	if !tx.Once(missions.OnlyKey(tx), m.payday(tx)) {
		m.Purse = purse
	}
	m.close(tx, result)
	return report, err
}

// returnHome also ends a fight that the party walks away from.
func (p party) returnHome(tx *ui.Tx) error {
	if playing := combat.InPlay(tx, fights); playing != nil {
		if _, err := battles.ApplyQuietly(tx, playing.ID, fight.Command{Do: fight.Finish}); err != nil {
			return err
		}
	}
	m := missions.EditOnly(tx)
	m.Home = nil
	defer p.noteHealed(tx)
	return tx.Tell(m.Return(p.edit(tx), tx.Dice))
}

// close writes a mission that has ended into the journal, and clears the way for the next.
func (m *mission) close(tx *ui.Tx, result journal.Result) {
	noteDeaths(tx)
	result.At, result.Fallen = tx.Now, slices.Sorted(maps.Values(m.Fallen))
	journal.Add(tx, system.ID, journal.Entry{ID: save.RowIDFor(m.payday(tx) + m.Notes), Name: m.title(), Mission: true, Notes: m.Notes, Result: result})
	m.Name, m.Notes, m.Late, m.Went, m.Home, m.Fallen = "", "", nil, nil, nil, nil
}

// risks adds to a teleport's note the chances of those who are DOWN.
func (b briefing) risks(note string) []string {
	notes := []string{note}
	for _, s := range b.together().living() {
		if s.Down() {
			notes = append(notes, s.Name+" survives "+numeral.Percent(s.Type.TeleportChance(), 0))
		}
	}
	return notes
}

func (b briefing) nightWarning() g.Node {
	nightfall := b.act(func(tx *ui.Tx, m *mission, members []*psrc.Character) (rules.Report, error) {
		report, err := m.Nightfall(members)
		m.close(tx, journal.Result{Outcome: journal.Lost})
		loseDrops(tx)
		return report, cmp.Or(err, tx.Confirm("Let night fall?", "Everyone on Ragol dies, with no roll, and the mission pays nothing.", "The party is lost"))
	})
	return h.Div(h.Class("card warning row wrap"),
		widget.Caption("Leave before nightfall", "A party still on Ragol after dark is lost."),
		control.Button{Label: "Night falls", Style: control.Danger, Do: nightfall}.Draw(b.v))
}

// nextFightButton leads to the fight in play, or else to the next that is prepared, or else to a new one.
func nextFightButton(v *ui.View, style control.Style) g.Node {
	playing, prepared, _ := combat.Sort(v.List(fights))
	label, waiting := "Resume", playing
	if playing == nil {
		label, waiting = "Next fight", prepared
	}
	if waiting == nil {
		return control.Button{Label: "New fight", Style: style, Do: newFight}.Draw(v)
	}
	return h.A(h.Class("button"+string(style)), h.Href(waiting[0].Address()), g.Text(label), h.Small(g.Text(" "+waiting[0].Title())))
}

// goHome takes one character to the hospital. The last to leave Ragol ends the party's trip.
func (s sheet) goHome(tx *ui.Tx) error {
	if m := missions.Only(tx); m.OnRagol && m.withParty(s.id) {
		if !slices.ContainsFunc(s.friends(), func(friend sheet) bool { return m.withParty(friend.id) }) {
			return party{s}.returnHome(tx)
		}
		missions.EditOnly(tx).Home = append(slices.Clone(m.Home), s.id)
	}
	if playing := combat.InPlay(tx, fights); playing != nil && playing.Value().(*fightRecord).Has(s.id) {
		if _, err := battles.ApplyQuietly(tx, playing.ID, fight.Command{Do: fight.Leave, Actor: s.id}); err != nil {
			return err
		}
	}
	defer party{s}.noteHealed(tx)
	return tx.Tell(psrc.GoHome(party{s}.edit(tx), tx.Dice), nil)
}
