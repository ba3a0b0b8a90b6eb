package dice_test

import (
	"testing"

	"github.com/tableside/tableside/rules/dice"
)

func BenchmarkRoll(b *testing.B) {
	source := dice.Random()
	for b.Loop() {
		expr, err := dice.Parse("4d6kh3+2")
		if err != nil {
			b.Fatal(err)
		}
		expr.Roll(source)
	}
}
