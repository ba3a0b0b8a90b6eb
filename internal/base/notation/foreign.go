package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// translations rewrites a refused text that is in another tool's notation. They are only ever offered, since
// the tools differ in the details: one explodes once for "e", and another for as long as the die matches.
func (l *lexer) translations() (offers []string) {
	for _, orHigher := range [...]bool{true, false} {
		t := translator{lexer: l, orHigher: orHigher}
		for at := 0; at < len(l.text); {
			at = t.step(at)
		}
		if t.changed {
			offers = append(offers, t.done)
		}
	}
	return offers
}

type translator struct {
	*lexer
	done    string
	changed bool
	// orHigher reads "e5" as 5 or more, and not as 5 alone.
	orHigher bool
}

// step translates what starts at an offset, and returns where it ends.
func (t *translator) step(at int) int {
	r, next := t.peek(at)
	text := t.text[at:next]
	switch following, after := t.peek(next); {
	case r == '#':
		text, next = t.text[at:], len(t.text)
	case r == '/' && following == '/':
		next, t.changed = after, true
	case r == '(':
		if members, end := t.set(next); members != nil {
			text, next, t.changed = "{"+strings.Join(members, ",")+"}", end, true
			if after, keeps := t.after(end, "k"); keeps && t.skip(after, isDigit) > after {
				text, next = text+"kh", after
			}
		}
	case isDigit(r) || r == 'd':
		if end, found := t.dice(at); found {
			return end
		}
		next = t.skip(at, func(r rune) bool { return isDigit(r) || unicode.IsLetter(r) })
		text = t.text[at:next]
	case unicode.IsLetter(r):
		next = t.skip(at, unicode.IsLetter)
		text = t.text[at:next]
	}
	t.done += text
	return next
}

// set reads the members of "(d8, d10)" or "(d8! d10!)", from after its bracket.
func (t *translator) set(start int) (members []string, end int) {
	end = t.skip(start, func(r rune) bool { return r != ')' && r != '(' })
	closer, after := t.peek(end)
	isCall := strings.TrimRightFunc(t.done, unicode.IsLetter) != t.done
	if closer != ')' || isCall {
		return nil, 0
	}
	inner := strings.Map(plain, t.text[start:end])
	if members = strings.Split(inner, ","); len(members) == 1 {
		if members = strings.Fields(inner); slices.ContainsFunc(members, func(member string) bool { return !hasDice(member) }) {
			return nil, 0
		}
	}
	for i := range members {
		members[i] = strings.TrimSpace(members[i])
	}
	// Of plain numbers, "k3" keeps those that are 3.
	m := t.modifier(after)
	if len(members) < 2 && (!strings.HasPrefix(m.word, "k") || !hasDice(inner)) || m.word == "k" && (m.sign != "" || !hasDice(inner)) {
		return nil, 0
	}
	return members, after
}

// A foreignModifier is a word after dice, with any comparison and number: "ie6", "e>4", "-l".
type foreignModifier struct {
	word, sign, digits string
	end                int
}

func (t *translator) modifier(at int) (m foreignModifier) {
	start := t.skipSpace(at)
	first, wordEnd := t.peek(start)
	switch {
	case first == '!':
		wordEnd = t.skip(start, func(r rune) bool { return r == '!' })
	case first == '-' || unicode.IsLetter(first):
		wordEnd = t.skip(wordEnd, unicode.IsLetter)
	default:
		wordEnd = start
	}
	signEnd := t.skip(wordEnd, func(r rune) bool { return kind(r).compares() })
	m.end = t.skip(signEnd, isDigit)
	plainly := func(from, to int) string { return strings.Map(plain, t.text[from:to]) }
	m.word, m.sign, m.digits = plainly(start, wordEnd), plainly(wordEnd, signEnd), plainly(signEnd, m.end)
	return m
}

