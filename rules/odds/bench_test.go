package odds_test

import (
	"testing"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
)

// BenchmarkOdds goes from text to distribution. The package keeps no cache.
func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{
		"100d6", "300d6", "20d20kh10", "50d10kh25", "100d10kh50", "10d6!",
		"{d4,d6,d8,d8,d10,d12,d12,d20}kh3", "{d12!,d6!}kh1", "10d6!kh3", "(2d6)d10", "30d10>=8f1", "d100*d100",
	} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				expr, err := dice.Parse(text)
				if err == nil {
					_, err = odds.Of(expr)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
