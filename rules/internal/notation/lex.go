package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type lexer struct {
	text  string
	token token
	// word is where the run of letters that is known to be all keywords ends.
	word int
}

// peek returns the plain character at an offset, and the offset of the next.
func (l *lexer) peek(at int) (r rune, next int) {
	if at == len(l.text) {
		return 0, at
	}
	// Most text is plain already.
	if r = rune(l.text[at]); r < utf8.RuneSelf && (r < 'A' || r > 'Z') {
		return r, at + 1
	}
	r, size := utf8.DecodeRuneInString(l.text[at:])
	return plain(r), at + size
}

// skip returns the offset after a run of characters.
func (l *lexer) skip(at int, within func(rune) bool) int {
	for r, next := l.peek(at); next > at && within(r); r, next = l.peek(at) {
		at = next
	}
	return at
}

// match reads the keyword or symbol at an offset.
func (l *lexer) match(at int) (k kind, next int) {
	first, afterFirst := l.peek(at)
	second, afterSecond := l.peek(afterFirst)
	k, both := spell(first, second)
	if both {
		return k, afterSecond
	}
	return k, afterFirst
}

// next reads the token after the current one. A label is the end.
func (l *lexer) next() {
	t := &l.token
	t.value = 0
	r, after := ' ', t.end
	for r == ' ' {
		t.start = after
		r, after = l.peek(after)
	}
	switch {
	case t.start == len(l.text) || r == '#':
		t.kind, t.end = end, t.start
	case isDigit(r) || r == '.' && l.skip(after, isDigit) > after:
		l.number()
	case unicode.IsLetter(r):
		t.kind, t.end = l.keyword(t.start)
	case r == '[':
		t.kind, t.end = openTag, l.skip(after, func(r rune) bool { return r != ']' })
		if t.end < len(l.text) {
			t.kind = tag
			_, t.end = l.peek(t.end)
		}
	default:
		t.kind, t.end = l.match(t.start)
	}
}

// keyword takes a run of letters whole or not at all, so "2d6 damage" does not drop a die.
func (l *lexer) keyword(start int) (k kind, next int) {
	k, next = l.match(start)
	if start >= l.word {
		l.word = l.skip(next, unicode.IsLetter)
		for at := next; at < l.word && k != stray; {
			var later kind
			if later, at = l.match(at); later == stray {
				k = stray
			}
		}
	}
	switch k {
	case stray:
		return stray, l.word
	case vs:
		return vs, l.skip(next, func(r rune) bool { return r == '.' })
	}
	return k, next
}

// number reads digits, with commas between thousands. Its value stops just past every limit.
func (l *lexer) number() {
	t := &l.token
	t.kind, t.end = number, t.start
	for {
		r, after := l.peek(t.end)
		switch {
		case isDigit(r):
			t.value = min(t.value*10+int(r-'0'), MaxResult+1)
		case r != ',' && r != '.':
			return
		default:
			digits := utf8.RuneCountInString(l.text[after:l.skip(after, isDigit)])
			if digits == 0 {
				return
			}
			if r == '.' || digits != 3 {
				t.kind = fraction
			}
		}
		t.end = after
	}
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// printable turns control characters into spaces, so that a label cannot steer a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || (r > '~' && unicode.IsControl(r)) {
			return ' '
		}
		return r
	}, text)
}
