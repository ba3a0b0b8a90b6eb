// Package find searches the user's own records.
package find

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	mostFound = 6
	// snippetLead and snippetTail are how many characters are shown before a match in some writing, and after it.
	snippetLead, snippetTail = 30, 90
)

// A Found is one of the user's own records, for a list of search results.
type Found struct {
	Address string `json:"address"`
	Title   string `json:"title"`
	Place   string `json:"place"`
	Snippet string `json:"snippet"`
	// ByName says that its name matched, and not only its writing.
	ByName bool `json:"byName"`
}

// Records looks for the records whose name, or else whose writing, has a word that starts with each word of a query.
func Records(store *save.Store, query string) []Found {
	terms := strings.Fields(strings.ToLower(query))
	named, written := []Found{}, []Found{}
	for _, record := range store.Records() {
		if len(terms) == 0 || record.Address() == "" || store.InBin(record) {
			continue
		}
		found := Found{Address: record.Address(), Title: words.Capital(record.Title()), Place: words.T("Your {noun}", "noun", record.Noun())}
		if campaign := store.Campaign(record.Campaign); campaign != nil {
			found.Place += " · " + campaign.Name
		}
		if matchAt(record.Title(), terms) >= 0 && record.Title() != record.Noun() {
			found.Title, found.Snippet, found.ByName = record.Title(), record.Summary(), true
			named = append(named, found)
			continue
		}
		for _, fact := range record.Facts() {
			if at := matchAt(fact.Text, terms); fact.Writing && at >= 0 {
				found.Snippet = fmt.Sprintf("%.*s", snippetLead+snippetTail, string([]rune(fact.Text)[max(at-snippetLead, 0):]))
				written = append(written, found)
			}
		}
	}
	exact := func(found Found) bool { return strings.EqualFold(found.Title, strings.TrimSpace(query)) }
	named = slices.Concat(slices.DeleteFunc(slices.Clone(named), func(found Found) bool { return !exact(found) }), slices.DeleteFunc(named, exact))
	return append(append([]Found{}, named[:min(len(named), mostFound)]...), written[:min(len(written), mostFound)]...)
}

// matchAt counts the characters before the first word's match, or is -1 unless every word matches.
func matchAt(text string, terms []string) int {
	text = " " + strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPunct(r) && r != '\'' {
			return ' '
		}
		return unicode.ToLower(r)
	}, text)
	first := -1
	for _, word := range slices.Backward(terms) {
		word = strings.TrimFunc(word, unicode.IsPunct)
		// Chinese and Japanese put no space before a word.
		if !strings.ContainsFunc(word, func(r rune) bool { return r >= 0x2E80 }) {
			word = " " + strings.ReplaceAll(word, "-", " ")
		}
		if first = strings.Index(text, word); first < 0 || word == " " {
			return -1
		}
	}
	return utf8.RuneCountInString(text[:first])
}
