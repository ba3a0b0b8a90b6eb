package combat

import (
	"fmt"
	"math"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

const (
	forecastFights = 1000
	// forecastSlice is how long the simulation may hold up a tap.
	forecastSlice = 4 * time.Millisecond
)

// A forecaster keeps the last forecast on show while it works on the next.
type forecaster struct {
	// revision is that of the records when the fingerprint was last taken.
	revision    int
	fingerprint string
	simulation  *fight.Simulation
	played      int
	shown       fight.Forecast
}

// work plays a slice of the fights, and reports when all are played.
func (f *forecaster) work(state *fight.Fight) bool {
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

// Forecast plays out a fight whose rules are a fight.Tactician, a slice at a time, and starts again only when its numbers change.
// Fall is the game's word for one of the party going down, rule explains the tactic, and standIns marks a made-up party.
func Forecast(v *ui.View, id string, state *fight.Fight, fall string, rule rules.Ref, standIns bool) g.Node {
	if !state.Contested() {
		return h.P(h.Class("card forecast"), h.Small(g.Text(words.T("With someone standing on each side, the chance of winning shows here."))))
	}
	f := ui.Memo(v, "forecast", id, func() *forecaster { return &forecaster{revision: -1} })
	if f.revision != v.Revision() {
		if fingerprint := state.Fingerprint(); fingerprint != f.fingerprint {
			*f = forecaster{fingerprint: fingerprint, shown: f.shown}
		}
		f.revision = v.Revision()
	}
	busy := f.played < forecastFights
	if busy {
		v.Later(func() bool { return f.work(state) })
	}
	figures := g.Group{h.Small(g.Text(words.T("Playing the fight out…")))}
	if shown := f.shown; shown.Fights > 0 {
		source := words.T("{count} simulated fights", "count", shown.Fights)
		if busy {
			source = words.T("updating…")
		} else if standIns {
			source = words.T("{count} simulated fights of a stock party", "count", shown.Fights)
		}
		length := words.N(shown.Rounds, "about {count} round ({least}–{most})", "about {count} rounds ({least}–{most})", "least", shown.Shortest, "most", shown.Longest)
		figures = g.Group{
			h.Span(h.Class("row wrap"), estimate("good", words.T("win"), shown.Win), estimate("bad", fall, shown.Down)),
			h.Small(g.Text(" " + widget.Facts(length, source))),
		}
	}
	return h.A(h.Class("card forecast"), h.Href(rule.Address()), figures)
}

// estimate never reads as certain, since a trial cannot show that.
func estimate(tone, label string, e fight.Estimate) g.Node {
	percent := fmt.Sprintf("%.0f%%", 100*e.Chance)
	switch percent {
	case "0%":
		percent = "<1%"
	case "100%":
		percent = ">99%"
	}
	return h.Span(h.B(h.Class(tone), g.Text(label+" "+percent)), h.Small(g.Textf(" ±%.0f ", math.Ceil(100*e.Margin))))
}
