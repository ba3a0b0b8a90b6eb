// Package search builds the index that the site's search script reads.
package search

import "encoding/json"

// A Page is one page of the reference. Every field is plain text.
type Page struct {
	Address  string // from the site's root, percent-encoded: "rules/psrc/drops/"
	Title    string
	File     string // the file's name without folder or extension
	Aliases  []string
	Game     string   // the game's short title, or "" outside any game
	Place    []string // the titles of the folders above the page, below the game
	Sections []Section
}

// A Section is a heading with the text up to the next heading of any level.
// Text before a page's first heading is a Section with only Text.
type Section struct {
	Heading string
	Anchor  string // the heading's id, not percent-encoded
	Level   int    // 1 to 6
	Text    string // blocks, list items and table rows end in "\n", and cells in "\t"
}

// Files returns the index of pages, by path from the site's root.
// Among equal results, the earlier page comes first.
func Files(pages []Page) map[string][]byte {
	data, _ := json.Marshal(pages) // strings and ints always encode
	return map[string][]byte{"search/index.json": data}
}
