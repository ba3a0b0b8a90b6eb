package notation

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/numeral"
)

// A Refusal says why a text is not an expression. Package dice exports and documents it.
type Refusal struct {
	Position    int
	Reason      string
	Suggestions []string
}

// refuse keeps the first fault. Its suggestions are guesses, which usable sifts.
func (p *parser) refuse(offset int, reason string, suggestions ...string) {
	if p.refusal == nil {
		p.refusal = &Refusal{utf8.RuneCountInString(p.text[:offset]) + 1, reason, suggestions}
		p.token.kind, p.halted = end, true
	}
}

// usable keeps the suggestions that are expressions themselves.
func usable(suggestions []string) []string {
	var kept []string
	for _, text := range suggestions {
		text = strings.TrimSpace(text)
		_, refusal := parse(text)
		if refusal == nil && utf8.RuneCountInString(text) <= MaxLength && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	return kept
}

func pastLimit(limit int, things string) string {
	return "this is past the limit of " + numeral.Format(limit) + " " + things
}

func (p *parser) spelling(t token) string { return p.text[t.start:t.end] }

func (p *parser) before(t token) string { return strings.TrimSpace(p.text[:t.start]) }

func (p *parser) splice(start, end int, text string) string {
	return p.text[:start] + text + p.text[max(start, end):]
}

// asTotal rewrites a count, which begins at first, as a comparison of the total.
func (p *parser) asTotal(first, sign token) string {
	if sign.kind == '≥' {
		return p.before(first) + " vs " + strings.TrimSpace(p.text[sign.end:])
	}
	return "(" + p.before(first) + ")" + p.text[sign.start:]
}

func (p *parser) refuseBareCount(sign token) {
	p.refuse(sign.start, "this could compare the total or count dice: write vs for the total, or cs to count",
		p.asTotal(sign, sign), p.before(sign)+"cs"+p.text[sign.start:])
}

func (p *parser) refuseAmbiguousReroll(die Die) {
	word, face := p.advance(), ""
	if !p.atCondition() {
		face = strconv.Itoa(die.Low)
	}
	p.refuse(word.start, "“r” is ambiguous, as tools differ on it: ro rerolls once, and rr until the die no longer matches",
		p.splice(word.start, word.end, "ro"+face), p.splice(word.start, word.end, "rr"+face))
}

// refuseMissing explains why the current token is not what was wanted.
func (p *parser) refuseMissing(wanted string, suggestions ...string) {
	switch t, last := p.token, p.previous; {
	case t.kind == fraction || t.kind == stray || t.kind == openTag || last.kind == 0:
		p.refuseText(wanted)
		return
	case t.kind.compares() && last.kind.compares():
		suggestions = []string{p.splice(last.start, t.end, oneSign(last.kind, t.kind))}
	case t.kind == '+':
		suggestions = append(suggestions, p.splice(t.start, t.end, ""))
	default:
		suggestions = append(suggestions, p.splice(last.start, last.end, ""))
	}
	p.refuse(p.token.start, fmt.Sprintf("%s is missing after “%s”", wanted, p.spelling(p.previous)), suggestions...)
}

// oneSign is the comparison that two in a row probably meant, as in "=>", "> =" or "==".
func oneSign(first, second kind) string {
	switch first {
	case second:
		return string(first)
	case '=':
		return string(second) + "="
	}
	return string(first) + string(second)
}

// refuseLeftover explains a token that follows a complete term.
func (p *parser) refuseLeftover() {
	t, last := p.token, p.previous
	joined := func(with string) string { return p.splice(last.end, t.start, with) }
	switch {
	case t.kind == number && last.kind == number:
		p.refuse(t.start, "two numbers have no operator between them", joined("+"), joined(""))
	case t.kind == number || t.kind == 'd' || t.kind == '(':
		p.refuse(t.start, fmt.Sprintf("an operator is missing before “%s”", p.spelling(t)), joined("+"), joined("*"))
	case t.kind == ')':
		p.refuse(t.start, "this bracket “)” was never opened", p.splice(t.start, t.end, ""), "("+p.text)
	case t.kind == vs || p.atComparison():
		p.refuse(t.start, "the total is compared once, at the end and outside any bracket")
	default:
		p.refuseText("an operator")
	}
}

// refuseText explains a token that has no meaning where it stands.
func (p *parser) refuseText(wanted string) {
	t := p.token
	switch t.kind {
	case fraction:
		p.refuseFraction()
	case openTag:
		p.refuse(t.start, "this tag's bracket “[” is never closed", p.text+"]")
	default:
		reason := fmt.Sprintf("stray text “%.40s” stands where %s should be", p.spelling(t), wanted)
		// The space keeps "2w6" from being offered as 26.
		without := p.before(t) + " " + strings.TrimSpace(p.text[t.end:])
		first, _ := p.peek(t.start)
		switch {
		case t.kind != stray && p.previous.kind == tag:
			p.refuse(t.start, reason, p.tagMovedOn())
		case t.kind == stray && unicode.IsLetter(first) && p.dice > 0:
			p.refuse(t.start, reason, p.before(t)+" # "+p.text[t.start:], without)
		default:
			p.refuse(t.start, reason, without)
		}
	}
}

// tagMovedOn puts the tag just read after the modifiers that follow it.
func (p *parser) tagMovedOn() string {
	tag := p.previous
	after := p.skip(p.token.start, func(r rune) bool { return !strings.ContainsRune(" +-*/)#", r) })
	return p.splice(tag.start, after, p.text[p.token.start:after]+p.spelling(tag))
}

func (p *parser) refuseFraction() {
	t := p.token
	point := p.skip(t.start, isDigit)
	likely := p.splice(point, t.end, "")
	if p.previous.kind == '*' && t.value > 0 {
		places := utf8.RuneCountInString(p.text[point:t.end]) - 1
		likely = p.splice(t.start, t.end, strconv.Itoa(t.value)+"/1"+strings.Repeat("0", places))
	}
	p.refuse(t.start, fmt.Sprintf("“%.40s” is a fraction, but a count or any other number here must be a whole number", p.spelling(t)), likely)
}

// String describes the range as a comparison gave it.
func (r Range) String() string {
	switch {
	case r.High == math.MaxInt:
		return numeral.Format(r.Low) + " or more"
	case r.Low == math.MinInt:
		return numeral.Format(r.High) + " or less"
	}
	return "exactly " + numeral.Format(r.Low)
}
