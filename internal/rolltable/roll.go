package rolltable

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/order"

	"github.com/tableside/tableside/internal/dicetext"
	"github.com/tableside/tableside/rules/dice"
)

// One result leads through at most deepest further tables in a row, and mostFollowed in all.
const deepest, mostFollowed = 5, 50

// A Mark is words of a cell that stand for dice, or for a table.
type Mark struct {
	Text string
	// Dice is an expression, and Table whatever the Roller's Find takes.
	Dice, Table string
}

// A Result is what one roll on a table gave.
type Result struct {
	// Table is what Find was given, and Title its caption.
	Table, Title string
	Rolls        []Rolled
	// Row and Column count from 0, and are -1 where there is none. Column is a grid's.
	Row, Column int
	Lines       []Line
}

// Rolled is dice with what they gave. Total includes any bonus.
type Rolled struct {
	Label string
	Roll  dice.Roll
	Total int
}

// A Line is one cell of a result, with what it led to.
type Line struct {
	// Column is its header, if that says anything.
	Column, Text string
	Dice         []Rolled
	Tables       []Result
	// Stopped says that it names a table which was not rolled, being past the limits.
	Stopped bool
}

// A Roller rolls on tables, and on those that their results name.
type Roller struct {
	Source *dice.Source
	// Find returns a table, or false if there is none.
	Find func(table string) (Table, bool)
	// Names lists the tables that plain words may name: Text is the name.
	Names []Mark
	// Bonus returns the number that a die's Bonus names.
	Bonus func(name string) int

	followed int
}

// Roll rolls one of a table's dice, or all if they go together.
func (r *Roller) Roll(table string, die int) (Result, bool) {
	r.followed = 0
	return r.roll(table, die, 0)
}

