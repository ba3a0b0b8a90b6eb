package notation_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/rules/dice"
)

func filled(t *testing.T, text string, a, b notation.Fraction) string {
	formula, refusal := notation.ParseFormula(text)
	require.Nil(t, refusal, text)
	return formula.Fill(func(name notation.Name) notation.Fraction {
		if name.Function == "has" {
			return notation.Whole(map[bool]int{true: 1}[name.Quoted == "Mage's or, not" || name.Sought == "b"])
		}
		return map[string]notation.Fraction{"a": a, "b": b, "or": notation.Whole(0)}[name.Path]
	})
}

func worth(t *testing.T, text string) int {
	expr, refusal := notation.ParseFilled(text)
	require.Nil(t, refusal, text)
	roll := (*dice.Expr)(expr).Roll(dice.Seeded(1))
	if roll.Goal != nil {
		return map[bool]int{true: 1}[roll.Success]
	}
	return roll.Total
}

func TestLogicAndFractionsInFormulas(t *testing.T) {
	for text, want := range map[string]int{
		"@a = 3 and @b < 1": 1, "@a = 3 or @a = 4 and @a = 5": 1, "(@a = 3 or @a = 4) and @a = 5": 0, "not @a = 4": 1, "not @a = 3 or @a": 1,
		"NOT not @a": 1, "not(@a > 1 and @or)": 1, "@or and 1 / @or > 0": 0, "if(@a and not @or, 5, 6) + 1": 6, "(@a > 2) + (@a > 1) * 2": 3,
		`has(@a, "Mage's or, not")`: 1, "if(has(@a, 'Mage's or, not'), 4, 0)": 4, "has(@a, @b) and not has(@a, 'x: y')": 1, "max(@a > 1 and @b, 0)": 1,
		"@a > 1 and @b: 0 or 2 No, 1 Yes and more": 1, "@a + 1 # this or that": 4,
		"@b * 8": 2, "@b * 7": 1, "@b / @b": 1, "@a / 2 * 2": 2, "@a / 2 * @b * 4": 1, "ceil(@b)": 1, "0 - @b": -1, "@b > 0": 1, "@b = 0.25": 1, "@b = ¼": 1,
		"@a + @b <= 3": 0, "3 < @a + @b": 1, "@a * 1½": 4, "@a * 1.5": 4, "{@b,@a}kl1": 0,
	} {
		assert.Equal(t, want, worth(t, filled(t, text, notation.Whole(3), notation.NewFraction(1, 4))), text)
	}
	for _, text := range []string{"@a and", "or @a", "@a not @b", "has(@a)", "has(@a, b)", "has(@a, 'b)", "(@a or @b", "@a > 1 > 2"} {
		_, refusal := notation.ParseFormula(text)
		assert.NotNil(t, refusal, text)
	}
}

func TestFractionsAreHeldToBigRat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		a, b := notation.NewFraction(random.IntN(25)-12, 1+random.IntN(4)), notation.NewFraction(1+random.IntN(12), 1+random.IntN(4))
		x, y := big.NewRat(int64(a.Over), int64(a.Under)), big.NewRat(int64(b.Over), int64(b.Under))
		order := x.Cmp(y)
		for sign, holds := range map[string]bool{"<": order < 0, "<=": order <= 0, "=": order == 0, ">=": order >= 0, ">": order > 0} {
			assert.Equal(t, holds, worth(t, filled(t, "@a "+sign+" @b", a, b)) == 1, "%v %s %v", a, sign, b)
		}
		expr, refusal := notation.ParseExact(filled(t, "@a / @b + @a * @b", a, b))
		require.Nil(t, refusal)
		got, _ := expr.Exact()
		assert.Equal(t, new(big.Rat).Add(new(big.Rat).Quo(x, y), new(big.Rat).Mul(x, y)).RatString(), got.String())
	}
}

func TestFractionsAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"3": "3", "1,200": "1200", "2/8": "1/4", "0.25": "1/4", ".5": "1/2", "0,5": "1/2", "¼": "1/4", "1½": "3/2", "−1 1/2": "-3/2", "2.0": "2",
		"1/0": "", "1/": "", "": "", "a/b": "", "0.1234567": "", "1/2/3": "",
	} {
		got, valid := notation.ParseFraction(text)
		if assert.Equal(t, want != "", valid, text) && valid {
			assert.Equal(t, want, got.String(), text)
		}
	}
}
