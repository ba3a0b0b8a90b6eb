// Package tables reads the tables of a page into grids, and writes them as HTML
// that fits a phone, with a button and each row's chance where they are rolled on.
package tables

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/core/rolltable"
)

// A Table is written in Markdown or HTML, or included from a game. A cell's Content is
// its node or RawCell, the rules.Ref that it links to, or nil for plain text.
type Table struct {
	rolltable.Grid
	Title string
	// Under is the heading that it stands under, which names it if it has no Title.
	Under    string
	Sortable bool
	Filters  []string

	rolled bool
	// stacked marks a table of sentences, whose cells a phone shows one below another.
	stacked bool
}

func (t Table) name() string { return cmp.Or(t.Title, t.Under) }

// Markup takes HTML.
type Markup interface {
	Put(markup ...string)
	Escaped(text string)
	// Attribute writes nothing for an empty value.
	Attribute(name, value string)
}

// A Page is where a table is written.
type Page interface {
	Markup
	// Index adds to the text that search finds.
	Index(text string)
	// Cell writes what a cell holds. Dice in a header do not roll.
	Cell(cell rolltable.Cell, inHeader bool)
}

// startTable opens a box that scrolls sideways, by keyboard too, if the table is wider than the screen.
func startTable(w Page, t Table) {
	const shortKey = 4
	w.Put(`<div class="scroll" role="group" tabindex="0"`)
	w.Attribute("aria-label", t.name())
	w.Put("><table")
	switch {
	case t.Filters != nil:
		w.Put(` class="cards" data-sortable`)
		w.Attribute("data-filters", strings.Join(t.Filters, "|"))
	case t.Sortable:
		w.Put(" data-sortable")
	case !t.stacked:
	case t.rolled || t.Head[0].IsEmpty() && !slices.ContainsFunc(t.Rows, func(row []rolltable.Cell) bool { return len(row[0].Text) > shortKey }):
		w.Put(` class="stacked keyed"`)
	default:
		w.Put(` class="stacked"`)
	}
	w.Put(">")
}

const endTable = "</tbody></table></div></figure>\n"

// Write ends the opening tag of a figure, and fills it with a table that is not rolled on.
func Write(w Page, t Table) {
	t.stacked = t.Filters != nil || !t.Sortable && len(t.Head) > 2 && hasSentences(t.Rows)
	w.Put(` class="table">`)
	if t.Title != "" {
		w.Put("<figcaption>")
		w.Escaped(t.Title)
		w.Put("</figcaption>")
	}
	startTable(w, t)
	if slices.ContainsFunc(t.Head, isFilled) {
		w.Put("<thead><tr>")
		writeHeaderCells(w, t)
		w.Put("</tr></thead>")
	}
	w.Put("<tbody>\n")
	for _, row := range t.Rows {
		w.Put("<tr>")
		writeCells(w, t, row)
		w.Put("</tr>\n")
	}
	w.Put(endTable)
}
