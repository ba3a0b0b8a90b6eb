package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/shrink"
)

// inlined lists the packages whose speed is worth the size that inlining adds.
var inlined = []string{
	"runtime", "internal/...", "math", "math/bits", "math/rand/v2", "sync/...", "unicode/utf8", modulePath + "/rules/dice", modulePath + "/rules/odds",
	"github.com/makiuchi-d/gozxing/...",
}

// Compile compiles the module that holds the folder source, and writes the engine's files to the folder out.
func Compile(ctx context.Context, kind Kind, source, out string) error {
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	program := filepath.Join(out, kind.File())
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "-gcflags=all=-l"}
	for _, packages := range inlined {
		build = append(build, "-gcflags="+packages+"=")
	}
	if slices.Contains(OnDemand, kind) {
		build = append(build, modulePath+"/wasm/"+string(kind))
	} else {
		build = append(build, "-tags="+string(kind), modulePath+"/wasm")
	}
	if _, err := runGo(ctx, source, build...); err != nil {
		return err
	}
	linked, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	if err := os.WriteFile(program, shrink.Module(linked), 0o644); err != nil {
		return err
	}
	root, err := runGo(ctx, source, "env", "GOROOT")
	if err != nil {
		return err
	}
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", loaderFile))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, loaderFile), loader, 0o644)
}

// checkout returns a folder in the source that this program was built from.
// A build with -trimpath does not know it, and has to be run from there.
func checkout() string {
	if _, file, _, _ := runtime.Caller(0); filepath.IsAbs(file) {
		return filepath.Dir(file)
	}
	return "."
}

// download returns the folder where Go keeps a module's source.
func download(ctx context.Context, module debug.Module) (string, error) {
	// Outside any module, so that the user's own go.mod plays no part.
	output, err := runGo(ctx, os.TempDir(), "mod", "download", "-json", module.Path+"@"+module.Version)
	if err != nil {
		return "", err
	}
	var found struct{ Dir string }
	err = json.Unmarshal(output, &found)
	return found.Dir, err
}

func runGo(ctx context.Context, dir string, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Stderr = dir, &complaint
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("this command was built without the app and needs Go on PATH to compile it; one from a release archive needs nothing")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot compile the app: go %s: %w\n%s%s", args[0], err, output, bytes.TrimSpace(complaint.Bytes()))
	}
	return output, nil
}
