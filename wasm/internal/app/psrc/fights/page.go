package fights

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func (a fightView) page() ui.Page {
	round := control.Number{Label: "Round", Value: a.Round, Min: 1, Max: fight.MaxRound, Set: func(tx *ui.Tx, round int) error {
		return Battles.Apply(tx, a.id, fight.Command{Do: fight.SetRound, Number: round})
	}}
	return Battles.Page(a.v, a.id, a.Name, a.state, combat.GMTools{
		Forecast: g.Iff(a.state.Contested(), a.forecast), Extras: widget.Link("Add characters or monsters", rosterAddress(a.id)), Panel: a.overrides,
		Options: func() g.Node { return g.Group{round.Stepper(a.v), combat.Options(a.v, records.Fights, a.id)} },
	})
}

func (a fightView) forecast() g.Node {
	return combat.Forecast(a.v, a.id, a.judged(), widget.RuleLink("How", "psrc/monsters#the-forecast"), a.onStock())
}

func (a fightView) finishedPage() ui.Page {
	link := func(label, address string) g.Node { return h.A(h.Class("button go"), h.Href(address), g.Text(label)) }
	var next g.Node
	switch {
	case a.Result.Outcome == fight.Lost:
		next = g.Group{widget.Hint("No one in the party could fight on. Teleporting while DOWN may kill."), link("Mission", records.MissionAddress)}
	case !a.IsRolled() || len(a.Drops) > 0:
		next = widget.Grid(link("Drops", a.address()+"/drops"), NextFightButton(a.v, ""))
	default:
		next = widget.Grid(widget.Link("Drops", a.address()+"/drops"), NextFightButton(a.v, control.Primary))
	}
	fought := slices.DeleteFunc(sheet.Everyone(a.v), func(s sheet.Sheet) bool { return !a.Has(s.ID) })
	return combat.FinishedPage(a.v, Battles, records.Fights, a.id, g.Group{next, fought.CalmButton(a.v)})
}

// NextFightButton leads to the fight in play, or else to the next that is prepared, or else to a new one.
func NextFightButton(v *ui.View, style control.Style) g.Node {
	playing, prepared, _ := combat.Sort(v.List(records.Fights))
	label, waiting := "Resume", playing
	if playing == nil {
		label, waiting = "Next fight", prepared
	}
	if waiting == nil {
		return control.Button{Label: "New fight", Style: style, Do: New}.Draw(v)
	}
	return h.A(h.Class("button"+string(style)), h.Href(waiting[0].Address()), g.Text(label), h.Small(g.Text(" "+waiting[0].Title())))
}
