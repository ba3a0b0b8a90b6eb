package assets

import (
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside"
)

func TestTheFolderIsNamedAfterItsContent(t *testing.T) {
	folder, files, err := Bundle(map[string][]byte{"app.wasm": []byte("one"), "wasm_exec.js": nil})
	require.NoError(t, err)
	for _, name := range []string{"app.js", "early.js", "program.js", "reader.js", "reference.js", "style.css", "app.wasm"} {
		assert.NotEmpty(t, files[folder+name], name)
	}
	other, _, err := Bundle(map[string][]byte{"app.wasm": []byte("two"), "wasm_exec.js": nil})
	require.NoError(t, err)
	assert.NotEqual(t, folder, other)
}

// A type's import, in a comment, is no part of a circle.
var imported = regexp.MustCompile(`(?m)^(?:import .*|\} from |[^*/\n]*import\()"(\.[^"]+)"`)

func TestScriptsImportInNoCircle(t *testing.T) {
	var visit func(trail []string)
	visit = func(trail []string) {
		script := trail[len(trail)-1]
		source, err := tableside.Files.ReadFile(script)
		require.NoError(t, err)
		for _, found := range imported.FindAllSubmatch(source, -1) {
			next := path.Join(path.Dir(script), string(found[1]))
			require.NotContains(t, trail, next)
			visit(append(slices.Clip(trail), next))
		}
	}
	for _, entry := range append(modules, "wasm/scripts/app.js") {
		visit([]string{entry})
	}
}

// TestScripts runs the scripts' own tests, which are in the folder tests.
func TestScripts(t *testing.T) {
	tests, err := filepath.Glob("tests/*.test.js")
	require.NoError(t, err)
	require.NotEmpty(t, tests)
	output, err := exec.Command("node", append([]string{"--test"}, tests...)...).CombinedOutput()
	assert.NoError(t, err, "%s", output)
}
