package combat

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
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

func forecasterOf(v *ui.View, id string) *forecaster {
	return ui.Memo(v, "forecast", id, func() *forecaster { return &forecaster{revision: -1} })
}

// chanceToWin is empty until a forecast has been made, and trails off while the next is worked out.
func chanceToWin(v *ui.View, id string) string {
	f := forecasterOf(v, id)
	if f.shown.Fights == 0 {
		return ""
	}
	return words.T("{chance} to win", "chance", percent(f.shown.Win)) + widget.When(f.played < forecastFights, "…")
}

// Forecast plays out a fight whose rules are a fight.Tactician, a slice at a time, and starts again only when its numbers change.
// How explains the tactic, and standIns marks a made-up party.
func Forecast(v *ui.View, id string, state *fight.Fight, how g.Node, standIns bool) g.Node {
	if !state.Contested() {
		return h.P(h.Class("card forecast"), h.Small(g.Text(words.T("With someone standing on each side, the chance of winning shows here."))))
	}
	f := forecasterOf(v, id)
	if f.revision != v.Revision() {
		if fingerprint := state.Fingerprint(); fingerprint != f.fingerprint {
			*f = forecaster{fingerprint: fingerprint, shown: f.shown}
		}
		f.revision = v.Revision()
	}
	busy := f.played < forecastFights
	if busy {
		v.Later(func([]int) bool { return f.work(state) })
	}
	shown, open := f.shown, showsMargins.Get(v)
	figures := g.Group{h.Small(g.Text(words.T("Playing the fight out…")))}
	if shown.Fights > 0 {
		figures = g.Group{
			h.B(h.Class(outlook(shown.Win)), g.Text(words.T("{chance} chance to win", "chance", percent(shown.Win))+" ")),
			h.Small(g.Text(widget.Facts(words.T("{chance} that someone falls", "chance", percent(shown.Down)),
				widget.When(!busy, words.N(shown.Rounds, "about {count} round", "about {count} rounds")), widget.When(busy, words.T("updating…"))))),
		}
	}
	return g.Group{
		h.Button(h.Type("button"), h.Class("card forecast"), h.Aria("expanded", strconv.FormatBool(open)), v.OnTapAnytime("forecast", showsMargins.Becomes(!open)), figures),
		g.If(open && shown.Fights > 0, h.Div(h.Class("row wrap"), h.P(h.Class("grow"), h.Small(g.Text(margins(shown, standIns)))), how)),
	}
}

var showsMargins = ui.Local[bool]{Name: "margins"}

func margins(shown fight.Forecast, standIns bool) string {
	source := words.T("{count} simulated fights", "count", shown.Fights)
	if standIns {
		source = words.T("{count} simulated fights of a stock party", "count", shown.Fights)
	}
	return widget.Facts(source,
		words.T("within {points} in 100", "points", int(math.Ceil(100*max(shown.Win.Margin, shown.Down.Margin)))),
		words.T("most take {least}–{most} rounds", "least", shown.Shortest, "most", shown.Longest))
}

// percent never reads as certain, since a trial cannot show that.
func percent(e fight.Estimate) string {
	text := fmt.Sprintf("%.0f", 100*e.Chance)
	return words.Percent(cmp.Or(map[string]string{"0": "<1", "100": ">99"}[text], text))
}

// outlook is the class that colours the chance to win, so that a likely defeat does not look like good news.
func outlook(win fight.Estimate) string {
	if win.Chance < 0.5 {
		return "bad"
	}
	return "good"
}
