package site

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/site/internal/book"
)

// buildFolder builds a folder on disk, as the command does.
type counted struct {
	Result
	leftOut int
}

func buildFolder(t *testing.T, folder string) (built, counted) {
	t.Helper()
	folder, err := filepath.Abs(folder)
	require.NoError(t, err)
	out := t.TempDir()
	var result counted
	ctx := book.CountingLeftOut(t.Context(), &result.leftOut)
	result.Result, err = build(ctx, Options{Content: os.DirFS(folder), Name: filepath.Base(folder), Path: folder, Out: out}, noEngine)
	require.NoError(t, err)
	return readSite(t, out), result
}

func onDisk(t *testing.T, files map[string]string) string {
	folder := filepath.Join(t.TempDir(), "book")
	require.NoError(t, os.CopyFS(folder, content(files)))
	return folder
}

var (
	nextLink = regexp.MustCompile(`href="[./]*([^"]*)" class="button" rel="next"`)
	heading  = regexp.MustCompile(`<h1[^>]*>([^<]*)`)
	crumbs   = regexp.MustCompile(`<nav class="crumbs".*?</nav>`)
)

// outline follows the links to each next page, and gives a page a dot for each above it.
func (b built) outline() string {
	var titles []string
	for page := b["rules/index.html"]; page != ""; {
		titles = append(titles, strings.Repeat(".", strings.Count(crumbs.FindString(page), "<a "))+heading.FindStringSubmatch(page)[1])
		next := nextLink.FindStringSubmatch(page)
		if page = ""; next != nil {
			page = b[next[1]+"index.html"]
		}
	}
	return strings.Join(titles, " ")
}

func warningsOf(result Result) (text string) {
	for _, warning := range result.Warnings {
		text += warning.Error() + "\n"
	}
	return text
}

func TestRulebooks(t *testing.T) {
	const rolls = `data-roll-table`
	for folder, want := range map[string]struct {
		outline string
		// has lists text that the pages hold, and warns what the warnings do.
		has, warns []string
		leftOut    int
	}{
		"address-case":         {outline: "Address case .Combat .Rest", has: []string{`rules/combat/"`}},
		"cjk-emphasis":         {outline: "Test", has: []string{"<strong>注意：</strong>", "<strong>「判定」</strong>", "<strong>명중(Hit)</strong>", "判定は二回"}},
		"dataview-this":        {outline: "Dataview this .Spark", has: []string{`data-roll="1d4"`, "fire damage"}},
		"docusaurus":           {outline: "Home .Spells", has: []string{`callout-title">Rest<`}},
		"garden-private":       {outline: "Garden private .Town", warns: []string{"Town.md:4: broken link"}, leftOut: 1},
		"hidden-jekyll":        {outline: "Home", leftOut: 7},
		"hidden-open-comment":  {outline: "Town", has: []string{"A quiet place."}, warns: []string{"index.md:5: this “%%” is never closed"}},
		"homebrewery":          {outline: "Test", has: []string{rolls, "<strong>Armor</strong> 12</p>"}},
		"hugo-draft":           {outline: "Home", leftOut: 1},
		"hugo-include":         {outline: "Beasts .Gen ..wolf", has: []string{"Beasts</h1>\n<p>Wolf: bite"}},
		"hugo-shortcodes":      {outline: "Home .Combat", has: []string{rolls, `class="callout"`, `combat/">combat<`}, warns: []string{"index.md:9: left out"}},
		"lang-rtl":             {outline: "القتال", has: []string{`<html lang="ar" dir="rtl">`}},
		"mkdocs-admonition":    {outline: "Test .Rest", has: []string{rolls, `data-roll="2d6"`, `rest/">rest<`, `<details class="callout">`}},
		"one-bad-front-matter": {outline: "Home .A .B", warns: []string{"a.md:2: bad front matter", "b.md:4: bad front matter"}},
		"order-mkdocs":         {outline: "Home .Start .Combat .Appendix", has: []string{"Start · Lantern", `url=../../../rules/start/`}},
		"order-mkdocs/docs":    {outline: "Home .Start .Combat .Appendix", has: []string{"Start · Lantern"}},
		"order-summary":        {outline: "Order summary .Start ..Combat .Appendix"},
		"order-weight":         {outline: "Lantern .The rules ..Start ..Combat ..Appendix"},

		"static-images/content": {outline: "Map", has: []string{`<img src="../files/static/images/map.svg"`}},
		"toml-front-matter":     {outline: "Home .Ranger", leftOut: 1},
	} {
		t.Run(folder, func(t *testing.T) {
			site, result := buildFolder(t, filepath.Join("testdata/rulebooks", folder))
			site.checkPages(t)
			assert.Equal(t, want.outline, site.outline())
			assert.Equal(t, want.leftOut, result.leftOut)
			assert.Len(t, result.Warnings, len(want.warns))
			for _, warning := range want.warns {
				assert.Contains(t, warningsOf(result.Result), warning)
			}
			pages, names := "", map[string]bool{}
			for name, text := range site {
				assert.False(t, names[strings.ToLower(name)], "%s has another spelling", name)
				names[strings.ToLower(name)] = true
				assert.NotRegexp(t, "miller|butler", text, name)
				if strings.HasPrefix(name, "rules/") {
					pages += text
				}
			}
			for _, text := range want.has {
				assert.Contains(t, pages, text)
			}
			assert.NotRegexp(t, `\{\{|\}\}|::|\\page|\\column|\*\*|=this|!!!|\?\?\?|===|\+\+\+`, pages)
		})
	}
}

