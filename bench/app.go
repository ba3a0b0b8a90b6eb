package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"
)

const frame = time.Second / 60

// inBrowser runs one of the benchmarks that drive Chromium. Each takes its own samples.
func inBrowser(benchmark string) (figures, error) {
	return goBenchmark("./e2e", benchmark, "-benchtime=1x")
}

func measureSearch(t *table) error {
	got, err := inBrowser("BenchmarkSearch")
	if err != nil {
		return err
	}
	for _, kind := range []struct {
		name  string
		least float64
	}{{"title", 98}, {"prefix", 97}, {"typo", 95}, {"phrase", 90}} {
		right := got[kind.name+"-%"]
		t.line("right page first: "+kind.name, fmt.Sprintf("%.1f%%", right), "", "", verdict(right >= kind.least, "at least %g%%", kind.least))
	}
	t.atMost("index, gzipped", got["index-KB"], 700, "KB")
	t.longer("keystroke, 95th percentile", got.millis("key-p95-ms"), "a frame", frame, 1)
	if book := os.Getenv("TABLESIDE_RULEBOOK"); book != "" {
		t.note(fmt.Sprintf("on the %g pages of %s", got["pages"], book))
	} else {
		t.note(fmt.Sprintf("on the %g built-in pages; set TABLESIDE_RULEBOOK to the absolute path of a larger book", got["pages"]))
	}
	return nil
}

func measureFirstSearch(t *table) error {
	got, err := inBrowser("BenchmarkFirstSearch")
	if err == nil {
		t.longer("10,000 pages, median of 11", got.millis("10000-median-ms"), "100 pages", got.millis("100-median-ms"), 2)
		t.line("the slowest", show(got.millis("10000-slowest-ms")), "100 pages "+show(got.millis("100-slowest-ms")))
	}
	return err
}

func measureFights(t *table) error {
	got, err := inBrowser("BenchmarkForecast")
	if err == nil {
		t.longer("a built-in game, from a tap to the figures in Chromium", got.millis("median-ms"), "the limit", time.Second, 1)
		got, err = inBrowser("Benchmark5eForecast")
	}
	if err == nil {
		t.longer("the 5e example", got.millis("median-ms"), "the limit", time.Second, 1)
	}
	return err
}

func measureSaving(t *table) error {
	few, err := goBenchmark("./wasm/internal/app", "BenchmarkEdit/5")
	if err != nil {
		return err
	}
	many, err := goBenchmark("./wasm/internal/app", "BenchmarkEdit/500")
	if err == nil {
		t.longer("500 characters stored", many.each(), "5 stored", few.each(), 1.5)
		few, err = goBenchmark("./wasm/internal/app/campaign", "BenchmarkEdit/1_campaigns")
	}
	if err == nil {
		many, err = goBenchmark("./wasm/internal/app/campaign", "BenchmarkEdit/10_campaigns")
	}
	if err == nil {
		t.longer("ten campaigns of 100 evenings stored", many.each(), "one stored", few.each(), 1.5)
		t.line("one campaign of 100 evenings", fmt.Sprintf("%.0f KB", few["KB-stored"]), "")
	}
	return err
}

func measureSheet(t *table) error {
	got, err := goBenchmark("./wasm/internal/app/own", "BenchmarkAnEditOnTheLargestSheet")
	if err == nil {
		t.atMost("one edit with 500 fields and 500 rows, natively", got.each().Seconds()*1000, 16, "ms")
		got, err = inBrowser("BenchmarkHeavyRolls")
	}
	if err == nil {
		t.atMost("the tap that makes a sheet of 100 heavy rolls, in Chromium", got["first-ms"], 50, "ms")
		t.atMost("the longest task while its chances fill in", got["longest-ms"], 50, "ms")
		t.note(fmt.Sprintf("the chances in sight were there after %.0f ms, and all after %.0f ms", got["in-sight-ms"], got["all-ms"]))
	}
	return err
}

func measureCompendium(t *table) error {
	got, err := inBrowser("BenchmarkCompendium")
	if err == nil {
		t.longer("a key in the picker, 95th percentile", got.millis("picker-p95-ms"), "a frame", frame, 1)
		t.longer("a key on the compendium's page, 95th percentile", got.millis("page-p95-ms"), "a frame", frame, 1)
		t.longer("first visit, processor slowed 4 times", got.millis("many-ms"), "with 3 entries", got.millis("few-ms"), 1.1)
		t.longer("second visit, with a character", got.millis("many-again-ms"), "with 3 entries", got.millis("few-again-ms"), 1.1)
	}
	return err
}

