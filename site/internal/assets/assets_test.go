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
	folder, files, err := Bundle(map[string][]byte{"app.wasm": []byte("one")})
	require.NoError(t, err)
	for _, name := range []string{"app.js", "early.js", "program.js", "layer.js", "reference.js", "style.css", "app.wasm"} {
		assert.NotEmpty(t, files[folder+name], name)
	}
	other, _, err := Bundle(map[string][]byte{"app.wasm": []byte("two")})
	require.NoError(t, err)
	assert.NotEqual(t, folder, other)
}

// base.css says why.
func TestNoStyleMakesATapRestyleWhatItDidNotChange(t *testing.T) {
	built, err := compiled()
	require.NoError(t, err)
	assert.Empty(t, regexp.MustCompile(`[^{}]*([+~]\*|(html|body|:root|#app|\.frame):has\()[^{}]*\{`).FindAllString(string(built[styleSheet]), -1))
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
	for _, entry := range slices.Concat(modules, classic, []string{"site/internal/assets/scripts/app.js"}) {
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
