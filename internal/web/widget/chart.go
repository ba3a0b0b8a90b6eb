package widget

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// mostBars keeps each bar a few pixels wide on the narrowest phone, and is enough for each total of a d66.
const mostBars = 56

// chart draws a distribution with its range, mean and chance of success, and marks any rolled totals.
func chart(plot Plot) g.Node {
	d, named := plot.Odds, plot.Outcomes
	bars, goal := d.Bars(mostBars), d.Goal()
	tallest := bars[0]
	for _, bar := range bars {
		if bar.Chance > tallest.Chance {
			tallest = bar
		}
	}
	columns := make(g.Group, len(bars))
	for i, bar := range bars {
		class := ""
		if named == nil && (goal == nil || meets(bar, *goal)) {
			class = "wanted"
		}
		for n, outcome := range named {
			if slices.ContainsFunc(outcome.Totals, func(totals dice.Goal) bool { return meets(bar, totals) }) {
				class = Classes("wanted", Tone(n))
			}
		}
		columns[i] = column(bar, tallest.Chance, class, plot.Rolled)
	}
	description := words.T("Chart of totals from {min} to {max}. None is likelier than {barName}, at {between}.", "min", d.Min(), "max", d.Max(), "barName", BarName(tallest), "between", numeral.Percent(d.Between(tallest.Low, tallest.High), 1))
	left, right := chartEnds(bars)
	return h.Figure(h.Class("chart"),
		h.Div(h.Role("img"), h.Aria("label", description), columns),
		h.FigCaption(left, h.Span(g.Text(summary(d))), right, legend(len(named), func(i int) string {
			return named[i].Name + " " + numeral.Percent(named[i].Chance, 0)
		})),
	)
}

// Tone is the class that colours the nth outcome or roll.
func Tone(n int) string { return "tone-" + strconv.Itoa(n%5) }

func meets(bar odds.Bar, totals dice.Goal) bool {
	return bar.High >= totals.Low && bar.Low <= totals.High
}

func column(bar odds.Bar, tallest float64, class string, rolled []int) g.Node {
	if slices.ContainsFunc(rolled, func(total int) bool { return bar.Low <= total && total <= bar.High }) {
		class = strings.TrimSpace(class + " came")
	}
	height := "height:" + strconv.Itoa(int(100*bar.Chance/tallest+0.5)) + "%"
	return h.I(g.If(class != "", h.Class(class)), h.Style(height), g.If(bar.Chance == 0, h.Data("never", "")))
}

func summary(d *odds.Distribution) string {
	text := words.T("mean {mean}", "mean", numeral.Decimal(d.Mean(), 2))
	switch success := d.Success(); {
	case d.Goal() != nil:
		return text + " · " + d.Goal().String() + " " + exactly(success)
	case success != nil:
		return text + " · " + words.T("success {chance}", "chance", exactly(success))
	}
	return text
}

func legend(count int, name func(int) string) g.Node {
	entries := make(g.Group, count)
	for i := range entries {
		entries[i] = h.Span(h.Class(Tone(i)), g.Text(" "+name(i)))
	}
	return g.If(count > 0, h.Div(h.Class("chart-legend"), entries))
}

// A Plot is one of several rolls that are charted together, with any totals that it gave.
type Plot struct {
	Name     string
	Odds     *odds.Distribution
	Outcomes []rolls.Outcome
	Rolled   []int
}

