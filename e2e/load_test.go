package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// released is the commit that opening must stay about as quick as.
const released = "ed42eae"

// noteReady has a page note when it takes input, and when it can be read: at its first paint if that has the screen, and else at the paint that has.
var noteReady = browser.Before(`globalThis.ready = new Promise((resolve) => new MutationObserver(() => resolve(performance.now()))
		.observe(document, { subtree: true, attributeFilter: ["data-ready"] }));
		const drawn = new Promise((resolve) => new MutationObserver((_, observer) => {
			if (!document.querySelector("#app[aria-busy], #undo, :root:not([data-not-first]) #welcome")) return;
			observer.disconnect();
			resolve(performance.now());
		}).observe(document, { subtree: true, childList: true }));
		const painted = new Promise((resolve) => new PerformanceObserver((list) =>
			list.getEntriesByName("first-contentful-paint").forEach((paint) => resolve(paint.startTime))).observe({ type: "paint" }));
		const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
		globalThis.readable = Promise.all([drawn, painted, drawn.then(nextPaint)]).then(([at, first, next]) => at <= first ? first : next)`)

// timings gathers samples, in milliseconds, by name.
type timings map[string][]float64

func (t timings) add(name string, millis float64) { t[name] = append(t[name], millis) }

func (t timings) reportMedians(b *testing.B) {
	for name, samples := range t {
		b.ReportMetric(percentile(samples, 50), name+"-ms")
	}
}

func runIn(b *testing.B, dir, name string, args ...string) {
	command := exec.Command(name, args...)
	command.Dir = dir
	printed, err := command.CombinedOutput()
	require.NoError(b, err, "%s", printed)
}

// releasedSite builds that commit from the repository's history.
func releasedSite(b *testing.B) string {
	dir := b.TempDir()
	runIn(b, "..", "git", "archive", "--output", filepath.Join(dir, "source.tar"), released)
	runIn(b, dir, "tar", "-xf", "source.tar")
	runIn(b, dir, "./build.sh")
	return filepath.Join(dir, "dist")
}

// staticSite holds the HTML and styles of the app's first screen on a first visit, and as again.html on a second, with no script.
func staticSite(b *testing.B, app *browser.Host) string {
	p := app.Open("#/", withoutWorker)
	defer p.Close()
	addCharacter(p, "Hero", "Hunter")
	p.Go("#/")
	p.See("Party")
	first, err := os.ReadFile(filepath.Join(browser.Site(b), "index.html"))
	require.NoError(b, err)
	dir, fetched := b.TempDir(), regexp.MustCompile(`(?s)<script.*?</script>|<link .*?>`)
	for name, html := range map[string]string{"index.html": string(first), "again.html": "<!doctype html>" + browser.Eval[string](p, "document.documentElement.outerHTML")} {
		require.NoError(b, os.WriteFile(filepath.Join(dir, name), []byte(fetched.ReplaceAllString(html, "")), 0o644))
	}
	for _, name := range []string{"favicon.ico", "icon-180.png"} {
		require.NoError(b, os.Link(filepath.Join(browser.Site(b), "icon-180.png"), filepath.Join(dir, name)))
	}
	return dir
}

// BenchmarkLoad takes turns among the app, its release and a static page. Each gets a first visit on a new phone, then another.
func BenchmarkLoad(b *testing.B) {
	hosts := map[string]*browser.Host{"app": browser.Serve(b, browser.Site(b)), "released": browser.Serve(b, releasedSite(b))}
	static := browser.Serve(b, "")
	static.Publish("/", staticSite(b, hosts["app"]))
	millis := timings{}
	for range 7 {
		for name, host := range hosts {
			p := host.Open("about:blank", slowProcessor, noteReady)
			load := func(address, which string) {
				p.Visit(address)
				millis.add(name+which, browser.Eval[float64](p, "ready"))
				millis.add(name+"-readable"+which, browser.Eval[float64](p, "readable"))
			}
			load("./", "")
			setSlowdown(p, 1)
			p.WaitOffline()
			addCharacter(p, "Hero", "Hunter")
			p.Go("#/")
			p.Visit("about:blank")
			setSlowdown(p, 4)
			load("./", "-again")
			p.Close()
		}
		p := static.Open("about:blank", slowProcessor, noteReady)
		for _, visit := range [][2]string{{"/", "static"}, {"/again.html", "static-again"}} {
			p.Visit(visit[0])
			millis.add(visit[1], browser.Eval[float64](p, "readable"))
			p.Visit("about:blank")
		}
		p.Close()
	}
	millis.reportMedians(b)
}

// BenchmarkFullStorage takes turns at opening the app on three phones: with one character, with a campaign of 100 evenings, and with 24 of those.
func BenchmarkFullStorage(b *testing.B) {
	file := filepath.Join(b.TempDir(), "storage.json")
	runIn(b, "..", "go", "test", "-trimpath", "./wasm/internal/app/campaign", "-run=^$", "-bench=^BenchmarkOpen$", "-benchtime=1x", "-args", "-write-storage", file)
	text, err := os.ReadFile(file)
	require.NoError(b, err)
	var storages map[string]json.RawMessage
	require.NoError(b, json.Unmarshal(text, &storages))

	host, phones := browser.Serve(b, browser.Site(b)), map[string]*browser.Page{}
	for name, texts := range storages {
		p := host.Open("rules/", noteReady)
		p.WaitOffline()
		p.Run(fmt.Sprintf(`for (const [key, text] of Object.entries(%s)) localStorage.setItem("tableside:%s:" + key, text)`, texts, browser.Root))
		b.ReportMetric(browser.Eval[float64](p, `Object.entries(localStorage).flat().join("").length`)/1000, name+"-KB")
		stopRecording(p)
		phones[name] = p
	}
	millis := timings{}
	for range 9 {
		for name, p := range phones {
			setSlowdown(p, 4)
			p.Visit("./")
			millis.add(name, browser.Eval[float64](p, "ready"))
			setSlowdown(p, 1)
			p.See("Ann")
			// The app would go on reading while the next phone is timed.
			p.Visit("about:blank")
		}
	}
	millis.reportMedians(b)
}
