package owngame

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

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
	if text = strings.Join(strings.Fields(text), " "); isDash(text) || foe.has(f) {
		return
	}
	switch f.Type {
	case sheet.Switch:
		if on, is := sheet.SwitchWords[strings.ToLower(text)]; is {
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

var decimalComma = regexp.MustCompile(`^[+\-−–]?(?:0,\d+|\d+,\d{1,2}\b)`)

// numberIn reads the number that a text starts with. Unless fractions are expected, "20/60" and "18/00" are a number and then something else.
func numberIn(text string, fractions bool) (sheet.Fraction, bool) {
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
