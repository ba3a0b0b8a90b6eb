package e2e

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestStoringOutlastsASilentResponseAndResumesAFile(t *testing.T) {
	t.Parallel()
	song := strings.Repeat("0123456789", 300_000)
	host := browser.Serve(t, browser.Rulebook(t, map[string]string{"songs.md": "[Song](song.mp3)", "song.mp3": song}))
	var resumedFrom atomic.Value
	counted := make(chan struct{})
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if part := r.Header.Get("Range"); !strings.HasSuffix(r.URL.Path, ".mp3") || part != "" {
			if part != "" {
				resumedFrom.Store(part)
				select {
				case <-counted:
				case <-r.Context().Done():
				}
			}
			return false
		}
		w.Header().Set("Content-Length", strconv.Itoa(len(song)))
		_, _ = w.Write([]byte(song[:2_000_000]))
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
		return true
	})
	p := host.Open("rules/songs/")
	// All but the song's last megabyte arrives. Even a page that opens in the silence after that says so.
	const oneLeft = `(([, done, total]) => Math.round(total - done) === 1)(
		/Storing for offline use… ([\d.]+) of ([\d.]+) MB/.exec(document.body.innerText) ?? [])`
	p.Wait(oneLeft)
	p.Reload()
	p.Wait(oneLeft)
	close(counted)
	p.WaitOffline()
	assert.Equal(t, "bytes=2000000-", resumedFrom.Load())

	host.Stop()
	for asked, want := range map[string]string{"bytes=2-4": "206 bytes 2-4/3000000 234", "bytes=-2": "206 bytes 2999998-2999999/3000000 89", "bytes=3000000-": "416 bytes */3000000 "} {
		assert.Equal(t, want, browser.Eval[string](p, `fetch("../../files/song.mp3", { headers: { Range: "`+asked+`" } })
			.then(async (part) => [part.status, part.headers.get("Content-Range"), await part.text()].join(" "))`))
	}
}

func TestLargeAttachmentsWaitForLeave(t *testing.T) {
	t.Parallel()
	film := strings.Repeat("frame", 3_600_000)
	p := browser.Serve(t, browser.Rulebook(t, map[string]string{
		"films.md": "[One](1.mp4) [Two](2.mp4) [Three](3.mp4)", "1.mp4": film + "1", "2.mp4": film + "2", "3.mp4": film + "3",
	})).Open("rules/films/")
	p.See("Also store 54.0 MB")
	assert.NotContains(t, strings.Join(p.Host.Requests(), " "), ".mp4")
	assert.False(t, browser.Eval[bool](p, `"offline" in document.documentElement.dataset`))
	p.Tap("Store them")
	p.WaitOffline()
	p.Host.Stop()
	assert.True(t, browser.Eval[bool](p, `fetch("../../files/2.mp4").then((film) => film.ok)`))
}

func TestAHostMayRewritePagesAndLowerTheirAddresses(t *testing.T) {
	t.Parallel()
	site := browser.Rulebook(t, map[string]string{"Deep Traps.md": "Pits of 2d6 feet."})
	host := browser.Serve(t, site)
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if lower := strings.ToLower(r.URL.EscapedPath()); r.URL.Path != strings.ToLower(r.URL.Path) {
			http.Redirect(w, r, lower, http.StatusMovedPermanently)
			return true
		}
		name := strings.NewReplacer(browser.Root, "", "deep traps", "Deep Traps", "notice.txt", "NOTICE.txt").Replace(r.URL.Path)
		page, err := os.ReadFile(filepath.Join(site, name, "index.html"))
		if err != nil {
			http.ServeFile(w, r, filepath.Join(site, name))
			return true
		}
		_, _ = w.Write(bytes.Replace(page, []byte("</body>"), []byte("<!-- served by a helpful host --></body>"), 1))
		return true
	})
	p := host.Open("rules/Deep%20Traps/")
	p.WaitOffline()
	host.Stop()
	p.Reload()
	p.Tap("2d6")
	p.SeeIn("[role=status]", "2d6")
}

func TestTheAppStartsIfAHostHasRewrittenItsFirstScript(t *testing.T) {
	t.Parallel()
	site := browser.Site(t)
	page, err := os.ReadFile(filepath.Join(site, "index.html"))
	require.NoError(t, err)
	host := browser.Serve(t, site)
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == browser.Root {
			_, _ = w.Write(bytes.Replace(page, []byte("</script>"), []byte(";</script>"), 1))
		}
		return r.URL.Path == browser.Root
	})
	p := host.Open("about:blank")
	p.Allow("Content Security Policy")
	p.Visit("./")
	p.Tap("Try a sample")
	p.See("Start here")
}

func TestWithoutWebAssemblyThePageSaysSo(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "rules/psrc/drops/", browser.Before("delete globalThis.WebAssembly"), withoutWorker)
	p.Tap("Roll 2d")
	p.SeeIn("[role=alert]", "need WebAssembly")
	p.Visit("")
	p.SeeIn("[role=alert]", "need WebAssembly")
}

func TestStoringGoesOnInTurns(t *testing.T) {
	t.Parallel()
	site := edition(t, "Pits.")
	host := browser.Serve(t, site)
	var turns atomic.Int32
	host.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "/sw.js") {
			time.Sleep(150 * time.Millisecond)
			return false
		}
		turns.Add(1)
		worker, _ := os.ReadFile(filepath.Join(site, "sw.js"))
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(bytes.Replace(worker, []byte("180_000"), []byte("600"), 1))
		return true
	})
	p := host.Open("rules/traps/")
	p.WaitOffline()
	assert.Greater(t, turns.Load(), int32(2))
}
