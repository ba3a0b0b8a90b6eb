package psrc

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func (a fightView) page() ui.Page {
	round := control.Number{Label: "Round", Value: a.Round, Min: 1, Max: fight.MaxRound, Set: func(tx *ui.Tx, round int) error {
		return battles.Apply(tx, a.id, fight.Command{Do: fight.SetRound, Number: round})
	}}
	return battles.Page(a.v, a.id, a.Name, a.state, combat.GMTools{
		Banner: g.Iff(a.state.Contested(), a.forecast), Extras: widget.Link("Add characters or monsters", rosterAddress(a.id)), Panel: a.overrides,
		Options: func() g.Node { return g.Group{round.Stepper(a.v), combat.Options(a.v, fights, a.id)} },
	})
}

func (a fightView) forecast() g.Node {
	return combat.Forecast(a.v, a.id, a.judged(), "psrc/monsters#the-forecast", a.onStock())
}

func (a fightView) finishedPage() ui.Page {
	link := func(label, address string) g.Node { return h.A(h.Class("button go"), h.Href(address), g.Text(label)) }
	var next g.Node
	switch {
	case a.Result.Outcome == fight.Lost:
		next = g.Group{widget.Hint("No one in the party could fight on. Teleporting while DOWN may kill."), link("Mission", missionAddress)}
	case !a.rolled() || len(a.Drops) > 0:
		next = widget.Grid(link("Drops", a.address()+"/drops"), nextFightButton(a.v, ""))
	default:
		next = widget.Grid(widget.Link("Drops", a.address()+"/drops"), nextFightButton(a.v, control.Primary))
	}
	fought := slices.DeleteFunc(everyone(a.v), func(s sheet) bool { return !a.Has(s.id) })
	return combat.FinishedPage(a.v, battles, fights, a.id, g.Group{next, fought.calmButton(a.v)})
}
