package mission

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/psrc/fights"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// act runs a rule on the mission and on those who are with the party.
func (b briefing) act(rule func(tx *ui.Tx, m *records.MissionRecord, members []*psrc.Character) (rules.Report, error)) ui.Action {
	return func(tx *ui.Tx) error { return tx.Tell(rule(tx, records.Missions.EditOnly(tx), b.together().Edit(tx))) }
}

// together leaves out those who have gone home ahead.
func (b briefing) together() sheet.Party {
	return slices.DeleteFunc(slices.Clone(b.members), func(s sheet.Sheet) bool { return !b.WithParty(s.ID) })
}

// nextSteps lies under the thumb.
func (b briefing) nextSteps() g.Node {
	switch {
	case !b.Accepted():
		return control.Button{Label: "Accept a mission", Notes: []string{"commission " + numeral.Format(b.payment(1).Commission)}, Style: control.Primary,
			Do: b.act(b.accept)}.Draw(b.v)
	case b.OnRagol:
		return widget.Grid(control.Button{Label: "Teleport home", Notes: b.risks("to the hospital"), Do: b.together().ReturnHome}.Draw(b.v),
			fights.NextFightButton(b.v, control.Primary))
	}
	depart := control.Button{Label: "Teleport down", Notes: b.risks(fmt.Sprintf("trip %d pays %s", b.Trips+1, numeral.Format(b.payment(b.Trips+1).Pay))),
		Do: b.act(func(tx *ui.Tx, m *records.MissionRecord, members []*psrc.Character) (rules.Report, error) {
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
func (b briefing) accept(tx *ui.Tx, m *records.MissionRecord, members []*psrc.Character) (rules.Report, error) {
	err := m.Accept(members)
	for _, s := range b.together() {
		m.NoteWent(s.ID)
	}
	paid := func(record *save.Record) bool { return record.Had(m.Payday(tx)) }
	// A phone that was restored from an old backup may be about to repeat a name.
	for first := true; first || slices.ContainsFunc(tx.List(records.Characters), paid); first = false {
		m.Occasion = save.RowIDFor("after " + m.Occasion)
	}
	return rules.Report{Title: "Mission accepted"}, err
}

// collect pays everyone who has not had this mission's pay from another phone.
func (b briefing) collect(tx *ui.Tx, m *records.MissionRecord, members []*psrc.Character) (rules.Report, error) {
	result, purse := journal.Result{Outcome: journal.Won, Pay: b.payment(b.Trips).Pay}, m.Purse
	report, err := m.Complete(members, records.House(tx))
	for _, s := range b.together().Living() {
		if !tx.Once(records.Characters.Key(s.ID), m.Payday(tx)) {
			s.Edit(tx).Meseta = s.Meseta
			report.Steps = append(report.Steps, rules.Step{Text: s.Name + " has had this pay already, on another phone"})
		}
	}
	if !tx.Once(records.Missions.OnlyKey(tx), m.Payday(tx)) {
		m.Purse = purse
	}
	closeMission(tx, m, result)
	return report, err
}

// closeMission writes a mission that has ended into the journal, and clears the way for the next.
func closeMission(tx *ui.Tx, m *records.MissionRecord, result journal.Result) {
	NoteDeaths(tx)
	result.At, result.Fallen = tx.Now, slices.Sorted(maps.Values(m.Fallen))
	journal.Add(tx, records.System.ID, journal.Entry{ID: save.RowIDFor(m.Payday(tx) + m.Notes), Name: m.Title(), Mission: true, Notes: m.Notes, Result: result})
	m.Name, m.Notes, m.Late, m.Went, m.Home, m.Fallen = "", "", nil, nil, nil, nil
}

// risks adds to a teleport's note the chances of those who are DOWN.
func (b briefing) risks(note string) []string {
	notes := []string{note}
	for _, s := range b.together().Living() {
		if s.Down() {
			notes = append(notes, s.Name+" survives "+numeral.Percent(s.Type.TeleportChance(), 0))
		}
	}
	return notes
}

func (b briefing) nightWarning() g.Node {
	nightfall := b.act(func(tx *ui.Tx, m *records.MissionRecord, members []*psrc.Character) (rules.Report, error) {
		report, err := m.Nightfall(members)
		closeMission(tx, m, journal.Result{Outcome: journal.Lost})
		fights.LoseDrops(tx)
		return report, cmp.Or(err, tx.Confirm("Let night fall?", "Everyone on Ragol dies, with no roll, and the mission pays nothing.", "The party is lost"))
	})
	return h.Div(h.Class("card warning row wrap"),
		widget.Caption("Leave before nightfall", "A party still on Ragol after dark is lost."),
		control.Button{Label: "Night falls", Style: control.Danger, Do: nightfall}.Draw(b.v))
}
