package owngame

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/dicetext"
	"github.com/tableside/tableside/internal/core/sheet"
)

// lookup copies a column of the book's into the game: that of a page's table, or of each entry's.
func (l *linker) lookup(f *sheet.Field) {
	lookup, where := f.Lookup, map[string][]*html.Node{}
	place := lookup.Page.String()
	if lookup.Page != nil {
		page, id := l.page(lookup.Page)
		if page == nil {
			return
		}
		where[""] = l.whole(part{page: page, id: id}).nodes
	} else if lookup.Source != nil {
		place = lookup.Source.ID
		for _, e := range lookup.Source.Entries() {
			where[e.Key] = l.texts[e]
		}
	}
	lookup.Rows = map[string]string{}
	var headers []string
	for key, nodes := range where {
		for _, table := range within(nodes, tagged("table")) {
			column, seen := l.column(f, table)
			if headers = append(headers, seen...); column != "" {
				lookup.Rows[key] = column
				break
			}
		}
	}
	if slices.Sort(headers); len(lookup.Rows) == 0 {
		l.fault(f.Line, "no table of “%s” has a column “%s” and numbers in its first%s", place, lookup.Column, sheet.Suggest(lookup.Column, "", slices.Compact(headers)))
	}
}

// rowNumbers matches a first cell: "3", "3rd", "Level 3", "3–5", "3 or less" or "17+".
var rowNumbers = regexp.MustCompile(`(?i)^(?:\pL+\.? )?([<≤>≥]=?|up to)? ?([+\-−–]?\d[\d,]*)\pL{0,2}\.?(?: ?(?:[-–—]|to|or) ?([+\-−–]?\d[\d,]*)|( ?\+| (?:or|and) (?:more|higher|over|above|up))|(-$| (?:or|and) (?:less|lower|under|below|fewer)))?`)

func rowRange(cell string) (low, high int, found bool) {
	parts := rowNumbers.FindStringSubmatch(cell)
	if parts == nil {
		return 0, 0, false
	}
	low, err := numeral.Parse(strings.TrimRight(parts[2], ","), -sheet.Largest, sheet.Largest)
	switch high = low; {
	case parts[1] == "<":
		low, high = -sheet.Largest, low-1
	case parts[1] == ">":
		low, high = low+1, sheet.Largest
	case parts[4] != "" || parts[1] == "≥" || parts[1] == ">=":
		high = sheet.Largest
	case parts[5] != "" || parts[1] != "":
		low = -sheet.Largest
	case parts[3] != "" && err == nil:
		high, err = numeral.Parse(strings.TrimRight(parts[3], ","), -sheet.Largest, sheet.Largest)
	}
	return low, high, err == nil
}

// column gives a lookup's rows from a table, if that has its column. It also returns the table's headers.
func (l *linker) column(f *sheet.Field, table *html.Node) (rows string, headers []string) {
	at := -1
	for _, row := range within([]*html.Node{table}, tagged("tr")) {
		all := cells(row)
		if all == nil {
			continue
		}
		low, high, numbered := rowRange(all[0].Text)
		if at >= len(all) || at >= 0 && !numbered {
			continue
		}
		if at >= 0 {
			rows += sheet.LookupRow(low, high, lookupCell(f.Lookup, all[at].Text))
			continue
		} else if numbered && headers != nil {
			break
		}
		// The headers may take two rows, as where "Spell slots" stands over "1st" and "2nd".
		for i, cell := range all {
			if headers = append(headers, cell.Text); at < 0 && plain(cell.Text) == plain(f.Lookup.Column) {
				at = i
			}
		}
	}
	return rows, headers
}

func lookupCell(lookup *sheet.Lookup, cell string) string {
	switch {
	case isDash(cell):
		return ""
	case lookup.Holds == sheet.Words:
		return cell
	}
	for match := range dicetext.All(cell, dicetext.Prose) {
		if lookup.Holds == sheet.Dice {
			return match.Expr
		}
	}
	if n, found := numberIn(ungrouped(cell, true), true); found {
		return n.String()
	}
	return cell
}
