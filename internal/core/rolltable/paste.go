package rolltable

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// MostPasted is the most lines that Paste reads.
const MostPasted = 1000

// Paste reads a table as it comes from a book, a spreadsheet or Markdown, or a plain list whose items are equally likely.
// Any gap or overlap is among the table's Faults.
func Paste(text string) (Table, error) {
	var lines []string
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ").Replace(text)) {
		// A rule under a header, a spreadsheet's empty row, or a fence around it all, says nothing.
		if strings.Trim(line, " \t\n|:;,-–—=") != "" && !strings.HasPrefix(line, "sep=") && !strings.HasPrefix(line, "```") {
			lines = append(lines, strings.TrimRight(line, " \n"))
		}
	}
	if len(lines) > MostPasted {
		return Table{}, words.Error("it has {lines} lines, and a table takes at most {most}", "lines", strconv.Itoa(len(lines)), "most", strconv.Itoa(MostPasted))
	}
	rows := columnsOf(lines)
	inColumns := rows != nil
	if !inColumns {
		rows = numberedLines(lines)
	} else if err := checkTotals(rows); err != nil {
		return Table{}, err
	}
	if table, numbered := readNumbered(rows); numbered {
		return table, nil
	}
	grid := Grid{Head: []Cell{{}}}
	switch {
	case inColumns:
		grid = headed(rows)
	case len(lines) > 0 && (strings.HasSuffix(lines[0], ":") || isDieName(lines[0])):
		lines = lines[1:]
		fallthrough
	default:
		for _, line := range lines {
			grid.Rows = append(grid.Rows, []Cell{{Text: withoutBullet(line)}})
		}
	}
	if len(grid.Rows) < 2 {
		return Table{}, words.Error("a table needs at least two results, each on a line of its own")
	}
	return Evenly(grid)[0], nil
}

func withoutBullet(line string) string {
	line = strings.TrimSpace(line)
	for _, bullet := range []string{"- ", "* ", "• ", "•", "– "} {
		line = strings.TrimPrefix(line, bullet)
	}
	return line
}

// columnsOf splits lines into cells, if most of them are divided alike. A comma or semicolon divides only after a number.
func columnsOf(lines []string) [][]string {
	for _, divider := range "\t|;," {
		reader := csv.NewReader(strings.NewReader(strings.Join(lines, "\n")))
		reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = divider, true, -1
		rows, err := reader.ReadAll()
		for i, row := range rows {
			if divider == '|' && len(row) > 1 && strings.TrimSpace(row[0]) == "" {
				row = row[1:]
			}
			for j := range row {
				row[j] = strings.TrimSpace(row[j])
			}
			rows[i] = row
		}
		divided := 0
		for _, row := range totalsFirst(rows) {
			if len(row) > 1 && (divider == '\t' || divider == '|' || slices.ContainsFunc(row[:2], isNumber)) {
				divided++
			}
		}
		if err == nil && 2*divided >= len(rows) && divided > 1 {
			return rows
		}
	}
	return nil
}

// totalsFirst moves a column of totals, headed by its die, to the front of the rows.
func totalsFirst(rows [][]string) [][]string {
	if len(rows) < 2 {
		return rows
	}
	at := slices.IndexFunc(rows[0], isDieName)
	if at < 1 || isNumber(rows[0][0]) || slices.ContainsFunc(rows[1:], func(row []string) bool { return len(row) <= at || !isNumber(row[at]) }) {
		return rows
	}
	for i, row := range rows {
		rows[i] = slices.Concat(row[at:at+1], row[:at], row[at+1:])
	}
	return rows
}

func isNumber(cell string) bool { return readSpans(cell) != nil }

// numberWords counts the words of the number that starts a line: "3", "4 - 5", "4 or 5", "11 or more".
func numberWords(words []string) int {
	switch {
	case len(words) < 2 || !isNumber(words[0]):
		return 0
	case len(words) > 3 && strings.TrimRight(words[0], ".):") == words[0] && !isNumber(words[1]) && isNumber(strings.Join(words[:3], " ")):
		return 3
	}
	return 1
}

// checkTotals refuses a row without a number under a header that names a die.
func checkTotals(rows [][]string) error {
	header := slices.IndexFunc(rows, func(row []string) bool { return isDieName(row[0]) })
	for _, row := range rows[header+1:] {
		if header >= 0 && len(row) > 1 && row[1] != "" && strings.ContainsAny(row[0], "0123456789") && !isNumber(row[0]) && !isDieName(row[0]) {
			return words.Error("“{text}” is no total or range; a spreadsheet may have taken a range such as 1-2 for a date", "text", words.Clip(row[0], 20))
		}
	}
	return nil
}

// numberedLines splits each line after its number. A line without one goes on from the line above, as text from a page does.
func numberedLines(lines []string) (rows [][]string) {
	for _, line := range lines {
		words := strings.Fields(withoutBullet(line))
		totals, rest := CutTotals(withoutBullet(line))
		switch last := len(rows) - 1; {
		case totals != "":
			rows = append(rows, []string{totals, rest})
		case last >= 0 && len(rows[last]) > 1 && isNumber(rows[last][0]):
			rows[last][1] += " " + strings.Join(words, " ")
		case len(words) > 0 && isDieName(words[0]):
			rows = append(rows, []string{words[0], strings.Join(words[1:], " ")})
		default:
			rows = append(rows, []string{strings.Join(words, " ")})
		}
	}
	return rows
}

// headed takes the first row for the header, and makes all rows as long as the longest.
func headed(rows [][]string) (grid Grid) {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	for _, row := range rows {
		cells := make([]Cell, width)
		for i, text := range row {
			cells[i].Text = text
		}
		grid.Rows = append(grid.Rows, cells)
	}
	grid.Head, grid.Rows = grid.Rows[0], grid.Rows[1:]
	return grid.withoutSpacers()
}

// readNumbered reads rows that start with their totals, below any title and header.
func readNumbered(rows [][]string) (Table, bool) {
	first := slices.IndexFunc(rows, func(row []string) bool {
		at := slices.IndexFunc(row, func(cell string) bool { return cell != "" })
		return at >= 0 && isNumber(row[at])
	})
	if first < 0 || len(rows)-first < 2 {
		return Table{}, false
	}
	head, above := []string{""}, ""
	for _, row := range rows[:first] {
		head, above = row, above+" "+strings.Join(row, " ")
	}
	grid := headed(append([][]string{head}, rows[first:]...))
	if len(grid.Head) < 2 || !grid.isNumbered(0) {
		return Table{}, false
	}
	r := grid.cut(0, len(grid.Head))
	spans := r.spans()
	// "3 wolves, 2 ogres, 1 dragon" is a list.
	rising := slices.IsSortedFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	if len(spans) < 2 || !rising && headerDice(above) == nil && !spans[len(spans)-1].zeroLow {
		return Table{}, false
	}
	if tables, _ := Read(grid); len(tables) == 1 {
		return tables[0], true
	}
	// Failing a header that names the die, a title may, or the totals themselves.
	d := r.firstFitting(slices.Concat(headerDice(above), usualDice()), true)
	if top := spans[len(spans)-1].high; d == nil && spans[0].low == 1 && top <= MostPasted && top > 1 && rising {
		d = newDie(fmt.Sprint("d", top), fmt.Sprint("d", top), "")
	}
	if d == nil {
		return Table{}, false
	}
	return r.table(d), true
}
