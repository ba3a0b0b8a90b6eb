package odds_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

type expectation struct {
	Expr    string
	Refused string
	Faces   []int
	Total   int
	Odds    *struct {
		Min, Max      int
		Mean, Success string
		Outcomes      map[int]string
	}
}

func TestCases(t *testing.T) {
	text, err := os.ReadFile("testdata/cases.jsonl")
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		var want expectation
		require.NoError(t, json.Unmarshal([]byte(line), &want))
		t.Run(want.Expr, func(t *testing.T) {
			expr, err := dice.Parse(want.Expr)
			if want.Refused != "" {
				require.Error(t, err, want.Refused)
				return
			}
			require.NoError(t, err)
			if want.Odds != nil {
				checkOdds(t, expr, want)
				return
			}
			source := dice.Given(want.Faces...)
			assert.Equal(t, want.Total, expr.Roll(source).Total)
			assert.NoError(t, source.Err())
		})
	}
}

func checkOdds(t *testing.T, expr *dice.Expr, want expectation) {
	d, err := odds.Of(expr)
	require.NoError(t, err)
	assert.Equal(t, want.Odds.Min, d.Min())
	assert.Equal(t, want.Odds.Max, d.Max())
	assert.Equal(t, want.Odds.Mean, d.Mean().RatString())
	for total, chance := range want.Odds.Outcomes {
		assert.Equal(t, chance, d.Between(total, total).RatString(), total)
	}
	if want.Odds.Success == "" {
		assert.Nil(t, d.Success())
	} else {
		assert.Equal(t, want.Odds.Success, d.Success().RatString())
	}
}
