package rolltable

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/dicetext"
)

// mostDice bounds the buttons on one table.
const mostDice = 24

// dieColumns counts the columns at the left that each hold the totals of a die.
func (g Grid) dieColumns() int {
	keys := 1
	for keys < min(len(g.Head)-1, mostDice) && g.isDieColumn(keys) {
		keys++
	}
	return keys
}

// readDice reads a table with several die columns. Either each picks a row alone, or it takes them all.
func (g Grid) readDice(keys int) (_ []Table, doubt string) {
	dice := make([]*die, keys)
	for i := range dice {
		if dice[i], doubt = g.dieOf(new(g.key(i))); dice[i] == nil {
			return nil, doubt
		}
	}
	table := g.withDice(dice)
	if last := dice[keys-1]; !table.repeats(keys-1, last) {
		return []Table{table}, ""
	}
	// A blank under a first roll repeats the total above it.
	table.Together, table.Faults = true, nil
	for i, row := range table.Rows {
		for key := range max(0, len(row.Totals)-1) {
			if row.Totals[key] == never && i > 0 && table.Rows[i-1].Totals != nil {
				row.Totals[key] = table.Rows[i-1].Totals[key]
			}
		}
		// A row with no second total needs none.
		if row.Totals != nil && row.Totals[keys-1] == never {
			row.Totals[keys-1] = Range{dice[keys-1].min(), dice[keys-1].max()}
		}
	}
	return []Table{table}, ""
}

// readColumns reads one column of totals beside results that each name their own die, as in "Roll | Day (d6) | Night (d8)".
func (g Grid) readColumns() (tables []Table) {
	header, differ := g.Head[0].Text, false
	if !justRoll.has(header) && !numbering.has(header) && !vague.has(header) {
		return nil
	}
	for index := 1; index < len(g.Head); index++ {
		named := headerDice(g.Head[index].Text)
		if len(named) != 1 || counted.in(g.Head[index].Text) {
			return nil
		}
		r := g.withColumnsFirst(0, index).cut(0, 2)
		r.rows = slices.DeleteFunc(r.rows, func(row numberedRow) bool { return isFiller(row.cells[1]) })
		d := r.firstFitting(named, true)
		if d == nil {
			return nil
		}
		table := r.table(d)
		table.Caption = g.Head[index].Text
		tables = append(tables, table)
		differ = differ || d.Expr != tables[0].Dice[0].Expr
	}
	if !differ {
		return nil
	}
	return tables
}

// repeats reports a column whose totals start again at the die's lowest.
func (t Table) repeats(key int, d *die) bool {
	starts := 0
	for _, row := range t.Rows {
		if row.Totals != nil && row.Totals[key].holds(d.min()) {
			starts++
		}
	}
	return starts > 1
}

// key is one column of totals, alone.
func (g Grid) key(index int) run { return g.cut(index, index+1) }

// withDice makes a table whose first columns are those of these dice.
func (g Grid) withDice(dice []*die) Table {
	table := Table{Head: g.Head}
	for i, d := range dice {
		named := d.Die
		if header := g.Head[i].Text; headerDice(header) != nil && !rollWords.in(header) {
			named.Label = header
		} else if header != "" && headerDice(header) == nil {
			named.Label = header + ": " + d.Label
		}
		table.Dice, table.Faults = append(table.Dice, named), append(table.Faults, g.key(i).table(d).Faults...)
	}
	for _, cells := range g.Rows {
		table.Rows = append(table.Rows, rowsOf(cells, dice)...)
	}
	return table
}

