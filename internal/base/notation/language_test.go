package notation

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/base/words"
)

func TestDiceAsTheyAreShownAreReadAgain(t *testing.T) {
	for _, letter := range []string{"k", "W", "T", "D", "n", "ק"} {
		t.Run(letter, func(t *testing.T) {
			defer words.Use(words.Use(&words.Language{Messages: map[string][]string{"the letter of a die, as in 3d6\x04d": {letter}}}))
			_, refusal := Parse("3" + letter + "+2")
			assert.Nil(t, refusal)
			for _, written := range []string{"3d6", "4d4+2d4", "d%", "4d6kh3", "4d6k3", "4d6d1", "d20+5 vs d20", "{d8!,d6!}kh1", "2d6; d12", "(d4)d6", "6#4d6dl1", "5d10>=8"} {
				want, _ := ParseAll(written)
				got, refusal := ParseAll(words.Dice(written))
				require.Nil(t, refusal, words.Dice(written))
				assert.Len(t, got, len(want), written)
			}
		})
	}
}
