package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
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

// refuseOtherTool is refuse for a reason that itself speaks of other tools.
func (p *parser) refuseOtherTool(offset int, reason string, suggestions ...string) {
	p.blamesTool = p.blamesTool || p.refusal == nil
	p.refuse(offset, reason, suggestions...)
}

// doubt refuses a fault that depends on values, unless those are unknown or will not be used.
func (p *parser) doubt(offset int, reason string, suggestions ...string) {
	if !p.unknown && p.untaken == 0 {
		p.refuse(offset, reason, suggestions...)
	}
}

// offers returns those of a refusal. A translation from another tool's notation is better than a guess at a slip.
func (p *parser) offers() []string {
	if utf8.RuneCountInString(p.text) > MaxLength {
		return nil
	}
	if translated := usable(p.translations(), p.allowNames); translated != nil {
		if !p.blamesTool {
			p.refusal.Reason = words.T("this looks like another tool's notation: {reason}", "reason", p.refusal.Reason)
		}
		return translated
	}
	return usable(p.refusal.Suggestions, p.allowNames)
}

// usable keeps the suggestions that are expressions themselves.
func usable(suggestions []string, names bool) []string {
	var kept []string
	for _, text := range suggestions {
		text = strings.TrimSpace(text)
		p := parser{lexer: lexer{text: text}, allowNames: names}
		if p.parse(); p.refusal == nil && !p.isLabelDoubtful && utf8.RuneCountInString(text) <= MaxLength && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	return kept
}

func severalRolls() *Refusal {
	return &Refusal{Position: 1, Reason: words.T("these are several rolls, but only one is taken here")}
}

func tooManyDice() string {
	return words.T("this is past the limit of {limit} dice in one expression", "limit", MaxDice)
}

func (p *parser) spelling(t token) string { return p.text[t.start:t.end] }

func (p *parser) before(t token) string { return strings.TrimSpace(p.text[:t.start]) }

func (p *parser) splice(start, end int, text string) string {
	return p.text[:start] + text + p.text[max(start, end):]
}

// asTotal rewrites a count, which begins at first, as a comparison of the total.
func (p *parser) asTotal(first, sign token) string {
	if sign.kind == '≥' || sign.kind == 't' {
		return p.before(first) + " vs " + strings.TrimSpace(p.text[sign.end:])
	}
	return p.text[:p.expr.start] + "(" + strings.TrimSpace(p.text[p.expr.start:first.start]) + ")" + p.text[sign.start:]
}

func (p *parser) refuseBareCount(sign token) {
	p.refuse(sign.start, words.T("this could compare the total or count dice: write vs for the total, or cs to count"),
		p.asTotal(sign, sign), p.before(sign)+"cs"+p.text[sign.start:])
}

// refuseRolledTarget offers a count against the whole sum that follows, and a comparison of the totals.
func (p *parser) refuseRolledTarget(pool *Pool, first, sign token) {
	offers := []string{p.asTotal(first, sign)}
	if !pool.Single() {
		end := p.skip(p.token.start, func(r rune) bool { return !strings.ContainsRune("#;:", r) })
		offers = slices.Insert(offers, 0, p.splice(p.token.start, end, "("+strings.TrimSpace(p.text[p.token.start:end])+")"))
	}
	p.refuse(p.token.start, words.T("a rolled target needs brackets to count dice, or the dice need them to compare totals"), offers...)
}

func (p *parser) refuseAmbiguousReroll(die *Die) {
	word, face := p.advance(), ""
	if !p.atCondition() {
		face = strconv.Itoa(die.Low)
	}
	p.refuseOtherTool(word.start, words.T("“r” is ambiguous, as tools differ on it: ro rerolls once, and rr until the die no longer matches"),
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
	case t.kind.compares() && last.kind != vs || last.kind == '-' && t.kind != end && t.kind != '+':
		// Without its first sign, "/=" or "-adv" would say the opposite.
	case t.kind == '+':
		suggestions = append(suggestions, p.splice(t.start, t.end, ""))
	default:
		suggestions = append(suggestions, p.splice(last.start, last.end, ""))
	}
	p.refuse(p.token.start, words.T("{what} is missing after “{text}”", "what", wanted, "text", p.spelling(p.previous)), suggestions...)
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
	case t.kind == '!' && p.ahead() == '=':
		_, after := p.peek(p.skipSpace(t.end))
		p.refuse(t.start, words.T("there is no “is not” comparison, but a roll can test whether two totals differ by 1 or more"), p.notEqual(t, token{end: after}))
	case t.kind == '!' && t.start > last.end && p.startsComment(t.end):
		p.refuse(t.start, words.T("a label starts with “#”"), p.splice(t.start, t.end, "#"))
	case last.kind == '!' && last.start > 0 && p.text[last.start-1] == ' ' && p.startsComment(last.end):
		p.refuse(last.start, words.T("“!” explodes the dice, and a label starts with “#”"), p.splice(last.start, last.end, "#"), p.splice(last.end, last.end, " #"))
	case t.kind == number && last.kind == number:
		p.refuse(t.start, words.T("two numbers have no operator between them"), joined("+"), joined(""))
	case t.kind == number || t.kind == name || t.kind == 'd' || t.kind == '(' || t.kind == '{':
		p.refuse(t.start, words.T("an operator is missing before “{text}”", "text", p.spelling(t)), joined("+"), joined("*"))
	case t.kind == ')':
		p.refuse(t.start, words.T("this bracket “{bracket}” was never opened", "bracket", ")"), p.splice(t.start, t.end, ""), "("+p.text)
	case t.kind == '}':
		p.refuse(t.start, words.T("this bracket “{bracket}” was never opened", "bracket", "}"), p.splice(t.start, t.end, ""), "{"+p.text)
	case t.kind == ',' && p.lists == 0:
		p.refuse(t.start, words.T("a comma does not separate rolls, but “;” does"), p.splice(t.start, t.end, ";"))
	case t.kind == 'f' && p.ahead() != end:
		p.refuse(t.start, words.T("“f” takes failures from a count, so it follows one, as in 10d10>=8f1"))
	case t.kind == advantage || t.kind == disadvantage:
		p.refuse(t.start, words.T("a roll has “adv” or “dis” once at most"))
	case t.kind == vs || p.atComparison():
		p.refuse(t.start, words.T("the total is compared once, at the end and outside any bracket"))
	default:
		p.refuseText(words.T("an operator"))
	}
}

