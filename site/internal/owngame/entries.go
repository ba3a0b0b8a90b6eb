package owngame

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/site/internal/input"
)

// An entry is what a page says of one foe, or of one thing in a compendium.
type entry struct {
	name string
	// title is the heading, block or cell that bears the name, and id is that of the foe's address.
	title  *html.Node
	id     string
	matter input.Fields
	nodes  []*html.Node
	// A table's row has its cells, their headers, and the subheading that it stands under, if any.
	cells, headers []string
	subheading     string
}

func under(heading *html.Node) entry {
	return entry{name: words(heading), title: heading, id: attribute(heading, "id"), nodes: section(heading)}
}

// opening is what stands before the first heading.
func opening(nodes []*html.Node) []*html.Node {
	if at := slices.IndexFunc(nodes, func(node *html.Node) bool { return level(node) > 0 }); at >= 0 {
		return nodes[:at]
	}
	return nodes
}

// sections finds the headings that each have one foe under them.
func (r *statReader) sections(nodes []*html.Node) (found []entry) {
	for i := 0; i < len(nodes); i++ {
		if level(nodes[i]) == 0 {
			continue
		}
		one := under(nodes[i])
		i += len(one.nodes)
		inner := r.sections(one.nodes)
		switch {
		case r.isFoe(r.read(entry{nodes: opening(one.nodes)})):
			// Under a foe with a line of statistics, a section that only mentions numbers in its sentences is more about that foe.
			stated := r.hasStats(entry{nodes: opening(one.nodes)})
			found = append(append(found, one), slices.DeleteFunc(inner, func(e entry) bool { return isPartOfAFoe(e) || stated && !r.hasStats(e) })...)
		case len(inner) == 1 && isPartOfAFoe(inner[0]):
			found = append(found, one)
		default:
			found = append(found, inner...)
		}
	}
	return found
}

func isPartOfAFoe(e entry) bool {
	return slices.Contains([]string{"stats", "statistics", "stat block", "statblock", "attributes", "abilities", "actions", "traits", "combat",
		"reactions", "bonus actions", "legendary actions", "lair actions", "regional effects"}, strings.ToLower(e.name))
}

// split gives the foes that an entry lists, if it has at least so many and no statistics of its own, and otherwise itself.
func (r *statReader) split(e entry, least int) []entry {
	listed := r.listed(e.nodes, false)
	if len(listed) < least {
		return []entry{e}
	}
	top := listed[0].title
	for !slices.Contains(e.nodes, top) {
		top = top.Parent
	}
	if r.hasStats(entry{matter: e.matter, nodes: e.nodes[:slices.Index(e.nodes, top)]}) {
		return []entry{e}
	}
	return listed
}

// listed finds foes that have no section: a name in bold, a box with a title, or a table's row.
func (r *statReader) listed(nodes []*html.Node, boxed bool) (found []entry) {
	var open *entry
	finish := func() {
		if open != nil && !isPartOfAFoe(*open) && r.hasStats(*open) {
			found = append(found, *open)
		}
		open = nil
	}
	for _, node := range nodes {
		var inner []entry
		name := r.nameIn(node, boxed)
		switch {
		case name != "":
			finish()
			open = &entry{name: name, title: node}
		case level(node) > 0 && !boxed:
			finish()
		case node.Data == "table":
			inner = r.rows(node)
		case tagged("blockquote", "div", "details", "section", "figure", "ul", "ol", "li")(node) && !isRollTable(node):
			inner = r.listed(slices.Collect(node.ChildNodes()), true)
		}
		if inner != nil {
			finish()
			found = append(found, inner...)
		} else if open != nil {
			open.nodes = append(open.nodes, node)
		}
		// In a box, all that follows the heading is the one foe's.
		if open != nil && level(node) > 0 {
			open.nodes = section(node)
			finish()
			return append(found, r.listed(nodes[slices.Index(nodes, node)+1+len(section(node)):], true)...)
		}
	}
	finish()
	return found
}

// nameIn gives the name that a block opens with, if it does: the title of a box, or bold words that stand alone or before statistics.
func (r *statReader) nameIn(node *html.Node, boxed bool) string {
	if boxed && level(node) > 0 || attribute(node, "class") == "callout-title" {
		return words(node)
	}
	bold := node.FirstChild
	for bold != nil && bold.Data == "em" {
		bold = bold.FirstChild
	}
	if !tagged("p", "li", "div")(node) || bold == nil || !tagged("strong", "b")(bold) {
		return ""
	}
	name := words(bold)
	line, _, _ := strings.Cut(strings.TrimSpace(text(node)), "\n")
	if rest := strings.Trim(strings.TrimPrefix(line, name), " :."); len(r.labels.find(name)) > 0 || rest != "" && len(r.labels.find(rest)) == 0 {
		return ""
	}
	return strings.TrimRight(name, ".:")
}

// rows reads a table with a foe in each row.
func (r *statReader) rows(table *html.Node) []entry {
	found, numbered := r.tableRows(table)
	if numbered || len(found) < 2 && len(within([]*html.Node{table}, tagged("tr"))) <= 2 {
		return nil
	}
	return slices.DeleteFunc(found, func(row entry) bool { return !r.hasStats(row) })
}

