package owngame

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A labelSet holds the plain forms of labels by their first letters, the longest first, so that "Armour class" is not taken for "Armour".
// A regular expression would do, but takes most of the time of building a large bestiary.
type labelSet map[rune][]string

// labelGaps may stand for the space in a label.
const labelGaps = " _-\u00a0"

func caseless(letter rune) rune { return unicode.ToLower(unicode.ToUpper(letter)) }

func (s labelSet) add(label string) {
	label = strings.Map(caseless, label)
	first, _ := utf8.DecodeRuneInString(label)
	s[first] = append(s[first], label)
	slices.SortStableFunc(s[first], func(a, b string) int { return len(b) - len(a) })
}

// find returns where each label starts and ends in a line, as whole words.
func (s labelSet) find(line string) (places [][]int) {
	isPart := func(letter rune) bool { return unicode.IsLetter(letter) && letter < 0x2E80 }
	end, inWord := 0, false
	for at, letter := range line {
		if at >= end && !inWord {
			end = at + s.longestAt(line[at:], letter)
			if next, _ := utf8.DecodeRuneInString(line[end:]); end > at && !isPart(next) {
				places = append(places, []int{at, end})
			}
		}
		inWord = isPart(letter)
	}
	return places
}

// longestAt measures the label that a text starts with, or is 0.
func (s labelSet) longestAt(text string, first rune) int {
	for _, label := range s[caseless(first)] {
		if rest, found := cutLabel(text, label); found {
			return len(text) - len(rest)
		}
	}
	return 0
}

func cutLabel(text, label string) (rest string, found bool) {
	for _, wanted := range label {
		switch letter, size := utf8.DecodeRuneInString(text); {
		case wanted == ' ' && strings.ContainsRune(labelGaps, letter):
			text = strings.TrimLeft(text, labelGaps)
		case caseless(letter) == wanted:
			text = text[size:]
		default:
			return "", false
		}
	}
	return text, true
}
