package keeping

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// An arrival is a file or link on its way in.
type arrival struct {
	records []*save.Record
	fault   error
	// declined lists the conflicts in which the user kept this device's version.
	declined []save.Key
}

var importing ui.Local[arrival]

// shownConflicts is the most that are shown at once.
const shownConflicts = 10

// takeNew adds the records that replace nothing.
func takeNew(tx *ui.Tx, plan save.Plan) rules.Report {
	tx.MustFit()
	for _, record := range plan.New {
		tx.Take(record)
	}
	report := rules.Report{Title: "Imported " + titles(plan.New), Tone: rules.Good}
	if len(plan.New) == 0 {
		report = rules.Report{Title: "Nothing new to add"}
	}
	noteCount(&report, len(plan.Same), "record was here already.", "records were here already.")
	noteCount(&report, len(plan.Conflicts), "record differs: choose a version.", "records differ: choose a version of each.")
	noteCount(&report, len(plan.Held), "record is here from a newer version, and stays.", "records are here from a newer version, and stay.")
	return report
}

func noteCount(report *rules.Report, count int, one, many string) {
	if count > 0 {
		report.Steps = append(report.Steps, rules.Step{Text: numeral.Count(count, one, many)})
	}
}

func titles(records []*save.Record) string {
	if len(records) > 4 {
		return numeral.Count(len(records), "record", "records")
	}
	names := make([]string, len(records))
	for i, record := range records {
		names[i] = record.Title()
	}
	return strings.Join(names, ", ")
}

// undecided is the plan, less the conflicts that the user has declined.
func undecided(v *ui.View, records []*save.Record) save.Plan {
	plan := v.Plan(records)
	plan.Conflicts = slices.DeleteFunc(plan.Conflicts, func(conflict save.Conflict) bool {
		return slices.Contains(importing.Get(v).declined, conflict.Theirs.Key())
	})
	return plan
}

// conflicts shows both versions of each record that differs, for the user to choose.
func conflicts(v *ui.View, records []*save.Record) g.Node {
	plan := undecided(v, records)
	keepMine := func(chosen ...save.Conflict) ui.Action {
		return func(tx *ui.Tx) error {
			state := importing.Edit(tx)
			state.declined = slices.Clone(state.declined)
			for _, conflict := range chosen {
				state.declined = append(state.declined, conflict.Theirs.Key())
			}
			tx.Note("Kept what was here")
			return nil
		}
	}
	// An incoming version brings along the new records that it needs.
	takeTheirs := func(chosen ...save.Conflict) ui.Action {
		return func(tx *ui.Tx) error {
			var taken []*save.Record
			for _, conflict := range chosen {
				tx.Take(conflict.Theirs)
				taken = append(taken, conflict.Theirs)
			}
			takeNew(tx, plan)
			tx.Note("Replaced " + titles(taken))
			return nil
		}
	}
	keepBoth := func(conflict save.Conflict) ui.Action {
		return func(tx *ui.Tx) error {
			takeNew(tx, plan)
			tx.Note("Added " + tx.KeepBoth(conflict).Title())
			return nil
		}
	}

	return g.Group{
		g.If(len(plan.Conflicts) > 1, ui.Grid(
			v.Button(ui.Button{Label: "Keep all of mine", Do: keepMine(plan.Conflicts...)}),
			v.Button(ui.Button{Label: "Take all of theirs", Do: takeTheirs(plan.Conflicts...)}),
		)),
		ui.Each(v, plan.Conflicts[:min(len(plan.Conflicts), shownConflicts)], func(c save.Conflict) string { return string(c.Mine.Key()) }, func(conflict save.Conflict) g.Node {
			title := conflict.Mine.Title()
			return h.Div(h.Class("card warning stack"), h.TabIndex("-1"), g.If(conflict.Mine == plan.Conflicts[0].Mine, h.Data("focus", "")),
				ui.Caption(title, "Two versions of this "+conflict.Mine.Noun()+" differ."),
				comparison(v, conflict),
				ui.NarrowGrid(
					v.Button(ui.Button{Label: "Keep mine", Of: title, Do: keepMine(conflict)}),
					v.Button(ui.Button{Label: "Take theirs", Of: title, Do: takeTheirs(conflict)}),
					g.If(conflict.CanKeepBoth(), v.Button(ui.Button{Label: "Keep both", Of: title, Do: keepBoth(conflict)})),
				),
			)
		}),
	}
}

func comparison(v *ui.View, conflict save.Conflict) g.Node {
	rows := append([]save.Difference{{Label: "Changed", Mine: v.Ago(conflict.Mine.Changed), Theirs: v.Ago(conflict.Theirs.Changed)}},
		conflict.Differences()...)
	mine := "Mine"
	if v.InBin(conflict.Mine) {
		mine = "Mine, in the bin"
	}
	return g.Group{
		h.Table(h.Class("comparison"),
			h.THead(h.Tr(h.Th(g.Text("What")), h.Th(g.Text(mine)), h.Th(g.Text("Theirs")))),
			h.TBody(g.Map(rows, func(row save.Difference) g.Node {
				return h.Tr(h.Th(g.Attr("scope", "row"), g.Text(row.Label)),
					h.Td(g.Text(cmp.Or(row.Mine, "none"))), h.Td(g.Text(cmp.Or(row.Theirs, "none"))))
			})),
		),
		g.If(len(rows) == 1, ui.Hint("They differ only in small details.")),
		ui.Hint("A version that is replaced goes to the bin."),
	}
}