// dice translates one term with all its modifiers, which puts any count last.
func (t *translator) dice(start int) (end int, found bool) {
	d := t.skip(start, isDigit)
	size, isDie := t.after(d, "d")
	if end = t.skip(size, func(r rune) bool { return isDigit(r) || r == '%' }); !isDie || end == size {
		return 0, false
	}
	count, err := strconv.Atoi(strings.Map(plain, t.text[start:d]))
	if err != nil {
		count = 1
	}
	term := foreignTerm{count: count, top: strings.Replace(strings.Map(plain, t.text[size:end]), "%", "100", 1), orHigher: t.orHigher}
	die := t.text[d:end]
	for m := t.modifier(end); term.add(m); m = t.modifier(end) {
		end = m.end
	}
	if !term.isForeign {
		t.done += t.text[start:end]
		return end, true
	}
	if term.count != count || d > start {
		t.done += strconv.Itoa(term.count)
	}
	if term.counted != "" && term.counted[0] != 't' && term.counted[0] != 'c' && (strings.HasSuffix(term.modifiers, "!") || t.skipSpace(end) < len(t.text)) {
		term.counted = "cs" + term.counted
	}
	t.done, t.changed = t.done+die+term.modifiers+term.counted+term.failed, true
	return end, true
}

// sharedModifiers are spelled here as they are elsewhere.
const sharedModifiers = " k kh kl d dl dh ro rr mi ma ! !! "

// A foreignTerm gathers our spelling of a term's modifiers.
type foreignTerm struct {
	count                      int
	top                        string
	modifiers, counted, failed string
	orHigher, isForeign        bool
}

// add returns false for what is no modifier of any tool.
func (t *foreignTerm) add(m foreignModifier) bool {
	n, _ := strconv.Atoi(m.digits)
	bare, isOurs := m.sign == "" && m.digits != "", false
	atMost := "<=" + m.digits
	if n == 1 {
		atMost = "1"
	}
	switch written := m.word + m.sign + m.digits; {
	case (m.word == "e" || m.word == "ie") && strings.Contains(t.modifiers, "!"):
		return false // a second would spell "!!"
	case (m.word == "e" || m.word == "ie") && m.sign == "" && (m.digits == "" || m.digits == t.top):
		t.modifiers += "!"
	case m.word == "ie" && bare, m.word == "e" && bare && t.orHigher:
		t.modifiers += "!>=" + m.digits
	case m.word == "e":
		t.modifiers += "!" + m.sign + m.digits
	case m.word == "r" && bare && t.orHigher:
		t.modifiers, isOurs = t.modifiers+"ro"+atMost, n == 1
	case m.word == "r" && bare:
		t.modifiers, isOurs = t.modifiers+"rr"+m.digits, n == 1
	case m.word == "ir" && bare:
		t.modifiers += "rr" + atMost
	case m.word == "rg" && bare:
		t.modifiers += "ro>=" + m.digits
	case m.word == "irg" && bare:
		t.modifiers += "rr>=" + m.digits
	case m.word == "km" && bare && n < t.count && (t.count-n)%2 == 0:
		t.modifiers += "dl" + strconv.Itoa((t.count-n)/2) + "dh" + strconv.Itoa((t.count-n)/2)
	case (m.word == "adv" || m.word == "dis") && bare && t.modifiers == "":
		if t.count, t.modifiers = t.count+n, "dl"+m.digits; m.word == "dis" {
			t.modifiers = "dh" + m.digits
		}
	case (m.word == "-l" || m.word == "-h") && m.sign == "":
		t.modifiers += "d" + m.word[1:] + strconv.Itoa(max(n, 1))
	case t.counted == "" && m.word == "tl" && bare:
		t.counted = "<=" + m.digits
	case t.counted == "" && m.word == "s" && bare:
		t.counted = ">=" + m.digits
	case t.counted == "" && written == "cs":
		t.counted = "cs" + t.top
	case t.counted == "" && m.word == "t" && bare:
		t.counted, isOurs = written, t.failed == ""
	case t.failed == "" && m.word == "f" && bare:
		t.failed, isOurs = "f"+atMost, true
	case m.digits != "" && strings.Contains(sharedModifiers, " "+m.word+" "):
		t.modifiers, isOurs = t.modifiers+written, t.counted+t.failed == ""
	default:
		return false
	}
	t.isForeign = t.isForeign || !isOurs
	return true
}
