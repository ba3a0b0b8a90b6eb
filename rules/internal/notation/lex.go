package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/numeral"
)

// A token's kind is its plain spelling, such as "kh" or ">=", or one of these.
const (
	number   = "number"
	fraction = "fraction"
	tag      = "tag"
	openTag  = "open tag"
	stray    = "stray"
	end      = "end"
)

type token struct {
	kind       string
	start, end int
	value      int
}

// Longer spellings come first.
var (
	keywords = []string{"kh", "kl", "dh", "dl", "ro", "rr", "cs", "vs", "d", "k", "f", "r", "x"}
	symbols  = []string{">=", "<=", "!!", "+", "-", "*", "/", "(", ")", "%", "!", "=", ">", "<"}
)

// plain maps the look-alikes of books and phone keyboards to lower-case ASCII.
func plain(r rune) rune {
	if r > unicode.MaxASCII || r < ' ' {
		r = numeral.Plain(r)
	}
	switch r {
	case '×', '✕', '✖', '⨯', '∗', '⋅', '·':
		return '*'
	case '÷', '∕', '➗':
		return '/'
	case '➕', '﹢':
		return '+'
	case '➖', '⁃', '˗', '⁻', '₋', 'ー', 'ｰ':
		return '-'
	case '≧', '⩾':
		return '≥'
	case '≦', '⩽':
		return '≤'
	case '\uFE0E', '\uFE0F':
		return ' '
	}
	return unicode.ToLower(r)
}

type lexer struct {
	text string
	at   int
	// word is where the run of letters that is known to be all keywords ends.
	word int
}

// peek returns the plain character at an offset, and the offset of the next.
func (l *lexer) peek(at int) (r rune, next int) {
	r, size := utf8.DecodeRuneInString(l.text[at:])
	return plain(r), at + size
}

// skip returns the offset after a run of characters.
func (l *lexer) skip(at int, within func(rune) bool) int {
	for at < len(l.text) {
		r, next := l.peek(at)
		if !within(r) {
			break
		}
		at = next
	}
	return at
}

// match finds the first of the spellings that stands at an offset.
func (l *lexer) match(at int, spellings []string) (kind string, next int) {
	first, afterFirst := l.peek(at)
	second, afterSecond := l.peek(afterFirst)
	for _, spelling := range spellings {
		switch {
		case rune(spelling[0]) != first:
		case len(spelling) == 1:
			return spelling, afterFirst
		case rune(spelling[1]) == second:
			return spelling, afterSecond
		}
	}
	return stray, afterFirst
}

// next reads a token. A label is the end.
func (l *lexer) next() token {
	t := token{start: l.skip(l.at, func(r rune) bool { return r == ' ' })}
	r, after := l.peek(t.start)
	switch {
	case t.start == len(l.text) || r == '#':
		t.kind, t.end = end, t.start
	case isDigit(r):
		t = l.number(t.start)
	case unicode.IsLetter(r):
		t.kind, t.end = l.keyword(t.start)
	case r == '[':
		t.kind, t.end = openTag, l.skip(after, func(r rune) bool { return r != ']' })
		if t.end < len(l.text) {
			t.kind = tag
			_, t.end = l.peek(t.end)
		}
	case r == '≥':
		t.kind, t.end = ">=", after
	case r == '≤':
		t.kind, t.end = "<=", after
	default:
		t.kind, t.end = l.match(t.start, symbols)
	}
	l.at = t.end
	return t
}

// keyword takes a run of letters whole or not at all, so "2d6 damage" does not drop a die.
func (l *lexer) keyword(start int) (kind string, next int) {
	if start >= l.word {
		l.word = l.skip(start, unicode.IsLetter)
		for at := start; at < l.word; {
			if kind, at = l.match(at, keywords); kind == stray {
				return stray, l.word
			}
		}
	}
	kind, next = l.match(start, keywords)
	if kind == "x" {
		return "*", next
	}
	if r, after := l.peek(next); kind == "vs" && r == '.' {
		return kind, after
	}
	return kind, next
}

// number reads digits, with commas between thousands. Its value stops just past every limit.
func (l *lexer) number(start int) token {
	t := token{kind: number, start: start, end: l.skip(start, isDigit)}
	for {
		mark, after := l.peek(t.end)
		if mark != ',' && mark != '.' {
			break
		}
		group := l.skip(after, isDigit)
		if group == after {
			break
		}
		if mark == '.' || utf8.RuneCountInString(l.text[after:group]) != 3 {
			t.kind = fraction
		}
		t.end = group
	}
	for _, r := range l.text[t.start:t.end] {
		if r = plain(r); isDigit(r) {
			t.value = min(t.value*10+int(r-'0'), MaxResult+1)
		}
	}
	return t
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// printable turns control characters into spaces, so that a label cannot steer a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
