package dicetext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	mostTerms, deepest, mostDigits = 24, 3, 16
	// perWords make a slash mean "per", as in "1d6/2 levels".
	perWords = " level levels lvl round rounds turn turns minute minutes hour hours day days week weeks month months year years "
	// amountWords follow a product of two dice, and gridWords stand near two that pick a row and a column.
	amountWords = units + "gold silver copper coins credits damage feet miles days years "
	gridWords   = " row rows column columns grid matrix "
)

// A sum is arithmetic that has been read.
type sum struct {
	expr       string
	end, terms int
	rolls      bool
	// multiplies says that it holds a product, and partial that it goes on in a way that the roller cannot follow.
	multiplies, partial bool
}

// signedSum reads the longest sum that starts at a place.
func (r reader) signedSum(start int) sum {
	char, size := r.at(start)
	if char != '-' {
		return r.sum(start, 0)
	}
	if last, _ := utf8.DecodeLastRuneInString(r.text[:start]); start > 0 && !unicode.IsSpace(last) && !strings.ContainsRune("([:（", last) {
		return sum{}
	}
	if _, isDie := r.die(start + size); !isDie {
		return sum{}
	}
	s := r.sum(start+size, 0)
	s.expr = "-" + s.expr
	return s
}

func (r reader) sum(start, depth int) sum {
	s, ok := r.operand(start, depth)
	// Brackets that nothing is joined to belong to the sentence.
	if ok && depth == 0 && r.is(start, "(") && !r.takesBrackets(s) {
		return sum{}
	}
	for ok && s.terms < mostTerms {
		op, found := r.operator(r.afterSpace(s.end))
		if !found {
			break
		}
		next, read := r.signedOperand(op, depth)
		if !read {
			s.partial = s.partial || r.isOddNumber(r.afterSpace(op.end))
			break
		}
		if !r.joins(start, s, op, next) {
			// In "d6xd4" the second die can have no button of its own, so neither has.
			s.partial = s.partial || next.rolls && op.char == 'x' && r.afterSpace(op.end) == op.end
			break
		}
		// Books group by spacing: "1d4+4 × 10" is 50 to 80.
		if op.multiplies() && op.start > s.end && s.terms > 1 && !s.multiplies && !strings.ContainsAny(s.expr, " (") {
			s.expr = "(" + s.expr + ")"
		}
		s = sum{
			expr: s.expr + r.spelling(s.end, op) + next.expr, end: next.end, terms: s.terms + next.terms,
			rolls: s.rolls || next.rolls, multiplies: s.multiplies || op.multiplies(), partial: s.partial || next.partial,
		}
	}
	s.partial = s.partial || s.terms >= mostTerms || depth == 0 && r.followsOddNumber(start)
	return s
}

// signedOperand reads what follows an operator, which may have a sign of its own, as in "3d6 + -1".
func (r reader) signedOperand(op operator, depth int) (sum, bool) {
	start := r.afterSpace(op.end)
	sign, size := r.at(start)
	// Two hyphens together are a dash.
	if sign != '-' && sign != '+' || op.char == '/' || op.char == '-' && start == op.end {
		return r.operand(start, depth)
	}
	s, ok := r.operand(start+size, depth)
	if sign == '-' {
		s.expr = "-" + s.expr
	}
	return s, ok
}

func (r reader) operand(start, depth int) (sum, bool) {
	if char, size := r.at(start); char == '(' && depth < deepest {
		inner, sign := r.afterSpace(start+size), ""
		if char, size := r.at(inner); char == '-' && r.is(inner+size, "0123456789") {
			inner, sign = inner+size, "-"
		}
		s := r.sum(inner, depth+1)
		end := r.afterSpace(s.end)
		char, size = r.at(end)
		s.expr, s.end = "("+sign+s.expr+")", end+size
		if char != ')' || s.terms == 0 {
			return sum{}, false
		}
		return s, true
	}
	if s, ok := r.die(start); ok {
		return s, true
	}
	return r.number(start)
}

func (r reader) number(start int) (sum, bool) {
	digits, end := r.take(start, isDigit)
	for r.is(end, ", ") && len(digits) < mostDigits {
		separator, size := r.at(end)
		group, after := r.take(end+size, isDigit)
		if len(group) != 3 || separator == ' ' && group != "000" {
			break
		}
		digits, end = digits+group, after
	}
	word, _ := r.take(end, isWordPart)
	_, isDie := r.spell(start)
	isDie = isDie && !among(" days dmg ", word) && r.is(end, "dD")
	if digits == "" || isDie || among(" st nd rd th ", word) || r.isOddNumber(start) {
		return sum{}, false
	}
	return sum{expr: digits, end: end, terms: 1}, true
}

// isOddNumber reports a number that is not plainly whole: 1.5, ½, 10k.
func (r reader) isOddNumber(start int) bool {
	digits, end := r.take(start, isDigit)
	char, size := r.at(end)
	fraction, _ := r.take(end+size, isDigit)
	word, _ := r.take(end, isWordPart)
	return unicode.Is(unicode.No, char) || digits != "" && (word == "k" || fraction != "" && (char == '.' || char == ',' && len(fraction) != 3))
}

