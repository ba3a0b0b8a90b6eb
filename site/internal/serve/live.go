package serve

import (
	"bytes"
	_ "embed"
	"fmt"
	"io/fs"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tableside/tableside/site/internal/offline"
)

const (
	liveScript = "/.live/page.js"
	liveBuild  = "/.live/build"
)

var (
	//go:embed live/page.js
	pageScript []byte
	//go:embed live/worker.js
	workerScript []byte
)

// Live holds an author's latest build, and tells their open pages about it. Call Rebuilt before serving it.
type Live struct{ latest atomic.Pointer[build] }

type build struct {
	site fs.FS
	// number is 0 for a site that is not being edited.
	number int64
	// failure is why a later build failed, if one has.
	failure string
}

// Rebuilt serves another site, and has the open pages reload. A time names the build, so that they also notice a restarted server.
func (l *Live) Rebuilt(site fs.FS) { l.latest.Store(&build{site: site, number: time.Now().UnixNano()}) }

// Failed has the open pages show why they are out of date.
func (l *Live) Failed(cause error) {
	last := *l.latest.Load()
	last.failure = cause.Error()
	l.latest.Store(&last)
}

// serveBuild gives the build's number, and on later lines any failure.
func (l *Live) serveBuild(w http.ResponseWriter, r *http.Request) {
	now := *l.latest.Load()
	// The cause may name or quote what is private, so the players' phones do not get it.
	if reader, err := netip.ParseAddrPort(r.RemoteAddr); now.failure != "" && (err != nil || !reader.Addr().IsLoopback()) {
		now.failure = "The cause is shown where tableside is running."
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", types[".txt"])
	fmt.Fprint(w, strings.TrimSpace(fmt.Sprint(now.number, "\n", now.failure)))
}

func (*Live) serveScript(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", types[".js"])
	_, _ = w.Write(pageScript)
}

// equips reports a file that gains a script to keep an author's browser current. A page does so only when
// it is asked for as a page: the service worker must get it as it was built, to check its hash.
func (b build) equips(name string, r *http.Request) bool {
	return b.number != 0 && (name == "sw.js" || strings.HasSuffix(name, ".html") && strings.Contains(r.Header.Get("Accept"), "text/html"))
}

func (b build) equip(name string, content []byte) []byte {
	if name == "sw.js" {
		return slices.Concat(workerScript, offline.Worker("authoring"))
	}
	script := fmt.Appendf(nil, `<script src="%s" type="module" data-live="%d"></script></head>`, liveScript, b.number)
	return bytes.Replace(content, []byte("</head>"), script, 1)
}
