package serve

import (
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var program = strings.Repeat("\x00asm", 1000)

var site = fstest.MapFS{
	"index.html":               {Data: []byte("<head></head>app")},
	"rules/café 1%/index.html": {Data: []byte("<head></head>page")},
	"assets/abc/app.wasm":      {Data: []byte(program)},
	"assets/abc/app.js":        {Data: []byte("script")},
	"manifest.webmanifest":     {Data: []byte("{}")},
	"404.html":                 {Data: []byte("lost")},
	"sw.js":                    {Data: []byte("worker")},
	".tableside":               {Data: []byte("list")},
}

func get(live *Live, target string, header ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
	if header != nil {
		request.Header.Set(header[0], header[1])
	}
	Handler(site, live).ServeHTTP(response, request)
	return response
}

func TestTypesAndCaching(t *testing.T) {
	const forever = "public, max-age=31536000, immutable"
	for _, c := range []struct{ target, kind, caching string }{
		{"/", "text/html; charset=utf-8", "no-cache"},
		{"/index.html", "text/html; charset=utf-8", "no-cache"},
		{"/rules/caf%C3%A9%201%25/?q=1", "text/html; charset=utf-8", "no-cache"},
		{"/sw.js", "text/javascript; charset=utf-8", "no-cache"},
		{"/manifest.webmanifest", "application/manifest+json", "no-cache"},
		{"/assets/abc/app.wasm", "application/wasm", forever},
		{"/assets/abc/app.js", "text/javascript; charset=utf-8", forever},
	} {
		response := get(nil, c.target)
		assert.Equal(t, http.StatusOK, response.Code, c.target)
		assert.Equal(t, c.kind, response.Header().Get("Content-Type"), c.target)
		assert.Equal(t, c.caching, response.Header().Get("Cache-Control"), c.target)
		assert.Equal(t, http.StatusNotModified, get(nil, c.target, "If-None-Match", response.Header().Get("ETag")).Code, c.target)
	}
}

func TestCompressesForThoseWhoAsk(t *testing.T) {
	assert.Equal(t, program, get(nil, "/assets/abc/app.wasm").Body.String())
	unzipped, err := gzip.NewReader(get(nil, "/assets/abc/app.wasm", "Accept-Encoding", "gzip").Body)
	require.NoError(t, err)
	body, err := io.ReadAll(unzipped)
	require.NoError(t, err)
	assert.Equal(t, program, string(body))
}

func TestAFolderGainsItsSlash(t *testing.T) {
	assert.Equal(t, "/rules/caf%C3%A9%201%25/?q=1", get(nil, "/rules/caf%C3%A9%201%25?q=1").Header().Get("Location"))
}

func TestOnlyTheSitesFilesAreServed(t *testing.T) {
	for _, target := range []string{"/nothing", "/assets/", "/assets/abc/gone.js", "/.tableside", "/%2e%2e/serve.go", liveBuild} {
		response := get(nil, target)
		assert.Equal(t, http.StatusNotFound, response.Code, target)
		assert.Equal(t, "lost", response.Body.String(), target)
		assert.Empty(t, response.Header().Get("Cache-Control"), target)
	}
}

func TestAnAuthorsPageKnowsItsBuild(t *testing.T) {
	live := &Live{}
	live.Rebuilt(site)
	assert.Contains(t, get(live, "/", "Accept", "text/html").Body.String(), `data-live="`+get(live, liveBuild).Body.String()+`"`)
	assert.Equal(t, "<head></head>app", get(live, "/", "Accept", "*/*").Body.String())

	live.Rebuilt(fstest.MapFS{"404.html": {Data: []byte("<head></head>lost")}})
	assert.Contains(t, get(live, "/", "Accept", "text/html").Body.String(), `data-live="`+get(live, liveBuild).Body.String()+`"></script></head>lost`)
	live.Failed(errors.New("a.md:2: a fault"))
	for reader, want := range map[string]string{"127.0.0.1:1": `^\d+\na.md:2: a fault$`, "192.168.1.7:1": `^\d+\nThe cause is shown where`} {
		request, response := httptest.NewRequest(http.MethodGet, liveBuild, nil), httptest.NewRecorder()
		request.RemoteAddr = reader
		Handler(site, live).ServeHTTP(response, request)
		assert.Regexp(t, want, response.Body.String())
	}
}

func TestAnAuthorKeepsOneWorkerThroughRebuilds(t *testing.T) {
	live := &Live{}
	live.Rebuilt(site)
	first := get(live, "/sw.js")
	require.Equal(t, http.StatusOK, first.Code)
	live.Rebuilt(fstest.MapFS{"sw.js": {Data: []byte("the next build's worker")}})
	assert.Equal(t, first.Body.String(), get(live, "/sw.js").Body.String())
}

func TestAnnouncement(t *testing.T) {
	interfaces := []net.Addr{&net.IPNet{IP: net.IPv4(127, 0, 0, 1)}, &net.IPNet{IP: net.IPv4(192, 168, 1, 20)}}
	text := func(ip net.IP, interfaces []net.Addr) string {
		var out strings.Builder
		require.NoError(t, announce(&out, &net.TCPAddr{IP: ip, Port: 8080}, interfaces, false))
		return out.String()
	}
	assert.Equal(t, "Serving at http://127.0.0.1:8080/ (Ctrl+C stops)\n", text(net.IPv4(127, 0, 0, 1), nil))
	assert.Contains(t, text(net.IPv6zero, interfaces[:1]), "on no network")
	for _, shared := range []string{text(net.IPv6zero, interfaces), text(net.IPv4(192, 168, 1, 20), nil)} {
		assert.Contains(t, shared, "network: http://192.168.1.20:8080/\n████")
		assert.Contains(t, shared, "need https")
	}
}

func TestWatcherNoticesContentAlone(t *testing.T) {
	ended, end := context.WithCancel(t.Context())
	end()
	folder := fstest.MapFS{"a.md": {Data: []byte("one")}}
	watcher := Watch(folder)
	for _, c := range []struct {
		name    string
		noticed bool
	}{{".a.md.swp", false}, {".git/index", false}, {"gm/.gitignore", true}, {"a.md", true}, {"new/folder/b.md", true}} {
		folder[c.name] = &fstest.MapFile{Data: []byte("changed")}
		assert.Equal(t, c.noticed, watcher.Wait(ended), c.name)
	}
	delete(folder, "a.md")
	assert.True(t, watcher.Wait(ended))
}
