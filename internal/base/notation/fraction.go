package notation

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
)

const (
	// MaxUnder is the largest denominator that a typed fraction may have.
	MaxUnder = 1_000_000
	// fractionSlash joins the parts of a name's value in a filled formula, where "/" would be a division that rounds down.
	fractionSlash = "⁄"
	// FractionSigns are the characters that are a fraction by themselves.
	FractionSigns = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞⅒"
)

var signValues = [...]Fraction{{1, 2}, {1, 3}, {2, 3}, {1, 4}, {3, 4}, {1, 5}, {2, 5}, {3, 5}, {4, 5}, {1, 6}, {5, 6}, {1, 8}, {3, 8}, {5, 8}, {7, 8}, {1, 10}}

// ParseFraction reads a number as people write one: 3, 1/4, 1 1/2, 0.25, 0,25, ¼ or 1½.
func ParseFraction(text string) (Fraction, bool) {
	const largest = 999_999_999
	if n, err := numeral.Parse(text, -largest, largest); err == nil {
		return Whole(n), true
	}
	text = strings.TrimSpace(strings.ReplaceAll(text, fractionSlash, "/"))
	for i, sign := range []rune(FractionSigns) {
		if before, found := strings.CutSuffix(text, string(sign)); found {
			text = before + " " + signValues[i].String()
		}
	}
	text, negative := strings.CutPrefix(strings.TrimPrefix(strings.Map(numeral.Plain, text), "+"), "-")
	whole, over, under := "", "", ""
	if before, after, found := strings.Cut(text, "/"); found {
		before = strings.TrimSpace(before)
		at := strings.LastIndexByte(before, ' ') + 1
		whole, over, under = before[:at], before[at:], after
	} else if at := strings.LastIndexAny(text, ".,"); at >= 0 {
		whole, over, under = text[:at], text[at+1:], "1"+strings.Repeat("0", len(text)-at-1)
	}
	w, wErr := numeral.Parse(cmp.Or(strings.TrimSpace(whole), "0"), 0, largest)
	o, oErr := numeral.Parse(over, 0, MaxResult)
	u, uErr := numeral.Parse(under, 1, MaxUnder)
	if cmp.Or(wErr, oErr, uErr) != nil || w+o/u > largest {
		return Whole(0), false
	}
	if negative {
		return lowestTerms(-w*u-o, u), true
	}
	return lowestTerms(w*u+o, u), true
}

// NewFraction brings one to its lowest terms. Under must not be zero.
func NewFraction(over, under int) Fraction { return lowestTerms(over, under) }

// String is as in "3" and "-5/4".
func (f Fraction) String() string {
	if f.Under <= 1 {
		return strconv.Itoa(f.Over)
	}
	return strconv.Itoa(f.Over) + "/" + strconv.Itoa(f.Under)
}

// Mixed is for people, as in "1,200", "1/4" and "12 1/2".
func (f Fraction) Mixed() string {
	switch size := max(f.Over, -f.Over); {
	case f.Under <= 1:
		return numeral.Format(f.Over)
	case size < f.Under:
		return numeral.Format(f.Over) + "/" + strconv.Itoa(f.Under)
	default:
		return numeral.Format(f.Over/f.Under) + " " + Fraction{size % f.Under, f.Under}.String()
	}
}

// Floor rounds down.
func (f Fraction) Floor() int { return Floor.Apply(f.Over, max(f.Under, 1)) }

// Float is near enough to sort by.
func (f Fraction) Float() float64 { return float64(f.Over) / float64(max(f.Under, 1)) }

// Plus reports false for a sum that is too fine or too large to hold exactly.
func (f Fraction) Plus(g Fraction) (Fraction, bool) {
	if f.Under == 1 && g.Under == 1 {
		return Whole(f.Over + g.Over), true
	}
	common := gcd(f.Under, g.Under)
	if (math.Abs(f.Float())+math.Abs(g.Float())+1)*float64(f.Under/common)*float64(g.Under) > MaxResult {
		return Whole(0), false
	}
	return lowestTerms(f.Over*(g.Under/common)+g.Over*(f.Under/common), f.Under/common*g.Under), true
}

// ParseFilled reads what [Formula.Fill] gives, which may have fractions in it. Each division rounds down, and so does the result.
func ParseFilled(text string) (*Expr, *Refusal) {
	return (&parser{lexer: lexer{text: text, fractions: true}}).one()
}

// ParseExact is ParseFilled with exact division. The result before it is rounded down is the expression's [Expr.Exact].
func ParseExact(text string) (*Expr, *Refusal) {
	return (&parser{lexer: lexer{text: text, fractions: true}, exact: true}).one()
}

// Exact gives the result of arithmetic that has come to a fraction. It reports false for any other expression.
func (e *Expr) Exact() (Fraction, bool) {
	exact := e.noted().exact
	return exact, exact.Under != 0 && e.goal == nil
}

// writtenFraction reads the token in hand, such as 0.25.
func (p *parser) writtenFraction() operand {
	value, valid := ParseFraction(p.spelling(p.token))
	if over, under, filled := strings.Cut(p.spelling(p.token), fractionSlash); filled {
		// A value that was worked out may be finer than any that is typed.
		value.Over, _ = strconv.Atoi(over)
		value.Under, _ = strconv.Atoi(under)
		valid = value.Under > 0 && max(value.Over, value.Under) <= MaxResult
	}
	if !valid || strings.Contains(p.spelling(p.token), ",") {
		p.refuse(p.token.start, words.T("a fraction is written as 1/4, 0.25 or ¼, with at most six decimal places"))
		return operand{Node: &Node{}}
	}
	at, exact := p.advance(), p.exact
	p.exact = true
	node := p.operation(at, '/', p.constant(at, value.Over), p.constant(at, value.Under))
	p.exact = exact
	return node
}

// fractionEnd gives the end of a number that goes on as a fraction, as in 1½, or else where it ends already.
func (l *lexer) fractionEnd(at int) int {
	if after, found := strings.CutPrefix(l.text[at:], fractionSlash); found {
		return l.skip(len(l.text)-len(after), isDigit)
	}
	for _, sign := range FractionSigns {
		if after, found := strings.CutPrefix(l.text[at:], string(sign)); found {
			return len(l.text) - len(after)
		}
	}
	return at
}

// rounded makes a whole number of a fraction.
func (p *parser) rounded(op Op, node operand) operand {
	if node.under == nil {
		return node
	}
	return p.operation(p.previous, op, node, operand{Node: &Node{}})
}

// compared gives two whole numbers that compare as two fractions do.
func (p *parser) compared(left operand, sign token, right operand) (total, target operand) {
	down, up := Floor, Ceil
	if sign.kind == '>' || sign.kind == '≤' {
		down, up = up, down
	}
	switch {
	case left.under == nil && (right.under == nil || sign.kind != '='):
		return left, p.rounded(up, right)
	case sign.kind == '=':
		gap := p.operation(sign, Abs, p.operation(sign, '-', left, right), operand{Node: &Node{}})
		return p.rounded(Ceil, gap), p.constant(sign, 0)
	case right.under == nil:
		return p.rounded(down, left), right
	}
	return p.rounded(down, p.operation(sign, '-', left, right)), p.constant(sign, 0)
}
