// Package rolltable recognises the tables that are rolled on, in the forms that books print them, and rolls on them.
//
// Whatever its form, such a table comes back with one result to a row, which
// suits a phone and lets a roll mark a single row. Only a grid keeps its shape.
package rolltable

import (
	"fmt"
	"slices"
)

// A Cell is one cell of a table. Content is the caller's, and is only moved about.
type Cell struct {
	Text    string
	Content any
	// Marked lists the dice and the tables that the cell's markup names. A roll also looks for both in Text.
	Marked []Mark
}

// A Grid is a table as it was written. Every row is as long as Head, which may be blank.
type Grid struct {
	Head []Cell
	Rows [][]Cell
	// Die is the table's die, where the caller knows it.
	Die string
	// Around is set for a table in a book, whose text may name the die.
	Around func() Surroundings
	// Bare says that "2d" is dice in that text. In a header it always is.
	Bare bool
}

// A Table is a roll table. Head and each row start with a cell for each die, but for one that picks a column.
type Table struct {
	// Dice are alternatives, unless they are rolled Together.
	Dice     []Die
	Together bool
	// Columns is set for a grid, whose second die picks among the columns after the first.
	Columns []Range
	// Caption is a header that stood above the row naming the die, or else whatever the caller calls the table.
	Caption string
	Head    []Cell
	Rows    []Row
	Faults  []Fault
	// Names lists the other tables that a result's plain words may lead to, such as those of its page. Text is the caption.
	Names []Mark `json:",omitempty"`
}

// A Die is what a table is rolled with.
type Die struct {
	// Label is the die as the book writes it, and Expr as the roller reads it.
	Label, Expr string
	// Bonus names a number that the reader must add, as in "+ level" or "− Luck".
	Bonus string
}

// A Range is the totals from Low to High.
type Range struct{ Low, High int }

// never is the range of a row that one of its table's dice cannot give.
var never = Range{1, 0}

func (r Range) holds(total int) bool { return r.Low <= total && total <= r.High }

// A Row is one result, or else a note between results, with no Totals.
type Row struct {
	Cells []Cell
	// Totals has a range for each die that picks a row.
	Totals []Range
	// Chance is known where one die, with no bonus, picks the row.
	Chance Chance
	// Die, if there is one, picks among the Sub rows that follow. Their Totals are that die's.
	Die Die  `json:",omitzero"`
	Sub bool `json:",omitempty"`
}

// A Fault is a gap, an overlap or a mistyped range, near a cell.
type Fault struct {
	Near Cell
	Why  error
}

// Keys is the number of columns that hold totals.
func (t Table) Keys() int {
	if t.Columns != nil {
		return 1
	}
	return len(t.Dice)
}

// Read returns the roll tables that a grid holds, side by side or stacked, or nil if it is an ordinary table.
// One that is clearly meant to be rolled, but with no sure die, is not guessed at: the warning says why.
func Read(grid Grid) (tables []Table, warning string) {
	grid = grid.withoutSpacers()
	if len(grid.Head) < 2 || len(grid.Rows) == 0 {
		return nil, ""
	}
	tables, doubt := grid.readDown()
	if tables == nil {
		tables = grid.readOtherwise()
	}
	if tables == nil && doubt != "" {
		return nil, "this roll table has no button, as " + doubt
	}
	return tables, ""
}

func (g Grid) readOtherwise() []Table {
	if across, ok := g.turned(); ok {
		tables, _ := across.readDown()
		return tables
	}
	// Further along, numbers under a die may be mere figures, unless they fill its range.
	if moved, ok := g.diceFirst(); ok {
		if tables, _ := moved.readDown(); len(tables) == 1 && tables[0].Faults == nil {
			return tables
		}
	}
	return g.readCases()
}

func (g Grid) readDown() (tables []Table, doubt string) {
	g, caption := g.withTrueHead()
	for _, part := range g.stacked() {
		if !part.isNumbered(0) {
			return nil, part.unreadTotals()
		}
		found, doubt := part.withSecondRollFirst().readPart(g)
		if found == nil {
			return nil, doubt
		}
		tables = append(tables, found...)
	}
	if caption != "" {
		tables[0].Caption = caption
	}
	return tables, ""
}

// readPart reads what stands under one header of the whole grid.
func (g Grid) readPart(whole Grid) (tables []Table, doubt string) {
	if table, ok := g.readMatrix(); ok {
		return []Table{table}, ""
	} else if keys := g.dieColumns(); keys > 1 {
		return g.readDice(keys)
	} else if tables = g.readColumns(); tables != nil {
		return tables, ""
	}
	for _, r := range g.runs() {
		r.nest()
		d, doubt := whole.dieOf(&r)
		if d == nil {
			return nil, doubt
		}
		tables = append(tables, r.table(d))
	}
	return tables, ""
}

// unreadTotals explains a column under a die, some of whose cells are totals and the rest something like them.
func (g Grid) unreadTotals() (doubt string) {
	header, read := g.Head[0].Text, 0
	for _, cell := range g.column(0) {
		switch {
		case readSpans(cell.Text) != nil:
			read++
		case isFiller(cell):
		case !hasDigit(cell.Text) || headerDice(cell.Text) != nil:
			return ""
		case doubt == "":
			doubt = fmt.Sprintf("“%.40s” cannot be read as totals; write them as 4, 2-5, 4- or 10+", cell.Text)
		}
	}
	if read == 0 || !isDieName(header) && !justRoll.has(header) {
		return ""
	}
	return doubt
}

// withTrueHead finds the header of a table that has two. It returns any words above the one that names the die.
func (g Grid) withTrueHead() (_ Grid, caption string) {
	first := g.Rows[0]
	switch {
	case len(g.Rows) < 2 || readSpans(first[0].Text) != nil:
	case isDieName(first[0].Text) || isBlank(g.Head) || g.Head[0].IsEmpty() && justRoll.has(first[0].Text):
		caption = joinText(slices.CompactFunc(slices.Clone(g.Head), func(a, b Cell) bool { return a.Text == b.Text }))
		g.Head, g.Rows = first, g.Rows[1:]
	case first[0].IsEmpty() && isDieName(g.Head[0].Text) && slices.ContainsFunc(g.Head[1:], Cell.IsEmpty) && !isBlank(first[2:]):
		// The die stands beside a header that spans the columns, and their own names come below.
		head := slices.Clone(g.Head)
		var spanning []Cell
		for i, name := range first {
			if !name.IsEmpty() {
				spanning, head[i] = append(spanning, head[i]), name
			}
		}
		g.Head, g.Rows, caption = head, g.Rows[1:], joinText(spanning)
	}
	return g, caption
}

// Evenly makes a table that has no totals roll, with the same chance for each row.
func Evenly(grid Grid) []Table {
	numbered := grid.withNumbers(1)
	numbered.Head[0].Text = "d" + spanText(len(grid.Rows), len(grid.Rows))
	if d := newDie(numbered.Head[0].Text, numbered.Head[0].Text, ""); d != nil {
		return []Table{numbered.cut(0, len(numbered.Head)).table(d)}
	}
	return nil
}

func (g Grid) withNumbers(first int) Grid {
	g.Head, g.Rows = slices.Concat([]Cell{{}}, g.Head), slices.Clone(g.Rows)
	for i, row := range g.Rows {
		g.Rows[i] = slices.Concat([]Cell{{Text: spanText(first+i, first+i)}}, row)
	}
	return g
}
