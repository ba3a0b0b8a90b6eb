package owngame

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// entriesIn finds a compendium's entries in a part of the book. Unlike a foe, an entry need have no numbers.
func (l *linker) entriesIn(r *statReader, at part, shape string) (found []candidate) {
	whole := l.whole(at)
	var entries []entry
	switch shape {
	case "page":
		if !at.inFolder || !isIndex(at) {
			entries = []entry{whole}
		}
	case "section":
		entries = r.entrySections(whole.nodes)
	case "row":
		entries = r.allRows(whole.nodes, func([]entry, bool) bool { return true })
	case "paragraph":
		entries = r.named(whole.nodes)
	case "":
		entries = r.likelyEntries(whole, at)
	default:
		nodes := whole.nodes
		if at.id == "" && whole.title != nil {
			nodes = append([]*html.Node{whole.title}, nodes...)
		}
		for _, heading := range within(nodes, func(node *html.Node) bool { return rank(node) == int(shape[1]-'0') }) {
			entries = append(entries, underRank(heading))
		}
	}
	for _, e := range entries {
		found = append(found, candidate{e, at.page, e.title == whole.title})
	}
	return found
}

// isIndex reports the page that introduces a folder.
func isIndex(at part) bool { return at.page.Children != nil }

// underRank is under for a heading that was written at level one, and so holds those of level two.
func underRank(heading *html.Node) entry {
	e := under(heading)
	e.nodes = nil
	for node := heading.NextSibling; node != nil && (rank(node) == 0 || rank(node) > rank(heading)); node = node.NextSibling {
		e.nodes = append(e.nodes, node)
	}
	return e
}

func (r *statReader) likelyEntries(whole entry, at part) []entry {
	rows := r.allRows(whole.nodes, r.isLabelled)
	sections := r.entrySections(whole.nodes)
	stating := slices.DeleteFunc(slices.Clone(sections), func(e entry) bool { return r.states(e) == 0 })
	if at.inFolder {
		// A page of a folder is one entry, unless it is plainly a list of them.
		own, enough := r.states(entry{matter: whole.matter, nodes: opening(whole.nodes)}), max(min(len(r.all), 2), (len(r.all)+1)/2)
		full := slices.DeleteFunc(slices.Clone(stating), func(e entry) bool { return r.states(e) < enough })
		switch {
		case isIndex(at):
			return nil
		case own == 0 && len(full) >= 2 && 2*len(full) > len(sections):
			return sections
		case own == 0 && len(stating) == 0 && len(rows) >= 2 && r.read(rows[0]).count() >= enough:
			return rows
		}
		return []entry{whole}
	}
	switch {
	case len(rows) > 0 && len(stating) <= len(sections)/2:
		return rows
	case len(rows) > 0:
		return append(rows, stating...)
	case len(stating) > 0:
		if len(sections) == 1 && r.states(entry{matter: whole.matter, nodes: opening(whole.nodes)}) > 0 && len(r.named(opening(whole.nodes))) == 0 {
			return []entry{whole}
		}
		if !slices.ContainsFunc(sections, func(e entry) bool { return len(r.givingParagraphs(e.nodes)) > 1 }) {
			return sections
		}
	}
	// No label settles it, so the shape with the most entries does.
	all := r.allRows(whole.nodes, func([]entry, bool) bool { return true })
	paragraphs := r.givingParagraphs(whole.nodes)
	if paragraphs == nil && sections == nil {
		paragraphs = r.named(whole.nodes)
	}
	tabled := len(slices.DeleteFunc(slices.Clone(sections), func(e entry) bool { return within(e.nodes, tagged("table")) == nil }))
	switch {
	case len(all) > len(paragraphs) && 2*tabled >= len(sections):
		return all
	case len(paragraphs) > len(sections):
		return paragraphs
	case sections != nil:
		return sections
	}
	return r.itemsOr(whole)
}

// itemsOr takes the items of a plain list as entries that are only names, or with no list, the whole.
func (r *statReader) itemsOr(whole entry) (found []entry) {
	const mostWords = 8
	for _, item := range within(whole.nodes, tagged("li")) {
		name := ownWords(item)
		if at := strings.IndexAny(name, ":(–—"); at > 0 {
			name = strings.TrimSpace(name[:at])
		}
		if len(strings.Fields(name)) > mostWords || r.fields[plain(name)] != nil {
			return []entry{whole}
		}
		found = append(found, entry{name: name, title: item, nodes: []*html.Node{item}})
	}
	if len(found) < 2 {
		return []entry{whole}
	}
	return found
}

