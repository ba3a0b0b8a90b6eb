package assets

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/tableside/tableside"
	"github.com/tableside/tableside/internal/base/saveformat"
)

var (
	// modules put what they share, or load later, in files of their own.
	modules = []string{"site/internal/assets/scripts/reference.js", "site/internal/assets/scripts/rules/layer.js", "site/internal/search/scripts/results.js"}
	// standalone are those that must not wait for such a file.
	standalone = []string{"internal/web/scripts/program.js", "site/internal/assets/scripts/app.js", "site/internal/search/scripts/search-worker.js", styleSheet}
	// classic are those that are not run as modules.
	classic = []string{"wasm/scripts/early.js", "wasm/scripts/opening.js", "internal/web/scripts/compiler.js", "site/internal/assets/scripts/nudge.js"}

	// oldestBrowsers are stated in docs/hosting.md.
	oldestBrowsers = []esbuild.Engine{
		{Name: esbuild.EngineIOS, Version: "16"}, {Name: esbuild.EngineChrome, Version: "108"}, {Name: esbuild.EngineFirefox, Version: "121"},
	}
)

// styleSheet is no file: it stands for all the styles.
const styleSheet = "style.css"

// compiled returns the bundled and minified scripts and styles, by name.
var compiled = sync.OnceValues(func() (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, errors.Join(compile(files, modules, esbuild.FormatESModule, true),
		compile(files, standalone, esbuild.FormatESModule, false), compile(files, classic, esbuild.FormatIIFE, false))
})

func compile(files map[string][]byte, entries []string, format esbuild.Format, split bool) error {
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: entries, Bundle: true, Splitting: split, Format: format, Engines: oldestBrowsers,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, Charset: esbuild.CharsetUTF8,
		Outdir: "out", EntryNames: "[name]", ChunkNames: "[name]-[hash]",
		Define:  map[string]string{"SAVE_FORMAT": strconv.Itoa(saveformat.Version)},
		Plugins: []esbuild.Plugin{{Name: "embedded", Setup: readEmbedded}},
	})
	if faults := slices.Concat(result.Errors, result.Warnings); len(faults) > 0 {
		return errors.New(strings.Join(esbuild.FormatMessages(faults, esbuild.FormatMessagesOptions{}), ""))
	}
	// Some hosts put every name in lower case, and esbuild's hashes are in capitals.
	var names []string
	for _, file := range result.OutputFiles {
		names = append(names, filepath.Base(file.Path), strings.ToLower(filepath.Base(file.Path)))
	}
	lower := strings.NewReplacer(names...).Replace
	for _, file := range result.OutputFiles {
		files[lower(filepath.Base(file.Path))] = []byte(lower(string(file.Contents)))
	}
	return nil
}

// readEmbedded has esbuild read the embedded sources in place of the disk.
func readEmbedded(build esbuild.PluginBuild) {
	build.OnResolve(esbuild.OnResolveOptions{Filter: "."}, func(asked esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
		name := path.Join(path.Dir(asked.Importer), asked.Path)
		switch {
		case asked.Kind == esbuild.ResolveCSSURLToken:
			return esbuild.OnResolveResult{Path: asked.Path, External: true}, nil
		case asked.Kind != esbuild.ResolveEntryPoint && slices.Contains(slices.Concat(modules, standalone), name):
			// What has a file of its own is not copied into another.
			return esbuild.OnResolveResult{Path: "./" + path.Base(name), External: true}, nil
		}
		return esbuild.OnResolveResult{Path: name, Namespace: "embedded"}, nil
	})
	build.OnLoad(esbuild.OnLoadOptions{Filter: "."}, func(asked esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
		if asked.Path == styleSheet {
			return esbuild.OnLoadResult{Contents: new(styleImports()), Loader: esbuild.LoaderCSS}, nil
		}
		source, err := tableside.Files.ReadFile(asked.Path)
		return esbuild.OnLoadResult{Contents: new(string(source)), Loader: esbuild.LoaderDefault}, err
	})
}

// styleImports lists the styles in the order in which they override each other: by name, with the games' own last.
func styleImports() string {
	var names []string
	_ = fs.WalkDir(tableside.Files, ".", func(name string, _ fs.DirEntry, _ error) error { // embedded files always read
		if path.Ext(name) == ".css" {
			names = append(names, name)
		}
		return nil
	})
	rank := func(name string) int {
		if ofGame, _ := path.Match("wasm/internal/app/*/styles/*", name); ofGame {
			return 1
		}
		return map[string]int{"base.css": -2, "widgets.css": -1, "print.css": 2}[path.Base(name)]
	}
	slices.SortStableFunc(names, func(a, b string) int {
		return cmp.Or(rank(a)-rank(b), strings.Compare(path.Base(a), path.Base(b)))
	})
	var imports strings.Builder
	for _, name := range names {
		imports.WriteString(`@import "./` + name + `";`)
	}
	return imports.String()
}
