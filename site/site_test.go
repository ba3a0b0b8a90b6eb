package site

import (
	"context"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/web/samplebook"
	"github.com/tableside/tableside/site/internal/engine"
)

// noEngine spares these tests the compiling of the app, which the browser tests run.
func noEngine(engine.Kind) (engine.Engine, error) { return engine.Engine{}, nil }

// built holds a site's files by path.
type built map[string]string

func mustBuild(t *testing.T, options Options) built {
	t.Helper()
	if options.Out == "" {
		options.Out = t.TempDir()
	}
	result, err := build(t.Context(), options, noEngine)
	require.Empty(t, result.Warnings)
	require.NoError(t, err)
	return readSite(t, options.Out)
}

func readSite(t *testing.T, folder string) built {
	site := built{}
	require.NoError(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(folder, name))
		site[name] = string(data)
		return err
	}))
	return site
}

func content(files map[string]string) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

// attributes returns the values of these attributes on a page.
func (b built) attributes(page string, names ...string) (values []string) {
	for tokens := html.NewTokenizer(strings.NewReader(b[page])); tokens.Next() != html.ErrorToken; {
		for _, attribute := range tokens.Token().Attr {
			for _, name := range names {
				if attribute.Key == name {
					values = append(values, attribute.Val)
				}
			}
		}
	}
	return values
}

// checkLink holds that an address on a page leads to a file of the site, and to an id in it.
func (b built) checkLink(t *testing.T, page, address string) {
	t.Helper()
	link, err := url.Parse(address)
	require.NoError(t, err)
	if link.IsAbs() {
		return
	}
	target := page
	if link.Path != "" {
		target = path.Join(path.Dir(page), link.Path)
	}
	if strings.HasSuffix(link.Path, "/") {
		target = path.Join(target, "index.html")
	}
	_, exists := b[target]
	assert.True(t, exists && !path.IsAbs(link.Path), "%s links to %s", page, address)
	if link.Fragment != "" && target != "index.html" {
		_, _, anchored := strings.Cut(b[target], ` id="`+link.Fragment+`"`)
		assert.True(t, anchored, "%s links to %s", page, address)
	}
}

func (b built) checkPages(t *testing.T) {
	for page := range b {
		if path.Base(page) != "index.html" {
			continue
		}
		for _, address := range b.attributes(page, "href", "src") {
			b.checkLink(t, page, address)
		}
		seen := map[string]bool{}
		for _, id := range b.attributes(page, "id") {
			assert.False(t, seen[id], "%s has the id %s twice", page, id)
			seen[id] = true
		}
	}
}

func TestAnyRulebook(t *testing.T) {
	site := mustBuild(t, Options{Name: "my-game", Content: content(map[string]string{
		"a/b.md":          "# Bee\n\n[[Zoë 100% #1?#Part]] ![](../art/map.png)\n\n## One\n\n## Two",
		"a/moved.md":      "---\npermalink: /short/\n---\n",
		"Zoë 100% #1?.MD": "## Part",
		"art/map.png":     "picture",
		"art/unused.png":  "private",
		"unlisted.md":     "---\nnav_exclude: true\n---\n",
	})})
	site.checkPages(t)
	assert.Contains(t, site["rules/a/b/index.html"], "<title>Bee · My game</title>")
	assert.Contains(t, site["rules/a/moved/index.html"], `content="0; url=../../../rules/short/"`)
	assert.Equal(t, "picture", site["files/art/map.png"])
	assert.NotContains(t, site, "files/art/unused.png")
	assert.Contains(t, site, "rules/unlisted/index.html")
	assert.NotContains(t, site["rules/index.html"], "unlisted")
	assert.NotContains(t, site["rules/index.html"], "#/fight")
	assert.Equal(t, []string{"false"}, site.attributes("index.html", "data-games"))
	assert.Contains(t, site, "404.html")
}

func TestSameInputSameBytes(t *testing.T) {
	book := samplebook.New(120)
	first, second := mustBuild(t, Options{Content: book}), mustBuild(t, Options{Content: book})
	require.Len(t, second, len(first))
	for name := range first {
		require.Equal(t, first[name], second[name], name)
	}
}

func TestAPageDoesNotGrowWithTheBook(t *testing.T) {
	size := func(pages int) int {
		book := fstest.MapFS{}
		for name := range samplebook.New(pages) {
			book[path.Base(name)] = &fstest.MapFile{}
		}
		return len(mustBuild(t, Options{Content: book})["rules/page-20/index.html"])
	}
	assert.InDelta(t, size(40), size(400), 10)
}

func TestAFailedBuildLeavesTheLastGoodOne(t *testing.T) {
	out := t.TempDir()
	good := mustBuild(t, Options{Out: out, Content: content(map[string]string{"a.md": "Good"})})
	broken := content(map[string]string{"a.md": "\n[gone](gone.md)\n[[Plot]]", "gm/plot.md": "---\npublish: false\n---\n"})

	result, err := build(t.Context(), Options{Out: out, Content: broken, Strict: true}, noEngine)
	assert.ErrorContains(t, err, "a strict build allows no warnings")
	assert.Equal(t, []Problem{
		{File: "a.md", Line: 2, Message: "broken link: there is no page or file “gone.md”"},
		{File: "a.md", Line: 3, Message: "broken link: “Plot” is left out, because its front matter or the book's configuration says not to publish it"},
	}, result.Warnings)

	_, err = build(t.Context(), Options{Out: out, Content: content(map[string]string{"a.md": "{{table no/such}}"})}, noEngine)
	var problem Problem
	require.ErrorAs(t, err, &problem)
	assert.Equal(t, "a.md", problem.File)

	ctx, cancel := context.WithCancel(t.Context())
	_, err = build(ctx, Options{Out: out, Content: broken, Progress: func(int, int) { cancel() }}, noEngine)
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, good, readSite(t, out))
}

func TestOutInsideContent(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, content(map[string]string{"a.md": "![[map.png]]", "art/old/map.png": ""})))
	options := Options{Content: os.DirFS(folder), Out: filepath.Join(folder, "dist")}
	first := mustBuild(t, options)
	assert.Equal(t, first, mustBuild(t, options))
}

func TestProgressRunsToTheEnd(t *testing.T) {
	var last [2]int
	mustBuild(t, Options{Content: samplebook.New(10), Progress: func(done, total int) {
		assert.Equal(t, last[0]+1, done)
		last = [2]int{done, total}
	}})
	assert.Equal(t, last[1], last[0])
}

func TestAProblemKeepsItsReleasedShape(t *testing.T) {
	assert.EqualError(t, Problem{File: "a.md", Line: 3, Message: "broken"}, "a.md:3: broken")
}
