package rolltable

import (
	"math/big"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/dicetext"
)

// nest moves under a row such as "01-50 Tackle (roll 1d4)" the rows that count that die's totals from the start.
func (r *run) nest() {
	rows := r.rows[:0]
	for i := 0; i < len(r.rows); i++ {
		row := r.rows[i]
		if row.spans != nil {
			row.die, row.subRows = subRowsOf(row, r.rows[i+1:])
		}
		rows, i = append(rows, row), i+len(row.subRows)
	}
	r.rows = rows
}

func subRowsOf(parent numberedRow, after []numberedRow) (*die, []numberedRow) {
	// Sub-rows go back over totals that the table has had.
	if len(after) < 2 || after[0].spans == nil || after[0].spans[0].zeroLow || after[0].spans[0].low > parent.spans[0].top() {
		return nil, nil
	}
	for _, d := range diceIn(joinText(parent.cells), dicetext.Prose) {
		count, reached := 0, d.min()-1
		for _, row := range after {
			if len(row.spans) != 1 {
				break
			}
			low, high := row.spans[0].on(d)
			if count > 0 && low < after[count-1].spans[0].low || high > d.max() || reached == d.max() || count == 0 && low != d.min() {
				break
			}
			count, reached = count+1, max(reached, high)
		}
		// A last sub-row may be missing, if the table's own numbers go on from there.
		goesOn := count < len(after) && after[count].spans != nil && after[count].spans[0].low == parent.spans[0].top()+1
		if d.Bonus == "" && count > 1 && (reached == d.max() || goesOn) {
			return d, slices.Clone(after[:count])
		}
	}
	return nil, nil
}

// subTable returns a row's sub-rows, each with its chance on the whole table, given the chance of that row.
func (row numberedRow) subTable(head []Cell, chance *big.Rat) Table {
	table := run{head: head, rows: row.subRows}.table(row.die)
	for i := range table.Rows {
		sub := &table.Rows[i]
		if sub.Sub, sub.Chance = true, (Chance{}); chance != nil {
			exact := row.die.odds.Between(sub.Totals[0].Low, sub.Totals[0].High)
			exact = new(big.Rat).Mul(exact, chance)
			sub.Chance = Chance{numeral.Percent(exact, 1), exact.RatString()}
		}
	}
	return table
}

// withSecondRollFirst brings a later die column beside the first, if its totals start again under each of the first's.
// What stands between is written once for each group, so it is repeated down the group.
func (g Grid) withSecondRollFirst() Grid {
	for index := 2; index < len(g.Head)-1; index++ {
		if !isDieName(g.Head[index].Text) || !g.isNumbered(index) || !slices.ContainsFunc(g.column(0), Cell.IsEmpty) {
			continue
		}
		d := headerDice(g.Head[index].Text)[0]
		if !g.key(index).table(d).repeats(0, d) {
			continue
		}
		g = g.withColumnsFirst(0, index)
		for i, row := range g.Rows[1:] {
			for between := 2; between <= index && row[0].IsEmpty(); between++ {
				if row[between].IsEmpty() {
					row[between] = g.Rows[i][between]
				}
			}
		}
		break
	}
	return g
}
