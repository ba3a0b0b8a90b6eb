package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
)

// unwrap passes over a chat command, and the double brackets around a roll.
func (p *parser) unwrap() {
	if p.token.kind != tag {
		for _, command := range [...]string{"roll", "r"} {
			if after, found := p.after(p.token.end, command); found {
				p.chat = p.token.kind
				p.resume(after)
				break
			}
		}
	}
	inner, opens := p.after(p.token.start, "[[")
	if !opens {
		return
	}
	p.decode()
	for at := range p.text[inner:] {
		if after, closes := p.after(inner+at, "]]"); closes && p.skipSpace(after) == len(p.text) {
			p.stop = inner + at
			p.decoded[p.stop] = character{' ', len(p.text)}
			p.resume(inner)
			return
		}
	}
}

// startsComment reports whether the "!" that ends at an offset is followed by words, and not by more notation such as "kh2" or ">5".
func (l *lexer) startsComment(after int) bool {
	next := *l
	next.chat, next.token.end = 0, after
	next.next()
	first, _ := l.peek(next.token.start)
	if next.token.kind == number {
		following, _ := l.peek(next.token.end)
		next.next()
		return next.token.kind == stray || unicode.IsLetter(following) && (next.token.kind == 'r' || next.token.kind == 'd')
	} else if !unicode.IsLetter(first) {
		return next.token.kind == stray
	}
	end := l.skip(next.token.start, unicode.IsLetter)
	following, _ := l.peek(end)
	if k := next.token.kind; k == advantage || k == disadvantage {
		return next.ahead() == stray
	}
	return next.token.kind == stray || end-next.token.start > 2 && !isDigit(following)
}

// leadingLabel reads the words in brackets that may stand before the dice, as in "(Attack) d20+5".
func (p *parser) leadingLabel() (label string, after int, found bool) {
	if p.token.kind != '(' {
		return "", 0, false
	}
	end := p.skip(p.token.end, func(r rune) bool { return r != ')' })
	_, after = p.peek(end)
	start := p.skipSpace(after)
	first, second := p.peek(start)
	if first == '+' || first == '-' {
		first, _ = p.peek(second)
	}
	if start == after || !isDigit(first) && first != 'd' {
		return "", 0, false
	}
	label = strings.TrimSpace(p.text[p.token.end:end])
	inner := parser{lexer: lexer{text: label}, allowNames: p.allowNames}
	inner.parse()
	return label, after, inner.refusal != nil && !strings.Contains(label, "(") && !hasDice(label)
}

// atChatLabel reports text that stands apart, and is not more notation such as "e6".
func (p *parser) atChatLabel() bool {
	// With no dice just before it, a "!" can explode nothing.
	if p.token.kind == '!' && p.token.start > p.previous.end && !p.ahead().compares() || p.token.kind == comment {
		p.token.kind = comment
		return true
	}
	first, _ := p.peek(p.token.start)
	next, _ := p.peek(p.skip(p.token.start, unicode.IsLetter))
	aside := p.token.kind == '(' && p.ahead() == stray
	return p.token.start > p.previous.end && (p.token.kind == stray || aside || unicode.IsLetter(first)) && !isDigit(next) &&
		p.token.kind != advantage && p.token.kind != disadvantage
}

// chatLabel reads the words after a roll, which run to the end or to a ";" before another roll.
func (p *parser) chatLabel() string {
	isMarked, start := p.token.kind == comment, p.token.start
	if isMarked {
		start = p.token.end
	}
	end := p.stop
	for at := start; at < p.stop; {
		semicolon := p.skip(at, func(r rune) bool { return r != ';' })
		_, at = p.peek(semicolon)
		if next, _, _ := strings.Cut(p.text[min(at, p.stop):p.stop], ";"); hasDice(next) {
			end = semicolon
			break
		}
	}
	label := strings.TrimSpace(p.text[min(start, end):end])
	if !isMarked {
		p.doubtLabel(label)
	}
	if end == p.stop {
		end = len(p.text)
	}
	p.resume(end)
	return label
}

// botWords are what dice bots take after the dice as a rule, or as the name of a game whose rules they then apply.
const botWords = " e ie i ii b c f p r s t ir rg irg km tl ds ra nr ul alien aliens bnw cd cod conan cpd cpr dh dheart dheartgm ess fitd fudge gb gbs " +
	"hsh hsk hsn lf mm mnm ms msa msd plot shadowrun sil sw tdh tdhc vtm wfrp wit wng wod ww wwc "

// doubtLabel refuses unmarked words that can only be rules, and warns of those that may be.
func (p *parser) doubtLabel(label string) {
	fields := strings.Fields(strings.Map(plain, label))
	isRule := func(word string) bool {
		letters := strings.TrimRight(word, "0123456789")
		return strings.Contains(botWords, " "+letters+" ") || letters != word && letters != "" && len(letters) < 3
	}
	// In "fire + 3" the 3 would be lost.
	isSum := func(word string) bool {
		return strings.ContainsAny(word[:1], "+-*/<>=") && (len(word) == 1 || isDigit(rune(word[1])))
	}
	addsUp := slices.ContainsFunc(fields, isSum) && strings.ContainsAny(label, "0123456789")
	switch {
	case p.expr.root.Pool == nil && p.expr.root.Op == 0 && p.expr.root.Choice == nil:
		p.refuse(p.token.start, words.T("there are no dice before “{text}”, so nothing would be rolled", "text", label))
	case !slices.ContainsFunc(fields, func(word string) bool { return !isRule(word) }) && (len(fields) > 1 || len(fields[0]) < 3):
		p.refuseOtherTool(p.token.start, words.T("“{text}” is another tool's rule, not a label; write “#” before a label", "text", label))
	case asksForRule(label) || hasDice(label) || addsUp || isRule(fields[0]) || isRule(fields[len(fields)-1]):
		p.isLabelDoubtful = true
		p.hint(words.T("“{text}” is a label, and does not change the roll", "text", label), "")
	case p.previous.kind == '!':
		p.hint(words.T("“!” explodes the dice, though some tools start a label with it"), p.splice(p.previous.start, p.previous.end, " #"))
	}
}

// hasDice reports words with dice among them.
func hasDice(text string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(strings.Map(plain, text), func(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) && r != '%' }),
		func(word string) bool {
			die := strings.TrimLeft(word, "0123456789")
			letter, length := utf8.DecodeRuneInString(die)
			size := die[length:]
			return (letter == 'd' || isOwnLetter(letter) || die != word && strings.ContainsRune(localLetters, letter)) && size != "" && (isDigit(rune(size[0])) || size == "%" || size == "f")
		})
}
