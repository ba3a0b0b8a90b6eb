package combat

import (
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// FinishedPage shows a fight that is over, as it ended. Next is what to do now, such as rolling its drops.
func FinishedPage[T any](v *ui.View, fights *save.Kind[T], id string, next g.Node) ui.Page {
	record := v.Record(fights.Key(id))
	story := record.Value().(AnyFight).FightHistory()
	reopen := control.Button{Label: "Reopen", Notes: []string{"to play on"}, Do: func(tx *ui.Tx) error {
		story := any(fights.Edit(tx, id)).(AnyFight).FightHistory()
		story.Result = nil
		story.Log.Add(rules.Report{Title: "The fight is reopened"})
		tx.Note("Reopened " + record.Title())
		return nil
	}}
	return ui.Page{Title: record.Title(), Subtitle: story.Result.Verdict(), Tab: widget.FightTab, Back: "#/fights", Dock: next, Body: g.Group{
		journal.ResultCard(story.Result.Verdict(), story.Result),
		control.Fold(v, "log", "Log", func() g.Node { return fightLog(story.Log) }),
		control.Fold(v, "options", "Options", func() g.Node { return g.Group{reopen.Draw(v), Options(v, fights, id)} }),
		widget.Link("All fights", "#/fights"),
	}}
}

// Options renames, duplicates, resets or deletes a fight.
func Options[T any](v *ui.View, fights *save.Kind[T], id string) g.Node {
	record := v.Record(fights.Key(id))
	reset := func(tx *ui.Tx, id string) {
		fight := any(fights.Edit(tx, id)).(AnyFight)
		*fight.FightHistory() = History{}
		fight.Reset()
	}
	return g.Group{manage.Rename(v, fights, id), widget.NarrowGrid(
		control.Button{Label: "Duplicate", Do: func(tx *ui.Tx) error {
			name, twin := NextName(tx, fights, record.Title()), fights.Duplicate(tx, id)
			*fights.Title(fights.Edit(tx, twin)) = name
			reset(tx, twin)
			tx.Note("Prepared " + name)
			tx.Go(fights.Screen + twin)
			return nil
		}}.Draw(v),
		g.If(record.Value().(AnyFight).Begun(), control.Button{Label: "Reset", Do: func(tx *ui.Tx) error {
			reset(tx, id)
			tx.Note("Reset " + record.Title())
			return tx.Confirm("Reset "+record.Title()+"?", "Its foes are unhurt again, and its log and result go. The characters stay as they are.", "Reset it")
		}}.Draw(v)),
		manage.DeleteButton(v, record.Key(), "#/fights", func(tx *ui.Tx) error {
			if ResultOf(record) != nil {
				keepInJournal(tx, record)
				tx.Note("Its entry stays in the journal")
			}
			return nil
		}),
	)}
}
