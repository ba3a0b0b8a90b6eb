package rolltable

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
)

// One result leads through at most deepest further tables in a row, and mostFollowed in all.
const deepest, mostFollowed = 5, 50

// AnyColumn is the Column of a Request that takes one cell of the row at random.
const AnyColumn = "*"

// A Request is a roll to make on a table.
type Request struct {
	// Table is what the Roller's Find takes. Die is which of its dice to roll, unless they go together.
	Table string
	Die   int
	// Column is the header of the one column to give, or empty for the whole row.
	Column string
	// Under is the row whose own die picks one of its sub-rows, and Except is a row to roll past. They count from 1.
	Under, Except int
}

// A Result is what one roll on a table gave.
type Result struct {
	Request
	// Title is the table's caption.
	Title string
	Rolls []Rolled
	// Row and GridColumn count from 0, and are -1 where there is none.
	Row, GridColumn int
	Lines           []Line
	// From is the words that led here, in the line of the result before.
	From Words
}

// Rolled is dice with what they gave. Total includes any bonus.
type Rolled struct {
	Label string
	Roll  dice.Roll
	Total int
	// From is where the dice stand in their line, if they are from one.
	From Words
}

// A Line is one cell of a result, with what it led to.
type Line struct {
	// Header is that of its column.
	Header, Text string
	Dice         []Rolled
	Tables       []Result
	// Stopped says that it names a table which was not rolled, being past the limits.
	Stopped bool
}

// Label is the line's header, if that says anything.
func (l Line) Label() string {
	if vague.has(l.Header) {
		return ""
	}
	return l.Header
}

// A Roller rolls on tables, and on those that their results lead to.
type Roller struct {
	Source *dice.Source
	// Find returns a table, or false if there is none.
	Find func(table string) (Table, bool)
	// Bonus returns the number that a die's Bonus names.
	Bonus func(name string) int

	followed int
}

// Roll returns false if there is no such table.
func (r *Roller) Roll(request Request) (Result, bool) {
	r.followed = 0
	return r.roll(request, 0)
}

// Parts lists a result and all that it led to, in the order in which they are shown.
func (result *Result) Parts() []*Result {
	parts := []*Result{result}
	for _, line := range result.Lines {
		for i := range line.Tables {
			parts = append(parts, line.Tables[i].Parts()...)
		}
	}
	return parts
}

// Again returns a copy of a result in which one of its Parts is rolled anew, with whatever that leads to.
func (r *Roller) Again(result Result, part int) (Result, bool) {
	result = result.clone()
	parts := result.Parts()
	if part < 0 || part >= len(parts) {
		return result, false
	}
	r.followed = len(parts) - len(parts[part].Parts())
	depth := 0
	for i, above := range parts[:part] {
		if part < i+len(above.Parts()) {
			depth++
		}
	}
	fresh, found := r.roll(parts[part].Request, depth)
	fresh.From = parts[part].From
	*parts[part] = fresh
	return result, found
}

func (result Result) clone() Result {
	result.Lines = slices.Clone(result.Lines)
	for i := range result.Lines {
		led := slices.Clone(result.Lines[i].Tables)
		for j := range led {
			led[j] = led[j].clone()
		}
		result.Lines[i].Tables = led
	}
	return result
}

func (r *Roller) roll(request Request, depth int) (Result, bool) {
	t, found := r.Find(request.Table)
	if !found || request.Die < 0 || request.Die >= len(t.Dice) || request.Under > len(t.Rows) {
		return Result{}, false
	}
	result := Result{Request: request, Title: strings.TrimSuffix(t.Caption, ":")}
	if request.Under > 0 {
		result.Title = ""
	}
	for range mostFollowed {
		if !r.pick(t, &result) {
			return Result{}, false
		} else if request.Except == 0 || result.Row != request.Except-1 {
			break
		}
	}
	if result.Row >= 0 {
		result.Lines = r.lines(t, result, depth)
	}
	return result, true
}

