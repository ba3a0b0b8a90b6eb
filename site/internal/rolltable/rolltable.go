// Package rolltable recognises the tables that are rolled on, in the forms that books print them.
//
// Whatever its form, such a table comes back with one result to a row, which
// suits a phone and lets a roll mark a single row.
package rolltable

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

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
	Head        []Cell
	Rows        []Row
	Faults      []Fault
}

// A Row is one result, or else a note between results, with no Chance.
type Row struct {
	Cells     []Cell
	Low, High int
	Chance    Chance
}

// A Fault is a gap or an overlap, near a cell.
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
	return nil
}

func (g Grid) readDown() (tables []Table) {
	if isBlank(g.Head) && len(g.Rows) > 1 && readSpans(g.Rows[0][0].Text) == nil {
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
	return tables
}

var (
	// rollWords is a header that says the column is rolled, justRoll one that says no more,
	// and anyWords one that does not say what it is.
	rollWords = regexp.MustCompile(`(?i)\b(?:rolls?|rolled|die|dice)\b`)
	justRoll  = regexp.MustCompile(`(?i)^(?:(?:roll|die|dice)(?: roll| result)?)$`)
	anyWords  = regexp.MustCompile(`(?i)^(?:#|no\.?|number|result|total)?$`)
	// counted is a header that numbers something other than a roll, whatever dice it mentions.
	counted = regexp.MustCompile(`(?i)\b(?:hit|damage|level|levels)\b`)
)

// dieOf returns the die of a run, or nil if nothing says that it is rolled.
func (g Grid) dieOf(r run) *die {
	header := cmp.Or(g.Die, r.head[0].Text)
	switch named := diceIn(asHeader(header), true); {
	case len(named) == 1 && !counted.MatchString(header):
		return r.numberedFor(named[0])
	case len(named) > 0:
		return r.firstFitting(named, false)
	case g.Around == nil || counted.MatchString(header) && !strings.Contains(strings.ToLower(header), "roll"):
		return nil
	case !rollWords.MatchString(header) && !anyWords.MatchString(header):
		return nil
	}

	near, far := g.Around()
	for i, text := range slices.Concat(near, far) {
		if d := r.firstFitting(g.diceToRoll(text), i >= len(near)); d != nil {
			return d
		}
	}
	// Failing that, the totals tell the die, unless an open end hides its size.
	if slices.ContainsFunc(r.spans(), span.isOpen) {
		return nil
	}
	if justRoll.MatchString(header) {
		return r.firstFitting(usualDice(), false)
	}
	if len(near) > 0 && rollOn.MatchString(near[0]) {
		return r.firstFitting(usualDice(), true)
	}
	return nil
}

var (
	invitation = regexp.MustCompile(`(?i)\b(?:roll|random|table)`)
	rollOn     = regexp.MustCompile(`(?i)\broll (?:on (?:this|the following|the table below)|below)\b`)
)

// diceToRoll returns the dice in a heading, a caption or a text about rolling; not those of any passing sentence.
func (g Grid) diceToRoll(text string) []*die {
	if isCaption := len(text) <= 80 && !strings.HasSuffix(text, "."); isCaption || invitation.MatchString(text) {
		return diceIn(text, g.Bare)
	}
	return nil
}
