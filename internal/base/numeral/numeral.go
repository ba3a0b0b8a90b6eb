// Package numeral reads numbers as people type them and writes them as people read them.
package numeral

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode"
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
	return strings.FieldsFunc(strings.Map(Plain, text), func(r rune) bool { return r == ',' || r == ' ' })
}

// Parse reads a whole number from low to high. Its error finishes a sentence
// that starts with the name of the field.
func Parse(text string, low, high int) (int, error) {
	typed := strings.TrimSpace(strings.Map(Plain, text))
	if typed == "" {
		return 0, fmt.Errorf("needs a whole number from %s to %s", Format(low), Format(high))
	}
	n, err := strconv.Atoi(ungroup(typed))
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, fmt.Errorf("must be a whole number, not “%.40s”", typed)
	}
	return n, Within(n, low, high)
}

// ParseHundredths is Parse for a number with up to two decimal places, which it gives in hundredths.
func ParseHundredths(text string, low, high int) (int, error) {
	typed := strings.TrimSpace(strings.Map(Plain, text))
	if typed == "" {
		return 0, fmt.Errorf("needs a number from %s to %s", Format(low), Format(high))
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
		return 0, fmt.Errorf("must be a number with at most two decimal places, not “%.40s”", typed)
	}
	if n < low*100 || n > high*100 {
		return 0, Within(high+1, low, high)
	}
	return n, nil
}

// Within reports a number that is out of range, in the manner of Parse.
func Within(n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("must be from %s to %s", Format(low), Format(high))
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

// Format groups thousands and uses a true minus sign: −1,240.
func Format(n int) string {
	digits, negative := strings.CutPrefix(strconv.Itoa(n), "-")
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	if negative {
		return "−" + digits
	}
	return digits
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
	return strings.Replace(text, "-", "−", 1)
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
	return prefix + Decimal(big.NewRat(steps, unit), places) + "%"
}
