package notation_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/rules/dice"
)

func TestAFormulasDirectValueIsThatOfTheFilledText(t *testing.T) {
	var sum func(t *rapid.T, depth int) string
	sum = func(t *rapid.T, depth int) string {
		if depth == 0 {
			return rapid.SampledFrom([]string{"@a", "@b", "@c", "1", "2", "7", "0.5"}).Draw(t, "leaf")
		}
		x, y, z := sum(t, depth-1), sum(t, depth-1), sum(t, 0)
		return rapid.SampledFrom([]string{
			x, x + " + " + y, x + " - " + y, x + " * " + y, x + " / (" + y + ")", "-(" + x + ")", "min(" + x + ", " + y + ")", "abs(" + x + ")",
			"ceil(" + x + " / " + z + ")", "round(" + x + " / " + z + ")", "if(" + x + " > " + z + ", " + y + ", " + z + ")", "(" + x + " = " + y + " or " + z + ")",
		}).Draw(t, "form")
	}
	direct := 0
	rapid.Check(t, func(t *rapid.T) {
		text := sum(t, 2) + rapid.SampledFrom([]string{"", " >= " + sum(t, 1), " = " + sum(t, 1), " < " + sum(t, 0)}).Draw(t, "goal")
		formula, refusal := notation.ParseFormula(text)
		if refusal != nil {
			return // It divides by a zero that is plain to see.
		}
		given := map[string]notation.Fraction{}
		for _, name := range []string{"a", "b", "c"} {
			given[name] = notation.NewFraction(rapid.IntRange(-5, 5).Draw(t, name), rapid.SampledFrom([]int{1, 1, 1, 1, 1, 2}).Draw(t, "under"))
		}
		var values []notation.Fraction
		for _, name := range formula.Names {
			values = append(values, given[name.Path])
		}
		got, known := formula.Value(values)
		if !known {
			return
		}
		direct++
		expr, refusal := notation.ParseFilled(formula.Fill(func(name notation.Name) notation.Fraction { return given[name.Path] }))
		require.Nil(t, refusal, text)
		roll := (*dice.Expr)(expr).Roll(dice.Seeded(0))
		if roll.Goal != nil {
			roll.Total = map[bool]int{true: 1}[roll.Success]
		}
		require.Equal(t, roll.Total, got, text)
	})
	require.Greater(t, direct, 20)
}
