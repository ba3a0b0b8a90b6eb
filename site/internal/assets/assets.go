// Package assets holds the site's styles and scripts.
package assets

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
)

//go:embed styles scripts
var sources embed.FS

// Bundle returns the style sheet, the scripts and the engine by their paths
// from the site's root, and the one folder that holds them. The folder is named
// after their content, so the files of two builds never mix.
func Bundle(wasm, wasmExec []byte) (folder string, files map[string][]byte) {
	byName := map[string][]byte{"app.wasm": wasm, "wasm_exec.js": wasmExec, "style.css": styleSheet()}
	for _, script := range find("scripts/*.js") {
		byName[path.Base(script)] = read(script)
	}
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		hash.Write(fmt.Appendf(nil, "%s %d\n", name, len(byName[name])))
		hash.Write(byName[name])
	}
	folder = fmt.Sprintf("assets/%x/", hash.Sum(nil)[:5])
	files = map[string][]byte{}
	for name, data := range byName {
		files[folder+name] = data
	}
	return folder, files
}

// styleSheet joins the styles, in the order in which they override each other.
func styleSheet() []byte {
	rank := map[string]int{"styles/base.css": -2, "styles/widgets.css": -1, "styles/print.css": 1}
	// A game's own styles are in a folder of its name.
	names := append(find("styles/*.css"), find("styles/*/*.css")...)
	slices.SortStableFunc(names, func(a, b string) int { return rank[a] - rank[b] })
	var sheet []byte
	for _, name := range names {
		sheet = append(sheet, read(name)...)
	}
	return sheet
}

func find(pattern string) []string {
	names, _ := fs.Glob(sources, pattern) // fails only on a malformed pattern
	return names
}

func read(name string) []byte {
	data, _ := sources.ReadFile(name) // the name came from find
	return data
}
