package site

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/games"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/search"
)

// searchPages describes the pages to the search index, in reading order.
func (b *builder) searchPages() (pages []search.Page) {
	for _, page := range b.book.Pages {
		if page.Unsearched || page.File == "" && page == b.book.Home {
			continue
		}
		body := b.bodies[page]
		entry := search.Page{
			Address: page.Address, Title: page.Title, File: page.Name,
			Aliases: page.Aliases, Game: b.gameOf(page), Sections: body.Sections, Folder: page.File == "", Language: page.Language,
		}
		if body.Subtitle != "" {
			entry.Aliases = slices.Concat(page.Aliases, []string{body.Subtitle})
		}
		for _, above := range page.Ancestors() {
			if isGame := entry.Game != "" && above.Parent == b.book.Home; above != b.book.Home && !isGame {
				entry.Place = append(entry.Place, above.Title)
			}
		}
		pages = append(pages, entry)
	}
	return pages
}

// gameOf returns the short name of the built-in game whose folder holds the page, or "".
func (b *builder) gameOf(page *book.Page) string {
	if !page.BuiltIn {
		return ""
	}
	folder, _, _ := strings.Cut(page.Path, "/")
	system, _ := games.Find(folder) // a page outside the games has no name
	return system.ShortName
}
