package rolltable

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tableside/tableside/internal/base/numeral"
)

// A span is the totals that a row's number stands for. An open end is ±open.
type span struct {
	low, high int
	// zeroLow and zeroHigh mark ends written "0" or "00", which may mean a die's top face.
	zeroLow, zeroHigh bool
}

const open = math.MaxInt32

func (s span) isOpen() bool { return s.low == -open || s.high == open }

// top is the span's highest total, for a percentile table.
func (s span) top() int {
	if s.zeroHigh {
		return 100
	}
	return s.high
}

var spelling = strings.NewReplacer(
	"≤", "<=", "≥", ">=", "…", "-", "...", "-", "..", "-", "--", "-", "~", "-",
	"以下", "-", "以上", "+", "未満", "<", "이하", "-", "이상", "+", "或更多", "+", "或更少", "-", "至", "-", "、", ",", "・", ",",
	"&", ",", "/", ",", "%", "", "*", "", "†", "", "‡", "",
)

// unaccented spells the words of ranges as their vocabularies do, whether their accents are composed or not.
var unaccented = strings.NewReplacer(
	"à", "a", "á", "a", "é", "e", "ę", "e", "í", "i", "ö", "o", "ù", "u", "ü", "u", "ż", "z", "ß", "ss",
	"\u0300", "", "\u0301", "", "\u0307", "", "\u0308", "", "\u0328", "", "’", "'", "au-de", "au de",
)

// These are the words of ranges, in English, French, German, Spanish, Portuguese, Italian, Polish and Russian.
const (
	orWords   vocabulary = "or,and,ou,et,oder,und,o,u,y,e,lub,albo,i,или,и"
	toWords   vocabulary = "to,through,thru,a,au,bis,al,hasta,ate,do,до"
	lessWords vocabulary = "less,lower,below,under,fewer,moins,inferieur,en dessous,au dessous,weniger,niedriger,kleiner,darunter,tiefer,unter," +
		"menos,menor,inferior,abaixo,meno,inferiore,minore,sotto,mniej,nizej,ponizej,меньше,менее,ниже"
	moreWords vocabulary = "more,higher,above,greater,better,up,over,plus,superieur,au dessus,au dela,mehr,hoher,grosser,daruber,uber," +
		"mas,mayor,superior,mais,maior,acima,piu,superiore,maggiore,oltre,sopra,wiecej,wyzej,powyzej,больше,более,выше,свыше"
	thanWords   vocabulary = "than,de,que,als,di,niz,чем"
	upToWords   vocabulary = "up to,at most,jusqu a,au plus,bis,bis zu,hochstens,hasta,ate,fino a,al massimo,do,najwyzej,co najwyzej,до,не более,не больше"
	leastWords  vocabulary = "at least,au moins,mindestens,al menos,pelo menos,almeno,co najmniej,не менее,не меньше"
	fromWords   vocabulary = "from,de,a partir de,ab,von,desde,del,da,od,от"
	onwardWords vocabulary = "onwards,upwards,aufwarts,en adelante,em diante,in su,in poi,wzwyz"
)

// withSigns rewrites the words of a range as signs: "4 ou moins" as "4-", and "bis 4" as "<=4".
func withSigns(text string) string {
	var signs strings.Builder
	for rest := unaccented.Replace(text); ; {
		start := strings.IndexFunc(rest, unicode.IsLetter)
		if start < 0 {
			return signs.String() + rest
		}
		length := strings.IndexFunc(rest[start:]+"0", func(r rune) bool { return !unicode.IsLetter(r) && r != ' ' && r != '\'' })
		signs.WriteString(rest[:start])
		after := rest[start+length:]
		signs.WriteString(signFor(wordsOf(rest[start:start+length]), hasDigit(signs.String()), after))
		rest = after
	}
}

// signFor returns the sign for some words, or the words themselves if they have none.
func signFor(phrase string, followsNumber bool, after string) string {
	first, rest, _ := strings.Cut(phrase, " ")
	if last := strings.LastIndexByte(phrase, ' '); !followsNumber && last > 0 && thanWords.lists(phrase[last+1:]) && !fromWords.lists(phrase) {
		phrase = phrase[:last]
	}
	switch {
	case followsNumber && hasDigit(after) && toWords.lists(phrase):
		return "-"
	case followsNumber && orWords.lists(phrase) && (after == "+" || after == "-"):
		return ""
	case followsNumber && orWords.lists(phrase) && hasDigit(after):
		return ","
	case followsNumber && orWords.lists(first) && lessWords.lists(rest):
		return "-"
	case followsNumber && (orWords.lists(first) && moreWords.lists(rest) || onwardWords.lists(phrase)):
		return "+"
	case followsNumber:
	case upToWords.lists(phrase):
		return "<="
	case fromWords.lists(phrase) && strings.Trim(after, "0123456789 ") != "": // "from 2 to 5"
		return ""
	case leastWords.lists(phrase) || fromWords.lists(phrase):
		return ">="
	case lessWords.lists(phrase):
		return "<"
	case moreWords.lists(phrase):
		return ">"
	}
	return phrase
}

func hasDigit(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { r = numeral.Plain(r); return r >= '0' && r <= '9' })
}

// readSpans reads a row's number: "4", "01-05", "11+", "3 or less", or a list of these. Other text gives nil.
func readSpans(text string) (spans []span) {
	if len(text) > 40 || !hasDigit(text) {
		return nil
	}
	if n, err := strconv.Atoi(text); err == nil && n > 0 && n < open { // as most are
		return []span{{low: n, high: n}}
	}
	hasSlash := strings.Contains(text, "/")
	if text = spelling.Replace(strings.ToLower(strings.Map(numeral.Plain, text))); strings.ContainsFunc(text, unicode.IsLetter) {
		text = withSigns(text)
	}
	for part := range strings.SplitSeq(strings.ReplaceAll(text, " ", ""), ",") {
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
	// A list may be in any order, but "1,000" is a price, and "3/2" is a fraction.
	byLow := func(a, b span) int { return a.low - b.low }
	if !slices.IsSortedFunc(spans, byLow) && (hasSlash || slices.ContainsFunc(spans, func(s span) bool { return s.low == 0 })) {
		return nil
	}
	slices.SortFunc(spans, byLow)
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
