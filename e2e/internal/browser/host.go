package browser

import (
	"context"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Root is the sub-path where a Host keeps its first site.
const Root = "/games/table/"

// A Host is a plain static web host on loopback. Like many, it redirects
// index.html to its folder, and a folder without a trailing slash to one with it.
type Host struct {
	// URL is the address of the site at Root.
	URL string

	t         testing.TB
	server    *httptest.Server
	mu        sync.Mutex
	sites     map[string]string
	intercept func(http.ResponseWriter, *http.Request) bool
	requests  []string
	stopped   bool
	// browser, if set, takes the place of the one that tests share.
	browser context.Context
}

// Serve hosts the site in a folder until the test ends.
func Serve(t testing.TB, dir string) *Host {
	h := &Host{t: t, sites: map[string]string{Root: dir}}
	h.server = httptest.NewServer(http.HandlerFunc(h.serve))
	h.URL = h.server.URL + Root
	t.Cleanup(h.Stop)
	return h
}

// Publish puts the site in a folder at a path such as Root, in place of any that was there.
func (h *Host) Publish(path, dir string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sites[path] = dir
}

// Intercept shows each request to a function first, which returns true if it answered. Nil ends that.
func (h *Host) Intercept(answer func(http.ResponseWriter, *http.Request) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.intercept = answer
}

// Requests returns the paths asked for since it was last called.
func (h *Host) Requests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	requests := h.requests
	h.requests = nil
	return requests
}

// Stop cuts the network. Failed requests no longer fail the test.
func (h *Host) Stop() {
	h.mu.Lock()
	h.stopped = true
	h.mu.Unlock()
	// This stops listening first. Otherwise a browser's retry gets in, and Close waits for as long as it leaves the answer unread.
	_ = h.server.Config.Close()
	h.server.Close()
}

// LAN returns the site's address as a phone on the same network has it, which is not a secure context.
func (h *Host) LAN() string { return strings.Replace(h.URL, "127.0.0.1", lanHost, 1) }

func (h *Host) isStopped() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.stopped
}

func (h *Host) serve(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	h.requests = append(h.requests, r.URL.Path)
	sites, intercept := maps.Clone(h.sites), h.intercept
	h.mu.Unlock()

	// The browser's own cache must not stand in for the service worker's. No-store would also keep pages out of the back/forward cache.
	w.Header().Set("Cache-Control", "no-cache")
	r.Header.Del("If-Modified-Since")
	if intercept != nil && intercept(w, r) {
		return
	}
	// In reverse order, a nested site comes before the one that holds it.
	for _, root := range slices.Backward(slices.Sorted(maps.Keys(sites))) {
		switch {
		case r.URL.Path+"/" == root:
			http.Redirect(w, r, root, http.StatusMovedPermanently)
			return
		case strings.HasPrefix(r.URL.Path, root):
			r.URL.Path = r.URL.Path[len(root)-1:]
			http.FileServer(http.Dir(sites[root])).ServeHTTP(w, r)
			return
		}
	}
	http.NotFound(w, r)
}
