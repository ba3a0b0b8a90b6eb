package rolltable

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// A run is a column of totals with its columns of results.
type run struct {
	head []Cell
	rows []numberedRow
	// isPartial says that totals past either end are meant to give nothing.
	isPartial bool
}

type numberedRow struct {
	cells []Cell
	spans []span // nil for a note
	// die picks among the subRows, if the row has any.
	die     *die
	subRows []numberedRow
}

func (r run) spans() []span {
	all := make([]span, 0, len(r.rows))
	for _, row := range r.rows {
		all = append(all, row.spans...)
	}
	return all
}

// isContinuedBy reports a run that carries this one's numbering on, rather than starting again.
func (r run) isContinuedBy(next run) bool {
	mine, theirs := r.spans(), next.spans()
	named := headerDice(next.head[0].Text)
	sameDie := named == nil || slices.EqualFunc(named, headerDice(r.head[0].Text), func(a, b *die) bool { return slices.Equal(a.totals, b.totals) })
	return len(next.head) == len(r.head) && sameDie && len(mine) > 0 && len(theirs) > 0 && theirs[0].low > mine[0].low
}

// isSteady reports totals that count up in small steps, as prices do not.
func (r run) isSteady() bool {
	const widestStep = 5 // from 16 to 21 on a d66
	spans := r.spans()
	for i := 1; i < len(spans); i++ {
		if step := spans[i].low - spans[i-1].high; !spans[i].zeroLow && (step < 0 || step > widestStep) {
			return false
		}
	}
	return true
}

// join adds a run's rows below, or in between where the numbering goes across the page.
func (r *run) join(next run) {
	mine, theirs := r.spans(), next.spans()
	r.rows = append(r.rows, next.rows...)
	hasNotes := slices.ContainsFunc(r.rows, func(row numberedRow) bool { return row.spans == nil })
	if theirs[0].low < mine[len(mine)-1].low && !hasNotes {
		slices.SortStableFunc(r.rows, func(a, b numberedRow) int { return cmp.Compare(a.spans[0].low, b.spans[0].low) })
	}
}

// numberedFor returns the die as the run numbers its faces: from 0, in tens, or as a digit from each of two dice.
func (r run) numberedFor(d *die) *die {
	spans, isPercentile := r.spans(), d.min() == 1 && d.max() == 100
	if len(spans) == 0 {
		return d
	}
	reachesTop := func(s span) bool { return s.zeroHigh || s.high >= d.max() }
	if d.zeroIsTop && spans[0].zeroLow && !slices.ContainsFunc(spans[1:], reachesTop) {
		d = d.fromZero()
	}
	var other *die
	last := spans[len(spans)-1]
	switch isUnits := func(s span) bool { return s.low%10 != 0 && s.low != -open || s.high%10 != 0 && s.high != open }; {
	case len(spans) < 2:
	case isPercentile && !slices.ContainsFunc(spans, isUnits):
		other = newDie(d.Label, tensDie, d.Bonus)
	case spans[0].low == 11 && last.high > 11 && last.high < 100:
		other = d.asDigits(last.high/10, last.high%10)
	case spans[0].low == 1 && last.top() == 100 && strings.HasPrefix(d.Expr, "2d10"):
		other = newDie(d.Label, "d100", d.Bonus)
	case len(spans) == 66 && spans[0].low == 1 && d.min() == 11:
		other = newDie(d.Label, "d(66)", d.Bonus)
	}
	if other != nil && r.fits(other) && r.table(other).Faults == nil {
		return other
	}
	return d
}

// fits reports a die whose lowest and highest totals are the run's. With a bonus, the run need only reach its highest.
func (r run) fits(d *die) bool {
	lowest, highest := r.ends(d)
	return lowest == d.min() && highest == d.max() || d.Bonus != "" && lowest <= d.max() && highest >= d.max()
}

// isWithin reports a run that has no total beyond a die's.
func (r run) isWithin(d *die) bool {
	lowest, highest := r.ends(d)
	return d.Bonus == "" && lowest >= d.min() && highest <= d.max()
}

// passesEvery reports a run that goes higher than any of these dice.
func (r run) passesEvery(dice []*die) bool {
	return !slices.ContainsFunc(dice, func(d *die) bool { _, highest := r.ends(d); return highest <= d.max() })
}

