package rolls_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/rules/odds"
)

func TestSeveralRollsShareTheTimeForOdds(t *testing.T) {
	for text, want := range map[string]error{"980d6": nil, "20#4d6kh3": nil, "980d6; 19#d6": odds.ErrTooLarge} {
		exprs, err := rolls.Parse(text)
		require.NoError(t, err)
		_, err = rolls.Odds(exprs)
		assert.ErrorIs(t, err, want, text)
	}
}
