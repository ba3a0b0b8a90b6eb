// Package kit holds the small pieces that every game's rules are written with:
// checks of saved values, lines of working and calculator inputs.
package kit

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
)

// The most characters in a name, with room for a number after a typed one, and in longer text.
const (
	NameLength = 100
)

// Within refuses a value that is out of range, and names it.
func Within(what string, value, low, high int) error {
	if err := numeral.Within(value, low, high); err != nil {
		return fmt.Errorf("%s is %s, but %w", what, numeral.Format(value), err)
	}
	return nil
}

// Fits refuses a text of more characters than the limit.
func Fits(what, text string, limit int) error {
	return Within("the length of "+what, utf8.RuneCountInString(text), 0, limit)
}

// Named refuses a missing or overlong name. Otherwise it gives the first fault, if any, under that name.
func Named(name string, faults ...error) error {
	if strings.TrimSpace(name) == "" {
		return errors.New("a name is missing")
	}
	for _, err := range append([]error{Fits("the name", name, NameLength)}, faults...) {
		if err != nil {
			return fmt.Errorf("%.40s: %w", name, err)
		}
	}
	return nil
}

// Names holds the names met so far in one list.
type Names map[string]bool

// Add refuses a name that the list already has, in any letter case.
func (taken Names) Add(plural, name string) error {
	key := strings.ToLower(name)
	if taken[key] {
		return fmt.Errorf("two %s cannot both be named “%.40s”", plural, name)
	}
	taken[key] = true
	return nil
}

// Step formats a line of working that rolled no dice.
func Step(format string, args ...any) rules.Step { return Rolled(nil, format, args...) }

// Rolled formats a line of working, with the dice that it rolled.
func Rolled(faces []int, format string, args ...any) rules.Step {
	return rules.Step{Faces: faces, Text: fmt.Sprintf(format, args...)}
}

// Texts writes each item.
func Texts[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

// Percent writes a whole percentage.
func Percent(value int) string { return strconv.Itoa(value) + "%" }

// Tone is good or bad.
func Tone(welcome bool) rules.Tone {
	if welcome {
		return rules.Good
	}
	return rules.Bad
}

// Whole declares an input that takes a whole number.
func Whole(name, label string, low, high, example int) rules.Input {
	return rules.Input{Name: name, Label: label, Min: low, Max: high, Example: strconv.Itoa(example)}
}

// Choice declares an input that takes one of some words.
func Choice[T ~string](name, label string, choices []T, example T) rules.Input {
	words := Texts(choices, func(choice T) string { return string(choice) })
	return rules.Input{Name: name, Label: label, Kind: rules.Choice, Choices: words, Example: string(example)}
}
