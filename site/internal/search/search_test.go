package search

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// read unpacks an index as docs/search.md describes it, so that each section's Text is plain again.
func read(t *testing.T, pages ...Page) []indexedPage {
	t.Helper()
	var got index
	require.NoError(t, json.Unmarshal(Files(pages)["search/index.json"], &got))
	for _, page := range got.Text.Pages {
		for i, section := range page.Sections {
			var pieces []string
			leading := 0
			for _, digit := range section.Text {
				if digit > '\\' {
					leading = leading*34 + int(digit-'\\')
					continue
				}
				pieces = append(pieces, got.Text.Pieces[leading*57+int(digit-'#')])
				leading = 0
			}
			page.Sections[i].Text = strings.Join(pieces, " ")
		}
	}
	return got.Text.Pages
}

func TestTextComesBackWhole(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "",
		"  Roll   2d6+1, twice. ":      "Roll 2d6+1, twice.",
		"\nName\tCost\t\r\n\nAxe\t5\n": "Name \n Cost \n Axe \n 5",
		`Épée <b>"&"</b> \ 火球術`:        `Épée <b>"&"</b> \ 火球術`,
	} {
		assert.Equal(t, want, read(t, Page{Sections: []Section{{Text: text}}})[0].Sections[0].Text)
	}
}

func TestCodesOfEveryLength(t *testing.T) {
	words := make([]string, 70_000)
	for i := range words {
		words[i] = fmt.Sprint("w", i)
	}
	text := strings.Join(words, " ")
	assert.Equal(t, text, read(t, Page{Sections: []Section{{Text: text}}})[0].Sections[0].Text)
}

func TestFirstSectionStandsForThePage(t *testing.T) {
	traits := Section{Heading: "Traits", Anchor: "traits", Level: 3, Text: "Nimble."}
	indexedTraits := indexedSection{Heading: "Traits", Anchor: "traits", Text: "Nimble."}
	again := Section{Heading: "GOBLIN", Anchor: "goblin", Level: 2, Text: "Small."}
	for name, c := range map[string]struct {
		sections []Section
		want     []indexedSection
	}{
		"no text":         {nil, []indexedSection{{}}},
		"a heading first": {[]Section{traits}, []indexedSection{{}, indexedTraits}},
		"the title again": {[]Section{{Text: "\n"}, again, traits}, []indexedSection{{Text: "Small."}, indexedTraits}},
		"the title later": {
			[]Section{{Text: "Lore."}, again},
			[]indexedSection{{Text: "Lore."}, {Heading: "GOBLIN", Anchor: "goblin", Text: "Small."}},
		},
	} {
		assert.Equal(t, c.want, read(t, Page{Title: "Goblin", Sections: c.sections})[0].Sections, name)
	}
}

func TestFileNameIsKeptWhenItAddsSomething(t *testing.T) {
	for file, want := range map[string]string{"loot": "loot", "drops": "", "index": "", "README": ""} {
		assert.Equal(t, want, otherName(Page{Title: "Drops", File: file}))
	}
}

func TestSameInputGivesSameBytes(t *testing.T) {
	first, second := files(book(20), 9000), files(book(20), 9000)
	assert.Equal(t, first, second)
}

func TestWordsFoldAsInTheScript(t *testing.T) {
	data, err := os.ReadFile("testdata/words.json")
	require.NoError(t, err)
	var cases map[string]string
	require.NoError(t, json.Unmarshal(data, &cases))
	require.NotEmpty(t, cases)
	for text, want := range cases {
		assert.Equal(t, want, strings.Join(foldWords(text), " "), text)
	}
}

// The script runs the same searches on the book whole and in chunks, and fails if any result differs.
func TestALongBookIsSearchedAsAShortOneIs(t *testing.T) {
	pages := book(60)
	pages[7].Title, pages[7].Game, pages[7].Place = "C++ and L’Épée", "Duel", []string{"Arms"}
	pages[9].Sections[2].Text += " A lock-on needs 1,000 火球術 points."
	dir := t.TempDir()
	for form, size := range map[string]int{"whole": 0, "cut": 9000} {
		for name, data := range files(pages, size) {
			require.NoError(t, os.MkdirAll(filepath.Join(dir, form, filepath.Dir(name)), 0o755))
			require.NoError(t, os.WriteFile(filepath.Join(dir, form, name), data, 0o644))
		}
	}
	output, err := exec.Command("node", "testdata/compare.js", dir,
		"page 31", "wor1 wor0 wor2", "wor12", "paeg", "epee", "duel epee", "lockon", "needs 1000", "火球", "pionts").CombinedOutput()
	assert.NoError(t, err, "%s", output)
}

func BenchmarkFiles(b *testing.B) {
	for _, size := range []int{1_000, 10_000} {
		pages := book(size)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Files(pages)
			}
		})
	}
}

// book makes pages of about 3 KB, with words as uneven in use as those of prose.
func book(size int) []Page {
	words := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.2, 3, 40_000)
	pages := make([]Page, size)
	for i := range pages {
		pages[i].Title = fmt.Sprint("Page ", i)
		for range 5 {
			var text strings.Builder
			for range 100 {
				fmt.Fprintf(&text, "wor%d ", words.Uint64())
			}
			pages[i].Sections = append(pages[i].Sections, Section{Heading: "Part", Anchor: "part", Level: 2, Text: text.String()})
		}
	}
	return pages
}