func (r reader) followsOddNumber(start int) bool {
	before := strings.TrimRight(r.text[max(0, start-16):start], " ")
	before, multiplied := cutLast(before, "×x*")
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " "))
	letter, _ := utf8.DecodeLastRuneInString(strings.TrimRight(strings.TrimRight(before, " "), "0123456789"))
	return multiplied && unicode.IsNumber(last) && !isDieLetter(letter)
}

func cutLast(text, chars string) (string, bool) {
	last, size := utf8.DecodeLastRuneInString(text)
	return text[:len(text)-size], strings.ContainsRune(chars, last)
}

type operator struct {
	char       rune
	start, end int
}

func (o operator) multiplies() bool { return o.char != '+' && o.char != '-' }

func (r reader) operator(start int) (operator, bool) {
	char, size := r.at(start)
	if char == 'X' || char == 'х' || char == '✕' { // the second is Cyrillic
		char = 'x'
	}
	return operator{char, start, start + size}, strings.ContainsRune("+-×x*÷/", char)
}

// spelling is an operator with the spaces around it.
func (r reader) spelling(from int, op operator) string {
	text := string(op.char)
	if from < op.start {
		text = " " + text
	}
	if r.afterSpace(op.end) > op.end {
		text += " "
	}
	return text
}

// takesBrackets tells "(2d6+6) × 5" from "bite (1d6) × 2" and "(1d8+1) + 3 fire".
func (r reader) takesBrackets(inner sum) bool {
	op, found := r.operator(r.afterSpace(inner.end))
	next, read := r.operand(r.afterSpace(op.end), 0)
	factor, _ := strconv.Atoi(next.expr)
	touches := op.start == inner.end
	switch {
	case !found || !read:
		return false
	case op.char == '/':
		return touches && factor > 1
	case op.multiplies():
		return inner.terms > 1 || factor >= 5 || next.rolls
	}
	return inner.multiplies || touches && inner.terms > 1
}

// joins reports whether a sign is arithmetic. A dash or a slash may also be punctuation.
func (r reader) joins(start int, left sum, op operator, right sum) bool {
	if !left.rolls && among(placeWords, r.wordBefore(start)) && op.char == '-' {
		return false
	}
	switch {
	case op.char == '/':
		word, _ := r.take(r.afterSpace(right.end), isWordPart)
		return left.rolls && among(" 2 3 4 5 10 ", right.expr) && !among(perWords, word) && !r.is(right.end, "-/")
	case op.char == '-' && !left.rolls:
		return r.subtracts(start, left, op, right)
	case left.terms == 1 && left.rolls && right.terms == 1 && right.rolls && r.style != Header && r.standApart(start, op, right):
		return false
	}
	// In "2 × (1d6)" the number counts attacks.
	return right.terms > 1 || !r.is(r.afterSpace(op.end), "(") || left.rolls || len(left.expr) > 1
}

// standApart reports two dice that are no sum: a span of sizes, "d4 - d10", or a row and a column, "d6 x d4".
func (r reader) standApart(start int, op operator, right sum) bool {
	const reach = 60
	first, isDie := r.spell(start)
	second, _ := r.spell(r.afterSpace(op.end))
	switch {
	case !isDie || first.end > op.start:
		return false
	case op.char == '-':
		return first.most() < second.most() && !strings.HasPrefix(r.text[op.start:], "−") &&
			(first.count == second.count || first.size == second.size) && (op.start > first.end) == (r.afterSpace(op.end) > op.end)
	case op.char != 'x' && op.char != '×':
		return false
	}
	if word, _ := r.take(r.afterSpace(right.end), isWordPart); among(amountWords, strings.ToLower(word)) {
		return false
	}
	nearby := strings.FieldsFunc(strings.ToLower(r.text[max(0, start-reach):min(len(r.text), right.end+reach)]), func(char rune) bool { return !isWordPart(char) })
	return first.count+second.count == "" || slices.ContainsFunc(nearby, func(word string) bool { return among(gridWords, word) })
}

// subtracts tells "100 - 2d10 feet" from the entries "3 - 2d6 wolves" and "11-12 - 1d4 bears".
func (r reader) subtracts(start int, left sum, op operator, right sum) bool {
	if strings.HasPrefix(r.text[op.start:], "−") {
		return true
	}
	from, _ := strconv.Atoi(left.expr)
	d, _ := r.spell(r.afterSpace(op.end))
	_, endsRange := cutLast(r.text[:start], "-–")
	if !right.rolls || endsRange {
		return false
	}
	if op.start == left.end {
		return 2*from > d.most()
	}
	isEntry := strings.TrimSpace(r.text[max(0, start-4):start]) == "" && from <= 20 && r.is(right.end, " ")
	return from >= d.most() && !isEntry
}
