package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// A terminal runs programs in a folder outside the checkout, with additions to the environment.
type terminal struct {
	t   *testing.T
	dir string
	env []string
}

func (term terminal) run(program string, args ...string) string {
	term.t.Helper()
	command := exec.Command(program, args...)
	command.Dir = term.dir
	command.Env = append(command.Environ(), term.env...)
	output, err := command.CombinedOutput()
	require.NoError(term.t, err, "%s", output)
	return strings.TrimSpace(string(output))
}

func TestTheBuiltCommandNeedsNoGoAndSharesItsVersion(t *testing.T) {
	t.Parallel()
	term := terminal{t, t.TempDir(), []string{"PATH="}}
	term.run(browser.Command(t), "build", "--strict")
	p := browser.Serve(t, filepath.Join(term.dir, "dist")).Open("#/settings")
	p.See(term.run(browser.Command(t), "--version"))
	p.Tap("Credits and licences")
	p.See("Jeff Moore")
}

func TestOnlyADebugBuildNamesItsFunctions(t *testing.T) {
	t.Parallel()
	namesFunctions := func(site string) bool {
		found, err := filepath.Glob(filepath.Join(site, "*", "*", "app.wasm"))
		require.NoError(t, err)
		require.Len(t, found, 1)
		program, err := os.ReadFile(found[0])
		require.NoError(t, err)
		return bytes.Contains(program, []byte("main.openApp"))
	}
	assert.False(t, namesFunctions(browser.Site(t)), "the other tests must run on the shrunk module")

	site := filepath.Join(t.TempDir(), "site")
	terminal{t: t, dir: ".."}.run(browser.Command(t), "build", "--debug", "--out", site)
	assert.True(t, namesFunctions(site))
	p := browser.Serve(t, site).Open("#/dice")
	p.Enter("Dice", "3d1+4")
	p.SeeIn("[role=status]", "7")

	elsewhere := exec.Command(browser.Command(t), "build", "--debug")
	elsewhere.Dir = t.TempDir()
	refusal, err := elsewhere.CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(refusal), "must be run in the checkout")
}

func TestGoInstallFromGitBuildsTheWholeSite(t *testing.T) {
	t.Parallel()
	const module = "github.com/tableside/tableside"
	browser.Command(t) // has Go download the dependencies
	checkout, err := filepath.Abs("..")
	require.NoError(t, err)
	term := terminal{t: t, dir: t.TempDir()}
	repository := filepath.Join(term.dir, "repository.git")
	term.run("git", "init", "--quiet", "--bare", repository)
	git := terminal{t, checkout, []string{"GIT_DIR=" + repository, "GIT_WORK_TREE=.", "GIT_CONFIG_GLOBAL=" + os.DevNull}}
	git.run("git", "add", "--all")
	git.run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "--quiet", "--message=Release")
	git.run("git", "tag", "v0.9.9")

	// Git finds the module in that repository, and Go finds the rest in what it has already downloaded.
	term.env = []string{
		"GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url.file://" + repository + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
		"GONOPROXY=" + module, "GOPROXY=file://" + term.run("go", "env", "GOMODCACHE") + "/cache/download", "GOSUMDB=off",
		"GOFLAGS=-modcacherw -trimpath", "GOMODCACHE=" + t.TempDir(), "GOBIN=" + term.dir,
		"GOCACHE=" + term.run("go", "env", "GOCACHE"), "HOME=" + t.TempDir(), "XDG_CACHE_HOME=",
	}
	term.run("go", "install", module+"/site/cmd/tableside@v0.9.9")
	command := filepath.Join(term.dir, "tableside")
	assert.Equal(t, "tableside v0.9.9", term.run(command, "--version"))
	assert.Contains(t, term.run(command, "build"), "Compiling the app")

	term.env = append(term.env, "PATH=")
	assert.NotContains(t, term.run(command, "build"), "Compiling the app")
	browser.Serve(t, filepath.Join(term.dir, "dist")).Open("#/settings").See("Tableside v0.9.9")
}
