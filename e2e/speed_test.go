package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// stopRecording stops DevTools recording requests, elements and styles, which no user's page pays for.
func stopRecording(p *browser.Page) {
	browser.Call(p, network.Disable, cdp.Empty{})
	browser.Call(p, css.Disable, cdp.Empty{})
	browser.Call(p, dom.Disable, cdp.Empty{})
}

func slowProcessor(p *browser.Page) {
	stopRecording(p)
	setSlowdown(p, 4)
}

func setSlowdown(p *browser.Page, times float64) {
	browser.Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
}

func percentile(samples []float64, percent int) float64 {
	return slices.Sorted(slices.Values(samples))[len(samples)*percent/100]
}

func builtAsset(t testing.TB, name string) string {
	found, err := filepath.Glob(filepath.Join(browser.Site(t), "assets", "*", name))
	require.NoError(t, err)
	require.Len(t, found, 1)
	return found[0]
}

// fourAgainst stands at the roster of a fight with four new characters and this many monsters.
func fourAgainst(b *testing.B, monsters int) *browser.Page {
	p := browser.Open(b, "#/")
	p.WaitOffline()
	for i, guild := range []string{"Hunter", "Hunter", "Ranger", "Focus"} {
		addCharacter(p, fmt.Sprint("Hero ", i+1), guild)
	}
	p.Go("#/fights")
	p.Tap("New fight")
	for range monsters {
		p.Tap("Add")
	}
	p.See(fmt.Sprint("4 against ", monsters))
	return p
}

// timeTap taps the first element that a selector matches, and returns the milliseconds
// from the finger lifting until the first paint at which a condition holds.
func timeTap(p *browser.Page, selector, until string) float64 {
	// The last tap may still be scrolling its result into sight.
	time.Sleep(160 * time.Millisecond)
	at := browser.Eval[browser.Point](p, `(() => {
		globalThis.painted = new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
			const channel = new MessageChannel();
			channel.port1.onmessage = () => resolve(performance.now() - timeStamp);
			const check = () => (`+until+` ? channel.port2.postMessage(0) : requestAnimationFrame(check));
			requestAnimationFrame(check);
		}, { once: true }));
		const control = document.querySelector('`+selector+`');
		control.scrollIntoView({ block: "nearest" });
		const { x, y, width, height } = control.getBoundingClientRect();
		return { x: x + width / 2, y: y + height / 2 };
	})()`)
	// A quick thumb: the scroll has settled, and any simulation is under way.
	time.Sleep(320 * time.Millisecond)
	p.Do(chromedp.MouseClickXY(at.X, at.Y))
	return browser.Eval[float64](p, "painted")
}

// BenchmarkTap plays six turns, target and action, and undoes them, several times over.
func BenchmarkTap(b *testing.B) {
	p := fourAgainst(b, 12)
	p.Tap("Start the fight")
	p.See("players' turn")
	slowProcessor(p)
	var millis, idle []float64
	for range 4 {
		for turn := range 6 {
			target := ".fighter.foe:not(.spent, .targeted) > button"
			if turn >= 4 {
				target = ".fighter:not(.foe, .targeted) > button"
			}
			millis = append(millis, timeTap(p, target, "true"), timeTap(p, ".orders button, #controls .go", "true"))
		}
		p.See("monsters' turn")
		for range 6 {
			millis = append(millis, timeTap(p, "#undo", "true"))
			idle = append(idle, timeTap(p, "h1", "true"))
		}
	}
	b.ReportMetric(percentile(millis, 50), "median-ms")
	b.ReportMetric(percentile(millis, 95), "p95-ms")
	b.ReportMetric(percentile(idle, 95), "idle-p95-ms")
}

// BenchmarkForecast times the simulation as a GM meets it: in slices, after the sixth monster joins.
func BenchmarkForecast(b *testing.B) {
	timeForecast(b, fourAgainst(b, 6))
}

// timeForecast takes back the last foe that was added, and times the figures for the fight with that foe in it again.
func timeForecast(b *testing.B, p *browser.Page) {
	var millis []float64
	for range 7 {
		p.Tap("Undo")
		millis = append(millis, timeTap(p, "#redo", `/about \d+ round/.test(document.querySelector(".forecast").textContent)`))
	}
	b.ReportMetric(percentile(millis, 50), "median-ms")
}

// BenchmarkDownloads weighs the WebAssembly, and the largest rules page with all that it asks for.
func BenchmarkDownloads(b *testing.B) {
	site := browser.Site(b)
	largest, pageKB := "", 0.0
	require.NoError(b, fs.WalkDir(os.DirFS(site), "rules", func(path string, _ fs.DirEntry, err error) error {
		if address, isPage := strings.CutSuffix(path, "index.html"); isPage {
			if size := gzippedKB(b, filepath.Join(site, path)); size > pageKB {
				largest, pageKB = address, size
			}
		}
		return err
	}))
	p := browser.Open(b, largest, browser.Before("delete Navigator.prototype.serviceWorker"))
	for _, path := range slices.Compact(slices.Sorted(slices.Values(p.Host.Requests()))) {
		if asset, isAsset := strings.CutPrefix(path, browser.Root+"assets/"); isAsset {
			pageKB += gzippedKB(b, filepath.Join(site, "assets", asset))
		}
	}
	b.ReportMetric(pageKB, "page-KB")
	first := browser.Open(b, "#/")
	first.WaitOffline()
	stored, _ := storedKB(b, first)
	b.ReportMetric(stored, "stored-KB")
	b.ReportMetric(gzippedKB(b, builtAsset(b, "scan.wasm")), "scanner-KB")
	b.ReportMetric(gzippedKB(b, builtAsset(b, "app.wasm")), "wasm-KB")
}

// BenchmarkMemory weighs the app after 1,000 actions, when its undo is full, and again after 10,000 more.
func BenchmarkMemory(b *testing.B) {
	// Go's loader keeps the program's memory, and every value and callback that Go holds.
	p := browser.Open(b, "#/new/psrc", browser.Before(`Object.defineProperty(globalThis, "Go", { configurable: true, set(Go) {
		Object.defineProperty(globalThis, "Go", { value: function () { return globalThis.loader = new Go(); } });
	} })`))
	p.Tap("Create")
	p.Locate("HP")
	weigh := func(when string, actions int) {
		for range actions / 100 {
			p.Run(`(async () => { for (let i = 0; i < 100; i++) {
				const name = ["Lower HP", "Athletic", "Raise HP", "EVP"][i % 4];
				[...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent).startsWith(name)).click();
				await new Promise((resolve) => setTimeout(resolve));
			} })()`)
		}
		browser.Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
		b.ReportMetric(browser.Eval[float64](p, "loader.mem.byteLength")/1000, when+"-go-KB")
		b.ReportMetric(browser.Call(p, runtime.GetHeapUsage, cdp.Empty{}).UsedSize/1000, when+"-js-KB")
		b.ReportMetric(browser.Eval[float64](p, "loader._values.length"), when+"-values")
	}
	weigh("before", 1000)
	weigh("after", 10_000)
}