// pick throws the dice, and finds their row and any column.
func (r *Roller) pick(t Table, result *Result) bool {
	rows := t.rowsUnder(result.Under)
	if result.Under > 0 {
		t.Dice = []Die{t.Rows[result.Under-1].Die}
	}
	result.Rolls, result.GridColumn = nil, -1
	for key, d := range t.Dice {
		if key != result.Die && !t.Together {
			continue
		}
		rolled, ok := r.throw(d)
		if !ok {
			return false
		}
		result.Rolls = append(result.Rolls, rolled)
		if key < t.Keys() {
			rows = t.rowsFor(rows, key, rolled.Total)
		} else {
			result.GridColumn = slices.IndexFunc(t.Columns, func(column Range) bool { return column.holds(rolled.Total) })
		}
	}
	result.Row = append(rows, -1)[0]
	return result.Rolls != nil
}

// rowsUnder lists the sub-rows of a row, counted from 1, or with 0 the table's own.
func (t Table) rowsUnder(parent int) (rows []int) {
	for i := parent; i < len(t.Rows) && (parent == 0 || t.Rows[i].Sub); i++ {
		if len(t.Rows[i].Totals) == t.Keys() && t.Rows[i].Sub == (parent > 0) {
			rows = append(rows, i)
		}
	}
	return rows
}

func (r *Roller) throw(d Die) (Rolled, bool) {
	expr, err := dice.Parse(d.Expr)
	if err != nil {
		return Rolled{}, false
	}
	rolled := Rolled{Label: d.Label}
	if name, adds := strings.CutPrefix(d.Bonus, "+ "); adds {
		rolled.Total = r.Bonus(name)
	} else if name != "" {
		rolled.Total = -r.Bonus(strings.TrimPrefix(name, "− "))
	}
	rolled.Roll = expr.Roll(r.Source)
	rolled.Total += rolled.Roll.Total
	return rolled, true
}

// rowsFor keeps the rows that a total gives. A bonus that takes it past either end gives the row at that end.
func (t Table) rowsFor(rows []int, key, total int) []int {
	if t.Dice[key].Bonus != "" {
		ends := Range{open, -open}
		for _, i := range rows {
			if r := t.Rows[i].Totals[key]; r != never {
				ends = Range{min(ends.Low, r.Low), max(ends.High, r.High)}
			}
		}
		total = min(max(total, ends.Low), ends.High)
	}
	return slices.DeleteFunc(rows, func(i int) bool { return !t.Rows[i].Totals[key].holds(total) })
}

// ColumnNamed returns where the results with that header are, or -1.
func (t Table) ColumnNamed(header string) int {
	for i := t.Keys(); i < len(t.Head); i++ {
		if header != "" && strings.EqualFold(t.Head[i].Text, header) {
			return i
		}
	}
	return -1
}

// cellsGiven lists which of a row's cells a result gives.
func (r *Roller) cellsGiven(t Table, result Result) (given []int) {
	cells, only := t.Rows[result.Row].Cells, t.ColumnNamed(result.Column)
	if t.Columns != nil {
		only = result.GridColumn + 1
	}
	// "Roll twice" stands for its whole row, whether the other cells are blank or say it again.
	if first := t.Keys(); t.Columns == nil && first < len(cells) && t.rollsOnItself(cells[first]) &&
		!slices.ContainsFunc(cells[first+1:], func(c Cell) bool { return !isFiller(c) && c.Text != cells[first].Text }) {
		return []int{first}
	}
	for i, cell := range cells {
		if i >= t.Keys() && strings.TrimSpace(cell.Text) != "" && (only < 0 || i == only) {
			given = append(given, i)
		}
	}
	if result.Column == AnyColumn && len(given) > 1 {
		return given[r.Source.Roll(1, len(given), words.T("for the column"))[0]-1:][:1]
	}
	return given
}

