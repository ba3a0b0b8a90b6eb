package odds_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// BenchmarkOdds goes from text to distribution. The package keeps no cache.
func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"100d6", "300d6", "20d20kh10", "50d10kh25", "100d10kh50", "10d6!"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				expr, err := dice.Parse(text)
				require.NoError(b, err)
				_, err = odds.Of(expr)
				require.NoError(b, err)
			}
		})
	}
}
