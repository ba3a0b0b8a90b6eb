package e2e

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
)

// A question is a query that has one right page.
type question struct{ query, address string }

// A bookPage is read from the built HTML, so that what the index leaves out counts against it.
type bookPage struct {
	address, title string
	phrases        []string
}

func readBook(t testing.TB, site string) (pages []bookPage) {
	t.Helper()
	files := os.DirFS(site)
	require.NoError(t, fs.WalkDir(files, "rules", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Base(name) != "index.html" {
			return err
		}
		source, err := fs.ReadFile(files, name)
		require.NoError(t, err)
		document, err := html.Parse(strings.NewReader(string(source)))
		require.NoError(t, err)
		article := firstElement(document, "article")
		title, text := strings.TrimSpace(proseOf(firstElement(article, "h1"))), strings.TrimSpace(proseOf(article))
		// A folder's page only lists the pages in it.
		if text != title {
			pages = append(pages, bookPage{path.Dir(name) + "/", title, phrasesIn(text)})
		}
		return nil
	}))
	return pages
}

func firstElement(root *html.Node, tag string) *html.Node {
	for node := range root.Descendants() {
		if node.Type == html.ElementNode && node.Data == tag {
			return node
		}
	}
	return nil
}

// proseOf returns a node's text, a block to a line, without its navigation and forms.
func proseOf(node *html.Node) string {
	if node.Type == html.TextNode {
		return node.Data
	}
	if node.Data == "nav" || node.Data == "form" {
		return ""
	}
	var text strings.Builder
	for child := range node.ChildNodes() {
		text.WriteString(proseOf(child))
	}
	if slices.Contains([]string{"a", "b", "i", "em", "strong", "code", "span"}, node.Data) {
		return text.String()
	}
	return "\n" + text.String() + "\n"
}

var wordRun = regexp.MustCompile(`[\pL\pN'’-]+(?: [\pL\pN'’-]+){2,}`)

// phrasesIn returns every three words that follow each other with only spaces between.
func phrasesIn(text string) (phrases []string) {
	for _, run := range wordRun.FindAllString(strings.ToLower(text), -1) {
		words := strings.Fields(run)
		for i := range len(words) - 2 {
			phrases = append(phrases, strings.Join(words[i:i+3], " "))
		}
	}
	return phrases
}

// questionsOn makes up to one question of each kind for each page, and leaves out those with two right answers.
func questionsOn(pages []bookPage) map[string][]question {
	random := rand.New(rand.NewPCG(1, 1))
	pagesWith := map[string]int{}
	for _, page := range pages {
		for _, phrase := range slices.Compact(slices.Sorted(slices.Values(page.phrases))) {
			pagesWith[phrase]++
		}
	}
	titles := func(match func(title, query string) bool, query string) (count int) {
		for _, page := range pages {
			if match(strings.ToLower(page.title), strings.ToLower(query)) {
				count++
			}
		}
		return count
	}

	questions := map[string][]question{}
	for _, page := range pages {
		ask := func(kind, query string) { questions[kind] = append(questions[kind], question{query, page.address}) }
		own := slices.DeleteFunc(slices.Clone(page.phrases), func(phrase string) bool { return pagesWith[phrase] > 1 })
		if len(own) > 0 {
			ask("phrase", own[random.IntN(len(own))])
		}
		if titles(strings.EqualFold, page.title) > 1 {
			continue
		}
		ask("title", page.title)
		letters := []rune(page.title)
		if len(letters) < 5 {
			continue
		}
		if prefix := string(letters[:max(4, len(letters)*7/10)]); titles(strings.HasPrefix, prefix) == 1 {
			ask("prefix", prefix)
		}
		if typo := mistype(letters, random); titles(strings.EqualFold, typo) == 0 {
			ask("typo", typo)
		}
	}
	return questions
}

// mistype swaps, drops, adds or changes one character, anywhere.
func mistype(letters []rune, random *rand.Rand) string {
	at, other := random.IntN(len(letters)-1), 'a'+random.Int32N(26)
	slips := [][]rune{{letters[at+1], letters[at]}, {letters[at+1]}, {letters[at], other, letters[at+1]}, {other, letters[at+1]}}
	return string(slices.Concat(letters[:at], slips[random.IntN(len(slips))], letters[at+2:]))
}
