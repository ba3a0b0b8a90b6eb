package techarcana

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

func part(label string, value int) rules.Part { return rules.Part{Label: label, Value: value} }

// adjust adds the parts that change a number, and leaves out those that do not.
func adjust(n rules.Number, parts ...rules.Part) rules.Number {
	all := slices.Clip(n.Parts)
	for _, p := range parts {
		if p.Value != 0 {
			all = append(all, p)
		}
	}
	return rules.Total(n.Name, n.Rule, all...)
}

// explain writes a number's working: "Difficulty 5 = 8 − 3 (Strength)".
func explain(n rules.Number) rules.Step {
	var terms []string
	for i, p := range n.Parts {
		term := numeral.Format(p.Value)
		switch {
		case i > 0 && p.Value < 0:
			term = "− " + numeral.Format(-p.Value)
		case i > 0:
			term = "+ " + term
		}
		if p.Label != "" {
			term += " (" + p.Label + ")"
		}
		terms = append(terms, term)
	}
	switch len(terms) {
	case 0:
		return kit.Step("%s 0", n.Name)
	case 1:
		return kit.Step("%s %s", n.Name, terms[0])
	default:
		return kit.Step("%s %s = %s", n.Name, numeral.Format(n.Value), strings.Join(terms, " "))
	}
}

// capital writes one of this package's lower-case choices as the book does.
func capital[T ~string](choice T) string {
	return strings.ToUpper(string(choice[:1])) + string(choice[1:])
}

func halfUp(n int) int { return (n + 1) / 2 }
