package widget

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/core/rules"
)

const stopped = words.Message("The tables lead on further; roll the rest yourself.")

// An AgainButton draws the control that rolls one of a result's Parts again. Of names the part.
type AgainButton func(part int, of string) g.Node

// TableResult draws a roll on a table, with its dice, and then what it led to.
func TableResult(result rolltable.Result, again AgainButton) g.Node {
	return h.Div(h.Class("report"), tableLines(result), ledTo(result, again, new(int)),
		g.Map(result.Rolls, func(rolled rolltable.Rolled) g.Node { return Roll(rolled.Roll) }),
		h.Small(g.Text(tableCaption(result, false))))
}

// BriefTableResult draws one that is a part of something larger.
func BriefTableResult(result rolltable.Result, again AgainButton) g.Node {
	return tablePart(result, again, new(int))
}

// tablePart counts the parts as it draws them.
func tablePart(result rolltable.Result, again AgainButton, part *int) g.Node {
	own := h.Div(h.Class("row part"), h.Div(h.Class("report"), h.Small(g.Text(tableCaption(result, true)+" ")), tableLines(result)),
		again(*part, cmp.Or(result.Title, result.Rolls[0].Label)))
	return h.Div(own, ledTo(result, again, part))
}

func ledTo(result rolltable.Result, again AgainButton, part *int) (parts g.Group) {
	for _, line := range result.Lines {
		for _, next := range line.Tables {
			*part++
			parts = append(parts, h.Div(h.Class("led-to"), tablePart(next, again, part)))
		}
	}
	return parts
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

// totalIn does not repeat dice that are the whole of their cell.
func totalIn(line rolltable.Line, rolled rolltable.Rolled) string {
	return strings.TrimPrefix(total(rolled), line.Text+" ")
}

func noRow(result rolltable.Result) string {
	return words.T("The table has no row for {total}.", "total", result.Rolls[len(result.Rolls)-1].Total)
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
			h.Div(g.If(line.Label() != "" && line.Label() != result.Title, h.Small(g.Text(words.Lead(line.Label())))), text,
				g.Map(line.Dice, func(rolled rolltable.Rolled) g.Node {
					return h.Span(h.Class("within"), g.Text(totalIn(line, rolled)+" "))
				})),
			g.If(line.Stopped, h.Small(g.Text(stopped.String()))))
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
		name := cmp.Or(line.Label(), result.Title)
		parts := []string{words.Labelled(name, strings.Join(strings.Fields(line.Text), " "))}
		for _, rolled := range line.Dice {
			if line.Text == rolled.Label {
				parts = append(parts, totalIn(line, rolled))
			} else {
				parts = append(parts, "["+total(rolled)+"]")
			}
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