// rowsOf reads a row's totals on each die. A cell such as "2, 12" takes a row for each of its ranges.
func rowsOf(cells []Cell, dice []*die) (rows []Row) {
	count := 0
	for i := range dice {
		count = max(count, len(readSpans(cells[i].Text)))
	}
	if count == 0 {
		return []Row{{Cells: cells}}
	}
	for n := range count {
		row := Row{Cells: slices.Clone(cells), Totals: slices.Repeat([]Range{never}, len(dice))}
		for i, d := range dice {
			spans := readSpans(cells[i].Text)
			if n < len(spans) {
				row.Totals[i].Low, row.Totals[i].High = spans[n].on(d)
			}
			if n >= len(spans) && n > 0 {
				row.Cells[i] = Cell{}
			} else if len(spans) > 1 {
				row.Cells[i] = Cell{Text: spanText(row.Totals[i].Low, row.Totals[i].High)}
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func rangeOf(cell Cell, d *die) Range {
	spans := readSpans(cell.Text)
	if len(spans) != 1 {
		return never
	}
	low, high := spans[0].on(d)
	return Range{low, high}
}

// readMatrix reads a grid that takes one roll for the row and another for the column.
func (g Grid) readMatrix() (Table, bool) {
	if len(g.Head) < 3 || slices.ContainsFunc(g.Head[1:], func(c Cell) bool { return len(readSpans(c.Text)) != 1 }) {
		return Table{}, false
	}
	down, across := g.cut(0, len(g.Head)), Grid{Head: []Cell{{}}}
	for _, header := range g.Head[1:] {
		across.Rows = append(across.Rows, []Cell{header})
	}
	for _, pair := range g.pairsOfDice() {
		row, column := down.firstFitting(pair[:1], true), across.key(0).firstFitting(pair[1:], true)
		if row == nil || column == nil {
			continue
		}
		table := down.table(row)
		table.Dice, table.Together = append(table.Dice, column.Die), true
		for _, header := range g.Head[1:] {
			table.Columns = append(table.Columns, rangeOf(header, column))
		}
		for i := range table.Rows {
			table.Rows[i].Chance = Chance{}
		}
		return table, true
	}
	return Table{}, false
}

// pairsOfDice returns the dice that a grid may mean for its rows and columns: "d4\d2", "d66", or "2d6" over totals from 1.
func (g Grid) pairsOfDice() (pairs [][]*die) {
	texts, written := []string{g.Head[0].Text}, dicetext.Header
	if headerDice(texts[0]) == nil && g.Around != nil && (vague.has(texts[0]) || rollWords.in(texts[0])) {
		texts = g.Around().Near
		written = style(g.Bare)
	}
	for _, text := range texts {
		named := everyDie(strings.NewReplacer("×", " ", " x ", " ", "/", " ").Replace(text), written)
		if len(named) == 2 {
			pairs = append(pairs, named, []*die{named[1], named[0]})
		}
		for _, d := range named {
			size, isTwo := strings.CutPrefix(strings.ToLower(d.Label), "2d")
			if digits := strings.TrimLeft(d.Label, "1dD"); len(digits) == 2 && digits[0] == digits[1] {
				size, isTwo = digits[:1], true
			} else if !isTwo && strings.Contains(strings.ToLower(text), "twice") {
				pairs = append(pairs, []*die{d, d})
			}
			if one := newDie("d"+cmp.Or(size, "6"), "d"+cmp.Or(size, "6"), ""); isTwo && one != nil {
				pairs = append(pairs, []*die{one, one})
			}
		}
	}
	return pairs
}

// readCases reads a table whose cells are ranges, with a roll for each case: a column for each terrain,
// say, beside the results; or a row for each, under them.
func (g Grid) readCases() []Table {
	lines := Grid{Rows: slices.Concat([][]Cell{g.Head}, g.Rows)}
	turned := g
	turned.Head, turned.Rows = lines.column(0), nil
	for index := 1; index < len(g.Head); index++ {
		turned.Rows = append(turned.Rows, lines.column(index))
	}
	for i, form := range []Grid{g, turned} {
		if len(form.Head) < 3 || len(form.Head) > mostDice+1 || len(form.Rows) < 2 || targets.in(joinText(g.Head)) {
			continue
		}
		move := func(row []Cell) []Cell { return slices.Concat(row[1:], row[:1]) }
		form.Head, form.Rows = move(form.Head), slices.Clone(form.Rows)
		for i, row := range form.Rows {
			form.Rows[i] = move(row)
		}
		if dice := form.diceOfCases(); dice != nil {
			table := form.withDice(dice)
			if i == 1 { // the corner named the cases, not the results
				table.Caption, table.Head[len(dice)] = table.Head[len(dice)].Text, Cell{Text: words.T("Result")}
			}
			return []Table{table}
		}
	}
	return nil
}

// diceOfCases returns the die of every column but the last, if their totals all fill the same one.
// With none named, only percentile ranges are taken for a roll.
func (g Grid) diceOfCases() (dice []*die) {
	for index := range len(g.Head) - 1 {
		if !g.isNumbered(index) {
			return nil
		}
	}
	named := headerDice(joinText(g.Head))
	if g.Around != nil {
		for _, text := range g.Around().Near {
			named = append(named, g.diceToRoll(text, "")...)
		}
	}
	for _, d := range append(named, headerDice("d100")...) {
		for index := range len(g.Head) - 1 {
			if low, high := g.key(index).ends(d); low == d.min() && high == d.max() && g.key(index).table(d).Faults == nil {
				dice = append(dice, d)
			}
		}
		if len(dice) == len(g.Head)-1 {
			return dice
		}
		dice = nil
	}
	return nil
}
