package e2e

import (
	"context"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// A served is a running "tableside serve". It is killed at a deadline, so that no wait for it can hang.
type served struct {
	*exec.Cmd
	t            *testing.T
	log, scratch string
	address      *url.URL
}

func startServe(t *testing.T, content string) served {
	command := browser.Command(t)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	s := served{t: t, log: filepath.Join(t.TempDir(), "log"), scratch: t.TempDir()}
	log, err := os.Create(s.log)
	require.NoError(t, err)
	defer log.Close()
	s.Cmd = exec.CommandContext(ctx, command, "serve", "--content", content, "--addr", "127.0.0.1:0")
	s.Env, s.Stdout, s.Stderr = append(os.Environ(), "TMPDIR="+s.scratch), log, log
	t.Cleanup(func() {
		cancel()
		_ = s.Wait()
	})
	require.NoError(t, s.Start())
	s.address, err = url.Parse(s.await(`http://\S+/`))
	require.NoError(t, err)
	return s
}

// await waits until the command has printed a match for a pattern, and returns it.
func (s served) await(pattern string) (found string) {
	require.EventuallyWithT(s.t, func(c *assert.CollectT) {
		printed, _ := os.ReadFile(s.log)
		found = string(regexp.MustCompile(pattern).Find(printed))
		assert.NotEmpty(c, found, "no %s in: %s", pattern, printed)
	}, time.Minute, 50*time.Millisecond)
	return found
}

func TestAnAuthorsPageFollowsTheFiles(t *testing.T) {
	t.Parallel()
	content := t.TempDir()
	write := func(text string) {
		// Written in place, the page would be empty for a moment, and that might become the last good build.
		draft := filepath.Join(content, ".draft")
		require.NoError(t, os.WriteFile(draft, []byte(text), 0o644))
		require.NoError(t, os.Rename(draft, filepath.Join(content, "traps.md")))
	}
	write("First draft.")
	server := startServe(t, content)

	// The author's browser has stored another site from the same address.
	host := browser.Serve(t, t.TempDir())
	host.Publish("/", edition(t, "Yesterday's site."))
	p := host.Open("/rules/traps/")
	p.WaitOffline()
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		httputil.NewSingleHostReverseProxy(server.address).ServeHTTP(w, r)
		return true
	})
	p.Reload()
	p.See("First draft.")
	p.WaitOffline()

	write("Second draft.")
	p.See("Second draft.")

	write("{{table no/such}}")
	server.await(`traps.md:(?s:.*)the last good site is still served`)
	p.SeeIn("pre[role=alert]", "traps.md:1: cannot include")
	p.Reload()
	p.See("Second draft.")

	write("Third draft.")
	p.See("Third draft.")
	p.NotSee("A new version")
	p.NotSee("The rebuild failed")

	p.Allow("404")
	p.Visit("/rules/pits/")
	p.See("Page not found")
	require.NoError(t, os.WriteFile(filepath.Join(content, "pits.md"), []byte("A new page."), 0o644))
	p.See("A new page.")
}

func TestServeTidiesUpAtASignal(t *testing.T) {
	t.Parallel()
	content := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(content, "traps.md"), []byte("A pit."), 0o644))
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		server := startServe(t, content)
		require.NoError(t, server.Process.Signal(signal))
		require.NoError(t, server.Wait(), signal)
		left, err := os.ReadDir(server.scratch)
		require.NoError(t, err)
		assert.Empty(t, left, signal)
	}
}
