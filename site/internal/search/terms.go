package search

import (
	"encoding/binary"
	"slices"
	"strings"
)

// postingsSize is roughly the most bytes in a file of postings, unless one word alone has more.
const postingsSize = 24 << 10

// A vocabulary gives each folded word a number, its term. Term 0 is the empty word.
type vocabulary struct {
	words  []string
	terms  map[string]int32
	counts []int
	// ofText holds the terms of each piece and name that has been seen.
	ofText map[string][]int32
	// compounds are pieces such as "lock-on", which "lockon" is to find.
	compounds [][]int32
}

func newVocabulary() *vocabulary {
	return &vocabulary{words: []string{""}, counts: []int{0}, terms: map[string]int32{"": 0}, ofText: map[string][]int32{}}
}

func (v *vocabulary) termsOf(text string) []int32 {
	terms, known := v.ofText[text]
	if known {
		return terms
	}
	for _, word := range foldWords(text) {
		term, known := v.terms[word]
		if !known {
			term = int32(len(v.words))
			v.terms[word], v.words, v.counts = term, append(v.words, word), append(v.counts, 0)
		}
		terms = append(terms, term)
	}
	v.ofText[text] = terms
	if len(terms) > 1 && len(terms) < 5 && !strings.ContainsAny(text, " 0123456789") {
		v.compounds = append(v.compounds, terms)
	}
	return terms
}

// order returns the terms in the order of their words, and each term's place in that order.
// Words that start alike then share a file of postings.
func (v *vocabulary) order() (sorted []int32, places []int) {
	sorted, places = make([]int32, len(v.words)), make([]int, len(v.words))
	for term := range sorted {
		sorted[term] = int32(term)
	}
	slices.SortFunc(sorted, func(a, b int32) int { return strings.Compare(v.words[a], v.words[b]) })
	for place, term := range sorted {
		places[term] = place
	}
	return sorted, places
}

// postings lists where each term stands in a text. It returns the files, and the first term of each.
// A term's list is the steps from each place to the next, starting from -1, and then a 0.
func postings(text []int32, sorted []int32) (files [][]byte, firsts []int) {
	lists, last := make([][]byte, len(sorted)), make([]int, len(sorted))
	for at, term := range text {
		if term != 0 {
			lists[term], last[term] = binary.AppendUvarint(lists[term], uint64(at+1-last[term])), at+1
		}
	}
	for place, term := range sorted {
		if place == 0 || len(files[len(files)-1])+len(lists[term]) > postingsSize {
			files, firsts = append(files, nil), append(firsts, place)
		}
		files[len(files)-1] = append(append(files[len(files)-1], lists[term]...), 0)
	}
	return files, firsts
}
