package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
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
	tableside odds 4d6kh3 --json
	tableside odds '2d6+1: 6- Miss, 7-9 Partial, 10+ Hit'`
}

func (o oddsCommand) Run(c console) error {
	exprs, err := o.parse()
	if err != nil {
		return err
	}
	if o.JSON {
		return c.printOddsObjects(exprs)
	}
	exprs = slices.Compact(exprs)
	distributions := make([]*odds.Distribution, len(exprs))
	for i, expr := range exprs {
		// A chart does not list every outcome, which is most of the work of large odds.
		if distributions[i], err = odds.Within(rolls.Shown(expr), time.Second/time.Duration(len(exprs))); err != nil {
			return err
		}
	}
	for i, d := range distributions {
		if i > 0 {
			fmt.Fprintln(c.out)
		}
		printSummary(c.out, exprs[i], d)
		if err := printChart(c.out, d); err != nil {
			return err
		}
	}
	c.printHints(exprs)
	return nil
}

func printSummary(out io.Writer, expr *dice.Expr, d *odds.Distribution) {
	fmt.Fprintf(out, "%s: %s to %s, mean %s%s\n", expr, numeral.Format(d.Min()), numeral.Format(d.Max()),
		numeral.Decimal(d.Mean(), 2), exactly(d.Mean()))
	if success := d.Success(); d.Goal() != nil {
		fmt.Fprintf(out, "Success, %s: %s%s\n", d.Goal(), numeral.Percent(success, 1), exactly(success))
	} else if success != nil {
		fmt.Fprintf(out, "Success: %s%s\n", numeral.Percent(success, 1), exactly(success))
	}
	for _, named := range rolls.Outcomes(rolls.Shown(expr), d) {
		fmt.Fprintf(out, "%s: %s%s\n", named.Name, numeral.Percent(named.Chance, 1), exactly(named.Chance))
	}
}

func (c console) printOddsObjects(exprs []*dice.Expr) error {
	distributions, err := rolls.Odds(exprs)
	if err != nil {
		return err
	}
	objects := make([]map[string]any, len(exprs))
	for i, d := range distributions {
		if objects[i] = oddsObject(exprs[i], d); rolls.Shown(exprs[i]) != exprs[i] {
			objects[i]["success"] = d.AtLeast(1).RatString()
		}
	}
	return c.printRolls(exprs, objects)
}

func oddsObject(expr *dice.Expr, d *odds.Distribution) map[string]any {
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
	named := map[string]string{}
	for _, outcome := range rolls.Outcomes(expr, d) {
		named[outcome.Name], object["named"] = outcome.Chance.RatString(), named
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
