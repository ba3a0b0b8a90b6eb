package engine

import (
	"bytes"
	"io"
	"testing"

	"github.com/klauspost/compress/gzip"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games"
)

func TestTheAppKeepsToItsBudget(t *testing.T) { checkBudget(t, Games, 2_700_000) }

func TestAnAuthorsAppKeepsToItsBudgetAndHasNoneOfTheGames(t *testing.T) {
	program := bytes.ToLower(checkBudget(t, Sheets, 2_400_000))
	for _, game := range games.All() {
		for _, name := range []string{game.ID, game.ShortName} {
			assert.False(t, bytes.Contains(program, bytes.ToLower([]byte(name))), name)
		}
	}
}

func TestWhatIsLoadedOnDemandKeepsToItsBudget(t *testing.T) {
	for _, kind := range OnDemand {
		checkBudget(t, kind, 1_200_000)
	}
}

func checkBudget(t *testing.T, kind Kind, budget int) []byte {
	engine, err := Load(t.Context(), kind, io.Discard)
	require.NoError(t, err)
	assert.True(t, bytes.HasPrefix(engine.Wasm, []byte("\x00asm")))
	assert.Contains(t, string(engine.Loader), "globalThis.Go")

	// This is what "tableside serve" sends, and about what the gzip command gives. Go's own gzip differs between releases.
	var zipped bytes.Buffer
	zipper, err := gzip.NewWriterLevel(&zipped, 8)
	require.NoError(t, err)
	_, err = zipper.Write(engine.Wasm)
	require.NoError(t, err)
	require.NoError(t, zipper.Close())
	t.Logf("%d bytes gzipped", zipped.Len())
	assert.LessOrEqual(t, zipped.Len(), budget)

	imported, err := runGo(t.Context(), ".", nil, "list", "-deps", modulePath+"/wasm")
	require.NoError(t, err)
	for _, heavy := range []string{"regexp", "html/template", "yaml", "goldmark"} {
		assert.NotContains(t, string(imported), heavy)
	}
	return engine.Wasm
}

func TestWithoutGoTheMessageSaysWhatIsNeeded(t *testing.T) {
	t.Setenv("PATH", "")
	assert.ErrorContains(t, Compile(t.Context(), Games, ".", t.TempDir(), io.Discard), "needs Go on PATH")
}
