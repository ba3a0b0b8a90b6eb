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
	// lists counts the open braces and functions, inside which a comma always separates.
	lists int
	// chat is the "/" or "!" of a text that began as a chat command.
	chat kind
	// fractions lets a number be one, as only a sheet's formula may.
	fractions bool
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

// after returns the offset that follows a spelling, and whether the text has it there.
func (l *lexer) after(at int, spelling string) (next int, found bool) {
	for _, want := range spelling {
		var r rune
		if r, at = l.peek(at); r != want {
			return at, false
		}
	}
	return at, true
}

func (l *lexer) skipSpace(at int) int { return l.skip(at, func(r rune) bool { return r == ' ' }) }

// match reads the keyword or symbol at an offset.
func (l *lexer) match(at int) (k kind, next int) {
	first, afterFirst := l.peek(at)
	second, afterSecond := l.peek(afterFirst)
	third, _ := l.peek(afterSecond)
	if second >= 'a' && third >= 'a' {
		for i := range keywords {
			if next, found := l.after(at, keywords[i].spelling); found {
				return keywords[i].kind, next
			}
		}
	}
	// In "sdl1" the d belongs to the drop.
	if pair := paired(first, second); pair != stray && (pair != sortDown || paired(second, third) == stray) {
		return pair, afterSecond
	}
	return single(first), afterFirst
}

// ahead returns the kind of the token after the current one.
func (l *lexer) ahead() kind {
	next := *l
	next.next()
	return next.token.kind
}

// resume reads on from an offset.
func (l *lexer) resume(at int) {
	l.token.end = at
	l.next()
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
		if l.fractions && l.fractionEnd(t.end) > t.end {
			t.kind, t.end = fraction, l.fractionEnd(t.end)
		}
	case l.fractions && r > '~' && strings.ContainsRune(FractionSigns, r):
		t.kind, t.end = fraction, after
	case unicode.IsLetter(r):
		t.kind, t.end = l.keyword(start)
	case r == '@' && l.nameEnd(after) > after:
		t.kind, t.end = name, l.nameEnd(after)
	case r == '[':
		t.kind, t.end = openTag, l.skip(after, func(r rune) bool { return r != ']' })
		if t.end < len(l.text) {
			t.kind = tag
			_, t.end = l.peek(t.end)
		}
	case r == '!' && l.chat != 0 && start > l.previous.end && l.startsComment(after):
		t.kind, t.end = comment, after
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
		prose := k.mayBeProse()
		for at := next; at < l.word && k != stray; {
			var later kind
			if later, at = l.match(at); later == stray {
				k = stray
			}
			prose = prose || later.mayBeProse()
		}
		// Standing apart, "str" and "ft" are words, though each letter is a keyword.
		if r, _ := l.peek(l.word); prose && l.word > next && start > l.previous.end && !isDigit(r) {
			k = stray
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
		case r != '.' && (r != ',' || l.lists > 0):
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

// nameEnd reads the text as it was written, since a name's letters are not look-alikes of anything.
func (l *lexer) nameEnd(start int) int {
	end := start
	for i, r := range l.text[start:] {
		switch {
		case r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r):
			end = start + i + utf8.RuneLen(r)
		case r != '.' || i == 0 || start+i > end:
			return end
		}
	}
	return end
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
