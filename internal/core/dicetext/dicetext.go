// Package dicetext finds dice in running text. A match is the whole sum that the text gives, or there is none.
package dicetext

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/rules/dice"
)

// A Match is dice at text[Start:End].
type Match struct {
	Start, End int
	// Expr is the dice as the roller reads them.
	Expr string
}

// A Style says how readily a text's dice are taken.
type Style int

const (
	// Prose may hold map keys and saving throws that look like dice.
	Prose Style = iota
	// Bare is prose in which "3d" is three six-sided dice.
	Bare
	// Header is a table's header, where whatever looks like a die is one.
	Header
)

// All yields the dice in a text.
func All(text string, style Style) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		r := reader{text, style}
		for at, last := 0, lastDie(text); at <= last; {
			first, size := r.at(at)
			if !isDigit(first) && !isDieLetter(first) && first != '(' && first != '-' || !r.startsWord(at) {
				at += size
				continue
			}
			s := r.signedSum(at)
			if !s.rolls {
				at += size
				continue
			}
			if !s.partial && Valid(s.expr) && !yield(Match{at, s.end, s.expr}) {
				return
			}
			at = s.end
		}
	}
}

// lastDie returns the place after which no die can start, or -1. It lets most text be passed over unread.
func lastDie(text string) int {
	last, previous := -1, ' '
	for at, r := range text {
		if r >= utf8.RuneSelf {
			r = numeral.Plain(r)
		}
		if (isDigit(r) || r == '%' || r == 'F') && isDieLetter(previous) || r|0x20 == 'd' && isDigit(previous) {
			last = at
		}
		previous = r
	}
	return last
}

// Valid reports an expression that rolls at least one die.
func Valid(expr string) bool {
	_, err := dice.Parse(expr)
	return err == nil && strings.ContainsFunc(expr, isDieLetter)
}

// Only returns the roll that a text is, if it is nothing else: "1d4", "2W6" or "5d10>=8".
func Only(text string, style Style) (expr string, ok bool) {
	for match := range All(text, style) {
		if match.Start == 0 && match.End == len(text) {
			return match.Expr, true
		}
		return text, strings.Trim(text[:match.Start], "({") == "" && !strings.ContainsAny(text, "#[") && Valid(text)
	}
	return "", false
}

// A reader reads a text by byte offsets.
type reader struct {
	text  string
	style Style
}

// at returns the character at a place, with full-width forms, dashes and spaces made plain. The end is 0.
func (r reader) at(place int) (char rune, size int) {
	if place >= len(r.text) {
		return 0, 0
	}
	if char, size = utf8.DecodeRuneInString(r.text[place:]); char < utf8.RuneSelf || char == '—' || char == '〜' {
		return char, size
	}
	return numeral.Plain(char), size
}

func (r reader) is(place int, chars string) bool {
	char, _ := r.at(place)
	return strings.ContainsRune(chars, char)
}

// take returns the characters from a place on that pass a test, and where they end.
func (r reader) take(place int, test func(rune) bool) (taken string, end int) {
	const longest = 40
	end = place
	for char, size := r.at(end); end-place < longest && test(char); char, size = r.at(end) {
		end += size
	}
	return strings.Map(numeral.Plain, r.text[place:end]), end
}

func (r reader) afterSpace(place int) int {
	if char, size := r.at(place); char == ' ' {
		return place + size
	}
	return place
}

// startsWord rules out the inside of a word, number, colour code or path.
func (r reader) startsWord(place int) bool {
	last, size := utf8.DecodeLastRuneInString(r.text[:place])
	if last == '.' || last == ',' {
		previous, _ := utf8.DecodeLastRuneInString(r.text[:place-size])
		return !unicode.IsDigit(previous)
	}
	return !isWordPart(last) && !strings.ContainsRune("#@", last) && (r.style == Header || last != '\\')
}

// wordBefore returns, in lower case, the word that ends at a place or a space before it.
func (r reader) wordBefore(place int) string {
	const longest = 20
	before := strings.TrimRight(r.text[max(0, place-longest):place], " \u00a0")
	return strings.ToLower(before[1+strings.LastIndexAny(before, " ("):])
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// isWordPart leaves out scripts that write no spaces between words.
func isWordPart(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '_' || isDigit(r) || r|0x20 >= 'a' && r|0x20 <= 'z'
	}
	return unicode.IsDigit(r) || unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic)
}

// among reports whether a word is in a list, which has a space on either side of each.
func among(list, word string) bool { return word != "" && strings.Contains(list, " "+word+" ") }