func TestOrder(t *testing.T) {
	type files = map[string]string
	pages := func(folder string, more files) files {
		for _, name := range []string{"a", "b", "c", "x/d", "x/e"} {
			more[folder+name+".md"] = "# " + strings.ToUpper(filepath.Base(name))
		}
		return more
	}
	for want, book := range map[string]files{
		"M .Part ..C ..A .Deep ..E ..D": pages("docs/", files{
			"mkdocs.yml": "site_name: M\nx: !!python/name:a.b\nnav:\n- Part: [c.md, Label: a.md]\n- Deep: [x/e.md, x/d.md]\n- Web: https://example.org"}),
		"P .X ..E ..D .C .A .B": pages("docs/", files{
			"mkdocs.yml": "site_name: P", "docs/.pages": "nav: [x, c.md, ...]", "docs/x/.nav.yml": "nav: [e.md]"}),
		"K .C .One ..B ...E .Two ..A ..D": pages("src/", files{
			"book.toml":      "[book]\ntitle = 'K'",
			"src/SUMMARY.md": "# Summary\n[c](c.md)\n# One\n- [b](./b.md)\n  - [e](x/e.md)\n# Two\n- [a](a.md)\n- [later]()\n- [d](<x/d.md>)"}),
		"Y .B .Lore ..E ..A .C .X ..D": pages("", files{
			"index.html":  "<script>window.$docsify = {name: 'Y'}</script>",
			"_sidebar.md": "* [b](/b 'Title')\n* **Lore**\n  * [e](x/e.md?id=e)\n  * [a](a)"}),
		"U .C .Set ..B ..A .Extra ..D ..E": pages("docs/", files{
			"docusaurus.config.js": "module.exports = { title: 'U', // it's\n url: 'https://example.org' }",
			"sidebars.js": "/** @type {x} */\nconst sidebars = {\n\tmain: ['c', {type:'category', label: 'Set', items: ['b', {type: 'doc', id: 'a'},]}],\n};\n" +
				"export default sidebars;",
			"docs/x/_category_.json": `{"label": "Extra", "position": 1}`}),
	} {
		site, result := buildFolder(t, onDisk(t, book))
		site.checkPages(t)
		assert.Empty(t, result.Warnings)
		assert.Equal(t, want, site.outline())
	}
}

func TestAGroupsPagesBesideTheGames(t *testing.T) {
	site := mustBuild(t, Options{Name: "Ours", Games: true, Content: content(map[string]string{
		"house/Combat.md": "We roll 3d and [[Foie]].",
		"psrc/ours.md":    "See [[Combat]] in [the game](/psrc/combat.md#damage).",
		"notes.md":        "See [[Combat]].",
	})})
	assert.Contains(t, site["rules/house/Combat/index.html"], `We roll 3d and <a href="../../../rules/psrc/techniques/foie/">`)
	assert.Contains(t, site["rules/notes/index.html"], `See <a href="../../rules/house/Combat/">`)
	assert.Contains(t, site["rules/psrc/index.html"], `rules/psrc/ours/`)
	assert.Regexp(t, `^Ours \.House \.\.Combat \.notes \.Phantasy`, site.outline())
	assert.Equal(t, []string{"true"}, site.attributes("index.html", "data-games"))
}

func TestAnSVGIsPublishedOnce(t *testing.T) {
	site := mustBuild(t, Options{Content: content(map[string]string{
		"a.md": "![](map.svg)", "b.md": "![[map.svg]]", "map.svg": `<svg width="9"><script>alert(1)</script></svg>`,
	})})
	assert.Equal(t, []string{"9", "100%"}, site.attributes("files/map.svg", "width"))
	assert.NotContains(t, site["files/map.svg"], "script")
	assert.NotContains(t, site["rules/a/index.html"], "base64")
	assert.Contains(t, site, ".nojekyll")
}
