package tableside_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games"
)

const module = "github.com/tableside/tableside"

// layers orders the module's folders, the lowest first. Each may import itself and those of the layers below. "." is the root package.
var layers = [][]string{
	{"internal/base"},
	{"rules"},
	{"internal/core"},
	{"internal/games", "internal/web", "."},
	{"wasm", "site"},
}

// pure holds the folders that do no I/O and know no HTML.
var pure = []string{"internal/base", "rules", "internal/core", "internal/games"}

// listsOfGames are the only code outside a game's folders that may name it, along with the command's examples.
var listsOfGames = []string{"internal/games/games.go", "wasm/internal/app/games.go", "site/cmd/tableside/main.go", "site/cmd/tableside/calc.go"}

func TestImportsPointOneWay(t *testing.T) {
	for _, file := range sources(t, ".go") {
		for _, imported := range imports(t, file) {
			assert.NotEqual(t, "syscall/js", imported, "%s must reach the browser through safejs", file)
			if within(imported, "github.com/hack-pad/safejs") {
				assert.Contains(t, []string{"wasm", "wasm/scan", "wasm/internal/bridge"}, path.Dir(file), "%s uses safejs, which is for the bridge alone", file)
			}
			if within(file, pure...) && !isForTests(file) {
				assert.False(t, within(imported, "os", "net", "log", "io/fs", "html", "maragu.dev"),
					"%s imports %s, but the rules do no I/O and know no HTML", file, imported)
			}
			if within(imported, module) && !isForTests(file) {
				folder := path.Clean("./" + strings.TrimPrefix(imported, module))
				assert.True(t, allowed(file, folder), "%s may not import %s", file, folder)
			}
		}
	}
}

func allowed(file, folder string) bool {
	var below []string
	for _, layer := range layers {
		for _, part := range layer {
			if within(file, part) {
				return within(folder, part) || within(folder, below...)
			}
		}
		below = append(below, layer...)
	}
	return true
}

func TestOnlyAGamesOwnFoldersNameIt(t *testing.T) {
	require.NotEmpty(t, games.All())
	for _, file := range sources(t, ".go", ".js", ".css", ".html") {
		if isForTests(file) || within(file, listsOfGames...) {
			continue
		}
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		text := strings.ToLower(string(content))
		for _, game := range games.All() {
			if slices.Contains(strings.Split(file, "/"), game.ID) {
				continue
			}
			for _, name := range []string{game.ID, game.Name, game.ShortName} {
				assert.Zero(t, strings.Count(text, strings.ToLower(name)), "%s names %s", file, name)
			}
		}
	}
}

func within(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") })
}

func isForTests(file string) bool {
	return strings.HasSuffix(file, "_test.go") || strings.HasSuffix(path.Dir(file), "test") || within(file, "e2e", "bench")
}

func sources(t *testing.T, extensions ...string) []string {
	var files []string
	require.NoError(t, fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && slices.Contains([]string{".git", ".tools", "dist", "node_modules", "testdata"}, entry.Name()) {
			return fs.SkipDir
		}
		if slices.Contains(extensions, path.Ext(name)) {
			files = append(files, name)
		}
		return nil
	}))
	require.NotEmpty(t, files)
	return files
}

func imports(t *testing.T, file string) []string {
	parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
	require.NoError(t, err)
	paths := make([]string, len(parsed.Imports))
	for i, spec := range parsed.Imports {
		paths[i], err = strconv.Unquote(spec.Path.Value)
		require.NoError(t, err)
	}
	return paths
}
