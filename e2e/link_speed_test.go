package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// BenchmarkLink times a player's tap until it is painted on their own phone, the GM's and another player's.
// All three read this machine's clock.
func BenchmarkLink(b *testing.B) {
	b.Run("relay", func(b *testing.B) {
		gm, ann, bob := startTable(browser.ServeWithRelay(b, "http://"+browser.Start(b, "relay", "--addr", anyPort).Address), "")
		join(gm, ann, bob)
		timeEdits(b, gm, ann, bob)
	})
	b.Run("pictures", func(b *testing.B) {
		gm, ann, bob := startTable(browser.ServeWithRelay(b, "http://"+browser.Start(b, "relay", "--addr", anyPort).Address), "")
		showLargePictures(b, gm)
		gm.Go("#/table")
		join(gm, ann, bob)
		ann.Go("#/table")
		timeEdits(b, gm, ann, bob)
		bob.Go("#/story")
		bob.Wait(`document.querySelector("main img")`)
		time.Sleep(time.Second)
		require.Positive(b, browser.Eval[int](bob, `document.querySelectorAll("main img:not([src])").length`), "pictures were on their way throughout")
	})
	b.Run("direct", func(b *testing.B) {
		host := browser.Serve(b, browser.Site(b))
		host.WithCameras()
		gm, ann, bob := startTable(host, "")
		joinDirectly(gm, ann, bob)
		timeEdits(b, gm, ann, bob)
	})
}

// showLargePictures shows enough pictures, of nearly 1 MB each, to outlast timeEdits.
func showLargePictures(b *testing.B, gm *browser.Page) {
	noise, random := image.NewGray(image.Rect(0, 0, 1250, 1150)), rand.NewChaCha8([32]byte{})
	gm.Go("#/story")
	for i := range 28 {
		_, _ = random.Read(noise.Pix)
		var file bytes.Buffer
		require.NoError(b, png.Encode(&file, noise))
		gm.Tap("New card")
		gm.Type("Title", fmt.Sprint("Map ", i))
		gm.Upload("Picture", "map.png", file.Bytes())
		gm.Tap("Save")
		gm.Wait(`document.querySelector(".story-card.open img")?.naturalWidth > 0`)
		gm.Tap("Show to players")
	}
}

func timeEdits(b *testing.B, gm, ann, bob *browser.Page) {
	phones := map[string]*browser.Page{"own": ann, "gm": gm, "other": bob}
	ann.Tap("Ann")
	ann.Type("Notes", strings.Repeat("A line of what happened last week.\n", 100)+"The end.")
	gm.Go("#/")
	gm.Tap("Ann")
	gm.SeeValue("Notes", ann.Value("Notes"))
	buttons := []browser.Point{ann.Locate("Lower HP"), ann.Locate("Raise HP")}
	for _, p := range phones {
		p.WaitOffline()
		stopRecording(p)
	}
	ann.Run(`addEventListener("click", ({ timeStamp }) => { globalThis.tapped = performance.timeOrigin + timeStamp });
		for (const { prototype } of [WebSocket, RTCDataChannel]) {
			const { send } = prototype;
			prototype.send = function (frame) { globalThis.sent += frame.byteLength; send.call(this, frame) };
		}`)
	millis, sizes := map[string][]float64{}, []float64{}
	for tap := range 100 {
		for _, p := range phones {
			p.Run(`globalThis.sent = 0; globalThis.painted = new Promise((resolve) => {
				const health = () => [...document.querySelectorAll("main .bar")].map((bar) => bar.style.cssText).join();
				const before = health();
				const channel = new MessageChannel();
				channel.port1.onmessage = () => resolve(performance.timeOrigin + performance.now());
				new MutationObserver((_, observer) => {
					if (health() === before) return;
					observer.disconnect();
					requestAnimationFrame(() => channel.port2.postMessage(0));
				}).observe(document.body, { subtree: true, attributes: true, childList: true });
			}); 0`)
		}
		ann.Do(chromedp.MouseClickXY(buttons[tap%2].X, buttons[tap%2].Y))
		// Asking sooner would take the processor from the phones.
		time.Sleep(250 * time.Millisecond)
		for name, p := range phones {
			millis[name] = append(millis[name], browser.Eval[float64](p, "painted")-browser.Eval[float64](ann, "tapped"))
		}
		sizes = append(sizes, browser.Eval[float64](ann, "sent"))
	}
	for name, samples := range millis {
		b.ReportMetric(percentile(samples, 95), name+"-p95-ms")
	}
	b.ReportMetric(slices.Max(sizes), "edit-bytes")
	b.ReportMetric(browser.Eval[float64](ann, `Object.entries(localStorage).find(([key]) => key.includes(".character/"))[1].length`), "character-bytes")
}