// firstFitting returns the first die whose lowest and highest totals are the run's.
// Strictly, every total between must have one row.
func (r run) firstFitting(dice []*die, strictly bool) *die {
	for _, d := range dice {
		d = r.numberedFor(d)
		if len(r.spans()) > 1 && r.fits(d) && (!strictly || r.table(d).Faults == nil) {
			return d
		}
	}
	return nil
}

// ends returns the run's lowest and highest totals on a die.
func (r run) ends(d *die) (lowest, highest int) {
	lowest, highest = open, -open
	for _, s := range r.spans() {
		low, high := s.on(d)
		lowest, highest = min(lowest, low), max(highest, high)
	}
	return lowest, highest
}

func (r run) table(d *die) Table {
	table := Table{Dice: []Die{d.Die}, Head: r.head, Rows: make([]Row, 0, len(r.rows))}
	numbered, starts := make([]Row, 0, len(r.rows)), make([]int, 0, len(r.rows))
	for _, s := range r.spans() {
		starts = append(starts, s.low)
	}
	slices.Sort(starts)
	for _, row := range r.rows {
		if row.spans == nil {
			table.Rows = append(table.Rows, Row{Cells: row.cells})
		}
		for _, s := range row.spans {
			if isSlip(s, starts) {
				why := words.Error("a range in a roll table runs backwards, from {low} to {high}, so only {low} rolls it", "low", strconv.Itoa(s.low), "high", strconv.Itoa(s.high))
				table.Faults, s.high = append(table.Faults, Fault{row.cells[0], why}), s.low
			}
			low, high := s.on(d)
			result := Row{Cells: row.cells, Totals: []Range{{low, high}}}
			if d.Bonus == "" {
				result.Chance = d.chance(low, high)
			}
			if len(row.spans) > 1 { // "2, 12" becomes two rows
				result.Cells = slices.Concat([]Cell{{Text: spanText(low, high)}}, row.cells[1:])
			}
			table.Rows, numbered = append(table.Rows, result), append(numbered, result)
			if row.die != nil {
				var chance *big.Rat
				if d.Bonus == "" {
					chance = d.odds.Between(low, high)
				}
				table.Rows[len(table.Rows)-1].Die = row.die.Die
				sub := row.subTable(r.head, chance)
				table.Rows, table.Faults = append(table.Rows, sub.Rows...), append(table.Faults, sub.Faults...)
			}
		}
	}
	table.Faults = append(table.Faults, faults(numbered, d, r.isPartial)...)
	return table
}

// isSlip reports a range such as "89-9", which would swallow other rows if it were read as counting down.
func isSlip(s span, starts []int) bool {
	if s.low <= s.high || s.zeroHigh {
		return false
	}
	next, _ := slices.BinarySearch(starts, s.high+1)
	return starts[next] < s.low
}

// faults finds the totals that have no row, or more than one.
func faults(rows []Row, d *die, isPartial bool) (found []Fault) {
	report := func(near Row, message words.Message, totals []int) {
		if len(totals) > 0 {
			found = append(found, Fault{near.Cells[0], words.Error(string(message), "die", d.Label, "totals", spanText(totals[0], totals[len(totals)-1]))})
		}
	}
	const gap = words.Message("gap in a roll table: {die} has no row for {totals}")
	const overlap = words.Message("overlap in a roll table: {die} has more than one row for {totals}")
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(a.Totals[0].Low, b.Totals[0].Low) })
	covered := d.min() - 1
	if d.Bonus != "" || isPartial { // a bonus may keep every total above the die's lowest
		covered = rows[0].Totals[0].Low - 1
	}
	for _, row := range rows {
		totals := row.Totals[0]
		report(row, gap, d.between(covered+1, totals.Low-1))
		report(row, overlap, d.between(totals.Low, min(totals.High, covered)))
		covered = max(covered, totals.High)
	}
	if !isPartial {
		report(rows[len(rows)-1], gap, d.between(covered+1, d.max()))
	}
	return found
}

func spanText(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return strconv.Itoa(low) + "–" + strconv.Itoa(high)
}
