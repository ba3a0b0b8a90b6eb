package search

import (
	"slices"
	"strings"
)

// The kinds of name. spelt is added for one that is not just its words, such as "C++".
const (
	titleName = iota
	aliasName
	headingName
	spelt
)

// An outline is what ranking needs besides the text: each section's names, its length and its place in the page.
type outline struct {
	*vocabulary
	// numbers is laid out as docs/search.md says. Until the terms are in order, a term stands as its complement.
	numbers         []int32
	spellings       []string
	games           []string
	sections, names int
	// text has a place for every word of the book. Those of names are 0, since numbers has them.
	text []int32
}

func (o *outline) addPage(page indexedPage, pieceTerms [][]int32) {
	folders := page.Place
	if page.Game != "" {
		if folders = slices.Concat([]string{page.Game}, folders); !slices.Contains(o.games, page.Game) {
			o.games = append(o.games, page.Game)
		}
	}
	o.add(slices.Index(o.games, page.Game)+1, len(folders))
	for _, folder := range folders {
		o.addName(headingName, folder)
	}
	o.add(len(page.Sections))
	o.sections += len(page.Sections)
	for i, section := range page.Sections {
		if i == 0 {
			o.addPageNames(page)
		} else {
			o.add(1)
			o.addName(headingName, section.Heading)
		}
		start := len(o.text)
		for _, piece := range section.pieces {
			o.text = append(o.text, pieceTerms[piece]...)
		}
		for _, term := range o.text[start:] {
			o.counts[term]++
		}
		o.add(section.level, len(o.text)-start)
	}
}

func (o *outline) addPageNames(page indexedPage) {
	o.add(1 + len(page.aliases))
	if page.folder {
		o.addName(headingName, page.Title)
	} else {
		o.addName(titleName, page.Title)
	}
	for _, alias := range page.aliases {
		o.addName(aliasName, alias)
	}
}

func (o *outline) addName(kind int, name string) {
	terms := o.termsOf(name)
	words := make([]string, len(terms))
	for i, term := range terms {
		words[i] = o.words[term]
		o.counts[term]++
		o.text = append(o.text, 0)
	}
	if strings.ToLower(name) != strings.Join(words, " ") {
		kind, o.spellings = kind+spelt, append(o.spellings, name)
	}
	o.names++
	o.add(kind)
	o.addTerms(terms)
}

func (o *outline) add(numbers ...int) {
	for _, n := range numbers {
		o.numbers = append(o.numbers, int32(n))
	}
}

func (o *outline) addTerms(terms []int32) {
	o.add(len(terms))
	for _, term := range terms {
		o.numbers = append(o.numbers, ^term)
	}
}

// flush returns the codes of the numbers added so far, given each term's place in the order.
func (o *outline) flush(places []int) string {
	var codes []byte
	for _, n := range o.numbers {
		if n < 0 {
			n = int32(places[^n])
		}
		codes = appendCode(codes, int(n))
	}
	o.numbers = nil
	return string(codes)
}
