package techarcana

import (
	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/rules/internal/kit"
)

func level(name, label string, example int) rules.Input {
	return kit.Whole(name, label, 0, MaxLevel, example)
}

func choice[T ~string](name, label string, choices []T, example T) rules.Input {
	in := rules.Input{Name: name, Label: label, Kind: rules.Choice, Example: string(example)}
	for _, option := range choices {
		in.Choices = append(in.Choices, string(option))
	}
	return in
}

// explained gives each number as the output of the same place, with its working.
func explained(outputs []rules.Output, numbers ...rules.Number) rules.Result {
	result := rules.Result{Values: map[string]any{}}
	for i, number := range numbers {
		result.Values[outputs[i].Name] = number.Value
		result.Steps = append(result.Steps, explain(number))
	}
	return result
}