func (r *Roller) roll(name string, die, depth int) (Result, bool) {
	t, found := r.Find(name)
	if !found || die < 0 || die >= len(t.Dice) {
		return Result{}, false
	}
	result := Result{Table: name, Title: strings.TrimSuffix(t.Caption, ":"), Column: -1}
	var rows []int
	for i, row := range t.Rows {
		if len(row.Totals) == t.Keys() {
			rows = append(rows, i)
		}
	}
	for key, d := range t.Dice {
		if key != die && !t.Together {
			continue
		}
		rolled, ok := r.throw(d)
		if !ok {
			return Result{}, false
		}
		result.Rolls = append(result.Rolls, rolled)
		if key < t.Keys() {
			rows = t.rowsFor(rows, key, rolled.Total)
		} else {
			result.Column = slices.IndexFunc(t.Columns, func(column Range) bool { return column.holds(rolled.Total) })
		}
	}
	if result.Row = append(rows, -1)[0]; result.Row >= 0 {
		result.Lines = r.lines(t, result, depth)
	}
	return result, true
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

func (r *Roller) lines(t Table, result Result, depth int) (lines []Line) {
	cells := t.Rows[result.Row].Cells
	for i := t.Keys(); i < len(cells); i++ {
		line := Line{Text: strings.TrimSpace(cells[i].Text)}
		if line.Text == "" || t.Columns != nil && i != result.Column+1 {
			continue
		}
		if t.Columns == nil && i < len(t.Head) && !vague.has(t.Head[i].Text) {
			line.Column = t.Head[i].Text
		}
		r.follow(&line, cells[i].Marked, result.Table, depth)
		lines = append(lines, line)
	}
	return lines
}

// follow rolls the dice and the tables in a line, in the order in which they stand.
func (r *Roller) follow(line *Line, marked []Mark, from string, depth int) {
	for _, mark := range r.marksIn(line.Text, marked, from) {
		if mark.Dice != "" {
			if rolled, ok := r.throw(Die{Label: mark.Text, Expr: mark.Dice}); ok {
				line.Dice = append(line.Dice, rolled)
			}
			continue
		}
		for range mark.times(line) {
			if depth == deepest || r.followed == mostFollowed {
				_, isTable := r.Find(mark.Table)
				line.Stopped = line.Stopped || isTable
				break
			}
			r.followed++
			result, ok := r.roll(mark.Table, 0, depth+1)
			if !ok {
				r.followed--
				break
			}
			line.Tables = append(line.Tables, result)
		}
	}
}

// A placedMark is a mark with the text that leads to it, back to the table before.
type placedMark struct {
	Mark
	at   int
	lead string
}

// times reads "roll twice on" and "1d4 rolls on".
func (m placedMark) times(line *Line) int {
	lead := " " + words(m.lead) + " "
	if last := len(line.Dice) - 1; last >= 0 {
		if count := " " + words(line.Dice[last].Label); strings.Contains(lead, count+" times on ") || strings.Contains(lead, count+" rolls on ") {
			return line.Dice[last].Total
		}
	}
	for i, counts := range []vocabulary{"twice,2 times,two times,2 rolls,two rolls", "thrice,3 times,three times,3 rolls,three rolls", "4 times,four times,4 rolls,four rolls"} {
		if counts.in(lead) && rollWords.in(lead) {
			return i + 2
		}
	}
	return 1
}

// marksIn returns the marks given, with those found in the rest of the text.
func (r *Roller) marksIn(text string, given []Mark, from string) (marks []placedMark) {
	rest := []byte(text)
	take := func(mark Mark, at int) {
		marks = append(marks, placedMark{Mark: mark, at: at})
		copy(rest[at:], strings.Repeat("\x00", len(mark.Text)))
	}
	for _, mark := range given {
		if at := strings.Index(string(rest), mark.Text); at >= 0 {
			take(mark, at)
		}
	}
	// A longer name goes first, so that "Rare gems" is not taken for "Gems".
	names := slices.Clone(r.Names)
	order.By(names, func(a, b Mark) int { return cmp.Compare(len(b.Text), len(a.Text)) })
	for _, name := range names {
		if at, length := findName(string(rest), name.Text); at >= 0 && name.Table != from {
			take(Mark{Text: text[at : at+length], Table: name.Table}, at)
		}
	}
	for match := range dicetext.All(string(rest), dicetext.Prose) {
		take(Mark{Text: text[match.Start:match.End], Dice: match.Expr}, match.Start)
	}
	order.By(marks, func(a, b placedMark) int { return cmp.Compare(a.at, b.at) })
	start := 0
	for i := range marks {
		if marks[i].Table != "" {
			marks[i].lead, start = text[start:marks[i].at], marks[i].at
		}
	}
	// In "roll 1d6 on the Gems table", the die is that table's own.
	for i := len(marks) - 2; i >= 0; i-- {
		if next := marks[i+1]; marks[i].Dice != "" && next.Table != "" && vocabulary("on,on the").has(text[min(marks[i].at+len(marks[i].Text), next.at):next.at]) {
			marks = slices.Delete(marks, i, i+1)
		}
	}
	return marks
}

// findName returns where a text sends the reader to a table: "roll on Gems", "see the Gems table", or its name alone.
func findName(text, caption string) (at, length int) {
	name := caption
	if open := strings.IndexByte(name, '('); open > 0 {
		name = name[:open]
	}
	name = strings.TrimSuffix(strings.ToLower(strings.Trim(name, " :")), " table")
	lower := strings.ToLower(text)
	if at = strings.Index(lower, name); at < 0 || words(name) == "" || len(lower) != len(text) || !vocabulary(words(name)).in(text) {
		return -1, 0
	}
	before, after := " "+words(text[:at]), words(text[at+len(name):])+" "
	before = strings.TrimSuffix(before, " the")
	sent := strings.HasSuffix(before, " see") || rollWords.in(before) && (strings.HasSuffix(before, " on") || strings.HasSuffix(before, " roll"))
	if sent || strings.HasPrefix(after, "table ") || strings.HasPrefix(after, "subtable ") || before+after == "  " {
		return at, len(name)
	}
	return -1, 0
}
