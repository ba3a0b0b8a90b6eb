package techarcana

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func TestAnEntryIsExactlyOneThing(t *testing.T) {
	for _, e := range []entry{blankRace, blankTrait, blankWeapon, blankPower, blankSpell} {
		require.ErrorContains(t, e.check(), "a name is missing")
		e.head().Name = "Glide"
		require.NoError(t, e.check(), e.noun())
	}
	assert.ErrorContains(t, (&entry{Race: ta.Xeluios(), Power: ta.Xeluios().Power}).check(), "has several")
	assert.ErrorContains(t, (&entry{}).check(), "a name is missing")
}

func TestAnImportedFightCannotHaveAnEndlessLog(t *testing.T) {
	f := fight{Fight: ta.Fight{Name: "Ambush", Round: 1}, Story: ui.Story{Log: make([]rules.Report, 2001)}}
	assert.ErrorContains(t, fights.Check(&f), "log holds at most")
}
