package e2e

import (
	"fmt"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
	"github.com/tableside/tableside/internal/web/samplebook"
)

// noteResults has a search page note when its results are laid out.
// Storing a long book for offline use would run beside the search being timed.
var noteResults = browser.Before(`delete Navigator.prototype.serviceWorker;
	globalThis.found = new Promise((resolve) => new MutationObserver(() => {
		document.body.getBoundingClientRect();
		resolve(performance.now());
	}).observe(document, { subtree: true, attributeFilter: ["data-query"] }))`)

// BenchmarkFirstSearch alternates between a short book and a long one. Each search is for a title, on a new phone.
func BenchmarkFirstSearch(b *testing.B) {
	const searches = 11
	type book struct {
		host   *browser.Host
		titles []string
		millis []float64
	}
	books := map[int]*book{}
	for _, pages := range []int{100, 10_000} {
		files, content := samplebook.New(pages), b.TempDir()
		require.NoError(b, os.CopyFS(content, files))
		books[pages] = &book{host: browser.Serve(b, browser.Build(b, content))}
		for some := range slices.Chunk(slices.Sorted(maps.Keys(files)), pages/searches) {
			title := strings.Split(string(files[some[0]].Data), "\n")[1]
			books[pages].titles = append(books[pages].titles, strings.TrimPrefix(title, "title: "))
		}
	}
	for i := range searches {
		for _, book := range books {
			p := book.host.Open("about:blank", noteResults, stopRecording)
			p.Visit("search/?q=" + url.QueryEscape(book.titles[i]))
			book.millis = append(book.millis, browser.Eval[float64](p, "found"))
			require.Equal(b, book.titles[i], p.Text("ol[data-query] a"))
			p.Close()
		}
	}
	for pages, book := range books {
		b.Logf("%d pages: %.0f ms", pages, book.millis)
		b.ReportMetric(percentile(book.millis, 50), fmt.Sprintf("%d-median-ms", pages))
		b.ReportMetric(slices.Max(book.millis), fmt.Sprintf("%d-slowest-ms", pages))
	}
	b.ReportMetric(0, "ns/op")
}
