package combat

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/core/fight"
)

func TestALikelyDefeatIsNotColouredAsGoodNews(t *testing.T) {
	for chance, class := range map[float64]string{0: "bad", 0.49: "bad", 0.5: "good", 1: "good"} {
		assert.Equal(t, class, outlook(fight.Estimate{Chance: chance}), chance)
	}
}
