package rolltable

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/numeral"
)

// A span is the totals that a row's number stands for. An open end is ±open.
type span struct {
	low, high int
	// zeroLow and zeroHigh mark ends written "0" or "00", which may mean a die's top face.
	zeroLow, zeroHigh bool
}

const open = math.MaxInt32

func (s span) isOpen() bool { return s.low == -open || s.high == open }

var spelling = strings.NewReplacer(
	" ", "", "≤", "<=", "≥", ">=", "…", "-", "...", "-", "..", "-", "--", "-", "~", "-", "through", "-", "upto", "<=", "to", "-",
	"ormore", "+", "orhigher", "+", "orabove", "+", "orgreater", "+", "orbetter", "+", "andup", "+", "andabove", "+", "andover", "+",
	"orless", "-", "orlower", "-", "orbelow", "-", "orunder", "-", "orfewer", "-", "andbelow", "-", "andunder", "-",
	"以下", "-", "以上", "+", "未満", "<", "이하", "-", "이상", "+", "或更多", "+", "或更少", "-", "至", "-", "、", ",", "・", ",",
	"or", ",", "&", ",", "/", ",", "%", "", "*", "", "†", "", "‡", "",
)

// readSpans reads a row's number: "4", "01-05", "11+", "3 or less", or a list of these. Other text gives nil.
func readSpans(text string) (spans []span) {
	if len(text) > 40 || !strings.ContainsFunc(text, func(r rune) bool { r = numeral.Plain(r); return r >= '0' && r <= '9' }) {
		return nil
	}
	for part := range strings.SplitSeq(spelling.Replace(strings.ReplaceAll(strings.ToLower(strings.Map(numeral.Plain, text)), " ", "")), ",") {
		s, ok := readSpan(part)
		if part == "" {
			continue
		} else if !ok {
			return nil
		}
		if last := len(spans) - 1; last >= 0 && spans[last].high+1 == s.low {
			spans[last].high = s.high
		} else {
			spans = append(spans, s)
		}
	}
	// A list runs upward, unlike the "1,000" of a price.
	if !slices.IsSortedFunc(spans, func(a, b span) int { return a.low - b.low }) {
		return nil
	}
	return spans
}

func readSpan(text string) (span, bool) {
	if n, err := strconv.Atoi(text); err == nil && n > -open && n < open {
		return span{n, n, n == 0, n == 0}, true
	}
	body := strings.TrimLeft(text, "<>=")
	mark := text[:len(text)-len(body)]
	low, rest, ok := cutNumber(strings.TrimRight(body, ".):"))
	s := span{low: low, high: low}
	if high, after, isRange := cutNumber(strings.TrimPrefix(rest, "-")); isRange && rest[0] == '-' {
		s.high, rest = high, after
	}
	if !ok || !slices.Contains([]string{"", "<", "<=", "-", ">", ">=", "+"}, mark+rest) {
		return span{}, false
	}
	s.zeroLow, s.zeroHigh = s.low == 0, s.high == 0
	switch mark + rest {
	case "<":
		s = span{low: -open, high: low - 1}
	case "<=", "-":
		s = span{low: -open, high: s.high}
	case ">":
		s = span{low: low + 1, high: open}
	case ">=", "+":
		s = span{low: low, high: open}
	}
	return s, true
}

// cutNumber reads the number, with any sign, that starts a text.
func cutNumber(text string) (n int, rest string, ok bool) {
	const mostDigits = 6
	unsigned := strings.TrimPrefix(strings.TrimPrefix(text, "-"), "+")
	rest = strings.TrimLeft(unsigned, "0123456789")
	n, err := strconv.Atoi(text[:len(text)-len(rest)])
	return n, rest, err == nil && len(unsigned)-len(rest) <= mostDigits
}

// on returns the totals that the span means on a die.
func (s span) on(d *die) (low, high int) {
	low, high = s.low, s.high
	if d.zeroIsTop && s.zeroHigh {
		high = d.max()
		if s.zeroLow {
			low = high
		}
	}
	low, high = min(low, high), max(low, high)
	if low == -open {
		low = min(d.min(), high)
	}
	if high == open {
		high = max(d.max(), low)
	}
	return low, high
}
