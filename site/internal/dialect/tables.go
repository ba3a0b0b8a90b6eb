package dialect

import (
	"regexp"
	"slices"
	"strings"
)

// tableSyntax is MultiMarkdown's, in which "^^" joins a cell to the one above, and a header may have several rows.
var tableSyntax = []rule{{"|", atLineStart, joinedCells}}

var (
	joinedCell   = regexp.MustCompile(`\| *\^\^ *\|`)
	delimiterRow = regexp.MustCompile(`^[|: -]*-[|: -]*$`)
)

// joinedCells repeats a joined cell in each of its rows, and makes one row of the header.
func joinedCells(s *scan) bool {
	if s.distance("^^", 0) < 0 || s.at < s.tableEnd || s.outer != nil && s.outer.file == s.file {
		return false
	}
	length := 0
	for line := range strings.Lines(s.rest()) {
		if !strings.HasPrefix(line, "|") {
			break
		}
		length += len(line)
	}
	table := strings.TrimRight(s.rest()[:length], "\n")
	lines := strings.Split(table, "\n")
	head := slices.IndexFunc(lines, delimiterRow.MatchString)
	if s.tableEnd = s.at + length; head < 1 || !joinedCell.MatchString(table) || strings.Contains(table, `\|`) || strings.Contains(table, "<!--") {
		return false
	}
	rows := make([][]string, len(lines))
	for i, line := range lines {
		rows[i] = strings.Split(strings.TrimSuffix(strings.TrimSpace(line)[1:], "|"), "|")
		for column, cell := range rows[i] {
			if i > head+1 && strings.TrimSpace(cell) == "^^" && column < len(rows[i-1]) && len(rows[i-1][column]) < longestTag {
				rows[i][column] = rows[i-1][column]
			}
		}
	}
	// Here a row may be longer than the line of dashes, where CommonMark would cut it short.
	for _, row := range rows {
		for len(rows[head]) < len(row) {
			rows[head] = append(rows[head], "-")
		}
	}
	header := make([]string, len(rows[head]))
	for _, row := range rows[:head] {
		for column, cell := range row {
			if cell = strings.TrimSpace(cell); cell != "^^" {
				header[column] = strings.TrimSpace(header[column] + " " + cell)
			}
		}
	}
	var text strings.Builder
	for _, row := range append([][]string{header}, rows[head:]...) {
		text.WriteString("|" + strings.Join(row, "|") + "|\n")
	}
	return s.insert(table, s.file, text.String())
}