func measureLoad(t *table) error {
	got, err := inBrowser("BenchmarkLoad")
	if err == nil {
		t.longer("first visit", got.millis("app-ms"), "ed42eae", got.millis("released-ms"), 1.1)
		t.longer("second visit", got.millis("app-again-ms"), "ed42eae", got.millis("released-again-ms"), 1.1)
		t.longer("first visit, until it can be read", got.millis("app-readable-ms"), "a static page", got.millis("static-ms"), 1.2)
		t.longer("second visit, until it can be read", got.millis("app-readable-again-ms"), "a static page", got.millis("static-again-ms"), 1.2)
	}
	return err
}

func measureStorage(t *table) error {
	got, err := inBrowser("BenchmarkFullStorage")
	if err == nil {
		full := fmt.Sprintf("24 campaigns of 100 evenings, %.0f KB", got["full-KB"])
		t.longer(full, got.millis("full-ms"), "one character", got.millis("light-ms"), 1.3)
		t.longer(full, got.millis("full-ms"), "one such campaign", got.millis("campaign-ms"), 1.3)
	}
	return err
}

func measureFullTable(t *table) error {
	got, err := inBrowser("BenchmarkFullTable")
	if err == nil {
		t.longer("one player's tap, 16 phones", got.millis("tap-16-ms"), "2 phones", got.millis("tap-2-ms"), 1.5)
		t.longer("one player typing notes, 16 phones", got.millis("typing-ms"), "the time typed", 3*time.Second, 0.1)
	}
	return err
}

func measureTap(t *table) error {
	got, err := inBrowser("BenchmarkTap")
	if err == nil {
		t.line("median", show(got.millis("median-ms")), "")
		t.longer("95th percentile", got.millis("p95-ms"), "a tap on nothing", got.millis("idle-p95-ms"), 2)
	}
	return err
}

func measureMemory(t *table) error {
	got, err := inBrowser("BenchmarkMemory")
	if err != nil {
		return err
	}
	for _, part := range [][2]string{{"go-KB", "Go's memory, KB"}, {"js-KB", "the scripts' heap, KB"}, {"values", "values and callbacks that Go holds"}} {
		before, after := got["before-"+part[0]], got["after-"+part[0]]
		t.line(part[1], fmt.Sprintf("%.0f", after), fmt.Sprintf("%.0f", before), fmt.Sprintf("%.2f times", after/before),
			verdict(after <= 1.1*before, "at most 1.1 times"))
	}
	return nil
}

func measureLink(t *table) error {
	var relayed time.Duration
	for _, way := range []string{"relay", "direct"} {
		got, err := inBrowser("BenchmarkLink/" + way)
		if err != nil {
			return err
		}
		if way == "relay" {
			relayed = got.millis("other-p95-ms")
		}
		own := "on its own phone " + show(got.millis("own-p95-ms"))
		for _, phone := range [][2]string{{"gm", "the GM's phone"}, {"other", "another player's"}} {
			took := got.millis(phone[0] + "-p95-ms")
			t.line(way+": tap until paint on "+phone[1]+", 95th percentile", show(took), own, verdict(took < 100*time.Millisecond, "under 100ms"))
		}
		t.line(way+": the largest edit, sealed", fmt.Sprintf("%.0f bytes", got["edit-bytes"]),
			fmt.Sprintf("the character %.0f bytes", got["character-bytes"]), verdict(got["edit-bytes"] < 1000, "under 1000 bytes"))
	}
	got, err := inBrowser("BenchmarkLink/pictures")
	if err != nil {
		return err
	}
	took := got.millis("other-p95-ms")
	t.line("relay: the same on another player's, while pictures are sent", show(took), "without them "+show(relayed), verdict(took <= relayed*6/5, "within a fifth"))
	return nil
}

func measureSize(t *table) error {
	got, err := inBrowser("BenchmarkDownloads")
	if err == nil {
		t.atMost("the WebAssembly", got["wasm-KB"], 2700, "KB")
		t.atMost("all that a first visit stores", got["stored-KB"], 4400, "KB")
		t.line("the same where the browser reads QR codes", fmt.Sprintf("%.1f KB", got["stored-KB"]-got["scanner-KB"]), "", "", "")
		t.atMost("the largest rules page, with styles and scripts", got["page-KB"], 40, "KB")
	}
	return err
}

// measureSweep lists the figures of each BenchmarkSweep, whose units are "NAME@SCALE".
func measureSweep(t *table) error {
	for _, pkg := range []string{"./wasm/internal/app", "./wasm/internal/app/table"} {
		got, err := goBenchmark(pkg, "BenchmarkSweep", "-benchtime=1x")
		if err != nil {
			return err
		}
		for _, unit := range slices.Sorted(maps.Keys(got)) {
			if name, usual := strings.CutSuffix(unit, "@1"); usual {
				small, large := got.millis(unit), got.millis(name+"@10")
				t.line(strings.ReplaceAll(name, "_", " "), show(small), "at ten times the size "+show(large), fmt.Sprintf("%.1f times as long", ratio(large, small)))
			}
		}
	}
	return nil
}
