package notation_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/base/notation"
)

var values = map[string]int{"bonus": -1, "level": 3, "Zéro": 0, "calling.die": 66, "パワー": 25, "sumgear.slots": 7, "countgear": 2}

func TestFormulasFillToPlainNotation(t *testing.T) {
	for text, want := range map[string]string{
		"2 - @bonus":                             "2 - (-1)",
		"@level * (@calling.die+@bonus)":         "3 * (66+(-1))",
		"@level d@calling.die kh @level":         "3 d(66) kh (3)",
		"d20 <= @パワー":                            "d20 <= (25)",
		"min(3,SUM( @gear.slots ),count(@gear))": "min(3,(7),(2))",
		"if(@Zéro>0, 10/@Zéro, 0)":               "if(0>0, 10/0, 0)",
		"d6/(@level-1): 1- Low, 2+ Ask @level":   "d6/(3-1): 1- Low, 2+ Ask @level",
		"@level # d6":                            "(3) # d6",
	} {
		formula, refusal := notation.ParseFormula(text)
		require.Nil(t, refusal, text)
		filled := formula.Fill(func(name notation.Name) notation.Fraction { return notation.Whole(values[name.Function+name.Path]) })
		assert.Equal(t, want, filled)
		_, refusal = notation.Parse(filled)
		assert.Nil(t, refusal, filled)
	}
}

func TestAFormulaSaysWhetherItRolls(t *testing.T) {
	for text, rolls := range map[string]bool{"@d6 + 1": false, "{@a,@b}kh1": false, "(@a-1)d6": true, "if(@a>1,d4,0)": true} {
		formula, refusal := notation.ParseFormula(text)
		require.Nil(t, refusal, text)
		assert.Equal(t, rolls, formula.Rolls, text)
	}
}

func TestAFormulasFormIsChecked(t *testing.T) {
	for text, reason := range map[string]string{
		"@a +": "is missing", "@a @b": "operator is missing", "sum(3)": "name of a list", "@": "stray text", "@a; @b": "several rolls",
	} {
		_, refusal := notation.ParseFormula(text)
		require.NotNil(t, refusal, text)
		assert.Contains(t, refusal.Reason, reason)
	}
}
