package combat

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// FinishedPage shows a fight that is over, as it ended. Next is what to do now, such as rolling its drops.
func FinishedPage[T any](v *ui.View, game *Game, fights *save.Kind[T], id string, next g.Node) ui.Page {
	record := v.Record(fights.Key(id))
	result, ending := ResultOf(record), game.Ending(v, record, nil)
	reopen := control.Button{Label: words.T("Reopen"), Key: "reopen", Notes: []string{words.T("to play on")}, Do: game.Do(id, fight.Command{Do: fight.Reopen})}
	return ui.Page{Title: record.Title(), Subtitle: result.Verdict(), Tab: widget.FightTab, Back: "#/fights", Dock: next, Body: g.Group{
		h.P(h.Class("verdict "+map[journal.Outcome]string{journal.Won: "good", journal.Lost: "bad"}[result.Outcome]), g.Text(ending.Headline())),
		ending.Heroes(), journal.ResultCard(result.Verdict(), result),
		game.log(v, StateOf(record).Log),
		optionsFold(v, func() g.Node { return g.Group{reopen.Draw(v), Options(v, fights, id)} }),
		allFightsLink(),
	}}
}

// Options renames, duplicates, resets or deletes a fight.
func Options[T any](v *ui.View, fights *save.Kind[T], id string) g.Node {
	record := v.Record(fights.Key(id))
	reset := func(tx *ui.Tx, id string) { any(fights.Edit(tx, id)).(Record).Reset() }
	return g.Group{manage.Rename(v, fights, id, words.T("Name")), widget.NarrowGrid(
		control.Button{Label: words.T("Duplicate"), Key: "duplicate", Do: func(tx *ui.Tx) error {
			name, twin := NextName(tx, fights, record.Title()), fights.Duplicate(tx, id)
			*fights.Title(fights.Edit(tx, twin)) = name
			reset(tx, twin)
			tx.Note(words.T("Prepared {name}", "name", name))
			tx.Go(fights.Screen + twin)
			return nil
		}}.Draw(v),
		g.If(StateOf(record).Begun(), control.Button{Label: words.T("Reset"), Key: "reset", Do: func(tx *ui.Tx) error {
			reset(tx, id)
			tx.Note(words.T("Reset {name}", "name", record.Title()))
			return tx.Confirm(words.T("Reset {name}?", "name", record.Title()),
				words.T("Its foes are unhurt again, and its log and result go. The characters stay as they are."), words.T("Reset it"))
		}}.Draw(v)),
		manage.DeleteButton(v, record.Key(), "#/fights", func(tx *ui.Tx) error {
			if ResultOf(record) != nil {
				keepInJournal(tx, record)
				tx.Note(words.T("Its entry stays in the journal"))
			}
			return nil
		}),
	)}
}
