package owngame

import (
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/core/sheet"
)

// A listing is a page of lists. It holds its items by their names, and by the addresses that they link to.
type listing struct {
	items map[string][]int
	// headings holds those that enclose each item, the outermost first.
	headings [][]string
}

// nameKey lets "Mage’s Sword*" in a list be the entry "Mage's sword".
func nameKey(name string) string { return "name " + slug(name) }

func (l *linker) listing(f *sheet.Field) *listing {
	if l.listings[f] != nil {
		return l.listings[f]
	}
	found := &listing{items: map[string][]int{}}
	l.listings[f] = found
	for _, t := range l.clues[f].listed {
		parts, _ := l.parts(t) // A page that is missing has been reported.
		for _, at := range parts {
			base, _ := url.Parse("/" + at.page.Address) // It is our own.
			var list *html.Node
			var headings []string
			for _, item := range within(l.whole(at).nodes, tagged("li")) {
				if item.Parent != list {
					list, headings = item.Parent, texts(l.document(at.page).above(item))
					slices.Reverse(headings)
				}
				keys := []string{nameKey(ownWords(item))}
				for _, link := range within(slices.DeleteFunc(slices.Collect(item.ChildNodes()), tagged("ul", "ol")), tagged("a")) {
					if to, err := base.Parse(attribute(link, "href")); err == nil && to.Host == "" {
						keys = append(keys, to.Path+"#"+to.Fragment)
					}
				}
				for _, key := range keys {
					found.items[key] = append(found.items[key], len(found.headings))
				}
				found.headings = append(found.headings, headings)
			}
		}
	}
	return found
}

// headingsOf lists the headings that enclose each item which names an entry, or links to it.
func (l *listing) headingsOf(c candidate) (headings []string) {
	page, _ := url.PathUnescape("/" + c.page.Address) // It is our own.
	items := slices.Clone(l.items[nameKey(c.name)])
	ids := []string{c.id, attribute(c.title, "id")}
	if c.whole && c.id == "" {
		for _, heading := range within(c.nodes, func(node *html.Node) bool { return level(node) > 0 && strings.EqualFold(words(node), c.name) }) {
			ids = append(ids, attribute(heading, "id"))
		}
	}
	for _, id := range ids {
		if id != "" || c.whole {
			items = append(items, l.items[page+"#"+id]...)
		}
	}
	slices.Sort(items)
	for _, item := range slices.Compact(items) {
		headings = append(headings, l.headings[item]...)
	}
	return headings
}