// refuseText explains a token that has no meaning where it stands.
func (p *parser) refuseText(wanted string) {
	t := p.token
	switch t.kind {
	case fraction:
		p.refuseFraction()
	case openTag:
		p.refuse(t.start, words.T("this tag's bracket “[” is never closed"), p.text+"]")
	default:
		reason := words.T("stray text “{text}” stands where {what} should be", "text", words.Clip(p.spelling(t), 40), "what", wanted)
		if t.kind != stray && p.previous.kind == tag {
			p.refuse(t.start, reason, p.tagMovedOn())
		}
		p.refuse(t.start, reason, p.withoutStray()...)
	}
}

// ruleWords ask for a different roll, so no offer may set one aside.
const ruleWords = " adv advantage dis disadvantage keep drop highest lowest best worst reroll rerolls explode explodes exploding " +
	"half halved double doubled twice times plus minus min max minimum maximum round rounded over under above below " +
	"count success successes crit critical not no non never without except unless less fewer lower more higher least most "

// withoutStray offers the text with a stray word as a label or left out, if that cannot hide a rule.
func (p *parser) withoutStray() (offers []string) {
	t := p.token
	first, _ := p.peek(t.start)
	next, _ := p.peek(t.end)
	word := unicode.IsLetter(first)
	attached := t.start == p.previous.end && t.start > 0
	// Without "4cod" or "attack", nothing may be left to roll.
	isAlias := p.dice == 0 && !p.allowNames && !hasDice(p.text[t.end:]) || strings.Contains(botWords, " "+strings.Map(plain, p.spelling(t))+" ")
	if isAlias || isDigit(next) || next == '(' || !word && p.ahead().compares() || t.kind == name || asksForRule(p.spelling(t)) ||
		attached && (word && t.end-t.start < 3 || !word && !strings.ContainsRune(".,?\"'`”’", first)) {
		return nil
	}
	if rest := p.text[t.start:]; word && p.dice > 0 && p.skip(t.start, func(r rune) bool { return !isDigit(r) }) == len(p.text) && !asksForRule(rest) {
		offers = append(offers, p.before(t)+" # "+rest)
	}
	// The space keeps two numbers from being offered as one.
	return append(offers, p.before(t)+" "+strings.TrimSpace(p.text[t.end:]))
}

func asksForRule(text string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(strings.Map(plain, text), func(r rune) bool { return !unicode.IsLetter(r) }),
		func(word string) bool { return strings.Contains(ruleWords, " "+word+" ") })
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
	var likely []string
	if (p.previous.kind == '*' || p.previous.kind == 'x') && t.value > 0 {
		places := utf8.RuneCountInString(p.text[point:t.end]) - 1
		likely = append(likely, p.splice(t.start, t.end, strconv.Itoa(t.value)+"/1"+strings.Repeat("0", places)))
	}
	p.refuse(t.start, words.T("“{text}” is a fraction, but a count or any other number here must be a whole number", "text", words.Clip(p.spelling(t), 40)), likely...)
}
