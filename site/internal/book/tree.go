package book

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// Arrange links the pages into a tree, and puts Pages in reading order. Every page must have its title.
func (b *Book) Arrange() {
	b.followParents()
	// Numeric collation puts "2 Combat" before "10 Magic".
	collator, buffer := collate.New(language.Und, collate.Numeric), &collate.Buffer{}
	keys := make(map[*Page][]byte, len(b.Pages))
	for _, page := range b.Pages {
		keys[page] = collator.KeyFromString(buffer, page.Name)
	}
	slices.SortStableFunc(b.Pages, func(x, y *Page) int {
		return cmp.Or(trueFirst(y.BuiltIn, x.BuiltIn), trueFirst(x.rank > 0, y.rank > 0), x.rank-y.rank, cmp.Compare(x.order, y.order), bytes.Compare(keys[x], keys[y]))
	})
	children := map[*Page][]*Page{}
	for _, page := range b.Pages {
		children[page.Parent] = append(children[page.Parent], page)
	}

	b.Pages = b.Pages[:0]
	var last *Page
	var visit func(page *Page, listed bool)
	visit = func(page *Page, listed bool) {
		b.Pages = append(b.Pages, page)
		if listed {
			if page.Previous = last; last != nil {
				last.Next = page
			}
			last = page
		}
		for _, child := range children[page] {
			if !child.Unlisted {
				child.Position = len(page.Children)
				page.Children = append(page.Children, child)
			}
			visit(child, listed && !child.Unlisted)
		}
	}
	visit(b.Home, true)
}

// followParents moves each page under the one whose title its front matter names, as Jekyll themes do.
func (b *Book) followParents() {
	byTitle := map[string][]*Page{}
	for _, page := range b.Pages {
		title := strings.ToLower(page.Title)
		byTitle[title] = append(byTitle[title], page)
	}
	for _, page := range b.Pages {
		if page.parent == "" || page == b.Home || strings.EqualFold(page.Parent.Title, page.parent) {
			continue
		}
		for _, parent := range byTitle[strings.ToLower(page.parent)] {
			if page.grandparent == "" || strings.EqualFold(parent.parent, page.grandparent) {
				page.adopt(parent)
				break
			}
		}
	}
}

// adopt makes parent the page's parent, unless that would close a circle.
func (p *Page) adopt(parent *Page) {
	if parent != p && !slices.Contains(parent.Ancestors(), p) {
		p.Parent = parent
	}
}

// Ancestors returns the pages above this one, from the home page down.
func (p *Page) Ancestors() []*Page {
	var above []*Page
	for page := p.Parent; page != nil; page = page.Parent {
		above = append(above, page)
	}
	slices.Reverse(above)
	return above
}
