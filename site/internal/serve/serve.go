// Package serve is the web server behind "tableside serve".
package serve

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/zstd"
)

// types holds what browsers are strict about, and what a system's own table may lack or get wrong.
var types = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// Handler serves a built site. With a Live, open pages reload after each rebuild.
func Handler(site fs.FS, live *Live) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", files{site, live})
	if live != nil {
		mux.HandleFunc("GET "+liveScript, live.serveScript)
		mux.HandleFunc("GET "+liveBuild, live.serveBuild)
	}
	// At the default levels the WebAssembly would arrive over its budget. Only an invalid level is an error.
	compress, _ := gzhttp.NewWrapper(gzhttp.CompressionLevel(8), gzhttp.ZstdCompressionLevel(int(zstd.SpeedDefault)))
	return compress(mux)
}

// files is not an http.FileServer, which redirects index.html and lists folders.
type files struct {
	site fs.FS
	live *Live
}

func (f files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if strings.HasSuffix(r.URL.Path, "/") {
		name += "index.html"
	}
	if _, err := fs.Stat(f.site, name+"/index.html"); err == nil {
		folder := url.URL{Path: r.URL.Path + "/", RawQuery: r.URL.RawQuery}
		// Not permanent: another site may be served here tomorrow.
		http.Redirect(w, r, folder.String(), http.StatusFound)
		return
	}
	build := f.live.current()
	content, err := fs.ReadFile(f.site, name)
	if err != nil || strings.HasPrefix(name, ".") {
		f.notFound(w, r)
		return
	}
	if f.live != nil {
		content = equip(name, content, r, build)
	}

	header := w.Header()
	if kind, ok := types[path.Ext(name)]; ok {
		header.Set("Content-Type", kind)
	}
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("ETag", fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(content)))
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, "assets/") {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

func (f files) notFound(w http.ResponseWriter, r *http.Request) {
	page, err := fs.ReadFile(f.site, "404.html")
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", types[".html"])
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write(page)
}

// Run serves until the context ends, and then gives requests under way a moment to finish.
func Run(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
