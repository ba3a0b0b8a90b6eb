package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/shrink"
)

// These flags make the module smaller. None switches off a check.
const (
	noInlining    = "-l "
	noStackSlices = "-d=variablemakethreshold=0 "
)

// compilerFlags pairs packages with their flags, and the last match counts. The packages that are inlined are worth its size.
var compilerFlags = []struct{ packages, flags string }{
	{"all", noInlining + noStackSlices},
	{"internal/abi internal/bytealg internal/byteorder internal/chacha8rand math/bits math/rand/v2 unicode/utf8", noStackSlices},
	{modulePath + "/rules/dice " + modulePath + "/rules/odds", noStackSlices},
	{"runtime internal/runtime/...", noStackSlices},
	{"github.com/makiuchi-d/gozxing/...", ""},
}

type debugKey struct{}

// Debugging returns a context in which engines are compiled without shrinking, so their stack traces have names and lines.
func Debugging(ctx context.Context) context.Context { return context.WithValue(ctx, debugKey{}, true) }

func isDebugging(ctx context.Context) bool { return ctx.Value(debugKey{}) != nil }

// Compile compiles the module that holds the folder source, and writes the engine's files to the folder out.
// It tells notes if the installed Go leaves them larger than they should be.
func Compile(ctx context.Context, kind Kind, source, out string, notes io.Writer) error {
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	described, err := runGo(ctx, source, nil, "env", "-json", "GOVERSION", "GOROOT")
	if err != nil {
		return err
	}
	var toolchain struct{ GoVersion, GoRoot string }
	if err := json.Unmarshal(described, &toolchain); err != nil {
		return err
	}
	var env []string
	known := shrink.Knows(toolchain.GoVersion)
	if known {
		// The newer JSON package is far larger than the one that it replaces.
		env = []string{"GOEXPERIMENT=nojsonv2"}
	} else {
		fmt.Fprintf(notes, "warning: %s is left unshrunk, and so larger, because shrinking is untested with %s\n", kind.File(), toolchain.GoVersion)
	}

	program := filepath.Join(out, kind.File())
	if _, err := runGo(ctx, source, env, buildArgs(kind, program, isDebugging(ctx))...); err != nil {
		return err
	}
	if known && !isDebugging(ctx) {
		linked, err := os.ReadFile(program)
		if err != nil {
			return err
		}
		if err := os.WriteFile(program, shrink.Module(linked), 0o644); err != nil {
			return err
		}
	}
	loader, err := os.ReadFile(filepath.Join(toolchain.GoRoot, "lib", "wasm", loaderFile))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, loaderFile), loader, 0o644)
}

func buildArgs(kind Kind, program string, debugging bool) []string {
	args := []string{"build", "-trimpath", "-buildvcs=false", "-o", program}
	for _, group := range compilerFlags {
		for packages := range strings.FieldsSeq(group.packages) {
			args = append(args, "-gcflags="+packages+"="+group.flags)
		}
	}
	if !debugging {
		args = append(args, "-ldflags=-s -w")
	}
	if slices.Contains(OnDemand, kind) {
		return append(args, modulePath+"/wasm/"+string(kind))
	}
	return append(args, "-tags="+string(kind), modulePath+"/wasm")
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
	output, err := runGo(ctx, os.TempDir(), nil, "mod", "download", "-json", module.Path+"@"+module.Version)
	if err != nil {
		return "", err
	}
	var found struct{ Dir string }
	err = json.Unmarshal(output, &found)
	return found.Dir, err
}

func runGo(ctx context.Context, dir string, env []string, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Stderr = dir, &complaint
	command.Env = slices.Concat(command.Environ(), env, []string{"GOOS=js", "GOARCH=wasm", "GOWORK=off"})
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) && !isDebugging(ctx) {
		return nil, errors.New("this command was built without the app and needs Go on PATH to compile it; one from a release archive needs nothing")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot compile the app: go %s: %w\n%s%s", args[0], err, output, bytes.TrimSpace(complaint.Bytes()))
	}
	return output, nil
}
