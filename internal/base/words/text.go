// Package words puts things into words for the screen.
package words

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Sentence words an error for the screen, with a capital and a full stop.
func Sentence(err error) string { return sentence(err.Error()) }

func sentence(text string) string {
	if Current() == unworded {
		return marked(asSentence, text)
	}
	if text = Capital(text); strings.TrimRight(text, ".?!。？！؟") == text {
		return In("ends a sentence", "{sentence}.", "sentence", text)
	}
	return text
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	if strings.HasPrefix(text, opens) {
		return marked(asCapital, text)
	}
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Labelled puts the language's colon between a label and its text. If either is empty, the other stands alone.
func Labelled(label, text string) string {
	if label == "" || text == "" {
		return label + text
	}
	return T("{label}: {text}", "label", label, "text", text)
}

// Lead is the start of [Labelled], for a label that is drawn apart from its text.
func Lead(label string) string { return T("{label}: {text}", "label", label, "text", "") }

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
	return List(distinct)
}

// List joins items with commas alone.
func List(items []string) string { return strings.Join(items, In("between the items of a list", ", ")) }

// All lists items as in "Ann, Bo and Cy".
func All(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return List(items)
	}
	return T("{others} and {last}", "others", List(items[:last]), "last", items[last])
}

// Any lists items as in "Ann, Bo or Cy".
func Any(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return List(items)
	}
	return T("{others} or {last}", "others", List(items[:last]), "last", items[last])
}
