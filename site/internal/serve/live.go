package serve

import (
	"bytes"
	_ "embed"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"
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

// Live tells an author's open pages about each new build.
type Live struct{ build atomic.Int64 }

// Rebuilt has the open pages reload. A time names the build, so that they also notice a restarted server.
func (l *Live) Rebuilt() { l.build.Store(time.Now().UnixNano()) }

func (l *Live) current() int64 {
	if l == nil {
		return 0
	}
	return l.build.Load()
}

func (l *Live) serveBuild(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	fmt.Fprint(w, l.current())
}

func (*Live) serveScript(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", types[".js"])
	_, _ = w.Write(pageScript)
}

// equip adds the scripts that keep an author's browser current. A page gains its script only when
// it is asked for as a page: the service worker must get it as it was built, to check its hash.
func equip(name string, content []byte, r *http.Request, build int64) []byte {
	if name == "sw.js" {
		return slices.Concat(workerScript, content)
	}
	if strings.HasSuffix(name, ".html") && strings.Contains(r.Header.Get("Accept"), "text/html") {
		script := fmt.Appendf(nil, `<script src="%s" type="module" data-live="%d"></script></head>`, liveScript, build)
		return bytes.Replace(content, []byte("</head>"), script, 1)
	}
	return content
}
