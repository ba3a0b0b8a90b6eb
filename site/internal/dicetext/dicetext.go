// Package dicetext finds dice in running text.
package dicetext

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/rules/dice"
)

// A Match is dice at text[Start:End].
type Match struct {
	Start, End int
	// Expr is the dice as the roller reads them.
	Expr string
}

const (
	term     = `\d{0,4}[dD](?:\d{1,5}|%|F)?(?:(?:k[hl]?|d[hl])\d*)?`
	operator = `[ \x{a0}]?[-+−–×x*][ \x{a0}]?`
)

var (
	firstTerm = regexp.MustCompile(`^` + term)
	nextTerm  = regexp.MustCompile(`^` + operator + `(` + term + `|\d{1,3}(?:,\d{3})+|\d+)`)

	// loneDie is dice without a count. In capitals only the usual sizes are, and not the key of room D7.
	loneDie    = regexp.MustCompile(`^(?:d(?:[2-9]|[1-9]\d|1000?|%|F)|D(?:4|6|8|10|12|20|66|100|%))$`)
	placeWords = strings.Fields("area cell door figure fig. hex level location map page room section square table vitamin zone")
	// units may touch the dice, as in 2d6gp.
	units = strings.Fields("s cp sp ep gp pp hp HP ft m")
)

// All yields the dice in a text. With bare, "3d" is dice too.
func All(text string, bare bool) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		done := 0
		for at := 0; at < len(text); at++ {
			if text[at]|0x20 != 'd' {
				continue
			}
			start := done + len(strings.TrimRight(text[done:at], "0123456789"))
			if start == at && (at+1 == len(text) || !strings.ContainsRune("123456789%F", rune(text[at+1]))) {
				continue
			}
			if match, found := matchAt(text, start, bare); found {
				if !yield(match) {
					return
				}
				done, at = match.End, match.End-1
			}
		}
	}
}

func matchAt(text string, start int, bare bool) (Match, bool) {
	first := firstTerm.FindString(text[start:])
	if !startsWord(text[:start]) || !isDie(first, bare) || first[0] == 'D' && followsPlace(text[:start]) {
		return Match{}, false
	}
	ends := []int{start + len(first)}
	for len(ends) < 16 {
		end := ends[len(ends)-1]
		next := nextTerm.FindStringSubmatch(text[end:])
		if next == nil || strings.ContainsAny(next[1], "dD") && !isDie(next[1], bare) {
			break
		}
		ends = append(ends, end+len(next[0]))
	}
	for _, end := range slices.Backward(ends) {
		if expr := strings.ReplaceAll(text[start:end], ",", ""); endsWord(text[end:]) && Valid(expr) {
			return Match{start, end, expr}, true
		}
	}
	return Match{}, false
}

// Valid reports an expression that rolls at least one die.
func Valid(expr string) bool {
	_, err := dice.Parse(expr)
	return err == nil && strings.ContainsAny(expr, "dD")
}

func isDie(term string, bare bool) bool {
	name, _, _ := strings.Cut(term, "k")
	switch {
	case term == "" || term[0] == '0' || strings.HasSuffix(name, "D"):
		return false
	case term[0]|0x20 == 'd':
		return loneDie.MatchString(name)
	}
	return bare || !strings.HasSuffix(name, "d")
}

// startsWord rules out the inside of a word, number, colour code or path.
func startsWord(before string) bool {
	last, size := utf8.DecodeLastRuneInString(before)
	if last == '.' || last == ',' {
		previous, _ := utf8.DecodeLastRuneInString(before[:len(before)-size])
		return !unicode.IsDigit(previous)
	}
	return !isWordPart(last) && !strings.ContainsRune("#@$£€\\", last)
}

func endsWord(after string) bool {
	end := strings.IndexFunc(after, func(r rune) bool { return !isWordPart(r) })
	if end < 0 {
		end = len(after)
	}
	if end > 0 {
		return slices.Contains(units, after[:end])
	}
	rest, dotted := strings.CutPrefix(after, ".")
	next, _ := utf8.DecodeRuneInString(rest)
	return !dotted || !unicode.IsDigit(next) && !unicode.IsLower(next)
}

// isWordPart leaves out scripts that write no spaces between words.
func isWordPart(r rune) bool {
	return r == '_' || unicode.IsDigit(r) || unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic)
}

func followsPlace(before string) bool {
	before = strings.TrimSpace(before)
	word := strings.ToLower(before[1+strings.LastIndexAny(before, " ("):])
	return slices.Contains(placeWords, word) || slices.Contains(placeWords, strings.TrimSuffix(word, "s"))
}
