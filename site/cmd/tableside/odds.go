package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/widget"
	"github.com/tableside/tableside/rules/odds"
)

const (
	// chartRows is enough for each total of a d66.
	chartRows  = 56
	chartWidth = 40
)

type oddsCommand struct {
	expression
	jsonFlag
}

func (oddsCommand) Help() string {
	return `Examples:

	tableside odds 3d+2 vs 15
	tableside odds 4d6kh3 --json`
}

func (o oddsCommand) Run(c console) error {
	expr, err := o.parse()
	if err != nil {
		return err
	}
	if o.JSON {
		distribution, err := odds.Of(expr)
		if err != nil {
			return err
		}
		return c.printJSON(oddsObject(distribution))
	}
	// A chart does not list every outcome, which is most of the work of large odds.
	distribution, err := odds.Within(expr, time.Second)
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "%s: %s to %s, mean %s%s\n", expr, numeral.Format(distribution.Min()), numeral.Format(distribution.Max()),
		numeral.Decimal(distribution.Mean(), 2), exactly(distribution.Mean()))
	if success := distribution.Success(); success != nil {
		fmt.Fprintf(c.out, "Success, %s: %s%s\n", distribution.Goal(), numeral.Percent(success, 1), exactly(success))
	}
	return printChart(c.out, distribution)
}

func oddsObject(d *odds.Distribution) map[string]any {
	// A map would list the totals in the order of their spelling.
	var outcomes [][]byte
	for total, chance := range d.Outcomes() {
		outcomes = append(outcomes, fmt.Appendf(nil, `"%d":"%s"`, total, chance.RatString()))
	}
	object := map[string]any{
		"min": d.Min(), "max": d.Max(), "mean": d.Mean().RatString(),
		"outcomes": json.RawMessage(fmt.Appendf(nil, "{%s}", bytes.Join(outcomes, []byte(",")))),
	}
	if success := d.Success(); success != nil {
		object["success"] = success.RatString()
	}
	return object
}

func printChart(out io.Writer, d *odds.Distribution) error {
	bars := d.Bars(chartRows)
	tallest := 0.0
	for _, bar := range bars {
		tallest = max(tallest, bar.Chance)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\nTotal\tChance\tAt least\t")
	for _, bar := range bars {
		chance := d.Between(bar.Low, bar.High)
		if chance.Sign() == 0 {
			continue
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t  %s\n", widget.BarName(bar), numeral.Percent(chance, 2),
			numeral.Percent(d.AtLeast(bar.Low), 2), drawBar(bar.Chance/tallest))
	}
	return table.Flush()
}

// drawBar draws a share of the chart's width, in eighths of a character.
func drawBar(share float64) string {
	eighths := int(math.Ceil(share * chartWidth * 8))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
