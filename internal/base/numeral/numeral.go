// Package numeral reads numbers as people type them and writes them as people read them.
package numeral

import (
	"errors"
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"github.com/tableside/tableside/internal/base/words"
)

// Plain maps full-width characters and every kind of dash or space to ASCII.
func Plain(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
		return ' '
	}
	return r
}

// Fields splits a typed list at its commas and spaces.
func Fields(text string) []string {
	return strings.FieldsFunc(strings.Map(Plain, text), func(r rune) bool { return r == ',' || r == ' ' || r == '、' })
}

// Parse reads a whole number from low to high. Its error finishes a sentence
// that starts with the name of the field.
func Parse(text string, low, high int) (int, error) {
	typed := strings.TrimSpace(strings.Map(Plain, text))
	if typed == "" {
		return 0, words.Error("needs a whole number from {low} to {high}", "low", low, "high", high)
	}
	n, err := strconv.Atoi(ungroup(typed))
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, words.Error("must be a whole number, not “{text}”", "text", words.Clip(typed, 40))
	}
	return n, Within(n, low, high)
}

// ParseHundredths is Parse for a number with up to two decimal places, which it gives in hundredths.
func ParseHundredths(text string, low, high int) (int, error) {
	typed := strings.TrimSpace(strings.Map(Plain, text))
	if typed == "" {
		return 0, words.Error("needs a number from {low} to {high}", "low", low, "high", high)
	}
	// A comma that groups no thousands is a decimal mark, which is all that some keypads have.
	mark := "."
	if !strings.Contains(typed, mark) && (strings.Contains(ungroup(typed), ",") || strings.HasPrefix(typed, "0,")) {
		mark = ","
	}
	whole, places, _ := strings.Cut(typed, mark)
	whole = ungroup(whole)
	digits := strings.TrimRight(places, "0")
	n, err := strconv.Atoi(whole + (digits + "00")[:2])
	if len(digits) > 2 || strings.Trim(places, "0123456789") != "" || strings.Trim(whole+places, "+-") == "" || err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, words.Error("must be a number with at most two decimal places, not “{text}”", "text", words.Clip(typed, 40))
	}
	if n < low*100 || n > high*100 {
		return 0, Within(high+1, low, high)
	}
	return n, nil
}

// Within reports a number that is out of range, in the manner of Parse.
func Within(n, low, high int) error {
	if n < low || n > high {
		return words.Error("must be from {low} to {high}", "low", low, "high", high)
	}
	return nil
}

// ungroup removes thousands separators, but leaves "1,5" to be refused.
func ungroup(text string) string {
	groups := strings.Split(strings.ReplaceAll(text, " ", ","), ",")
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return text
		}
	}
	return strings.Join(groups, "")
}

// Format groups thousands as the language does, and uses a true minus sign: −1,240.
func Format(n int) string { return words.Current().Number(n) }

// Typed rewrites a number that was typed in the user's language as the parsers here read it: the German "1.200,5" is "1200.5".
// They do not do this themselves, since what an author wrote must mean the same on every phone.
func Typed(text string) string {
	language := words.Current()
	text = strings.Map(func(r rune) rune {
		for _, zero := range "٠۰०০๐" {
			if r >= zero && r <= zero+9 {
				return r - zero + '0'
			}
		}
		return r
	}, text)
	if at := strings.LastIndexByte(text, ' '); at > 0 && strings.Contains(text[at:], "/") {
		return Typed(text[:at]) + text[at:]
	}
	whole, places, hasPlaces := text, "", false
	if language.Decimal == "," && strings.Count(text, ",") == 1 {
		whole, places, hasPlaces = strings.Cut(text, ",")
	}
	if group := strings.Map(Plain, language.Group); group != "" && group != "," && strings.TrimLeft(strings.Split(whole, group)[0], "+-−0 ") != "" {
		grouped := strings.ReplaceAll(strings.TrimSpace(strings.Map(Plain, whole)), group, ",")
		if plain := ungroup(grouped); !strings.Contains(plain, ",") {
			whole = plain
		}
	}
	if hasPlaces {
		return whole + "." + places
	}
	return whole
}

// Signed is Format with a plus sign on zero and above.
func Signed(n int) string {
	if n < 0 {
		return Format(n)
	}
	return "+" + Format(n)
}

// Count writes a number with its noun: "1 turn", "3 turns".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Format(n) + " " + many
}

// Decimal rounds to at most the given number of places.
func Decimal(r *big.Rat, places int) string {
	text := r.FloatString(places)
	if places > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	if text == "-0" {
		return "0"
	}
	return words.Current().Grouped(text)
}

// Percent rounds a chance for display. Only the impossible reads 0%, and only the certain 100%.
func Percent(chance *big.Rat, places int) string {
	// Scaling by hand avoids Rat.Mul, which reduces fractions of thousands of digits.
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil).Int64()
	doubled := new(big.Int).Mul(chance.Num(), big.NewInt(200*unit))
	steps := (doubled.Quo(doubled, chance.Denom()).Int64() + 1) / 2
	prefix := ""
	switch {
	case chance.IsInt():
	case steps == 0:
		prefix, steps = "<", 1
	case steps == 100*unit:
		prefix, steps = ">", steps-1
	}
	return prefix + words.Percent(Decimal(big.NewRat(steps, unit), places))
}
