// Package samplebook makes up rulebooks for benchmarks and tests.
package samplebook

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing/fstest"
)

const (
	pagesInChapter = 50
	// A real book of 1,000 pages uses about this many different words, a few of them very often.
	vocabulary = 12_000
)

// New returns a book of this many pages, the same every time. A page is about 3 KB
// of plain Markdown: front matter, headings, prose with dice and links, a list and often a table.
func New(pages int) fstest.MapFS {
	random := rand.New(rand.NewPCG(1, 2))
	a := author{Rand: random, pages: pages, frequency: rand.NewZipf(random, 1.1, 3, vocabulary-1)}
	book := fstest.MapFS{}
	for i := range pages {
		book[fileName(i)] = &fstest.MapFile{Data: []byte(a.page(i))}
	}
	return book
}

func fileName(page int) string {
	return fmt.Sprintf("chapter-%d/page-%d.md", page/pagesInChapter, page)
}

// word spells a number in syllables, so that the commoner words are the shorter.
func word(number int) string {
	const consonants, vowels = "bcfghklmnprstvw", "aeiou"
	var letters []byte
	for n := number + 1; n > 0; n /= len(consonants) * len(vowels) {
		letters = append(letters, consonants[n%len(consonants)], vowels[n/len(consonants)%len(vowels)])
	}
	return string(letters) + []string{"", "n", "r", "st"}[number%4]
}

type author struct {
	*rand.Rand
	pages     int
	frequency *rand.Zipf
}

func (a author) words(count int) string {
	words := make([]string, count)
	for i := range words {
		words[i] = word(int(a.frequency.Uint64()))
	}
	return strings.Join(words, " ")
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func (a author) sentence() string {
	middle := a.words(2)
	switch a.IntN(8) {
	case 0:
		middle = fmt.Sprintf("%dd%d+%d", 1+a.IntN(4), 4+2*a.IntN(5), 1+a.IntN(5))
	case 1:
		middle = fmt.Sprintf("[%s](../%s)", middle, fileName(a.IntN(a.pages)))
	case 2:
		middle = "**" + middle + "**"
	}
	return capital(a.words(3+a.IntN(8))) + " " + middle + ", " + a.words(3+a.IntN(8)) + "."
}

func (a author) page(number int) string {
	var page strings.Builder
	fmt.Fprintf(&page, "---\ntitle: %s %s\n---\n\n%s\n", capital(word(100+number)), a.words(1), a.sentence())
	for range 3 + a.IntN(3) {
		fmt.Fprintf(&page, "\n## %s\n", capital(a.words(2)))
		for range 2 {
			fmt.Fprintf(&page, "\n%s %s %s\n", a.sentence(), a.sentence(), a.sentence())
		}
	}
	fmt.Fprintf(&page, "\n- %s\n- %s\n", a.sentence(), a.sentence())
	if header := []string{"d6", "Level", ""}[number%3]; header != "" {
		fmt.Fprintf(&page, "\n| %s | Name | Effect |\n|---|---|---|\n", header)
		for row := range 6 {
			fmt.Fprintf(&page, "| %d | %s | %s |\n", row+1, capital(a.words(1)), a.words(6))
		}
	}
	return page.String()
}
