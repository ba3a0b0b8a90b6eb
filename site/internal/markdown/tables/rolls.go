package tables

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolltable"
)

// WriteRolled is Write for a table that is rolled on, in the form that the script rules/tables.js reads.
func WriteRolled(w Page, t Table, roll rolltable.Table) {
	if roll.Caption != "" {
		t.Title = roll.Caption
		w.Index(t.Title + "\n")
	}
	t.rolled, t.Head = true, slices.Clone(roll.Head)
	t.stacked = !t.Sortable && len(roll.Dice) == 1 && hasSentences(t.Rows)
	if len(roll.Dice) == 1 || roll.Columns != nil {
		t.Head[0].Text = cmp.Or(t.Head[0].Text, roll.Dice[0].Label)
	}
	if len(t.Head) == 2 && t.Head[1].IsEmpty() {
		t.Head[1].Text = words.T("Result")
	}
	hasChances := len(roll.Dice) == 1 && roll.Dice[0].Bonus == ""

	StartRolls(w, t, roll)
	startTable(w, t)
	w.Put("<thead><tr")
	Totals(w, roll.Columns)
	w.Put(">")
	writeHeaderCells(w, t)
	if hasChances {
		w.Put("<th data-chance>")
		w.Escaped(words.T("Chance"))
		w.Put("</th>")
	}
	w.Put("</tr></thead><tbody>\n")
	for _, row := range roll.Rows {
		w.Put("<tr")
		Totals(w, row.Totals)
		if w.Attribute("data-die", row.Die.Expr); row.Sub {
			w.Put(" data-sub")
		}
		w.Put(">")
		writeCells(w, t, row.Cells)
		if hasChances {
			w.Put("<td data-chance")
			w.Attribute("title", row.Chance.Fraction)
			w.Put(">")
			w.Escaped(row.Chance.Percent)
			w.Put("</td>")
		}
		w.Put("</tr>\n")
	}
	w.Put(endTable)
}

// StartRolls ends a figure's opening tag, and writes its caption: a button for each die, or one for dice that go together.
func StartRolls(w Markup, t Table, roll rolltable.Table) {
	w.Put(` class="table" data-roll-table`)
	w.Attribute("data-title", t.name())
	w.Put("><figcaption>")
	if t.Title != "" {
		w.Put("<span>")
		w.Escaped(t.Title)
		w.Put("</span>")
	}
	perButton := 1
	if roll.Together {
		perButton = len(roll.Dice)
	}
	for dice := range slices.Chunk(roll.Dice, perButton) {
		var labels, exprs, bonuses []string
		for _, d := range dice {
			labels, exprs, bonuses = append(labels, d.Label), append(exprs, d.Expr), append(bonuses, d.Bonus)
		}
		w.Put(`<button type="button" class="button go"`)
		w.Attribute("data-roll", strings.Join(exprs, "; "))
		w.Attribute("data-bonus", strings.TrimRight(strings.Join(bonuses, "; "), "; "))
		// The button's words are translated, so scripts cannot read the dice from them.
		if !slices.Equal(labels, exprs) {
			w.Attribute("data-label", strings.Join(labels, "; "))
		}
		message, shown := words.Message("Roll {dice}"), words.Dice(words.All(labels))
		w.Attribute("data-say", string(message))
		w.Attribute("data-dice", shown)
		w.Put(">")
		w.Escaped(message.With("dice", shown))
		w.Put("</button>")
	}
	w.Put("</figcaption>")
}

// Totals writes the attributes that say which rolls pick a row.
func Totals(w Markup, ranges []rolltable.Range) {
	var lows, highs []string
	for _, r := range ranges {
		lows, highs = append(lows, strconv.Itoa(r.Low)), append(highs, strconv.Itoa(r.High))
	}
	w.Attribute("data-low", strings.Join(lows, " "))
	w.Attribute("data-high", strings.Join(highs, " "))
}
