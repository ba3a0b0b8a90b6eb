// Package search builds the index that the site's search script reads.
//
// The index holds the whole text, because phrases and snippets need every word
// in its place. To keep it small, the text is cut at white space into pieces,
// and each piece is written as its number in a dictionary, commonest first.
// Case, accents and endings are left to the script, which must fold the query
// anyway: with one folding, text and query cannot disagree.
package search

import (
	"bytes"
	"encoding/json"
	"strings"
)

// A Page is one page of the reference. Every field is plain text.
type Page struct {
	Address  string // from the site's root, percent-encoded: "rules/game/drops/"
	Title    string
	File     string // the file's name without folder or extension
	Aliases  []string
	Game     string   // the game's short title, or "" outside any game
	Place    []string // the titles of the folders above the page, below the game
	Sections []Section
	Folder   bool // the page only lists a folder's pages
}

// A Section is a heading with the text up to the next heading of any level.
// Text before a page's first heading is a Section with only Text.
type Section struct {
	Heading string
	Anchor  string // the heading's id, not percent-encoded
	Level   int    // 1 to 6
	Text    string // blocks, list items and table rows end in "\n", and cells in "\t"
}

type index struct {
	Pieces []string      `json:"pieces"`
	Pages  []indexedPage `json:"pages"`
}

type indexedPage struct {
	Address  string           `json:"address"`
	Title    string           `json:"title"`
	File     string           `json:"file,omitempty"`
	Aliases  []string         `json:"aliases,omitempty"`
	Game     string           `json:"game,omitempty"`
	Place    []string         `json:"place,omitempty"`
	Folder   bool             `json:"folder,omitempty"`
	Sections []indexedSection `json:"sections"`
}

type indexedSection struct {
	Heading string `json:"heading,omitempty"`
	Anchor  string `json:"anchor,omitempty"`
	Level   int    `json:"level,omitempty"`
	Text    string `json:"text"`

	pieces []int32
}

// Files returns the index of pages, by path from the site's root.
// Among equal results, the earlier page comes first.
func Files(pages []Page) map[string][]byte {
	dict := newDictionary()
	indexed := make([]indexedPage, len(pages))
	for i, page := range pages {
		indexed[i] = indexPage(page, dict)
	}
	pieces, codes := dict.rank()
	for _, page := range indexed {
		for i := range page.Sections {
			page.Sections[i].Text = encode(page.Sections[i].pieces, codes)
		}
	}

	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(index{pieces, indexed}) // strings and ints always encode
	return map[string][]byte{"search/index.json": data.Bytes()}
}

// indexPage gives the page a first section without a heading, which stands for the page itself.
func indexPage(page Page, dict *dictionary) indexedPage {
	sections := make([]indexedSection, 1, len(page.Sections)+1)
	for _, section := range page.Sections {
		atTop := len(sections) == 1 && len(sections[0].pieces) == 0
		repeatsTitle := atTop && strings.EqualFold(section.Heading, page.Title)
		if section.Heading != "" && !repeatsTitle {
			sections = append(sections, indexedSection{Heading: section.Heading, Anchor: section.Anchor, Level: section.Level})
		}
		last := &sections[len(sections)-1]
		last.pieces = dict.cut(last.pieces, section.Text)
	}
	return indexedPage{page.Address, page.Title, otherName(page), page.Aliases, page.Game, page.Place, page.Folder, sections}
}

// otherName returns the page's file name if it says something that the title does not.
func otherName(page Page) string {
	for _, known := range []string{page.Title, "index", "readme"} {
		if strings.EqualFold(page.File, known) {
			return ""
		}
	}
	return page.File
}
