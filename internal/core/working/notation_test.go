package working

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules/dice"
)

func TestBriefShowsOnlyWhatIsRolled(t *testing.T) {
	for text, want := range map[string]string{
		"2d6 + (-1) - 0: 6- Miss, 7+ Hit":                         "2d6 - 1",
		"if(2 > 0, (2)d6kh1, 2d6kl1)":                             "2d6kh1",
		"if(0 > 0, 2d20kh1, if(0 < 0, 2d20kl1, d20)) + 3 vs (12)": "d20 + 3 vs 12",
		"2 * if(1 = 1, d6 + 1, 0)":                                "2 * (d6 + 1)",
		"if(d6 > 3, d(2 * 4), 0)":                                 "if(d6 > 3, d8, 0)",
		"(max(1, 1 + 2))d10>=8":                                   "3d10>=8",
		"ceil(d6 * (3 / 2))":                                      "ceil(d6 * (3 / 2))",
		"d20 + ((1) - 10) / 2":                                    "d20 - 5",
		"d20 + ((13) - 10) / 2 vs 9":                              "d20 + 1 vs 9",
		"d20 + ((11) - 10) / 2":                                   "d20",
		"(d20) <= min(19, 25)":                                    "(d20) <= 19",
	} {
		expr, err := dice.Parse(text)
		require.NoError(t, err)
		assert.Equal(t, want, Brief(expr))
	}
}
