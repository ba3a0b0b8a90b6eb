package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// longNotes is 14 KB, in lines that differ.
func longNotes(writer string) string {
	var notes strings.Builder
	for line := 0; notes.Len() < 14_000; line++ {
		fmt.Fprintf(&notes, "Day %d: %s paid the ferryman %d coins, and asked again about the mine.\n", line, writer, line*7%90)
	}
	return notes.String()
}

// processorMillis is the processor time that a page's own thread takes during some work.
func processorMillis(p *browser.Page, work func()) float64 {
	browser.Call(p, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	defer browser.Call(p, performance.Disable, cdp.Empty{})
	read := func() (millis float64) {
		for _, metric := range browser.Call(p, performance.GetMetrics, cdp.Empty{}).Metrics {
			if metric.Name == "TaskDuration" {
				millis = metric.Value * 1000
			}
		}
		return millis
	}
	before := read()
	work()
	return read() - before
}

// BenchmarkFullTable takes the processor time of two GMs, one with a single player and one with 15, as a player taps at each in turn.
// Every character has 14 KB of notes, and the GM is on the first screen, which shows everyone's health.
func BenchmarkFullTable(b *testing.B) {
	host := browser.ServeWithRelay(b, "http://"+browser.Start(b, "relay", "--addr", anyPort).Address)
	open := func(address string) *browser.Page {
		p := host.Open(address, withoutWorker)
		p.Allow("WebSocket connection")
		return p
	}
	seat := func(players int) (gm, last *browser.Page) {
		gm = open("#/table")
		gm.Tap("Start a table")
		for i := range players {
			last = open("#/new/psrc")
			last.Type("Name", fmt.Sprint("Hero ", i))
			last.Tap("Create")
			last.Locate("Notes")
			last.Run(fmt.Sprintf(`{ const box = document.querySelector("textarea"); box.focus(); box.value = %q; box.dispatchEvent(new Event("input", { bubbles: true })); box.blur() }`, longNotes(fmt.Sprint("Hero ", i))))
			sheet := browser.Eval[string](last, "location.hash")
			join(gm, last)
			last.Go(sheet)
			if i < players-1 {
				stopRecording(last)
			}
		}
		gm.Go("#/")
		require.Greater(b, browser.Eval[int](gm, `Object.values(localStorage).join("").length`), players*14_000)
		return gm, last
	}
	var gms, players [2]*browser.Page
	gms[0], players[0] = seat(1)
	gms[1], players[1] = seat(15)
	var buttons [2][2]browser.Point
	for i, p := range players {
		buttons[i] = [2]browser.Point{p.Locate("Lower HP"), p.Locate("Raise HP")}
		stopRecording(gms[i])
	}

	// The browser compiles the busiest code again as it runs, so the first round is left out.
	const rounds, taps = 4, 6
	var millis [2][]float64
	for range rounds {
		for i, p := range players {
			millis[i] = append(millis[i], processorMillis(gms[i], func() {
				for tap := range taps {
					p.Do(chromedp.MouseClickXY(buttons[i][tap%2].X, buttons[i][tap%2].Y))
					time.Sleep(400 * time.Millisecond)
				}
			})/taps)
		}
	}
	b.ReportMetric(percentile(millis[0][1:], 50), "tap-2-ms")
	b.ReportMetric(percentile(millis[1][1:], 50), "tap-16-ms")

	const typed = "and then the bridge fell down."
	players[1].Run(`document.querySelector("textarea").focus()`)
	b.ReportMetric(processorMillis(gms[1], func() {
		keys := time.NewTicker(3 * time.Second / time.Duration(len(typed)))
		defer keys.Stop()
		for _, key := range typed {
			<-keys.C
			browser.Call(players[1], input.InsertText, input.InsertTextParams{Text: string(key)})
		}
		time.Sleep(1200 * time.Millisecond)
	}), "typing-ms")
	gms[1].Wait(fmt.Sprintf(`Object.values(localStorage).some((text) => text.includes(%q))`, typed))
}
