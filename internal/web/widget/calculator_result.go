package widget

import (
	"fmt"
	"math/big"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
)

func (f CalculatorForm) result(answer calculatorAnswer) g.Node {
	var outputs g.Group
	for _, out := range f.Calculator.Outputs {
		if value, ok := answer.Values[out.Name]; ok {
			outputs = append(outputs, h.Div(h.Dt(g.Text(out.Label)), h.Dd(g.Text(OutputText(out, value)))))
		}
	}
	refusal := answer.problems[""]
	// A roll is announced by the tray.
	return h.Div(h.Class("calculator-result stack"), g.If(f.Rolled == nil, h.Aria("live", "polite")),
		g.If(refusal != "", h.P(h.Class("problem"), g.Text(refusal))),
		g.If(outputs != nil, h.Dl(outputs)),
		g.If(answer.Steps != nil, h.Div(h.Class("report"), working(answer.Steps))),
	)
}

// Report words the roll that was made, for the tray.
func (f CalculatorForm) Report() (report rules.Report, rolled bool) {
	if f.Rolled == nil {
		return report, false
	}
	var outputs []string
	for _, out := range f.Calculator.Outputs {
		if value, ok := f.Rolled.Values[out.Name]; ok && out.Rolled {
			outputs = append(outputs, words.Lead(out.Label)+OutputText(out, value))
		}
	}
	return rules.Report{Title: strings.Join(outputs, " · "), Steps: f.Rolled.Steps}, true
}

// chance is the first chance among the outputs, for the button that rolls.
func (f CalculatorForm) chance(answer calculatorAnswer) g.Node {
	for _, out := range f.Calculator.Outputs {
		if chance, ok := answer.Values[out.Name].(*big.Rat); ok && out.Chance && !out.Rolled {
			return h.Small(g.Text(" " + numeral.Percent(chance, 0)))
		}
	}
	return nil
}

// OutputText writes one of a calculator's values for people.
func OutputText(out rules.Output, value any) string {
	switch value := value.(type) {
	case int:
		return numeral.Format(value)
	case bool:
		if value {
			return words.T("Yes")
		}
		return words.T("No")
	case *big.Rat:
		if out.Chance {
			return numeral.Percent(value, 1)
		}
		return numeral.Decimal(value, 2)
	case []int:
		return outputList(out, value)
	case []string:
		return outputList(out, value)
	case []*big.Rat:
		return outputList(out, value)
	default:
		return fmt.Sprint(value)
	}
}

func outputList[T any](out rules.Output, values []T) string {
	if len(values) == 0 {
		return words.T("None")
	}
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = OutputText(out, value)
	}
	return strings.Join(texts, ", ")
}
