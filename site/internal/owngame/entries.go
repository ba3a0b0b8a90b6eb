package owngame

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/site/internal/input"
)

// An entry is what a page says of one foe.
type entry struct {
	name string
	// title is the heading, block or cell that bears the name, and id is that of the foe's address.
	title  *html.Node
	id     string
	matter input.Fields
	nodes  []*html.Node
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
			found = append(append(found, one), slices.DeleteFunc(inner, isPartOfAFoe)...)
		case len(inner) == 1 && isPartOfAFoe(inner[0]):
			found = append(found, one)
		default:
			found = append(found, inner...)
		}
	}
	return found
}

func isPartOfAFoe(e entry) bool {
	return slices.Contains([]string{"stats", "statistics", "stat block", "statblock", "attributes", "abilities", "actions", "traits", "combat"}, strings.ToLower(e.name))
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
	if rest := strings.Trim(strings.TrimPrefix(line, name), " :."); len(r.labels(name)) > 0 || rest != "" && len(r.labels(rest)) == 0 {
		return ""
	}
	return strings.TrimRight(name, ".:")
}

// rows reads a table with a foe in each row, whose name is in the first column.
func (r *statReader) rows(table *html.Node) (found []entry) {
	rows := within([]*html.Node{table}, tagged("tr"))
	for i := 1; i < len(rows) && len(rows) > 2; i++ {
		cells := within(rows[i:i+1], tagged("td", "th"))
		if cells == nil || words(cells[0]) == "" || leadingNumber.MatchString(words(cells[0])) || r.fields[plain(words(cells[0]))] != nil {
			continue
		}
		if row := (entry{name: words(cells[0]), title: cells[0], nodes: []*html.Node{rows[0], rows[i]}}); r.hasStats(row) {
			found = append(found, row)
		}
	}
	return found
}
