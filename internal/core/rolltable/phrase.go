package rolltable

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
)

// Rows returns the rows that a result comes to: its own, or those that it led to if it says only to roll on.
func (result Result) Rows() (rows []Result) {
	for _, line := range result.Lines {
		if !line.isOnlyInstructions() {
			return []Result{result}
		}
		for _, next := range line.Tables {
			rows = append(rows, next.Rows()...)
		}
	}
	if rows == nil {
		return []Result{result}
	}
	return rows
}

func (l Line) isOnlyInstructions() bool {
	done := 0
	for _, next := range l.Tables {
		if !next.From.Instruction || !joiners.isAll(l.Text[min(done, next.From.Start):next.From.Start]) {
			return false
		}
		done = next.From.End
	}
	return joiners.isAll(l.Text[done:])
}

// Phrase words a result as it is written on a sheet: its cells, or the one under a header, with what each led to.
func (result Result) Phrase(header string) string { return result.phrase(header, false) }

// LabelledPhrase is [Result.Phrase] with a header before each cell but a row's first: "Spear, Reach 2, Damage d8".
func (result Result) LabelledPhrase(header string) string { return result.phrase(header, header == "") }

func (result Result) phrase(header string, labelled bool) string {
	var phrases []string
	isWanted := func(line Line) bool { return header == "" || strings.EqualFold(line.Header, header) }
	at := slices.IndexFunc(result.Lines, isWanted)
	rows := result.Rows()
	if header != "" && (rows[0].Table != result.Table || at < 0) && at >= 0 && result.Lines[at].Tables != nil {
		// The cell itself leads to another table, which has columns of its own.
		return result.Lines[at].Phrase()
	}
	for _, row := range rows {
		for i, line := range row.Lines {
			if !isWanted(line) || len(row.Lines) > 1 && header == "" && isFiller(Cell{Text: line.Text}) {
				continue
			}
			phrase := line.Phrase()
			if labelled && i > 0 && line.Label() != "" {
				phrase = line.Label() + " " + phrase
			}
			phrases = append(phrases, phrase)
		}
	}
	return strings.Join(phrases, ", ")
}

// Phrase is a line's text with its rolls made. A result takes the place of "roll on Gems", and follows any other words that led to it.
func (l Line) Phrase() string {
	type change struct {
		Words
		text string
	}
	var changes []change
	for _, next := range l.Tables {
		if last := len(changes) - 1; last >= 0 && changes[last].Words == next.From {
			changes[last].text += ", " + next.Phrase("")
		} else {
			changes = append(changes, change{next.From, next.Phrase("")})
		}
	}
	for _, rolled := range l.Dice {
		// A count of things is rolled now. Dice in brackets, such as a weapon's, are for later.
		before, after := l.Text[:rolled.From.Start], l.Text[rolled.From.End:]
		if strings.Count(before, "(") <= strings.Count(before, ")") && strings.HasPrefix(after, " ") && !damageWords.in(sentenceFrom(after, 0)) {
			changes = append(changes, change{Words{rolled.From.Start, rolled.From.End, true}, numeral.Format(rolled.Total)})
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return a.Start - b.Start })
	var phrase strings.Builder
	done := 0
	for _, c := range changes {
		switch {
		case c.Start < done: // dice that counted the rolls on a table
			continue
		case c.Instruction:
			if c.End < len(l.Text) {
				c.text = strings.TrimSuffix(c.text, ".")
			}
			phrase.WriteString(l.Text[done:c.Start] + c.text)
		case c.text != "":
			phrase.WriteString(l.Text[done:c.End] + " (" + strings.TrimSuffix(c.text, ".") + ")")
		default:
			continue
		}
		done = c.End
	}
	return phrase.String() + l.Text[done:]
}
