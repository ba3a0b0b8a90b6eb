package techarcana

import (
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

func level(name, label string, example int) rules.Input {
	return kit.Whole(name, label, 0, MaxLevel, example)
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
