// Package rolltable recognises the tables that are rolled on, in the forms that books print them.
//
// Whatever its form, such a table comes back with one result to a row, which
// suits a phone and lets a roll mark a single row.
package rolltable

// A Cell is one cell of a table. Content is the caller's, and is only moved about.
type Cell struct {
	Text    string
	Content any
}

// A Grid is a table as it was written. Every row is as long as Head, which may be blank.
type Grid struct {
	Head []Cell
	Rows [][]Cell
	// Die is the table's die, where the caller knows it.
	Die string
	// Around, if set, returns the text that may name the die: what leads straight to the
	// table, and the openings of the sections that hold it, nearest first.
	Around func() (near, far []string)
	// Bare says that "2d" is dice in that text. In a header it always is.
	Bare bool
}

// A Table is a roll table. The first cell of Head and of each row is the die's column.
type Table struct {
	// Label is the die as the book writes it, and Expr as the roller reads it.
	Label, Expr string
	// Caption is a header that stood above the row naming the die.
	Caption string
	Head    []Cell
	Rows    []Row
	Faults  []Fault
}

// A Row is one result, or else a note between results, with no Chance.
type Row struct {
	Cells     []Cell
	Low, High int
	Chance    Chance
}

// A Fault is a gap, an overlap or a mistyped range, near a cell.
type Fault struct {
	Near    Cell
	Message string
}

// Read returns the roll tables that a grid holds, side by side or stacked, or nil if it is an ordinary table.
func Read(grid Grid) []Table {
	grid = grid.withoutSpacers()
	if len(grid.Head) < 2 || len(grid.Rows) == 0 {
		return nil
	}
	if tables := grid.readDown(); tables != nil {
		return tables
	}
	if across, ok := grid.turned(); ok {
		return across.readDown()
	}
	// Further along, numbers under a die may be mere figures, unless they fill its range.
	if moved, ok := grid.dieFirst(); ok {
		if tables := moved.readDown(); len(tables) == 1 && tables[0].Faults == nil {
			return tables
		}
	}
	return nil
}

func (g Grid) readDown() (tables []Table) {
	caption := ""
	if first := g.Rows[0][0].Text; len(g.Rows) > 1 && (isDieName(first) || isBlank(g.Head) && readSpans(first) == nil) {
		caption = joinText(g.Head)
		g.Head, g.Rows = g.Rows[0], g.Rows[1:]
	}
	for _, part := range g.stacked() {
		// With a second die in the next column, it takes two rolls to find a row.
		if !part.isNumbered(0) || len(part.Head) > 2 && isDieName(part.Head[1].Text) && part.isNumbered(1) {
			return nil
		}
		for _, r := range part.runs() {
			d := g.dieOf(r)
			if d == nil {
				return nil
			}
			tables = append(tables, r.table(d))
		}
	}
	tables[0].Caption = caption
	return tables
}
