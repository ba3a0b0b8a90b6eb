// Package engine supplies the WebAssembly that a site runs on.
//
// A command from build.sh carries it. One from "go install" compiles its own
// version of the module once, and keeps the result in the user's cache. One
// from "go run" or "go test" compiles the checkout at each run, so it is never stale.
// What a command carries is shrunk, so for debugging it too compiles the checkout.
package engine

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
)

const (
	modulePath = "github.com/tableside/tableside"
	loaderFile = "wasm_exec.js"
)

// A Kind is a build of the app, named by its build tag, or another program, named by its folder in wasm/.
type Kind string

// A site carries the code of the built-in games, that of an author's sheets, or seldom both.
const (
	Games  Kind = "nosheets"
	Sheets Kind = "nogames"
	Both   Kind = "both"
)

// OnDemand lists the programs that the app loads only when they are used.
var OnDemand = []Kind{"scan"}

// File is the name of the compiled program.
func (k Kind) File() string { return string(k) + ".wasm" }

//go:embed compiled
var embedded embed.FS

// An Engine is the compiled app, with the loader of the Go release that compiled it.
type Engine struct {
	Wasm, Loader []byte
}

var loaded = struct {
	sync.Mutex
	engines map[string]Engine
}{engines: map[string]Engine{}}

// nameOf tells apart the engines that are kept, in memory or in the user's cache.
func nameOf(ctx context.Context, kind Kind) string {
	if isDebugging(ctx) {
		return string(kind) + "-debug"
	}
	return string(kind)
}

// Load finds or compiles the engine, once in a process. It tells progress when there will be a long wait.
func Load(ctx context.Context, kind Kind, progress io.Writer) (Engine, error) {
	loaded.Lock()
	defer loaded.Unlock()
	var err error
	name := nameOf(ctx, kind)
	if loaded.engines[name].Loader == nil {
		loaded.engines[name], err = find(ctx, kind, progress)
	}
	return loaded.engines[name], err
}

func find(ctx context.Context, kind Kind, progress io.Writer) (Engine, error) {
	if engine, err := read(kind, embedded, "compiled"); err == nil && !isDebugging(ctx) {
		return engine, nil
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			// Only a module that Go downloaded has a checksum.
			if module.Path == modulePath && module.Sum != "" {
				return installed(ctx, kind, *module, progress)
			}
		}
	}
	dir, err := os.MkdirTemp("", "tableside-engine-")
	if err != nil {
		return Engine{}, err
	}
	defer os.RemoveAll(dir)
	if err := Compile(ctx, kind, checkout(), dir, progress); err != nil {
		if isDebugging(ctx) {
			err = fmt.Errorf("--debug compiles the app, so this command needs Go, and must be run in the checkout that it was built from\n%w", err)
		}
		return Engine{}, err
	}
	return read(kind, os.DirFS(dir), ".")
}

func installed(ctx context.Context, kind Kind, module debug.Module, progress io.Writer) (Engine, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return Engine{}, err
	}
	dir := filepath.Join(cache, "tableside", fmt.Sprintf("%s-%s-%.4x", module.Version, nameOf(ctx, kind), sha256.Sum256([]byte(module.Sum))))
	if engine, err := read(kind, os.DirFS(dir), "."); err == nil {
		return engine, nil
	}
	fmt.Fprintln(progress, "Compiling the app to WebAssembly, once for this version…")
	source, err := download(ctx, module)
	if err != nil {
		return Engine{}, err
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return Engine{}, err
	}
	// The cache gains a whole engine or none, even if two commands compile at once.
	draft, err := os.MkdirTemp(filepath.Dir(dir), "draft-")
	if err != nil {
		return Engine{}, err
	}
	defer os.RemoveAll(draft)
	if err := Compile(ctx, kind, source, draft, progress); err != nil {
		return Engine{}, err
	}
	engine, err := read(kind, os.DirFS(draft), ".")
	if err != nil {
		return Engine{}, err
	}
	if err := os.Rename(draft, dir); err != nil && !errors.Is(err, fs.ErrExist) {
		return Engine{}, err
	}
	return engine, nil
}

func read(kind Kind, files fs.FS, dir string) (Engine, error) {
	files, err := fs.Sub(files, dir)
	if err != nil {
		return Engine{}, err
	}
	wasm, err := fs.ReadFile(files, kind.File())
	if err != nil {
		return Engine{}, err
	}
	loader, err := fs.ReadFile(files, loaderFile)
	return Engine{wasm, loader}, err
}
