package markdown

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/tableside/tableside/internal/core/rolltable"
)

// rollTable writes a table in the form that the script rules/tables.js reads.
func (w *writer) rollTable(t table, roll rolltable.Table) {
	for _, fault := range roll.Faults {
		place, _ := fault.Near.Content.(ast.Node)
		w.warn(cmp.Or(place, t.node), "%s", fault.Message)
	}
	if roll.Caption != "" {
		t.title = roll.Caption
		w.index(t.title + "\n")
	}
	t.rolled, t.Head = true, slices.Clone(roll.Head)
	t.stacked = !t.sortable && len(roll.Dice) == 1 && hasSentences(t.Rows)
	if len(roll.Dice) == 1 || roll.Columns != nil {
		t.Head[0].Text = cmp.Or(t.Head[0].Text, roll.Dice[0].Label)
	}
	if len(t.Head) == 2 && t.Head[1].IsEmpty() {
		t.Head[1].Text = "Result"
	}
	hasChances := len(roll.Dice) == 1 && roll.Dice[0].Bonus == ""

	w.startRolls(t, roll)
	w.startTable(t)
	w.put("<thead><tr")
	w.totals(roll.Columns)
	w.put(">")
	w.headerCells(t)
	if hasChances {
		w.put("<th data-chance>Chance</th>")
	}
	w.put("</tr></thead><tbody>\n")
	for _, row := range roll.Rows {
		w.put("<tr")
		w.totals(row.Totals)
		if w.attribute("data-die", row.Die.Expr); row.Sub {
			w.put(" data-sub")
		}
		w.put(">")
		w.cells(t, row.Cells)
		if hasChances {
			w.put("<td data-chance")
			w.attribute("title", row.Chance.Fraction)
			w.put(">")
			w.escaped(row.Chance.Percent)
			w.put("</td>")
		}
		w.put("</tr>\n")
	}
	w.put(endTable)
}

// startRolls ends a figure's opening tag, and writes its caption: a button for each die, or one for dice that go together.
func (w *writer) startRolls(t table, roll rolltable.Table) {
	w.put(` class="table" data-roll-table`)
	w.attribute("data-title", w.tableName(t))
	w.put("><figcaption>")
	if t.title != "" {
		w.put("<span>")
		w.escaped(t.title)
		w.put("</span>")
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
		w.put(`<button type="button" class="button go"`)
		w.attribute("data-roll", strings.Join(exprs, "; "))
		w.attribute("data-bonus", strings.TrimRight(strings.Join(bonuses, "; "), "; "))
		w.put(">Roll ")
		w.escaped(strings.Join(labels, " and "))
		w.put("</button>")
	}
	w.put("</figcaption>")
}

func (w *writer) totals(ranges []rolltable.Range) {
	var lows, highs []string
	for _, r := range ranges {
		lows, highs = append(lows, strconv.Itoa(r.Low)), append(highs, strconv.Itoa(r.High))
	}
	w.attribute("data-low", strings.Join(lows, " "))
	w.attribute("data-high", strings.Join(highs, " "))
}

// rollList writes a list that is rolled on, and reports whether this is one.
func (w *writer) rollList(list *ast.List) bool {
	roll, rolls := w.listRoll(list)
	if !rolls {
		return false
	}
	w.open("figure", list)
	w.startRolls(table{}, roll)
	tag := "ul"
	if list.IsOrdered() || w.isNamedBySpan(list) {
		tag = "ol"
		w.put(`<ol start="`, strconv.Itoa(roll.Rows[0].Totals[0].Low), `">`, "\n")
	} else {
		w.put("<ul>\n")
	}
	item := list.FirstChild()
	for _, row := range roll.Rows {
		w.open("li", item)
		w.totals(row.Totals)
		w.put(">")
		w.children(item)
		w.put("</li>\n")
		w.endLine()
		item = item.NextSibling()
	}
	w.put("</", tag, "></figure>\n")
	return true
}

// itemTotals returns the totals of each of a list's items: its number, or what it starts with, as in "- 1-2: Goblins".
func (w *writer) itemTotals(list *ast.List, first int, numbered bool) (all []string) {
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		totals := strconv.Itoa(first + len(all))
		if inner, isList := item.FirstChild().(*ast.List); !numbered && isList && inner.IsOrdered() {
			totals = strconv.Itoa(inner.Start) // "- 2. Blind" is a list within the item
		} else if !numbered {
			if totals, _ = rolltable.CutTotals(w.doc.plainText(item)); totals == "" {
				return nil
			}
		}
		all = append(all, totals)
	}
	return all
}

func (w *writer) listRoll(list *ast.List) (rolltable.Table, bool) {
	if w.isNamedBySpan(list) {
		return rolltable.List(w.itemTotals(list, 1, true), "d"+strconv.Itoa(list.ChildCount()), "", false)
	}
	if list.Parent().Kind() == ast.KindListItem {
		return rolltable.Table{}, false
	}
	totals := w.itemTotals(list, list.Start, list.IsOrdered())
	if totals == nil {
		return rolltable.Table{}, false
	}
	heading, lead, above := "", "", list.PreviousSibling()
	if above != nil && above.Kind() == ast.KindParagraph {
		lead, above = w.doc.plainText(above), above.PreviousSibling()
	}
	if above == nil && list.Parent() == w.doc.root {
		heading = w.doc.title()
	} else if above != nil && (above.Kind() == ast.KindHeading || above.Kind() == kindCalloutTitle) {
		heading = w.doc.plainText(above)
	}
	return rolltable.List(totals, heading, lead, w.builtIn)
}

// surroundings returns a function that gathers, once, the text before a table: what leads to it, back
// to its heading, and then the heading and introduction of each section that holds it.
func (d *document) surroundings(table ast.Node) func() rolltable.Surroundings {
	const lookBack = 400 // blocks; a bound for pages of thousands of tables
	return sync.OnceValue(func() (around rolltable.Surroundings) {
		var opening []string
		level, direct := 7, true
		node := table
		for range lookBack {
			for node.PreviousSibling() == nil && node.Parent() != nil {
				node = node.Parent()
			}
			if node = node.PreviousSibling(); node == nil {
				break
			} else if node.Kind() == east.KindTable {
				direct = false
				continue
			}
			text := d.plainText(node)
			heading, isHeading := node.(*ast.Heading)
			switch {
			case isHeading && heading.Level >= level:
				opening = nil
			case direct:
				around.Near = append(around.Near, text)
			default:
				opening, around.Earlier = append(opening, text), append(around.Earlier, text)
			}
			if isHeading && heading.Level < level {
				if direct {
					around.Heading = text
				}
				around.Far, opening = append(around.Far, opening...), nil
				level, direct = heading.Level, false
			}
		}
		around.Far = append(append(around.Far, opening...), d.title())
		return around
	})
}
