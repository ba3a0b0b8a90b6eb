package shrink

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// compile builds a program of testdata, and returns its path and a function that runs it.
func compile(t *testing.T, folder, tags string) (path string, start func() string) {
	run := func(env []string, program string, args ...string) string {
		command := exec.Command(program, args...)
		command.Env = env
		output, err := command.CombinedOutput()
		require.NoError(t, err, "%s", output)
		return strings.TrimSpace(string(output))
	}
	path = filepath.Join(t.TempDir(), "program.wasm")
	run(append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-trimpath", "-ldflags=-s -w", "-tags="+tags, "-o", path, "./testdata/"+folder)
	loader := filepath.Join(run(nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	return path, func() string { return run([]string{"GOGC=10"}, "node", "--stack-size=8000", loader, path) }
}

func TestTheTableOfP256StaysOnlyInAProgramThatUsesIt(t *testing.T) {
	for tags, stays := range map[string]bool{"": false, "p256": true} {
		path, printKey := compile(t, "curves", tags)
		want := printKey()
		linked, err := os.ReadFile(path)
		require.NoError(t, err)
		shrunk := Module(linked)
		require.NoError(t, os.WriteFile(path, shrunk, 0o644))
		assert.Equal(t, want, printKey(), tags)
		assert.Equal(t, stays, bytes.Contains(shrunk, []byte(curveTableStart)), tags)
	}
}

func TestAShrunkProgramDoesTheSame(t *testing.T) {
	path, workout := compile(t, "workout", "")
	want := workout()
	require.Contains(t, want, "index out of range")
	require.Contains(t, want, "hello table")

	linked, err := os.ReadFile(path)
	require.NoError(t, err)
	shrunk := Module(linked)
	require.NoError(t, os.WriteFile(path, shrunk, 0o644))
	assert.Equal(t, want, workout())
	assert.Less(t, gzipped(t, shrunk), gzipped(t, linked)*3/4)

	cut := linked[: len(linked)/2 : len(linked)/2]
	assert.Panics(t, func() { Module(cut) })
	assert.Panics(t, func() { Module(bytes.ReplaceAll(linked, []byte(symbolsHeader[:4]), []byte("\xf2\xff\xff\xff"))) })
}

func TestOnlyTestedReleasesOfGoAreKnown(t *testing.T) {
	for version, known := range map[string]bool{
		"go1.26.0": true, "go1.27.3": true, "go1.26.8-X:nodwarf5": true, "go1.25.9": false, "go1.99.0": false, "devel": false, "": false,
	} {
		assert.Equal(t, known, Knows(version), version)
	}
}

func gzipped(t *testing.T, content []byte) int {
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, err := zipper.Write(content)
	require.NoError(t, err)
	require.NoError(t, zipper.Close())
	return zipped.Len()
}

func TestConstantsAreReadAsTheyWereWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code := []instruction{op(opI64Const, rapid.Int().Draw(t, "constant")), op(opCall, rapid.IntRange(0, 1<<32).Draw(t, "index"))}
		assert.Equal(t, code, decode(encode(nil, code...)))
	})
}
