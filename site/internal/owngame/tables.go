package owngame

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site/internal/book"
)

func isRollTable(node *html.Node) bool { return has(node, "data-roll-table") }

// table finds the one that a field rolls on, and turns the link into its key among the game's.
func (l *linker) table(f *sheet.Field, t *sheet.Text) {
	page, id := l.page(t)
	if page == nil {
		return
	}
	_, nodes := l.document(page).part(id)
	figures := within(nodes, isRollTable)
	if figures == nil {
		l.fault(t.Line, "“%s” has no roll table; one starts with a column of totals, under a die such as d6", t.Value)
		return
	}
	at := 0
	if f.Column != "" {
		var headers []string
		at = slices.IndexFunc(figures, func(figure *html.Node) bool {
			table := readTable(figure)
			for _, cell := range table.Head {
				headers = append(headers, cell.Text)
			}
			return table.ColumnNamed(f.Column) >= 0
		})
		if at < 0 {
			l.fault(t.Line, "“%s” has no column “%s”%s", t.Value, f.Column, sheet.Suggest(f.Column, "", headers))
			return
		}
	}
	key := l.keep(page, figures[at])
	if f.Type == sheet.Choice {
		l.checkOptions(f, t, l.Game.Tables[key])
	}
	t.Value = key
}

func (l *linker) checkOptions(f *sheet.Field, t *sheet.Text, table rolltable.Table) {
	for _, row := range table.Rows {
		var cells []string
		for i, cell := range row.Cells {
			if i >= table.Keys() && (f.Column == "" || i == table.ColumnNamed(f.Column)) {
				cells = append(cells, cell.Text)
			}
		}
		if result := strings.Join(cells, ", "); f.Match(result) == "" && !table.LeadsOn(row) {
			l.warn(t.Line, "the table gives “%.60s”, which is no option of “%s”, so it counts as the first", result, f.ID)
			return
		}
	}
}

// keep adds a table to the game's, with those that its results lead to, and returns its key.
// The key is the same however the table was reached, which lets fields share a roll.
func (l *linker) keep(page *book.Page, figure *html.Node) string {
	figures := slices.DeleteFunc(slices.Clone(l.document(page).elements), func(node *html.Node) bool { return !isRollTable(node) })
	keyOf := func(at int) string { return page.Address + " " + strconv.Itoa(at) }
	key := keyOf(slices.Index(figures, figure))
	if _, kept := l.Game.Tables[key]; kept {
		return key
	}
	table := readTable(figure)
	l.Game.Tables[key] = table
	for _, row := range table.Rows {
		for _, cell := range row.Cells {
			for i, mark := range cell.Marked {
				if mark.Table != "" {
					cell.Marked[i].Table = l.follow(page, mark.Table)
				}
			}
		}
	}
	for at, other := range figures {
		if other != figure {
			table.Names = append(table.Names, rolltable.Mark{Text: attribute(other, "data-title"), Table: keyOf(at)})
		}
	}
	leads := table.Leads()
	table.Names = slices.DeleteFunc(table.Names, func(name rolltable.Mark) bool { return !slices.Contains(leads, name.Table) })
	l.Game.Tables[key] = table
	for at, other := range figures {
		if slices.Contains(leads, keyOf(at)) {
			l.keep(page, other)
		}
	}
	return key
}

// follow keeps the table that a link leads to, if it is the only one there and opens its section, and returns its key.
// It is the twin of tableAt in the script rules/tables.js.
func (l *linker) follow(from *book.Page, href string) string {
	base, _ := url.Parse("/" + from.Address) // It is our own.
	to, err := base.Parse(href)
	if l.byAddress == nil {
		l.byAddress = map[string]*book.Page{}
		for _, page := range l.book.Pages {
			l.byAddress["/"+page.Address] = page
		}
	}
	if err != nil || to.Host != "" || l.byAddress[book.Escape(to.Path)] == nil {
		return href
	}
	page := l.byAddress[book.Escape(to.Path)]
	_, nodes := l.document(page).part(to.Fragment)
	if len(nodes) == 1 && level(nodes[0].Parent) > 0 { // an anchor inside a heading
		nodes = section(nodes[0].Parent)
	}
	nodes = slices.DeleteFunc(nodes, func(node *html.Node) bool { return node.Type != html.ElementNode })
	figures := within(nodes, isRollTable)
	if len(figures) != 1 || !slices.Contains(nodes[:min(len(nodes), 2)], figures[0]) {
		return href
	}
	return l.keep(page, figures[0])
}

// readTable reads a figure back as the markdown package wrote it. It is the twin of read in the script rules/tables.js.
func readTable(figure *html.Node) rolltable.Table {
	table := rolltable.Table{Caption: attribute(figure, "data-title")}
	for node := range elementsIn(figure) {
		switch {
		case node.Parent.Data == "figcaption" && has(node, "data-roll"):
			exprs, bonuses := strings.Split(attribute(node, "data-roll"), "; "), strings.Split(attribute(node, "data-bonus"), "; ")
			for i, expr := range exprs {
				table.Dice = append(table.Dice, rolltable.Die{Label: expr, Expr: expr, Bonus: append(bonuses, "")[min(i, len(bonuses))]})
			}
			table.Together = len(exprs) > 1
		case node.Data == "tr" && node.Parent.Data == "thead":
			table.Head, table.Columns = cells(node), totals(node)
		case node.Data == "tr" && has(node, "data-low"):
			die := rolltable.Die{Label: attribute(node, "data-die"), Expr: attribute(node, "data-die")}
			table.Rows = append(table.Rows, rolltable.Row{Cells: cells(node), Totals: totals(node), Die: die, Sub: has(node, "data-sub")})
		case node.Data == "li" && has(node, "data-low") && node.Parent.Parent == figure:
			table.Rows = append(table.Rows, rolltable.Row{Cells: []rolltable.Cell{{}, cell(node)}, Totals: totals(node)})
		}
	}
	return table
}

func totals(row *html.Node) (ranges []rolltable.Range) {
	highs := strings.Fields(attribute(row, "data-high"))
	for i, text := range strings.Fields(attribute(row, "data-low")) {
		low, _ := strconv.Atoi(text) // They are our own.
		high, _ := strconv.Atoi(append(highs, text)[min(i, len(highs))])
		ranges = append(ranges, rolltable.Range{Low: low, High: high})
	}
	return ranges
}

func cells(row *html.Node) (all []rolltable.Cell) {
	for node := range row.ChildNodes() {
		if node.Type == html.ElementNode && !has(node, "data-chance") {
			all = append(all, cell(node))
		}
	}
	return all
}

func cell(node *html.Node) rolltable.Cell {
	c := rolltable.Cell{Text: words(node)}
	for mark := range elementsIn(node) {
		if dice, href := attribute(mark, "data-roll"), attribute(mark, "href"); dice != "" || href != "" && !has(mark, "role") {
			c.Marked = append(c.Marked, rolltable.Mark{Text: words(mark), Dice: dice, Table: href, Column: attribute(mark.Parent, "data-column")})
		}
	}
	return c
}
