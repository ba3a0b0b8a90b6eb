// Package words puts things into words for the screen.
package words

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Sentence words an error for the screen, with a capital and a full stop.
func Sentence(err error) string {
	text := Capital(err.Error())
	if strings.TrimRight(text, ".?!") == text {
		text += "."
	}
	return text
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Tally lists names, and counts those that repeat: "Grunt ×3, Boss".
func Tally(names []string) string {
	var distinct []string
	counts := map[string]int{}
	for _, name := range names {
		if counts[name]++; counts[name] == 1 {
			distinct = append(distinct, name)
		}
	}
	for i, name := range distinct {
		if counts[name] > 1 {
			distinct[i] += " ×" + strconv.Itoa(counts[name])
		}
	}
	return strings.Join(distinct, ", ")
}
