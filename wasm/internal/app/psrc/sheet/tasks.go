package sheet

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var (
	// taskTarget starts at Routine.
	taskTarget   = ui.Local[int]{Name: "difficulty", Initial: psrc.Difficulties()[2].Target}
	taskPrepared = ui.Local[bool]{Name: "task prepared"}
)

func (s Sheet) tasks() g.Node {
	if s.View.Printing {
		return widget.Section("Tasks", widget.Row(g.Map(psrc.Tasks(), func(task psrc.Task) g.Node {
			return h.Span(g.Textf("%s %s", task.Name, numeral.Signed(s.Stat(task.Stat).Value)))
		})))
	}
	target, prepared := taskTarget.Get(s.View), taskPrepared.Get(s.View)
	difficulty := control.Choice[int]{Label: "Difficulty", HideLabel: true, Value: target, Set: taskTarget.Set}
	for _, level := range psrc.Difficulties() {
		difficulty.Options = append(difficulty.Options, control.Option[int]{Value: level.Target, Label: level.Name, Note: strconv.Itoa(level.Target)})
	}
	return widget.Section("Tasks",
		widget.Row(h.Div(h.Class("grow"), difficulty.Menu(s.View)),
			control.Button{Label: "Prepare", Of: "the task", Do: taskPrepared.Becomes(!prepared)}.Toggle(s.View, prepared)),
		h.Div(h.Class("options even tasks"), g.Map(psrc.Tasks(), func(task psrc.Task) g.Node {
			return control.Button{
				Label:   task.Name,
				Notes:   []string{fmt.Sprintf("%s %d", task.Stat, s.Stat(task.Stat).Value), numeral.Percent(s.TaskChance(task, target, prepared), 0)},
				Refusal: s.CanAttempt(task), Repeats: true,
				Do: func(tx *ui.Tx) error {
					tx.Say(s.Edit(tx).Attempt(task, target, prepared, tx.Dice))
					return taskPrepared.Reset(tx)
				},
			}.Draw(s.View)
		})),
	)
}
