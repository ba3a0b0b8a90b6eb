package book

import (
	"cmp"
	"html"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/tableside/tableside/site/internal/input"
)

// followContents nests and ranks the pages as the book's own contents do.
func (b *Book) followContents() {
	if b.project.Contents == nil {
		return
	}
	c := &contents{Book: b, taken: map[string]bool{}, folders: map[*Page]*Page{}}
	for _, page := range b.Pages {
		c.folders[page] = page.Parent
		for _, name := range append([]string{page.Path}, page.Forwards...) {
			c.taken[strings.ToLower(name)] = true
		}
	}
	c.place(b.Home, b.project.Contents)
	c.dropEmptyFolders()
	for _, page := range b.Pages {
		if b.project.OnlyContents && page.rank == 0 && page != b.Home && !page.BuiltIn && !c.holdsListed[page] {
			page.Unlisted = true
		}
	}
}

type contents struct {
	*Book
	ranks int
	taken map[string]bool
	// folders gives each page's parent by its file.
	folders     map[*Page]*Page
	holdsListed map[*Page]bool
}

func (c *contents) place(parent *Page, entries []input.Entry) {
	for _, entry := range entries {
		page := c.pageOf(entry)
		if page == nil && len(entry.Entries) > 0 {
			page = c.partFor(entry, parent)
		}
		if page == nil {
			c.place(parent, entry.Entries)
			continue
		}
		if page.rank == 0 && page != parent && !entry.InPlace {
			c.ranks++
			page.rank, page.parent = c.ranks, ""
			page.adopt(parent)
			page.goBy(html.UnescapeString(entry.Title))
		}
		c.place(page, entry.Entries)
	}
}

// goBy gives a page the name that the contents have for it, which is its title unless it has another.
func (p *Page) goBy(title string) {
	switch {
	case title == "" || p.Parent == nil:
	case p.File == "":
		p.Name, p.Title = title, title
	default:
		p.Name, p.label = title, title
	}
}

func (c *contents) pageOf(entry input.Entry) *Page {
	if entry.File == "" {
		return nil
	}
	if entry.File == cmp.Or(c.project.Pages, ".") {
		return c.Home
	}
	target, found := c.index.at("", entry.File)
	if below, inside := strings.CutPrefix(entry.File, c.project.Pages+"/"); !found && inside {
		target, _ = c.index.at("", below)
	}
	return target.Page
}

// partFor returns the page for a heading of the contents: that of the folder whose pages it lists, or a new one.
// It is nil if the heading names a hidden page, or has no published one under it.
func (c *contents) partFor(entry input.Entry, parent *Page) *Page {
	pages := c.pagesUnder(entry)
	if _, isHidden := c.hidden.at("", entry.File); isHidden || len(pages) == 0 {
		return nil
	}
	for _, folder := range []*Page{pages[0], c.folders[pages[0]]} {
		isOutside := func(page *Page) bool { return page != folder && !strings.HasPrefix(page.filePath, folder.filePath+"/") }
		// A folder's page that is listed under the heading by another name is not the heading's.
		isOwnLine := func(inner input.Entry) bool {
			return inner.Title != "" && !strings.EqualFold(inner.Title, entry.Title) && c.pageOf(inner) == folder
		}
		if folder != nil && !slices.ContainsFunc(entry.Entries, isOwnLine) && folder != c.Home && folder.rank == 0 && (len(pages) > 1 || folder != pages[0]) && !slices.ContainsFunc(pages, isOutside) {
			return folder
		}
	}
	words := strings.FieldsFunc(strings.ToLower(entry.Title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(cmp.Or(strings.Join(words, "-"), "part"))
	part := &Page{Parent: parent}
	part.Path = vacant(string(name[:min(len(name), 50)]), "", func(key string) bool { return c.taken[key] })
	part.order, c.taken[part.Path] = math.Inf(1), true
	c.Pages = append(c.Pages, part)
	return part
}

func (c *contents) pagesUnder(entry input.Entry) (pages []*Page) {
	for _, inner := range entry.Entries {
		if page := c.pageOf(inner); page != nil && page.rank == 0 && page != c.Home {
			pages = append(pages, page)
		}
		pages = append(pages, c.pagesUnder(inner)...)
	}
	return pages
}

// dropEmptyFolders turns a folder whose pages have all moved into a forward to the first of them.
func (c *contents) dropEmptyFolders() {
	needed, heirs := map[*Page]bool{}, map[*Page]*Page{}
	c.holdsListed = map[*Page]bool{}
	for _, page := range c.Pages {
		if page.File == "" {
			continue
		}
		for above := page; above != nil; above = above.Parent {
			needed[above], c.holdsListed[above] = true, c.holdsListed[above] || page.rank > 0 || above.rank > 0
		}
		for folder := c.folders[page]; folder != nil; folder = c.folders[folder] {
			if heirs[folder] == nil || page.rank < heirs[folder].rank {
				heirs[folder] = page
			}
		}
	}
	c.Pages = slices.DeleteFunc(c.Pages, func(page *Page) bool {
		if heir := heirs[page]; !needed[page] && heir != nil {
			heir.Forwards = append(append(heir.Forwards, page.Path), page.Forwards...)
		}
		return !needed[page]
	})
	c.index.replaceFolders(func(page *Page) *Page {
		if needed[page] {
			return page
		}
		return heirs[page]
	})
}
