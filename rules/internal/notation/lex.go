package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type lexer struct {
	text string
	// decoded holds the character at each offset. It is nil for a text that is plain already, as most are.
	decoded         []character
	token, previous token
	// halted makes next do nothing.
	halted bool
	// word is where the run of letters that is known to be all keywords ends.
	word int
}

// A character is the plain form of one in the text, and the offset of the next.
type character struct {
	plain rune
	next  int
}

// decode reads a text that is not plain ahead of time, which leaves peek small enough to inline.
func (l *lexer) decode() {
	l.text = printable(l.text)
	l.decoded = make([]character, len(l.text))
	for at, r := range l.text {
		l.decoded[at] = character{plain(r), at + utf8.RuneLen(r)}
	}
}

// peek returns the plain character at an offset, and the offset of the next.
func (l *lexer) peek(at int) (r rune, next int) {
	switch {
	case at == len(l.text):
		return 0, at
	case l.decoded == nil:
		return rune(l.text[at]), at + 1
	}
	return l.decoded[at].plain, l.decoded[at].next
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
	if pair := paired(first, second); pair != stray {
		return pair, afterSecond
	}
	return single(first), afterFirst
}

// next reads the token after the current one. A label is the end.
func (l *lexer) next() {
	if l.halted {
		return
	}
	l.previous = l.token
	start := l.token.end
	r, after := l.peek(start)
	for r == ' ' {
		start = after
		r, after = l.peek(after)
	}
	t := &l.token
	t.start, t.value = start, 0
	switch {
	case start == len(l.text) || r == '#':
		t.kind, t.end = end, start
	case isDigit(r) || r == '.' && l.skip(after, isDigit) > after:
		t.kind, t.end, t.value = l.number(start)
	case unicode.IsLetter(r):
		t.kind, t.end = l.keyword(start)
	case r == '[':
		t.kind, t.end = openTag, l.skip(after, func(r rune) bool { return r != ']' })
		if t.end < len(l.text) {
			t.kind = tag
			_, t.end = l.peek(t.end)
		}
	default:
		t.kind, t.end = l.match(start)
	}
}

// keyword takes a run of letters whole or not at all, so "2d6 damage" does not drop a die.
func (l *lexer) keyword(start int) (k kind, next int) {
	k, next = l.match(start)
	// A digit or sign mostly follows, and those lie below every letter.
	if r, _ := l.peek(next); r >= 'a' && start >= l.word {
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
		return stray, max(l.word, next)
	case vs:
		return vs, l.skip(next, func(r rune) bool { return r == '.' })
	}
	return k, next
}

// number reads digits, with commas between thousands. Its value stops just past every limit.
func (l *lexer) number(at int) (k kind, next, value int) {
	for k = number; ; at = next {
		var r rune
		r, next = l.peek(at)
		switch {
		case isDigit(r):
			value = min(value*10+int(r-'0'), MaxResult+1)
		case r != ',' && r != '.':
			return k, at, value
		default:
			digits := utf8.RuneCountInString(l.text[next:l.skip(next, isDigit)])
			if digits == 0 {
				return k, at, value
			}
			if r == '.' || digits != 3 {
				k = fraction
			}
		}
	}
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isPlain reports whether a text is printable ASCII without capitals.
func isPlain(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || 'A' <= c && c <= 'Z' {
			return false
		}
	}
	return true
}

// printable turns control characters into spaces, so that a label cannot steer a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || (r > '~' && unicode.IsControl(r)) {
			return ' '
		}
		return r
	}, text)
}