func (t Table) rollsOnItself(cell Cell) bool {
	return slices.ContainsFunc(leadsIn(cell.Text, cell.Marked, t.names()), func(l lead) bool { return l.Dice+l.Table == "" })
}

func (r *Roller) lines(t Table, result Result, depth int) (lines []Line) {
	row := t.Rows[result.Row]
	toSubRows := row.Die.Expr != ""
	given := r.cellsGiven(t, result)
	for _, i := range given {
		line := Line{Text: strings.TrimSpace(row.Cells[i].Text)}
		if len(t.Head) == 0 {
			line.Text = row.withoutTotals(line.Text)
		} else if t.Columns == nil && i < len(t.Head) {
			line.Header = t.Head[i].Text
		}
		for _, lead := range leadsIn(line.Text, row.Cells[i].Marked, t.names()) {
			next := Request{Table: lead.Table, Column: lead.Column}
			switch {
			case toSubRows && lead.Dice == row.Die.Expr:
				next, toSubRows = Request{Table: result.Table, Column: result.Column, Under: result.Row + 1}, false
				lead.Words = instructionAround(line.Text, lead.Words)
			case lead.Dice != "":
				if rolled, ok := r.throw(Die{Label: lead.Text, Expr: lead.Dice}); ok {
					rolled.From = lead.Words
					line.Dice = append(line.Dice, rolled)
				}
				continue
			case lead.Table == "" || lead.Table == result.Table:
				next = result.Request
				if next.Column = cmp.Or(lead.Column, next.Column); lead.skipsOwnRow {
					next.Except = result.Row + 1
				}
				// A first cell of "Roll again", beside other results, is about its own column.
				if i == t.Keys() && len(given) > 1 && lead.End-lead.Start == len(line.Text) {
					next.Column = line.Header
				}
			}
			r.follow(&line, lead, next, depth)
		}
		lines = append(lines, line)
	}
	if last := len(lines) - 1; toSubRows && last >= 0 { // the row's die stands beside its totals
		end := len(lines[last].Text)
		r.follow(&lines[last], lead{Words: Words{Start: end, End: end}, times: 1}, Request{Table: result.Table, Column: result.Column, Under: result.Row + 1}, depth)
	}
	return lines
}

// follow rolls on the table that some words of a line lead to, as often as they say.
func (r *Roller) follow(line *Line, by lead, next Request, depth int) {
	if _, isTable := r.Find(next.Table); !isTable {
		return
	}
	if last := len(line.Dice) - 1; by.times == rolledTimes && last >= 0 {
		by.times = line.Dice[last].Total
	}
	for range by.times {
		if depth >= deepest || r.followed >= mostFollowed {
			line.Stopped = true
			return
		}
		r.followed++
		if result, ok := r.roll(next, depth+1); ok {
			result.From = by.Words
			line.Tables = append(line.Tables, result)
		}
	}
}

// Starts picks, of some tables, those to roll for one whole result: the ones that no other of them leads to.
// Of tables that lead to each other in a circle, it takes the first.
func Starts(tables []string, find func(table string) (Table, bool)) (starts []string) {
	leads := map[string][]string{}
	for _, name := range tables {
		t, _ := find(name)
		leads[name] = t.Leads()
	}
	reaches := make([]map[string]bool, len(tables))
	for i, name := range tables {
		reaches[i] = map[string]bool{}
		for queue := slices.Clone(leads[name]); len(queue) > 0; queue = queue[1:] {
			if !reaches[i][queue[0]] {
				reaches[i][queue[0]], queue = true, append(queue, leads[queue[0]]...)
			}
		}
	}
	for i, name := range tables {
		isLedTo := false
		for j, other := range tables {
			isLedTo = isLedTo || j != i && reaches[j][name] && (j < i || !reaches[i][other])
		}
		if !isLedTo {
			starts = append(starts, name)
		}
	}
	return starts
}