// ownWords is a list item's text, without that of any list inside it.
func ownWords(item *html.Node) string {
	return strings.Join(strings.Fields(text(slices.DeleteFunc(slices.Collect(item.ChildNodes()), tagged("ul", "ol"))...)), " ")
}

func (r *statReader) givingParagraphs(nodes []*html.Node) []entry {
	named := r.named(nodes)
	if giving := slices.DeleteFunc(slices.Clone(named), func(e entry) bool { return r.states(e) == 0 }); len(giving) < 2 || 2*len(giving) <= len(named) {
		return nil
	}
	return named
}

// isLabelled reports a table of names that has a column for one of the fields.
func (r *statReader) isLabelled(rows []entry, numbered bool) bool {
	headers := rows[0].headers
	if numbered && len(headers) > 0 && r.called(headers[0]) != nil {
		return false // It is a table by level, such as a class has.
	}
	for i, header := range headers {
		if r.called(header) != nil && (i >= len(rows[0].cells) || rows[0].cells[i] != words(rows[0].title)) {
			return true
		}
	}
	return false
}

func (r *statReader) allRows(nodes []*html.Node, wanted func(rows []entry, numbered bool) bool) (found []entry) {
	for _, table := range within(nodes, tagged("table")) {
		if rows, numbered := r.tableRows(table); rows != nil && wanted(rows, numbered) {
			found = append(found, rows...)
		}
	}
	return found
}

// states counts the fields that an entry gives outside its sentences, and outside any table that lists other things.
func (r *statReader) states(e entry) int {
	e.name, e.nodes = "", slices.DeleteFunc(slices.Clone(e.nodes), func(node *html.Node) bool {
		return r.allRows([]*html.Node{node}, func(rows []entry, numbered bool) bool {
			// A table that gives a label's value beside it is about this one entry.
			isOwn := slices.ContainsFunc(within([]*html.Node{node}, tagged("tr")), func(row *html.Node) bool {
				cells := within([]*html.Node{row}, tagged("td"))
				return len(cells) == 2 && r.fields[plain(words(cells[0]))] != nil
			})
			return r.isLabelled(rows, numbered) || len(rows) > 1 && !isOwn
		}) != nil
	})
	return r.readUpTo(e, inBrackets).count()
}

// entrySections finds the headings that each have one entry under them, and passes over those that only group others.
func (r *statReader) entrySections(nodes []*html.Node) []entry {
	// A heading that stands in many sections, such as "Hit points", is a part of each.
	uses := map[string]int{}
	for _, node := range nodes {
		if level(node) > 0 {
			uses[plain(words(node))]++
		}
	}
	var walk func(nodes []*html.Node) (found []entry, stating int)
	walk = func(nodes []*html.Node) (found []entry, stating int) {
		// ranks holds those of the sections here that state something themselves.
		bare, ranks := map[*html.Node]bool{}, map[int]bool{}
		for i := 0; i < len(nodes); i++ {
			if level(nodes[i]) == 0 {
				continue
			}
			one := underRank(nodes[i])
			i += len(one.nodes)
			inner, innerStating := walk(one.nodes)
			lead := entry{nodes: opening(one.nodes)}
			own, isPart := r.states(lead), func(e entry) bool { return isPartOfAFoe(e) || uses[plain(e.name)] > 1 }
			parts := slices.DeleteFunc(slices.Clone(inner), func(e entry) bool { return !isPart(e) || innerStating > 0 && r.states(e) == 0 })
			switch {
			case innerStating > 0 && own == 0 && len(parts) < innerStating, innerStating > 1 && own <= r.states(inner[0]) && len(parts) < innerStating:
				found, stating = append(found, inner...), stating+innerStating
			case own > 0 || innerStating > 0:
				found, stating, ranks[rank(one.title)] = append(found, one), stating+1, true
			case inner != nil && len(parts) < len(inner) && strings.TrimSpace(text(lead.nodes...)) == "":
				found = append(found, inner...)
			default:
				found, bare[one.title] = append(found, one), true
			}
		}
		// Beside groups of entries, a section that states nothing is an introduction.
		if stating > 0 {
			found = slices.DeleteFunc(found, func(e entry) bool { return bare[e.title] && !ranks[rank(e.title)] })
		}
		return found, stating
	}
	found, _ := walk(nodes)
	return found
}
