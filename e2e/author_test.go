package e2e

import (
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// forward has the host pass every request on to a running command.
func forward(host *browser.Host, address string) {
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address}).ServeHTTP(w, r)
		return true
	})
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
	server := browser.Start(t, "serve", "--content", content, "--addr", "127.0.0.1:0")

	// The author's browser has stored another site from the same address.
	host := browser.Serve(t, t.TempDir())
	host.Publish("/", edition(t, "Yesterday's site."))
	p := host.Open("/rules/traps/")
	p.WaitOffline()
	forward(host, server.Address)
	p.Reload()
	p.See("First draft.")
	p.WaitOffline()

	write("Second draft.")
	p.See("Second draft.")

	write("{{table no/such}}")
	server.Await(`traps.md:(?s:.*)the last good site is still served`)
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

	// With the server gone, the stored site is the last build, and no earlier one is left.
	require.NoError(t, os.Remove(filepath.Join(content, "pits.md")))
	p.See("Page not found")
	p.Go("/rules/traps/")
	write("Last draft.")
	p.See("Last draft.")
	p.WaitOffline()
	p.Wait(oneCache)
	host.Stop()
	p.Reload()
	p.See("Last draft.")
	p.WaitOffline()
	p.Visit("/rules/pits/")
	p.See("not part of the stored site")
}

func TestServeTidiesUpAtASignal(t *testing.T) {
	t.Parallel()
	content := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(content, "traps.md"), []byte("A pit."), 0o644))
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		server := browser.Start(t, "serve", "--content", content, "--addr", "127.0.0.1:0")
		require.NoError(t, server.Process.Signal(signal))
		require.NoError(t, server.Wait(), signal)
		left, err := os.ReadDir(server.Scratch)
		require.NoError(t, err)
		assert.Empty(t, left, signal)
	}
}