// Charts draws several distributions on one scale, with a bar for each side by side.
func Charts(plots []Plot) g.Node {
	if len(plots) == 1 {
		return chart(plots[0])
	}
	bins, tallest := sharedBins(plots), 0.0
	bars := make([][]odds.Bar, len(bins))
	for i, bin := range bins {
		for _, plot := range plots {
			bin.Chance, _ = plot.Odds.Between(bin.Low, bin.High).Float64()
			bars[i], tallest = append(bars[i], bin), max(tallest, bin.Chance)
		}
	}
	clusters := make(g.Group, len(bins))
	for i := range bins {
		var cluster g.Group
		for n, bar := range bars[i] {
			cluster = append(cluster, column(bar, tallest, Classes("wanted", Tone(n)), plots[n].Rolled))
		}
		clusters[i] = h.Span(cluster)
	}
	left, right := chartEnds(bins)
	description := words.T("Chart of {count} rolls, with totals from {barName}.", "count", strconv.Itoa(len(plots)), "barName", BarName(odds.Bar{Low: bins[0].Low, High: bins[len(bins)-1].High}))
	return h.Figure(h.Class("chart"),
		h.Div(h.Role("img"), h.Aria("label", description), clusters),
		h.FigCaption(left, right, legend(len(plots), func(i int) string { return plots[i].Name + " " + summary(plots[i].Odds) })),
	)
}

// sharedBins covers the bulk of every plot. As in one chart, the bins at the ends take the thin tails.
func sharedBins(plots []Plot) []odds.Bar {
	lowest, highest, low, high := math.MaxInt, math.MinInt, math.MaxInt, math.MinInt
	for _, plot := range plots {
		bars := plot.Odds.Bars(mostBars)
		lowest, highest = min(lowest, plot.Odds.Min()), max(highest, plot.Odds.Max())
		low, high = min(low, bars[0].High), max(high, bars[len(bars)-1].Low)
	}
	width := max(high-low, 0)/max(mostBars/len(plots), 4) + 1
	bins := make([]odds.Bar, max(high-low, 0)/width+1)
	for i := range bins {
		bins[i] = odds.Bar{Low: low + i*width, High: low + (i+1)*width - 1}
	}
	bins[0].Low, bins[len(bins)-1].High = lowest, highest
	return bins
}

// chartEnds labels the axis. A bar that holds a whole tail is labelled by its inner edge, to keep the scale true.
func chartEnds(bars []odds.Bar) (left, right g.Node) {
	first, middle, last := bars[0], bars[len(bars)/2], bars[len(bars)-1]
	low, high := numeral.Format(first.Low), numeral.Format(last.High)
	if first.High-first.Low > middle.High-middle.Low {
		low = "≤" + numeral.Format(first.High)
	}
	if last.High-last.Low > middle.High-middle.Low {
		high = "≥" + numeral.Format(last.Low)
	}
	return h.Span(h.Aria("hidden", "true"), g.Text(low)), h.Span(h.Aria("hidden", "true"), g.Text(high))
}

// exactly adds the fraction to a percentage, when it is short enough to read.
func exactly(chance *big.Rat) string {
	if chance.IsInt() || chance.Denom().BitLen() > 16 {
		return numeral.Percent(chance, 1)
	}
	return numeral.Percent(chance, 1) + " (" + chance.String() + ")"
}

// BarName writes the totals that a bar stands for.
func BarName(bar odds.Bar) string {
	if bar.Low == bar.High {
		return numeral.Format(bar.Low)
	}
	return words.T("{low} to {high}", "low", bar.Low, "high", bar.High)
}

// OddsTable gives the figures behind a chart, a row for each bar.
func OddsTable(d *odds.Distribution) g.Node {
	heading := func(name string) g.Node { return h.Th(h.Scope("col"), g.Text(name)) }
	return h.Table(h.Class("odds"), h.THead(h.Tr(heading(words.T("Total")), heading(words.T("Chance")), heading(words.T("Or more")))),
		h.TBody(g.Map(d.Bars(mostBars), func(bar odds.Bar) g.Node {
			chance := d.Between(bar.Low, bar.High)
			return g.If(chance.Sign() > 0, h.Tr(h.Th(h.Scope("row"), g.Text(BarName(bar))),
				h.Td(g.Text(exactly(chance))), h.Td(g.Text(numeral.Percent(d.AtLeast(bar.Low), 1)))))
		})))
}
