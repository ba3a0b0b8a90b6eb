// Package serve is the web server behind "tableside serve".
package serve

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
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

// Handler serves a built site. With a Live, it serves that one's latest build instead, and open pages follow.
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
	now := build{site: f.site}
	if f.live != nil {
		now = *f.live.latest.Load()
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if strings.HasSuffix(r.URL.Path, "/") {
		name += "index.html"
	}
	if _, err := fs.Stat(now.site, name+"/index.html"); err == nil {
		folder := url.URL{Path: r.URL.Path + "/", RawQuery: r.URL.RawQuery}
		// Not permanent: another site may be served here tomorrow.
		http.Redirect(w, r, folder.String(), http.StatusFound)
		return
	}
	info, err := fs.Stat(now.site, name)
	if err != nil || info.IsDir() || strings.HasPrefix(name, ".") {
		now.notFound(w, r)
		return
	}
	file, err := now.site.Open(name)
	if err != nil {
		now.notFound(w, r)
		return
	}
	defer file.Close()
	content, version := file.(io.ReadSeeker), info.ModTime().UnixNano()
	if now.equips(name, r) {
		plain, _ := io.ReadAll(file) // a short read gives a short page, as it would when streamed
		content, version = bytes.NewReader(now.equip(name, plain)), now.number
	}

	header := w.Header()
	if kind, ok := types[path.Ext(name)]; ok {
		header.Set("Content-Type", kind)
	}
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("ETag", fmt.Sprintf(`W/"%x-%x"`, version, info.Size()))
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, "assets/") {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, content)
}

func (b build) notFound(w http.ResponseWriter, r *http.Request) {
	const name = "404.html"
	page, err := fs.ReadFile(b.site, name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	if b.equips(name, r) {
		page = b.equip(name, page)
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
