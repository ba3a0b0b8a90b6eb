package browser

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// Site returns the folder of the built-in site, which is built once and must not be changed.
func Site(t testing.TB) string {
	t.Helper()
	dir, err := builtIn()
	require.NoError(t, err)
	return dir
}

// Rulebook builds a site from files of Markdown, by name, and returns its folder.
func Rulebook(t testing.TB, files map[string]string, flags ...string) string {
	t.Helper()
	content := filepath.Join(t.TempDir(), "Rulebook")
	for name, text := range files {
		path := filepath.Join(content, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return build(t, append(flags, "--content", content)...)
}

// Build builds a site from a folder of Markdown, and returns the site's folder.
func Build(t testing.TB, content string) string {
	t.Helper()
	return build(t, "--content", content)
}

func build(t testing.TB, flags ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "site")
	output, err := exec.Command(Command(t), append([]string{"build", "--out", out}, flags...)...).CombinedOutput()
	require.NoError(t, err, "%s", output)
	return out
}

// Command returns the path of the tableside command, as build.sh makes it from the checkout.
func Command(t testing.TB) string {
	t.Helper()
	path, err := command()
	require.NoError(t, err)
	return path
}

var builtIn = sync.OnceValues(func() (string, error) {
	path, err := command()
	if err != nil {
		return "", err
	}
	out := filepath.Join(filepath.Dir(path), "site")
	_, err = run(".", path, "build", "--out", out)
	return out, err
})

var command = sync.OnceValues(func() (string, error) {
	root, err := checkout()
	if err != nil {
		return "", err
	}
	if err := dependOn(root); err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp("", "tableside-test-")
	if err != nil {
		return "", err
	}
	atShutdown(func() { _ = os.RemoveAll(dir) })
	path := filepath.Join(dir, "tableside")
	_, err = run(root, "go", "run", "-trimpath", "-buildvcs=false", "./site/internal/release", "command", path)
	return path, err
})

var checkout = sync.OnceValues(func() (string, error) {
	module, err := run(".", "go", "env", "GOMOD")
	return filepath.Dir(module), err
})

// dependOn lists every source folder. That is how "go test" learns that its
// cached result depends on code which the test does not import.
func dependOn(root string) error {
	return filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		return err
	})
}

func run(dir, name string, args ...string) (string, error) {
	step := exec.Command(name, args...)
	step.Dir = dir
	output, err := step.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", step, err, output)
	}
	return strings.TrimSpace(string(output)), nil
}
