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

	"github.com/tableside/tableside/rules/games"
)

const module = "github.com/tableside/tableside"

// mayImport says which of the module's folders each part may use. The first match applies; "." is the root package.
var mayImport = []struct {
	part    string
	folders []string
}{
	{"rules", []string{"rules", "internal/notation", "internal/numeral", "internal/order", "internal/psrc"}},
	{"internal/notation", []string{"internal/numeral"}},
	{"internal/numeral", nil},
	{"internal/order", nil},
	{"internal/saveformat", nil},
	{"internal/psrc", nil},
	{"internal/rolls", []string{"internal/notation", "rules/dice", "rules/odds"}},
	{"internal/dicetext", []string{"rules/dice", "internal/numeral"}},
	{"internal/rolltable", []string{"internal/order", "rules/dice", "rules/odds", "internal/dicetext", "internal/numeral"}},
	{"internal/sheet", []string{"internal/order", "rules", "internal/notation", "internal/numeral", "internal/rolls", "internal/rolltable"}},
	{"internal/widget", []string{"rules", "internal/numeral", "internal/rolls", "internal/rolltable"}},
	{"wasm", []string{"internal/order", "wasm", "rules", "internal/notation", "internal/numeral", "internal/psrc", "internal/saveformat", "internal/widget", "internal/dicetext", "internal/rolls", "internal/rolltable", "internal/sheet"}},
	{"site", []string{".", "site", "rules", "internal/saveformat", "internal/numeral", "internal/widget", "internal/dicetext", "internal/rolls", "internal/rolltable", "internal/sheet"}},
}

// listsOfGames are the only code outside a game's folders that may name it, along with the command's examples.
var listsOfGames = []string{"rules/games", "wasm/internal/app/games.go", "site/cmd/tableside/main.go", "site/cmd/tableside/calc.go"}

func TestImportsPointOneWay(t *testing.T) {
	for _, file := range sources(t, ".go") {
		for _, imported := range imports(t, file) {
			assert.NotEqual(t, "syscall/js", imported, "%s must reach the browser through safejs", file)
			if within(imported, "github.com/hack-pad/safejs") {
				assert.Contains(t, []string{"wasm", "wasm/link", "wasm/scan", "wasm/internal/bridge"}, path.Dir(file), "%s uses safejs, which is for the bridge alone", file)
			}
			if within(file, "rules") && !isForTests(file) {
				assert.False(t, within(imported, "os", "net", "log", "io/fs", "html", "maragu.dev"),
					"%s imports %s, but rules does no I/O and knows no HTML", file, imported)
			}
			if within(imported, module) && !isForTests(file) {
				folder := path.Clean("./" + strings.TrimPrefix(imported, module))
				assert.True(t, allowed(file, folder), "%s may not import %s", file, folder)
			}
		}
	}
}

func allowed(file, folder string) bool {
	for _, rule := range mayImport {
		if within(file, rule.part) {
			return within(folder, rule.part) || within(folder, rule.folders...)
		}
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
