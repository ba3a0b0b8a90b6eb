package rules

import (
	"fmt"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
)

// An InputKind is the type of a calculator's input.
type InputKind int

// The kinds of input.
const (
	Whole   InputKind = iota // a whole number from Min to Max
	Switch                   // true or false; false if left out
	Choice                   // one of Choices
	List                     // MinItems to MaxItems whole numbers, each from Min to Max
	Decimal                  // a number from Min to Max, with up to two decimal places
)

// An Input declares one value that a calculator takes.
type Input struct {
	Name, Label        string
	Kind               InputKind
	Min, Max           int
	MinItems, MaxItems int
	Choices            []string
	// Items labels the entries of a List, in order. A form numbers those that have no label.
	Items []string
	// Example is the text that a form starts with. An Optional input takes it when left out.
	Example  string
	Optional bool
}

// Accepts describes the values that the input takes.
func (in Input) Accepts() string {
	span := numeral.Format(in.Min) + " to " + numeral.Format(in.Max)
	switch in.Kind {
	case Switch:
		return "true or false"
	case Choice:
		return strings.Join(in.Choices, ", ")
	case List:
		return "a list of " + in.length() + ", each " + span
	default:
		return span
	}
}

func (in Input) length() string {
	if in.MinItems == in.MaxItems {
		return numeral.Count(in.MaxItems, "number", "numbers")
	}
	return fmt.Sprintf("%d to %d numbers", in.MinItems, in.MaxItems)
}

func (in Input) parse(text string) (any, error) {
	switch in.Kind {
	case Switch:
		word, err := choose(text, []string{"true", "false"})
		return word == "true", err
	case Choice:
		return choose(text, in.Choices)
	case List:
		return in.parseList(text)
	case Decimal:
		return numeral.ParseHundredths(text, in.Min, in.Max)
	default:
		return numeral.Parse(text, in.Min, in.Max)
	}
}

func (in Input) parseList(text string) ([]int, error) {
	items := numeral.Fields(text)
	if len(items) < in.MinItems || len(items) > in.MaxItems {
		return nil, fmt.Errorf("takes %s, not %d", in.length(), len(items))
	}
	list := make([]int, len(items))
	for i, item := range items {
		var err error
		if list[i], err = numeral.Parse(item, in.Min, in.Max); err != nil {
			return nil, words.Error("has “{text}”, but each entry {reason}", "text", words.Clip(item, 40), "reason", err)
		}
	}
	return list, nil
}

// choose matches text to a choice, whatever its letter case and spacing.
func choose(text string, choices []string) (string, error) {
	squeeze := strings.NewReplacer(" ", "", "-", "", "_", "")
	typed := squeeze.Replace(strings.Map(numeral.Plain, text))
	for _, choice := range choices {
		if strings.EqualFold(squeeze.Replace(choice), typed) {
			return choice, nil
		}
	}
	return "", fmt.Errorf("cannot be “%.40s”; choose from %s", text, strings.Join(choices, ", "))
}

// An InputError is a refusal of one input, which a form shows beside its field.
type InputError struct {
	Input string
	// Problem finishes a sentence that starts with the input's name.
	Problem string
}

func (e *InputError) Error() string { return e.Input + " " + e.Problem }
