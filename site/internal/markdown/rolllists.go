package markdown

import (
	"strconv"

	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
	"github.com/tableside/tableside/site/internal/markdown/tables"
)

// rollList writes a list that is rolled on, and reports whether this is one.
func (w *writer) rollList(list *ast.List) bool {
	roll, rolls := w.listRoll(list)
	if !rolls {
		return false
	}
	w.open("figure", list)
	tables.StartRolls(w, tables.Table{Under: w.lastHeading()}, roll)
	tag := "ul"
	if list.IsOrdered() || w.isNamedBySpan(list) {
		tag = "ol"
		w.Put(`<ol start="`, strconv.Itoa(roll.Rows[0].Totals[0].Low), `">`, "\n")
	} else {
		w.Put("<ul>\n")
	}
	item := list.FirstChild()
	for _, row := range roll.Rows {
		w.open("li", item)
		tables.Totals(w, row.Totals)
		w.Put(">")
		w.children(item)
		w.Put("</li>\n")
		w.EndLine()
		item = item.NextSibling()
	}
	w.Put("</", tag, "></figure>\n")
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
	} else if above != nil && (above.Kind() == ast.KindHeading || above.Kind() == syntax.KindCalloutTitle) {
		heading = w.doc.plainText(above)
	}
	return rolltable.List(totals, heading, lead, w.builtIn)
}
