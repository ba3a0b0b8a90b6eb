package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/wasm/internal/save"
)

// FinishedPage shows a fight that is over, as it ended. Next is what to do now, such as rolling its drops.
func FinishedPage[T any](v *View, fights *save.Kind[T], id string, next g.Node) Page {
	record := v.Record(fights.Key(id))
	story := record.Value().(AnyFight).Told()
	reopen := Button{Label: "Reopen", Notes: []string{"to play on"}, Do: func(tx *Tx) error {
		story := any(fights.Edit(tx, id)).(AnyFight).Told()
		story.Result = nil
		story.Log.Add(rules.Report{Title: "The fight is reopened"})
		tx.Note("Reopened " + record.Title())
		return nil
	}}
	return Page{Title: record.Title(), Subtitle: story.Result.Verdict(), Tab: widget.FightTab, Back: "#/fights", Dock: next, Body: g.Group{
		ResultCard(story.Result.Verdict(), story.Result),
		v.Fold("Log", func() g.Node { return fightLog(story.Log) }),
		v.Fold("Options", func() g.Node { return g.Group{v.Button(reopen), FightOptions(v, fights, id)} }),
		Link("All fights", "#/fights"),
	}}
}

// ResultCard tells how something ended.
func ResultCard(heading string, result *Result, more ...g.Node) g.Node {
	tone := map[Outcome]string{Won: "good", Lost: "bad"}[result.Outcome]
	return h.Div(h.Class("card result"), h.B(h.Class(tone), g.Text(heading)),
		g.Map(result.Details(), func(fact save.Fact) g.Node { return h.P(h.Small(g.Text(fact.Label+": ")), g.Text(fact.Text)) }),
		g.Group(more),
	)
}

// FightOptions renames, duplicates, resets or deletes a fight.
func FightOptions[T any](v *View, fights *save.Kind[T], id string) g.Node {
	record := v.Record(fights.Key(id))
	reset := func(tx *Tx, id string) {
		fight := any(fights.Edit(tx, id)).(AnyFight)
		*fight.Told() = Story{}
		fight.Reset()
	}
	return g.Group{Rename(v, fights, id), NarrowGrid(
		v.Button(Button{Label: "Duplicate", Do: func(tx *Tx) error {
			name, twin := FightName(tx, fights, record.Title()), fights.Duplicate(tx, id)
			*fights.Title(fights.Edit(tx, twin)) = name
			reset(tx, twin)
			tx.Note("Prepared " + name)
			tx.Go(fights.Screen + twin)
			return nil
		}}),
		g.If(record.Value().(AnyFight).Begun(), v.Button(Button{Label: "Reset", Do: func(tx *Tx) error {
			reset(tx, id)
			tx.Note("Reset " + record.Title())
			return tx.Confirm("Reset "+record.Title()+"?", "Its foes are unhurt again, and its log and result go. The characters stay as they are.", "Reset it")
		}})),
		v.DeleteButton(record.Key(), "#/fights"),
	)}
}
