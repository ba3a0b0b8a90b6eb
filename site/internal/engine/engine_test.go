package engine

import (
	"bytes"
	"compress/gzip"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheAppKeepsToItsBudget(t *testing.T) {
	const budget = 2_000_000
	engine, err := Load(t.Context(), io.Discard)
	require.NoError(t, err)
	assert.True(t, bytes.HasPrefix(engine.Wasm, []byte("\x00asm")))
	assert.Contains(t, string(engine.Loader), "globalThis.Go")

	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, err = zipper.Write(engine.Wasm)
	require.NoError(t, err)
	require.NoError(t, zipper.Close())
	t.Logf("%d bytes gzipped", zipped.Len())
	assert.LessOrEqual(t, zipped.Len(), budget)

	imported, err := runGo(t.Context(), ".", "list", "-deps", modulePath+"/wasm")
	require.NoError(t, err)
	for _, heavy := range []string{"regexp", "html/template", "yaml", "goldmark"} {
		assert.NotContains(t, string(imported), heavy)
	}
}

func TestWithoutGoTheMessageSaysWhatIsNeeded(t *testing.T) {
	t.Setenv("PATH", "")
	assert.ErrorContains(t, Compile(t.Context(), ".", t.TempDir()), "needs Go on PATH")
}
