package widget

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules/odds"
)

// mostBars keeps each bar a few pixels wide on the narrowest phone, and is enough for each total of a d66.
const mostBars = 56

// Chart draws a distribution with its range, mean and chance of success, and marks any rolled totals.
func Chart(d *odds.Distribution, rolled ...int) g.Node {
	bars, goal := d.Bars(mostBars), d.Goal()
	tallest := bars[0]
	for _, bar := range bars {
		if bar.Chance > tallest.Chance {
			tallest = bar
		}
	}
	columns := make(g.Group, len(bars))
	for i, bar := range bars {
		var classes []string
		if goal == nil || (bar.High >= goal.Low && bar.Low <= goal.High) {
			classes = append(classes, "wanted")
		}
		if slices.ContainsFunc(rolled, func(total int) bool { return bar.Low <= total && total <= bar.High }) {
			classes = append(classes, "came")
		}
		height := "height:" + strconv.Itoa(int(100*bar.Chance/tallest.Chance+0.5)) + "%"
		columns[i] = h.I(g.If(classes != nil, h.Class(strings.Join(classes, " "))), h.Style(height), g.If(bar.Chance == 0, h.Data("never", "")))
	}
	summary := "mean " + numeral.Decimal(d.Mean(), 2)
	if goal != nil {
		summary += " · " + goal.String() + " " + exactly(d.Success())
	}
	description := "Chart of totals from " + numeral.Format(d.Min()) + " to " + numeral.Format(d.Max()) +
		". None is likelier than " + BarName(tallest) + ", at " + numeral.Percent(d.Between(tallest.Low, tallest.High), 1) + "."
	left, right := chartEnds(bars)
	return h.Figure(h.Class("chart"),
		h.Div(h.Role("img"), h.Aria("label", description), columns),
		h.FigCaption(left, h.Span(g.Text(summary)), right),
	)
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
	return numeral.Format(bar.Low) + " to " + numeral.Format(bar.High)
}

// OddsTable gives the figures behind a Chart, a row for each bar.
func OddsTable(d *odds.Distribution) g.Node {
	column := func(name string) g.Node { return h.Th(h.Scope("col"), g.Text(name)) }
	return h.Table(h.Class("odds"), h.THead(h.Tr(column("Total"), column("Chance"), column("Or more"))),
		h.TBody(g.Map(d.Bars(mostBars), func(bar odds.Bar) g.Node {
			chance := d.Between(bar.Low, bar.High)
			return g.If(chance.Sign() > 0, h.Tr(h.Th(h.Scope("row"), g.Text(BarName(bar))),
				h.Td(g.Text(exactly(chance))), h.Td(g.Text(numeral.Percent(d.AtLeast(bar.Low), 1)))))
		})))
}
