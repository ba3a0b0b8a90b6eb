package main

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/tableside/tableside/site/internal/engine"
)

// A builder builds the command for any platform around the compiled engines.
type builder struct {
	work, overlay, version string
}

func newBuilder(work string) (builder, error) {
	b := builder{work: work, overlay: filepath.Join(work, "overlay.json"), version: version()}
	for _, kind := range append([]engine.Kind{engine.Games, engine.Sheets, engine.Both}, engine.OnDemand...) {
		if err := engine.Compile(context.Background(), kind, ".", work, os.Stderr); err != nil {
			return b, err
		}
	}
	compiled, err := os.ReadDir(work)
	if err != nil {
		return b, err
	}
	replace := map[string]string{}
	for _, file := range compiled {
		replace[filepath.Join("site/internal/engine/compiled", file.Name())] = filepath.Join(work, file.Name())
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return b, err
	}
	return b, os.WriteFile(b.overlay, overlay, 0o644)
}

func (b builder) command(out string, env ...string) error {
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-overlay", b.overlay,
		"-ldflags=-s -w -X main.stamped="+b.version, "-o", out, "./site/cmd/tableside")
	build.Env = append(os.Environ(), env...)
	build.Stderr = os.Stderr
	return build.Run()
}

// version is the checkout's release tag or commit. A copy of the source without git is "dev".
func version() string {
	described, _ := exec.Command("git", "--git-dir=.git", "describe", "--tags", "--match=v[0-9]*", "--always", "--dirty").Output()
	return cmp.Or(strings.TrimSpace(string(described)), "dev")
}
