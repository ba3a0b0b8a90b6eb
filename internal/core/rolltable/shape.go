package rolltable

import (
	"cmp"
	"slices"
	"strings"
)

func isBlank(cells []Cell) bool {
	return !slices.ContainsFunc(cells, func(c Cell) bool { return !c.IsEmpty() })
}

// IsEmpty reports a cell with nothing in it, not even an image.
func (c Cell) IsEmpty() bool { return c.Text == "" && c.Content == nil }

// isFiller reports a cell that only pads a short run.
func isFiller(c Cell) bool {
	return c.IsEmpty() || c.Text != "" && strings.Trim(c.Text, "-–—") == ""
}

// joinText returns the words of some cells, on one line.
func joinText(cells []Cell) string {
	var texts []string
	for _, c := range cells {
		if c.Text != "" && !isFiller(c) {
			texts = append(texts, c.Text)
		}
	}
	return strings.Join(texts, " · ")
}

func (g Grid) column(index int) []Cell {
	cells := make([]Cell, len(g.Rows))
	for i, row := range g.Rows {
		cells[i] = row[index]
	}
	return cells
}

// withoutSpacers drops the empty columns that books leave between runs, and empty rows.
func (g Grid) withoutSpacers() Grid {
	if slices.ContainsFunc(g.Rows, isBlank) {
		g.Rows = slices.DeleteFunc(slices.Clone(g.Rows), isBlank)
	}
	for index, header := range slices.Backward(g.Head) {
		if !header.IsEmpty() || slices.ContainsFunc(g.Rows, func(row []Cell) bool { return !row[index].IsEmpty() }) {
			continue
		}
		g.Head, g.Rows = slices.Concat(g.Head[:index], g.Head[index+1:]), slices.Clone(g.Rows)
		for i, row := range g.Rows {
			g.Rows[i] = slices.Concat(row[:index], row[index+1:])
		}
	}
	return g
}

// isNumbered reports a column of totals, allowing for the odd note among them.
func (g Grid) isNumbered(index int) bool {
	numbers, others := 0, 0
	for _, row := range g.Rows {
		if readSpans(row[index].Text) != nil {
			numbers++
		} else if !isFiller(row[index]) {
			if others++; 4*others > len(g.Rows) {
				return false
			}
		}
	}
	return numbers > 0
}

// turned stands up a table whose totals run along its top.
func (g Grid) turned() (Grid, bool) {
	lines := g.Rows
	if !isBlank(g.Head) {
		lines = slices.Concat([][]Cell{g.Head}, lines)
	}
	if len(lines) < 2 || len(g.Head) < 3 || slices.ContainsFunc(lines[0][1:], func(c Cell) bool { return readSpans(c.Text) == nil }) {
		return g, false
	}
	sideways := Grid{Rows: lines}
	g.Head, g.Rows = make([]Cell, len(lines)), nil
	for index := range lines[0] {
		g.Rows = append(g.Rows, sideways.column(index))
	}
	// With totals down the side as well, it is a matrix that takes two rolls.
	return g, !Grid{Rows: lines[1:]}.isNumbered(0) || readSpans(lines[0][0].Text) != nil
}

// stacked cuts the grid at each row that names a die, and so heads another table.
func (g Grid) stacked() (parts []Grid) {
	for i := len(g.Rows) - 1; i > 0; i-- {
		if row := g.Rows[i]; isDieName(row[0].Text) {
			parts = append(parts, Grid{Head: row, Rows: g.Rows[i+1:]})
			g.Rows = g.Rows[:i]
		}
	}
	parts = append(parts, g)
	slices.Reverse(parts)
	return parts
}

// diceFirst moves the later columns that are headed by a die to the front.
func (g Grid) diceFirst() (Grid, bool) {
	var keys []int
	for index := 1; index < len(g.Head) && len(keys) < mostDice; index++ {
		if g.isDieColumn(index) {
			keys = append(keys, index)
		}
	}
	if keys == nil || g.isNumbered(0) {
		return g, false
	}
	return g.withColumnsFirst(keys...), true
}

func (g Grid) withColumnsFirst(first ...int) Grid {
	move := func(row []Cell) (moved []Cell) {
		for _, index := range first {
			moved = append(moved, row[index])
		}
		for index, cell := range row {
			if !slices.Contains(first, index) {
				moved = append(moved, cell)
			}
		}
		return moved
	}
	g.Head, g.Rows = move(g.Head), slices.Clone(g.Rows)
	for i, row := range g.Rows {
		g.Rows[i] = move(row)
	}
	return g
}

// isDieColumn reports totals under a die. Under "Night d8" they must fill it, as the figures under "Gold (d6)" seldom do.
func (g Grid) isDieColumn(index int) bool {
	header := g.Head[index].Text
	named := headerDice(header)
	if len(named) != 1 || !g.isNumbered(index) {
		return false
	} else if isDieName(header) {
		return true
	}
	totals := g.key(index)
	isRising := slices.IsSortedFunc(totals.spans(), func(a, b span) int { return cmp.Compare(a.top(), b.top()) })
	return !counted.in(header) && !targets.in(header) && isRising && totals.firstFitting(named, false) != nil
}

// runs cuts the grid where a new column of totals starts, and joins each piece that continues the one before.
func (g Grid) runs() (runs []run) {
	for start := 0; start < len(g.Head); {
		end := start + 2
		for end < len(g.Head)-1 && !g.startsRun(start, end) {
			end++
		}
		if end >= len(g.Head)-1 {
			end = len(g.Head)
		}
		next := g.cut(start, end)
		if last := len(runs) - 1; last >= 0 && runs[last].isContinuedBy(next) {
			runs[last].join(next)
		} else {
			runs = append(runs, next)
		}
		start = end
	}
	return runs
}

// startsRun reports whether a column ends the run that began at start.
func (g Grid) startsRun(start, index int) bool {
	header, width := g.Head[index].Text, index-start
	switch {
	case header != "" && header == g.Head[0].Text:
		return g.isNumbered(index)
	case header != "" && !numbering.has(header) && !justRoll.has(header):
		return g.isDieColumn(index)
	case (len(g.Head)-start)%width != 0 || !g.isNumbered(index):
		return false
	}
	before, after := g.cut(start, index), g.cut(index, index+width)
	return before.isContinuedBy(after) && after.isSteady()
}

func (g Grid) cut(start, end int) run {
	r := run{head: g.Head[start:end], rows: make([]numberedRow, 0, len(g.Rows))}
	for _, row := range g.Rows {
		if cells := row[start:end]; slices.ContainsFunc(cells, func(c Cell) bool { return !isFiller(c) }) {
			r.rows = append(r.rows, numberedRow{cells: cells, spans: readSpans(cells[0].Text)})
		}
	}
	return r
}
