package owngame

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/core/dicetext"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// take gives a label's field the value in this text, unless the field is read in some other way.
func (r *statReader) take(foe *finding, label, text string) {
	if f := r.fields[plain(label)]; f != nil && r.clues[f].byLabel() {
		r.put(foe, f, text)
	}
}

func isDash(text string) bool { return strings.Trim(text, "-‐‑‒–—―−. \u00a0") == "" }

// put gives a field the value in this text, unless it has one.
func (r *statReader) put(foe *finding, f *sheet.Field, text string) {
	values := &foe.Values
	if f.Counts() {
		text = ungrouped(narrow(text), false)
	}
	if text = strings.Join(strings.Fields(text), " "); isDash(text) || foe.has(f) {
		return
	}
	switch f.Type {
	case sheet.Switch:
		if on, is := sheet.SwitchWords[strings.ToLower(text)]; is {
			values.Switches[f.ID] = on
		} else if on, is := switchMarks[strings.ToLower(strings.TrimSuffix(text, "\ufe0f"))]; is {
			values.Switches[f.ID] = on
		}
	case sheet.Choice:
		if f.From != nil {
			values.Texts[f.ID] = text // It is looked up once every compendium has been read.
		} else if option := f.Match(text); option != "" {
			values.Texts[f.ID] = option
		}
	case sheet.Words:
		if f.Tags {
			text = strings.Join(tagsIn(text), ", ")
		}
		values.Texts[f.ID] = fmt.Sprintf("%.*s", r.longest, text)
	case sheet.Dice:
		for match := range dicetext.All(text, dicetext.Prose) {
			values.Texts[f.ID] = match.Expr
			return
		}
		// A blowgun does "1 piercing".
		if n, found := numberIn(text, false); found && n.Under == 1 && len(strings.Fields(text)) <= 2 {
			values.Texts[f.ID] = n.String()
		}
	default:
		n, found := numberIn(text, f.Fraction)
		found = found && !startsWithDice(text) // "2W6" is not 2.
		if !found && f.Type == sheet.Meter {
			takeDice(foe, f, text)
		} else if now, _, _ := strings.Cut(text, "/"); found && f.Type == sheet.Meter {
			n, _ = numberIn(now, false) // "HP 3/8" is no fraction.
			values.Numbers[f.ID] = n.Floor()
		} else if found {
			if values.Numbers[f.ID] = n.Floor(); n.Under > 1 {
				foe.fractions[f.ID] = n
			}
		}
	}
}

func startsWithDice(text string) bool {
	const reach = 40
	for match := range dicetext.All(text[:min(len(text), reach)], dicetext.Prose) {
		return match.Start == 0
	}
	return false
}

// switchMarks are how a table's cell says yes or no.
var switchMarks = map[string]bool{
	"✓": true, "✔": true, "✅": true, "☑": true, "●": true, "•": true, "y": true,
	"✗": false, "✘": false, "❌": false, "☐": false, "○": false, "n": false,
}

var spacedThousands = regexp.MustCompile(`^(\s*\p{Sc}?[+\-−–]?\d{1,3}(?:[ \x{a0}\x{202f}\x{2009}'’]\d{3})+)(?:$|[^\d/dD]|[dD]\D)`)

// ungrouped closes up the thousands of a text's first number, as in "12 000". In a line of statistics,
// a plain space may as well part two numbers, as in "HP 5 100 XP", so there it counts only before a zero, or if no label follows.
func ungrouped(text string, isCell bool) string {
	found := spacedThousands.FindStringSubmatch(text)
	if found == nil {
		return text
	}
	written := strings.TrimSpace(found[1])
	next, _ := utf8.DecodeRuneInString(strings.TrimSpace(text[len(found[1]):]))
	if !isCell && unicode.IsLetter(next) && strings.Contains(written, " ") && !strings.Contains(written, " 0") {
		return text
	}
	return strings.NewReplacer("'", "", "’", "").Replace(strings.Join(strings.Fields(written), "")) + text[len(found[1]):]
}

// tagsIn splits at the commas that are in no bracket, and drops the "and" before the last.
func tagsIn(text string) (found []string) {
	depth := 0
	text = strings.Map(func(r rune) rune {
		if r == '(' || r == ')' {
			depth += map[rune]int{'(': 1, ')': -1}[r]
		} else if strings.ContainsRune(",，、", r) {
			return map[bool]rune{true: ';', false: ','}[depth > 0]
		}
		return r
	}, strings.TrimSuffix(text, "."))
	for _, tag := range sheet.SplitTags(text) {
		if tag = strings.TrimPrefix(strings.TrimPrefix(tag, "and "), "or "); !slices.Contains(found, tag) {
			found = append(found, tag)
		}
	}
	return found
}

var (
	decimalComma    = regexp.MustCompile(`^[+\-−–]?(?:0,\d+|\d+,\d{1,2}\b)`)
	dottedThousands = regexp.MustCompile(`^[1-9]\d{0,2}(?:\.\d{3})+\b`)
	inThousands     = regexp.MustCompile(`^(\d{1,6})(?:\.(\d{1,3}))?[kK](?:$|[^\pL\d])`)
	currencySign    = regexp.MustCompile(`^\s*\p{Sc}[ \x{a0}]?`)
)

// numberIn reads the number that a text starts with. Unless fractions are expected, "20/60" and "18/00" are a number and then something else.
func numberIn(text string, fractions bool) (sheet.Fraction, bool) {
	text = currencySign.ReplaceAllString(text, "")
	// A fraction may be 1.125, but nobody writes one as 1.500.
	if written := dottedThousands.FindString(text); written != "" && (!fractions || strings.HasSuffix(written, "0") || strings.Count(written, ".") > 1) {
		return notation.ParseFraction(strings.ReplaceAll(written, ".", ""))
	}
	if written := inThousands.FindStringSubmatch(text); written != nil {
		return notation.ParseFraction(written[1] + (written[2] + "000")[:3])
	}
	if written := decimalComma.FindString(text); fractions && written != "" {
		return notation.ParseFraction(strings.Replace(written, ",", ".", 1))
	}
	digits := leadingNumber.FindStringSubmatch(text)
	if digits == nil {
		return notation.Whole(0), false
	}
	written := digits[1]
	if strings.Contains(written, ".") {
		written = strings.ReplaceAll(written, ",", "")
	}
	n, found := notation.ParseFraction(written)
	if before, under, slashed := strings.Cut(written, "/"); slashed && !fractions {
		parts := strings.Fields(before)
		if over, _ := notation.ParseFraction(parts[len(parts)-1]); !found || under != strconv.Itoa(n.Under) || max(over.Over, -over.Over) >= n.Under {
			return notation.ParseFraction(parts[0])
		}
	}
	return n, found
}

// takeDice reads "HP 2d6+1". Such a meter is rolled for each foe that joins a fight, and lists show its mean.
func takeDice(foe *finding, f *sheet.Field, text string) {
	for match := range dicetext.All(text, dicetext.Prose) {
		expr, err := dice.Parse(match.Expr)
		if err != nil || match.Start > 0 {
			return
		}
		if chances, err := odds.Of(expr); err == nil {
			mean, _ := chances.Mean().Float64()
			foe.Values.Numbers[f.ID] = int(min(max(mean, 0), sheet.Largest))
			foe.Starts = append(foe.Starts, sheet.Assignment{Path: f.ID, To: &sheet.Text{Value: match.Expr}})
		}
		return
	}
}
