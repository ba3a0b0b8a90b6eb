package notation

import (
	"math"
	"strings"
	"unicode"

	"github.com/tableside/tableside/internal/base/words"
)

// outcomes reads named ranges, from the colon on. Names are free text, so this goes by characters, not tokens.
func (p *parser) outcomes() {
	var named []Outcome
	at, unnamed := p.token.end, 0
	for more := true; more; {
		start := p.skipSpace(at)
		totals, after, found := p.totals(start)
		switch {
		case !found:
			p.refuse(start, words.T("an outcome is a range and then a name, as in 2d6: 6- Miss, 7-9 Partial, 10+ Hit"))
		case totals.Low > totals.High:
			p.refuse(start, words.T("this range runs backwards"))
		}
		for _, earlier := range named {
			if totals.meets(Range{earlier.Low, earlier.High}) {
				shared := max(totals.Low, earlier.Low)
				if shared == math.MinInt {
					shared = min(totals.High, earlier.High)
				}
				p.refuse(start, words.T("the outcomes overlap: {number} is in two ranges", "number", shared))
			}
		}
		if p.refusal != nil {
			return
		}
		named = append(named, Outcome{Low: totals.Low, High: totals.High})
		if at, more = p.alternative(after); more {
			continue
		}
		after = p.skip(after, func(r rune) bool { return strings.ContainsRune(" :=.)", r) })
		if dashed, found := p.after(after, "- "); found {
			after = dashed
		}
		at = p.nameOfOutcome(after)
		// In "1, 3, 5 Odd", one name serves several ranges.
		for name := strings.TrimSpace(p.text[min(after, p.stop):min(at, p.stop)]); name != "" && unnamed < len(named); unnamed++ {
			named[unnamed].Name = name
		}
		p.token.end = at
		if at, more = p.after(at, ","); more && p.skipSpace(at) == len(p.text) {
			p.token.end, more = at, false
		}
	}
	if unnamed < len(named) {
		p.refuse(p.token.end, words.T("this range needs a name after it"))
	}
	p.expr.note().outcomes = named
	p.next()
}

// alternative passes the word between two ranges, as in "4 or 5".
func (p *parser) alternative(at int) (next int, found bool) {
	for _, word := range [...]string{"or", "/", "&"} {
		if after, joined := p.after(p.skipSpace(at), word); joined {
			_, _, found = p.total(p.skipSpace(after))
			return after, found
		}
	}
	return at, false
}

// nameOfOutcome returns where a name ends. A comma is part of it unless a range follows, as in "Yes, but".
func (p *parser) nameOfOutcome(at int) int {
	for {
		at = p.skip(at, func(r rune) bool { return r != ',' && r != ';' && r != '#' })
		after, comma := p.after(at, ",")
		if !comma {
			return at
		}
		if next, _ := p.peek(p.skipSpace(after)); !unicode.IsLetter(next) {
			return at
		}
		at = after
	}
}

// totals reads a range as a roll table writes it: 7, 7-9, 7 to 9, 96-00, 6-, 10+, ≤6 or "10 or more".
func (p *parser) totals(at int) (r Range, next int, found bool) {
	sign, after := p.match(at)
	if upTo, found := p.after(at, "up to"); found {
		sign, after = '≤', upTo
	}
	if sign.compares() {
		n, next, found := p.total(p.skipSpace(after))
		return (&Comparison{sign: sign}).Against(n), next, found
	}
	low, next, found := p.total(at)
	gap := p.skipSpace(next)
	for _, joint := range [...]string{"-", "--", "to", "through", "..", "...", "…", "~"} {
		after, joined := p.after(gap, joint)
		// In "6- 1 wound" the number belongs to the name.
		if joined && (joint != "-" || gap > next || p.skipSpace(after) == after) {
			if high, end, found := p.total(p.skipSpace(after)); found {
				return Range{low, high}, end, true
			}
		}
	}
	for _, joint := range [...]string{"or ", "and "} {
		if after, joined := p.after(gap, joint); joined {
			end := p.skip(after, unicode.IsLetter)
			switch strings.Map(plain, p.text[after:end]) {
			case "less", "lower", "under", "below", "fewer":
				return Range{math.MinInt, low}, end, found
			case "more", "higher", "over", "above", "greater", "better", "up":
				return Range{low, math.MaxInt}, end, found
			}
		}
	}
	// In "7 +1 ongoing" the sign belongs to the name.
	mark, after := p.peek(gap)
	switch following, _ := p.peek(after); {
	case gap > next && isDigit(following):
	case mark == '-':
		return Range{math.MinInt, low}, after, found
	case mark == '+':
		return Range{low, math.MaxInt}, after, found
	}
	return Range{low, low}, next, found
}

// total reads one end of a range. As on percentile dice, 00 is 100.
func (p *parser) total(at int) (n, next int, found bool) {
	sign, start := p.peek(at)
	if sign != '-' && sign != '+' {
		start = at
	}
	digits := 0
	next = p.skip(start, func(r rune) bool {
		if isDigit(r) {
			n, digits = min(n*10+int(r-'0'), MaxResult+1), digits+1
		}
		return isDigit(r)
	})
	if pool := p.expr.root.Pool; n == 0 && pool != nil && pool.Counted == nil && pool.values.Low == 1 &&
		pool.values.High == int(math.Pow10(digits)) && pool.Single() {
		n = pool.values.High
	}
	if sign == '-' {
		n = -n
	}
	if after, percent := p.after(next, "%"); percent {
		next = after
	}
	return n, next, digits > 0
}
