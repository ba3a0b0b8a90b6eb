package widget

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/rolltable"
	"github.com/tableside/tableside/rules"
)

const stopped = "The tables lead on further; roll the rest yourself."

// TableResult draws a roll on a table, with its dice.
func TableResult(result rolltable.Result) g.Node {
	return h.Div(h.Class("report"), tableLines(result),
		g.Map(result.Rolls, func(rolled rolltable.Rolled) g.Node { return Roll(rolled.Roll) }),
		h.Small(g.Text(tableCaption(result, false))))
}

// BriefTableResult draws one that is a part of something larger.
func BriefTableResult(result rolltable.Result) g.Node {
	return h.Div(h.Class("report"), h.Small(g.Text(tableCaption(result, true)+" ")), tableLines(result))
}

func tableCaption(result rolltable.Result, totals bool) string {
	parts := []string{result.Title}
	for _, rolled := range result.Rolls {
		if totals || rolled.Total != rolled.Roll.Total {
			parts = append(parts, total(rolled))
		} else {
			parts = append(parts, rolled.Label)
		}
	}
	return strings.TrimPrefix(strings.Join(parts, " · "), " · ")
}

func total(rolled rolltable.Rolled) string {
	return rolled.Label + " = " + numeral.Format(rolled.Total)
}

func noRow(result rolltable.Result) string {
	return "The table has no row for " + numeral.Format(result.Rolls[len(result.Rolls)-1].Total) + "."
}

func tableLines(result rolltable.Result) g.Node {
	if result.Row < 0 {
		return h.B(h.Class("bad"), g.Text(noRow(result)+" "))
	}
	var lines g.Group
	for i, line := range result.Lines {
		text := h.Span(g.Text(line.Text + " "))
		if i == 0 {
			text = h.B(g.Text(line.Text + " "))
		}
		lines = append(lines,
			h.Div(g.If(line.Column != "" && line.Column != result.Title, h.Small(g.Text(line.Column+": "))), text,
				g.Map(line.Dice, func(rolled rolltable.Rolled) g.Node { return h.Span(h.Class("within"), g.Text(total(rolled)+" ")) })),
			g.Map(line.Tables, func(next rolltable.Result) g.Node { return h.Div(h.Class("led-to"), BriefTableResult(next)) }),
			g.If(line.Stopped, h.Small(g.Text(stopped))))
	}
	return lines
}

// TableText words a roll on a table, to be copied: a line for each column, and what it led to below.
func TableText(result rolltable.Result) string {
	if result.Row < 0 {
		return noRow(result)
	}
	var lines []string
	for _, line := range result.Lines {
		name := line.Column
		if name == "" {
			name = result.Title
		}
		parts := []string{strings.TrimPrefix(name+": "+strings.Join(strings.Fields(line.Text), " "), ": ")}
		for _, rolled := range line.Dice {
			parts = append(parts, "["+total(rolled)+"]")
		}
		lines = append(lines, strings.Join(parts, " "))
		for _, next := range line.Tables {
			lines = append(lines, "  "+strings.ReplaceAll(TableText(next), "\n", "\n  "))
		}
	}
	return strings.Join(lines, "\n")
}

// TableReport is a roll on a table, for the roll log.
func TableReport(result rolltable.Result) rules.Report {
	report := rules.Report{Title: tableCaption(result, true)}
	for line := range strings.Lines(TableText(result)) {
		report.Steps = append(report.Steps, rules.Step{Text: strings.TrimSpace(line)})
	}
	return report
}
