// Package search builds the index that the site's search script reads.
//
// The index holds the whole text, because phrases and snippets need every word
// in its place. A short book's is one file. A long book's text is cut into
// chunks, and postings say where each word stands, so that a search fetches
// only its own words and the chunks of the results that it shows.
package search

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A book of up to shortBook bytes of text is one chunk, and a longer one has chunks of about chunkSize.
const shortBook, chunkSize = 4 << 20, 24 << 10

// A Page is one page of the reference. Every field is plain text.
type Page struct {
	Address  string // from the site's root, percent-encoded: "rules/game/drops/"
	Title    string
	File     string // the file's name without folder or extension
	Aliases  []string
	Game     string   // the game's short title, or "" outside any game
	Place    []string // the titles of the folders above the page, below the game
	Sections []Section
	Language string // as in "pt-BR"
	Folder   bool   // the page only lists a folder's pages
}

// A Section is a heading with the text up to the next heading of any level.
// Text before a page's first heading is a Section with only Text.
type Section struct {
	Heading string
	Anchor  string // the heading's id, not percent-encoded
	Level   int    // 1 to 6
	Text    string // blocks, list items and table rows end in "\n", and cells in "\t"
}

// index is the file that every search starts from. docs/search.md describes its fields.
type index struct {
	Words     string   `json:"words"`
	Counts    string   `json:"counts"`
	Compounds string   `json:"compounds"`
	Outline   string   `json:"outline"`
	Spellings []string `json:"spellings"`
	Games     []string `json:"games"`
	Languages []string `json:"languages,omitempty"`
	Length    int      `json:"length"`
	Sections  int      `json:"sections"`
	Names     int      `json:"names"`

	Text     *chunk `json:"text,omitempty"`
	Folder   string `json:"folder,omitempty"`
	Chunks   []int  `json:"chunks"`
	Postings []int  `json:"postings,omitempty"`
}

// A chunk is some pages as results show them.
type chunk struct {
	Pieces []string      `json:"pieces"`
	Pages  []indexedPage `json:"pages"`
}

type indexedPage struct {
	Address  string           `json:"address"`
	Title    string           `json:"title"`
	Game     string           `json:"game,omitempty"`
	Place    []string         `json:"place,omitempty"`
	Sections []indexedSection `json:"sections"`

	aliases []string
	folder  bool
}

type indexedSection struct {
	Heading string `json:"heading,omitempty"`
	Anchor  string `json:"anchor,omitempty"`
	Text    string `json:"text"`

	level  int
	pieces []int32
}

// Files returns the index of pages, by path from the site's root.
// Among equal results, the earlier page comes first.
func Files(pages []Page) map[string][]byte {
	if textSize(pages...) <= shortBook {
		return files(pages, 0)
	}
	return files(pages, chunkSize)
}

// languagesOf lists the languages whose word endings a search should know, the commonest first. It is nil for a book in English alone.
func languagesOf(pages []Page) []string {
	const most = 3
	counts := map[string]int{}
	for _, page := range pages {
		base, _, _ := strings.Cut(strings.ToLower(cmp.Or(page.Language, "en")), "-")
		counts[base]++
	}
	if counts["en"] == len(pages) {
		return nil
	}
	all := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	return all[:min(len(all), most)]
}

func textSize(pages ...Page) (size int) {
	for _, page := range pages {
		for _, section := range page.Sections {
			size += len(section.Heading) + len(section.Text)
		}
	}
	return size
}

// files cuts the book into chunks of about this size, or with 0 keeps it whole.
func files(pages []Page, size int) map[string][]byte {
	const usualWord = 4 // bytes, on the low side
	o := &outline{vocabulary: newVocabulary(), text: make([]int32, 0, textSize(pages...)/usualWord)}
	var head index
	var chunks []chunk
	for start, end := 0, 0; start < len(pages) || chunks == nil; start = end {
		for held := 0; end < len(pages) && (held < size || size == 0); end++ {
			held += textSize(pages[end])
		}
		chunks, head.Chunks = append(chunks, newChunk(pages[start:end], o)), append(head.Chunks, start)
	}

	sorted, places := o.order()
	head.Outline, head.Spellings, head.Games, head.Length = o.flush(places), o.spellings, o.games, len(o.text)
	head.Sections, head.Names, head.Languages = o.sections, o.names, languagesOf(pages)
	words := make([]string, len(sorted))
	for place, term := range sorted {
		words[place] = o.words[term]
		o.add(o.counts[term])
	}
	head.Words, head.Counts = strings.Join(words, " "), o.flush(places)
	for _, terms := range o.compounds {
		o.addTerms(terms)
	}
	head.Compounds = o.flush(places)
	if size == 0 {
		head.Text = &chunks[0]
		return map[string][]byte{"search/index.json": marshal(head)}
	}

	// The folder is named after the content, so that no search mixes two builds.
	var lists [][]byte
	lists, head.Postings = postings(o.text, sorted)
	sum := sha256.Sum256(bytes.Join(append(slices.Clip(lists), marshal(head)), nil))
	head.Folder = fmt.Sprintf("%x/", sum[:5])
	all := map[string][]byte{"search/index.json": marshal(head)}
	for i, list := range lists {
		all[fmt.Sprintf("search/%s%d.bin", head.Folder, i)] = list
	}
	for i, c := range chunks {
		all[fmt.Sprintf("search/%s%d.json", head.Folder, i)] = marshal(c)
	}
	return all
}

func marshal(value any) []byte {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings and ints always encode
	return data.Bytes()
}

// newChunk also adds the pages to the outline.
func newChunk(pages []Page, o *outline) chunk {
	dict := newDictionary()
	indexed := make([]indexedPage, len(pages))
	for i, page := range pages {
		indexed[i] = indexPage(page, dict)
	}
	pieceTerms := make([][]int32, len(dict.pieces))
	for number, piece := range dict.pieces {
		pieceTerms[number] = o.termsOf(piece)
	}
	pieces, codes := dict.rank()
	for _, page := range indexed {
		o.addPage(page, pieceTerms)
		for i, section := range page.Sections {
			page.Sections[i].Text, page.Sections[i].pieces = encode(section.pieces, codes), nil
		}
	}
	return chunk{pieces, indexed}
}

// indexPage gives the page a first section without a heading, which stands for the page itself.
func indexPage(page Page, dict *dictionary) indexedPage {
	sections := make([]indexedSection, 1, len(page.Sections)+1)
	for _, section := range page.Sections {
		atTop := len(sections) == 1 && len(sections[0].pieces) == 0
		repeatsTitle := atTop && strings.EqualFold(section.Heading, page.Title)
		if section.Heading != "" && !repeatsTitle {
			sections = append(sections, indexedSection{Heading: section.Heading, Anchor: section.Anchor, level: max(section.Level, 1)})
		}
		last := &sections[len(sections)-1]
		last.pieces = dict.cut(last.pieces, section.Text)
	}
	aliases := page.Aliases
	if name := otherName(page); name != "" {
		aliases = append(slices.Clip(aliases), name)
	}
	return indexedPage{page.Address, page.Title, page.Game, page.Place, sections, aliases, page.Folder}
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
