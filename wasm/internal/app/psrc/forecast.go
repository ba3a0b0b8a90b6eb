package psrc

import (
	"fmt"
	"math"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

const (
	forecastFights = 1000
	// forecastSlice is how long the simulation may hold up a tap.
	forecastSlice           = 4 * time.Millisecond
	forecastRule  rules.Ref = "psrc/monsters#the-forecast"
)

// A forecaster keeps the last forecast on show while it works on the next.
type forecaster struct {
	revision   int
	simulation *psrc.Simulation
	played     int
	shown      psrc.Forecast
}

// work plays a slice of the fights, and reports when all are played.
func (f *forecaster) work(state *psrc.Battle) bool {
	if f.simulation == nil {
		// A fixed seed keeps the figures still while nothing changes.
		f.simulation = state.Simulate(dice.Seeded(1))
	}
	for began := time.Now(); f.played < forecastFights; f.played++ {
		if time.Since(began) > forecastSlice {
			return false
		}
		f.simulation.Run(1)
	}
	f.shown = f.simulation.Forecast()
	return true
}

func (a fightView) forecast() g.Node {
	state := a.judged()
	if state.Outcome() != psrc.Undecided {
		return h.P(h.Class("card forecast"), h.Small(g.Text("With someone standing on each side, the chance of winning shows here.")))
	}
	f := ui.Memo(a.v, "forecast", a.id, func() *forecaster { return &forecaster{} })
	if f.revision != a.v.Revision() {
		*f = forecaster{revision: a.v.Revision(), shown: f.shown}
	}
	busy := f.played < forecastFights
	if busy {
		a.v.Later(func() bool { return f.work(state) })
	}
	figures := g.Group{h.Small(g.Text("Playing the fight out…"))}
	if shown := f.shown; shown.Fights > 0 {
		source := numeral.Format(shown.Fights) + " simulated fights"
		if a.onStock() {
			source += " of a stock party"
		}
		if busy {
			source = "updating…"
		}
		figures = g.Group{
			h.Span(h.Class("row wrap"), estimate("good", "win", shown.Win), estimate("bad", "a DOWN", shown.Down)),
			h.Small(g.Textf(" about %s (%d–%d) · %s", numeral.Count(shown.Rounds, "round", "rounds"), shown.Shortest, shown.Longest, source)),
		}
	}
	return h.A(h.Class("card forecast"), h.Href(forecastRule.Address()), figures)
}

// estimate never reads as certain, since a trial cannot show that.
func estimate(tone, label string, e psrc.Estimate) g.Node {
	percent := fmt.Sprintf("%.0f%%", 100*e.Chance)
	switch percent {
	case "0%":
		percent = "<1%"
	case "100%":
		percent = ">99%"
	}
	return h.Span(h.B(h.Class(tone), g.Text(label+" "+percent)), h.Small(g.Textf(" ±%.0f ", math.Ceil(100*e.Margin))))
}
