package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// An answer is what the search box shows for a query.
type answer struct {
	Titles    []string `json:"titles"`
	Addresses []string `json:"addresses"` // from the site's root, decoded
	Millis    float64  `json:"millis"`    // from the keystroke until the results are laid out
}

// openSearch opens the overlay of a site, and waits for its index.
func openSearch(t testing.TB, site string) *browser.Page {
	t.Helper()
	// Storing a long book for offline use would run beside the searches being timed.
	p := browser.Serve(t, site).Open("rules/", browser.Before("delete Navigator.prototype.serviceWorker"))
	p.Run(`performance.mark("asked"); document.querySelector("a[data-search]").click()`)
	p.Wait(`document.querySelector("ol[data-query]")`)
	return p
}

// answersTo puts each query in the open search box.
func answersTo(t testing.TB, p *browser.Page, queries ...string) (answers []answer) {
	t.Helper()
	for some := range slices.Chunk(queries, 50) {
		list, err := json.Marshal(some)
		require.NoError(t, err)
		answers = append(answers, browser.Eval[[]answer](p, `(async () => {
			const box = document.querySelector(".search input"), list = document.querySelector(".search ol"), answers = [];
			for (const query of `+string(list)+`) {
				const start = performance.now();
				await new Promise((resolve) => {
					const watcher = new MutationObserver(() => list.dataset.query === query && resolve(watcher.disconnect()));
					watcher.observe(list, { attributeFilter: ["data-query"] });
					box.value = query;
					box.dispatchEvent(new Event("input"));
				});
				list.getBoundingClientRect();
				const millis = performance.now() - start, links = [...list.querySelectorAll("a")];
				const addresses = links.map((a) => decodeURIComponent(a.pathname + a.hash).slice("`+browser.Root+`".length));
				answers.push({ millis, addresses, titles: links.map((a) => a.textContent) });
			}
			return answers;
		})()`)...)
	}
	return answers
}

// percentRight is the share of questions whose page comes first. It logs the others.
func percentRight(t testing.TB, p *browser.Page, questions []question) float64 {
	t.Helper()
	require.NotEmpty(t, questions)
	queries := make([]string, len(questions))
	for i, question := range questions {
		queries[i] = question.query
	}
	right := 0
	for i, got := range answersTo(t, p, queries...) {
		first := append(got.Addresses, "nothing")[0]
		if page, _, _ := strings.Cut(first, "#"); page == questions[i].address {
			right++
		} else if testing.Verbose() {
			t.Logf("%q finds %s before %s", queries[i], first, questions[i].address)
		}
	}
	return 100 * float64(right) / float64(len(questions))
}

func TestSearchAnswersGeneratedQuestions(t *testing.T) {
	t.Parallel()
	site := browser.Site(t)
	p, questions := openSearch(t, site), questionsOn(readBook(t, site))
	for kind, least := range map[string]float64{"title": 98, "prefix": 97, "typo": 95, "phrase": 90} {
		assert.GreaterOrEqual(t, percentRight(t, p, questions[kind]), least, kind)
	}
}

// BenchmarkSearch measures the folder of Markdown that TABLESIDE_RULEBOOK names, or else the built-in reference.
func BenchmarkSearch(b *testing.B) {
	var site string
	if content := os.Getenv("TABLESIDE_RULEBOOK"); content != "" {
		site = browser.Build(b, content)
	} else {
		site = browser.Site(b)
	}
	pages := readBook(b, site)
	questions := questionsOn(pages)
	p := openSearch(b, site)
	b.ReportMetric(browser.Eval[float64](p, `performance.measure("load", "asked").duration`), "load-ms")

	var millis []float64
	for _, got := range answersTo(b, p, keystrokes(questions["typo"], questions["phrase"])...) {
		millis = append(millis, got.Millis)
	}
	slices.Sort(millis)
	b.ReportMetric(millis[len(millis)/2], "key-median-ms")
	b.ReportMetric(millis[len(millis)*95/100], "key-p95-ms")
	for kind, asked := range questions {
		b.ReportMetric(percentRight(b, p, asked), kind+"-%")
	}
	b.ReportMetric(float64(len(pages)), "pages")
	b.ReportMetric(gzippedKB(b, filepath.Join(site, "search", "index.json")), "index-KB")
	b.ReportMetric(0, "ns/op")
}

// keystrokes types out about 20 questions of each list, letter by letter.
func keystrokes(lists ...[]question) (typed []string) {
	for _, questions := range lists {
		for i := 0; i < len(questions); i += 1 + len(questions)/20 {
			letters := []rune(questions[i].query)
			for end := range letters {
				typed = append(typed, string(letters[:end+1]))
			}
		}
	}
	return typed
}

func gzippedKB(t testing.TB, file string) float64 {
	t.Helper()
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err = writer.Write(data)
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return float64(packed.Len()) / 1000
}
