package branding

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestAnyColourIsReadableInBothThemes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		theme := ThemeOf(fmt.Sprintf("#%06x", rapid.IntRange(0, 1<<24-1).Draw(t, "colour")))
		for _, p := range []palette{theme.light(), theme.dark()} {
			assert.GreaterOrEqual(t, contrast(p.on, p.accent), 4.5)
			for _, ground := range []rgb{p.bg, p.card, p.wash} {
				assert.GreaterOrEqual(t, min(contrast(p.accent, ground), contrast(p.dim, ground), contrast(p.ink, ground)), 4.5)
			}
			assert.GreaterOrEqual(t, min(contrast(p.edge, p.bg), contrast(p.edge, p.card)), 3.0)
		}
	})
}