// tableRows lists a table's rows, each named by its first column. In a numbered table, that is the first column of words.
// A row that is only a subheading is left out, and so is one that starts with a field's label.
func (r *statReader) tableRows(table *html.Node) (found []entry, numbered bool) {
	var headers []string
	var grid [][]*html.Node
	for i, row := range within([]*html.Node{table}, tagged("tr")) {
		cells := slices.DeleteFunc(slices.Collect(row.ChildNodes()), func(node *html.Node) bool { return !tagged("td", "th")(node) || has(node, "data-chance") })
		isHeader := i == 0 && (row.Parent.Data == "thead" || !slices.ContainsFunc(cells, tagged("td")) ||
			len(cells) > 1 && r.fields[plain(words(cells[0]))] == nil && slices.ContainsFunc(cells, func(cell *html.Node) bool { return r.fields[plain(words(cell))] != nil }))
		if isHeader {
			headers = texts(cells)
		} else if cells != nil {
			grid = append(grid, cells)
		}
	}
	headers, grid, isSplit := unfolded(headers, grid)
	named := nameColumn(grid)
	numbered = named != 0
	if at := slices.IndexFunc(headers, func(header string) bool { return slices.Contains(r.nameHeaders, plain(header)) }); at >= 0 {
		named, numbered = at, false
	} else if len(grid) == 1 && !slices.ContainsFunc(headers[:min(named+1, len(headers))], func(header string) bool { return r.called(header) == nil }) && headers != nil {
		return nil, false // It has no column of names, and holds the values of the entry that it stands in.
	}
	subheading := ""
	for _, cells := range grid {
		all := texts(cells)
		filled := slices.DeleteFunc(slices.Clone(all), func(cell string) bool { return cell == "" })
		switch {
		case len(filled) == 1 && all[0] != "" && max(len(headers), len(grid[0]), len(grid[len(grid)-1])) > named+1:
			subheading = filled[0]
		case named < 0 || named >= len(all) || isDash(all[named]) || slices.Equal(all, headers) || headers == nil && r.fields[plain(all[named])] != nil:
		case len(all) == 2 && r.fields[plain(all[named])] != nil && r.called(headers[len(headers)-1]) == nil:
		default:
			name := strings.TrimRight(strings.TrimLeft(all[named], "~•·–—-↳> "), "*†‡ ")
			nodes := []*html.Node{cells[0].Parent}
			if isSplit {
				nodes = cells
			}
			found = append(found, entry{name: name, title: cells[named], nodes: nodes, cells: all, headers: headers, subheading: subheading})
		}
	}
	return found, numbered
}

// unfolded makes one table of several that stand side by side under the same headers, as books print a long list.
func unfolded(headers []string, grid [][]*html.Node) (first []string, rows [][]*html.Node, isSplit bool) {
	if len(headers) < 4 || headers[0] == "" {
		return headers, grid, false
	}
	width := 1 + slices.Index(headers[1:], headers[0])
	if width < 2 || len(headers) < 2*width-1 {
		return headers, grid, false
	}
	for i, header := range headers {
		if header != headers[i%width] {
			return headers, grid, false
		}
	}
	for from := 0; from < len(headers); from += width {
		for _, cells := range grid {
			if part := cells[min(from, len(cells)):min(from+width, len(cells))]; strings.Join(texts(part), "") != "" {
				rows = append(rows, part)
			}
		}
	}
	return headers[:width], rows, true
}

func texts(nodes []*html.Node) (all []string) {
	for _, node := range nodes {
		all = append(all, words(node))
	}
	return all
}

var startsAsNumber = regexp.MustCompile(`^[<>≤≥+\-−–]?\s*\d`)

// nameColumn is the first in which most cells are words, or -1.
func nameColumn(grid [][]*html.Node) int {
	for column := 0; len(grid) > 0 && column < len(slices.MaxFunc(grid, func(a, b []*html.Node) int { return len(a) - len(b) })); column++ {
		balance := 0
		for _, cells := range grid {
			if column < len(cells) && startsAsNumber.MatchString(words(cells[column])) {
				balance--
			} else if column < len(cells) && words(cells[column]) != "" {
				balance++
			}
		}
		if balance > 0 {
			return column
		}
	}
	return -1
}

// leadName gives the name in bold or italics that a paragraph opens with, or "".
func leadName(node *html.Node) string {
	if !tagged("p", "li", "div")(node) {
		return ""
	}
	lead := node.FirstChild
	for lead != nil && (lead.Type == html.TextNode && strings.TrimSpace(lead.Data) == "" || lead.Data == "input") {
		lead = lead.NextSibling
	}
	for lead != nil && lead.Data == "a" {
		lead = lead.FirstChild
	}
	if lead == nil || !tagged("strong", "b", "em", "i")(lead) {
		return ""
	}
	// In "***Bite.** Melee Weapon Attack:*", the name is the inner part.
	for lead.FirstChild != nil && tagged("strong", "b", "em", "i")(lead.FirstChild) {
		lead = lead.FirstChild
	}
	return strings.TrimRight(words(lead), ".: ")
}

// named lists the paragraphs that open with a name, other than a field's label. One that is only the name takes the block after it too.
func (r *statReader) named(nodes []*html.Node) (found []entry) {
	const longest = 80
	for _, node := range within(nodes, tagged("p", "li", "div")) {
		name := leadName(node)
		if name == "" || len([]rune(name)) > longest || r.fields[plain(name)] != nil {
			continue
		}
		one := entry{name: name, title: node, nodes: []*html.Node{node}}
		if strings.TrimRight(words(node), ".: ") == name {
			for next := node.NextSibling; next != nil && level(next) == 0 && (leadName(next) == "" || r.fields[plain(leadName(next))] != nil); next = next.NextSibling {
				one.nodes = append(one.nodes, next)
			}
		}
		found = append(found, one)
	}
	return found
}
