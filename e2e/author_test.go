package e2e

import (
	"bufio"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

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
	server := exec.CommandContext(t.Context(), browser.Command(t), "serve", "--content", content, "--addr", "127.0.0.1:0")
	server.Env = append(os.Environ(), "TMPDIR="+t.TempDir())
	printed, err := server.StdoutPipe()
	require.NoError(t, err)
	server.Stderr = server.Stdout
	require.NoError(t, server.Start())
	lines := bufio.NewScanner(printed)
	await := func(text string) string {
		for lines.Scan() && !strings.Contains(lines.Text(), text) {
			t.Log(lines.Text())
		}
		require.Contains(t, lines.Text(), text)
		return lines.Text()
	}
	address, err := url.Parse(regexp.MustCompile(`http://\S+`).FindString(await("Serving at")))
	require.NoError(t, err)

	// The author's browser has stored another site from the same address.
	host := browser.Serve(t, t.TempDir())
	host.Publish("/", edition(t, "Yesterday's site."))
	p := host.Open("/rules/traps/")
	p.WaitOffline()
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		httputil.NewSingleHostReverseProxy(address).ServeHTTP(w, r)
		return true
	})
	p.Reload()
	p.See("First draft.")
	p.WaitOffline()

	write("Second draft.")
	p.See("Second draft.")

	write("{{table no/such}}")
	await("traps.md:")
	await("the last good site is still served")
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

	host.Stop()
	require.NoError(t, server.Process.Signal(os.Interrupt))
	assert.NoError(t, server.Wait())
}
