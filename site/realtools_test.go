//go:build realtools

package site

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	books     = flag.Int("books", 50, "how many books to make for each tool")
	firstSeed = flag.Int("seed", 1, "the seed of the first book")
)

// realTools gives each tool's books, and the command that builds one into the folder that follows it.
var realTools = []struct {
	name    string
	write   func(b *seededBook)
	command string
}{
	{"Hugo", hugoBook, "hugo --destination"},
	{"Jekyll", jekyllBook, "env JEKYLL_ENV=production jekyll build --quiet --disable-disk-cache --destination"},
	{"MkDocs", mkDocsBook, "mkdocs build --quiet --site-dir"},
	{"mdBook", mdBookBook, "mdbook build --dest-dir"},
	{"Zola", zolaBook, "zola build --output-dir"},
}

// TestRealTools holds that every word which a build publishes is one that the book's own tool does.
// A failure prints the book, in the form of testdata/secrets.
func TestRealTools(t *testing.T) {
	for _, tool := range realTools {
		t.Run(tool.name, func(t *testing.T) {
			_, err := exec.LookPath(strings.ToLower(tool.name))
			require.NoError(t, err, "put %s on PATH, or leave it out with -skip RealTools/%[1]s", tool.name)
			var refused, written, theirs, ours int
			for seed := *firstSeed; seed < *firstSeed+*books; seed++ {
				b := &seededBook{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), files: map[string]string{}}
				tool.write(b)
				folder, out := onDisk(t, b.files), filepath.Join(t.TempDir(), "out")
				words := append(strings.Fields(tool.command), out)
				command := exec.CommandContext(t.Context(), words[0], words[1:]...)
				command.Dir = folder
				if said, err := command.CombinedOutput(); err != nil {
					t.Logf("seed %d: %s refuses the book: %s", seed, tool.name, said[max(len(said)-400, 0):])
					refused++
					continue
				}
				require.NoError(t, os.MkdirAll(out, 0o755)) // a tool with nothing to write may not make it
				public := wordsIn(readSite(t, out))
				written, theirs = written+b.words, theirs+len(public)
				for i, content := range append([]string{"."}, b.folders...) {
					options := onFolder(t, filepath.Join(folder, content))
					if _, err := build(t.Context(), options, noEngine); err != nil {
						if i == 0 && !strings.Contains(err.Error(), "no Markdown") {
							t.Errorf("seed %d: %v", seed, err)
						}
						continue
					}
					published := wordsIn(readSite(t, options.Out))
					if i == 0 {
						ours += len(published)
						b.logStricter(t, seed, options, public)
					}
					maps.DeleteFunc(published, func(word string, _ bool) bool { return public[word] })
					if len(published) > 0 {
						t.Errorf("seed %d, content %s, publishes what %s does not:\n%s", seed, content, tool.name, b.around(published))
						break
					}
				}
			}
			t.Logf("%d books, of which %s refuses %d. Of %d words, it publishes %d, and Tableside %d.", *books, tool.name, refused, written, theirs, ours)
			assert.LessOrEqual(t, refused, *books/4, "too few books were compared")
			assert.Greater(t, ours, theirs/2, "hiding everything proves nothing")
		})
	}
}

// logStricter names the pages that the tool publishes and a build does not. That is safe, but may not be needed.
func (b *seededBook) logStricter(t *testing.T, seed int, options Options, public map[string]bool) {
	files, err := List(t.Context(), options)
	require.NoError(t, err)
	for _, file := range files {
		if path.Ext(file.Path) == ".md" && !file.Published && !strings.Contains(file.Why, "shows text") && public[seededWord.FindString(b.files[file.Path])] {
			t.Logf("seed %d: stricter about %s: %s", seed, file.Path, file.Why)
		}
	}
}

var seededWord = regexp.MustCompile(`zq\d+x`)

// wordsIn leaves out a site's own index for search, unless it is Tableside's: only pages and attachments make a word public.
func wordsIn(site built) map[string]bool {
	words := map[string]bool{}
	_, isOurs := site["NOTICE.txt"]
	for name, text := range site {
		if isOurs || !slices.Contains([]string{".json", ".js", ".xml"}, path.Ext(name)) {
			for _, word := range seededWord.FindAllString(text, -1) {
				words[word] = true
			}
		}
	}
	return words
}

// A seededBook has a word of its own in each page and passage.
type seededBook struct {
	*rand.Rand
	files map[string]string
	words int
	// folders lists those within the book that are also built alone.
	folders []string
}

func (b *seededBook) word() string {
	b.words++
	return fmt.Sprintf("zq%dx", b.words)
}

// fill puts a new word in place of each "@@".
func (b *seededBook) fill(text string) string {
	for strings.Contains(text, "@@") {
		text = strings.Replace(text, "@@", b.word(), 1)
	}
	return text
}

func (b *seededBook) add(name, text string) { b.files[name] = b.fill(text) }

func (b *seededBook) one(choices ...string) string { return choices[b.IntN(len(choices))] }

// some returns each choice with a chance in a hundred.
func (b *seededBook) some(percent int, choices ...string) (chosen []string) {
	for _, i := range b.Perm(len(choices)) {
		if b.IntN(100) < percent {
			chosen = append(chosen, choices[i])
		}
	}
	return chosen
}

// sometimes returns one of the choices with a chance in a hundred, and otherwise "".
func (b *seededBook) sometimes(percent int, choices ...string) string {
	if b.IntN(100) >= percent {
		return ""
	}
	return b.one(choices...)
}

// passages nests wrappers, in each of which "…" stands for what it holds, and puts some where Markdown has its own ideas.
func (b *seededBook) passages(wrappers ...string) (text string) {
	for range b.IntN(4) {
		passage := "@@"
		for range 1 + b.IntN(3) {
			passage = "@@ " + strings.Replace(b.one(wrappers...), "…", passage, 1)
		}
		place := b.one("…", "…", "…", "```\n…\n```", "`…`", "> …", "- …", "<div>\n…\n</div>", "## …", "| a |\n|---|\n| … |")
		text += strings.Replace(place, "…", passage, 1) + "\n\n"
	}
	return "@@\n\n" + text
}

func quoted(items []string) string {
	return "[" + strings.TrimSuffix(`'`+strings.Join(items, `', '`)+`'`, "''") + "]"
}

// around prints the files that hold some words, and those that are not ordinary pages.
func (b *seededBook) around(words map[string]bool) (text string) {
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		content := seededWord.ReplaceAllStringFunc(b.files[name], func(word string) string {
			return map[bool]string{true: "SECRETword", false: "word"}[words[word]]
		})
		if strings.Contains(content, "SECRET") || !slices.Contains([]string{".md", ".png", ".html"}, path.Ext(name)) || strings.Contains(name, "SUMMARY") {
			text += "---- " + name + "\n" + strings.TrimSpace(content) + "\n"
		} else if matter, _, _ := strings.Cut(content, "\nword"); strings.Contains(name, "index.") {
			text += "---- " + name + "\n" + matter + "\n"
		}
	}
	return text
}
