package site

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// buildFolder builds a folder on disk, as the command does.
func buildFolder(t *testing.T, folder string) (built, Result) {
	t.Helper()
	options := onFolder(t, folder)
	result, err := build(t.Context(), options, noEngine)
	require.NoError(t, err)
	return readSite(t, options.Out), result
}

func onFolder(t *testing.T, folder string) Options {
	folder, err := filepath.Abs(folder)
	require.NoError(t, err)
	return Options{Content: os.DirFS(folder), Name: filepath.Base(folder), Path: folder, Out: t.TempDir()}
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
		"hugo-shortcodes":      {outline: "Home .Combat", has: []string{rolls, `class="callout"`, `combat/">combat<`}, warns: []string{"index.md:9: only Hugo can run"}},
		"lang-rtl":             {outline: "القتال", has: []string{`<html lang="ar" dir="rtl">`}},
		"mkdocs-admonition":    {outline: "Test .Rest", has: []string{rolls, `data-roll="2d6"`, `rest/">rest<`, `<details class="callout">`}},
		"one-bad-front-matter": {outline: "Home .A .B", warns: []string{"a.md:2: bad front matter", "b.md:4: bad front matter"}},
		"order-mkdocs":         {outline: "Home .Start .Combat .Appendix", has: []string{"Start · Lantern", `url=../../../rules/start/`}},
		"order-mkdocs/docs":    {outline: "Home .Start .Combat .Appendix", has: []string{"Start · Lantern"}},
		"order-summary":        {outline: "Order summary .Start ..Combat .Appendix"},
		"order-weight":         {outline: "Lantern .The rules ..Start ..Combat ..Appendix"},

		"eleventy-ignore":         {outline: "Eleventy ignore .Saltmarsh", leftOut: 2},
		"front-matter-only-facts": {outline: "Saltmarsh .Spells ..Fog Call", has: []string{"level </span>2", "range </span>30 paces"}},
		"gitbook-hidden-stepper":  {outline: "Start", has: []string{"Pick a boat", "<th>Boat</th></tr>", "<td>Punt</td></tr>", ">Scratch</h1>"}},
		"hugo-order":              {outline: "Home .One .New .Old .Zero", has: []string{">Unlisted</h1>"}},
		"jekyll-capture-include":  {outline: "Rowing", has: []string{"<div>Example</div>\n<div>\n<p>Ida rows against the tide.</p>\n</div>\n</div>"}},
		"markdown-in-html":        {outline: "Tides – a primer", has: []string{"<strong>up</strong>", `<h2 id="night">`}},
		"math-raw":                {outline: "Load", has: []string{"Speed 4  Swim 2. Carry Might/2 × 3 stones.", "Add up Σ", "costs $300, and a ship $9,000."}},
		"mkdocs-nav-groups":       {outline: "Home .Crew ..Sailor ..Tags .Gear ..Labels", has: []string{`">Cargo tags</a>`, `">Crew<small>`}},
		"nav-hidden":              {outline: "Home", has: []string{">Garden</h1>", ">Awesome</h1>"}},
		"starlight": {
			outline: "Home .Tides .Gear", has: []string{"Gear · Saltmarsh", `<html lang="ru"`, `rules/gear/">gear<`},
			warns: []string{"gear.mdx:8: left out: only Astro can run"}, leftOut: 1,
		},
		"statblock-inherit":  {outline: "Saltmarsh .Heron .Old", has: []string{`<b>Old Heron</b></div><div><span class="dim">ac </span>11</div><div><span class="dim">hp </span>9`}},
		"vitepress-vuepress": {outline: "Saltmarsh .Tides .Boats", has: []string{"A game of mud", `rules/tides/">tides<`}, leftOut: 2},
		"yaml-id-case":       {outline: "Tide", has: []string{"data-calculator"}},

		"static-images/content": {outline: "Map", has: []string{`<img src="../files/static/images/map.svg"`}},
		"toml-front-matter":     {outline: "Home .Ranger", leftOut: 1},
	} {
		t.Run(folder, func(t *testing.T) {
			site, result := buildFolder(t, filepath.Join("testdata/rulebooks", folder))
			site.checkPages(t)
			assert.Equal(t, want.outline, site.outline())
			assert.Equal(t, want.leftOut, result.LeftOut)
			assert.Len(t, result.Warnings, len(want.warns))
			for _, warning := range want.warns {
				assert.Contains(t, warningsOf(result), warning)
			}
			pages, names := "", map[string]bool{}
			for name, text := range site {
				assert.False(t, names[strings.ToLower(name)], "%s has another spelling", name)
				names[strings.ToLower(name)] = true
				assert.NotRegexp(t, "miller|butler|ferryman|It leaks", text, name)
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

func TestSidebars(t *testing.T) {
	pages := func(folder string, files map[string]string) map[string]string {
		for _, name := range []string{"a", "b", "x/c", "x/d"} {
			files[folder+name+".md"] = "# " + strings.ToUpper(filepath.Base(name))
		}
		return files
	}
	for want, book := range map[string]map[string]string{
		"S .Lore ..B ..A .More ..C ..D": pages("src/content/docs/", map[string]string{"astro.config.mjs": `export default {integrations: [starlight({
			title: 'S', sidebar: [{label: 'Lore', items: [{slug: 'b'}, {label: 'First', link: '/a/'}]}, {label: 'More', autogenerate: {directory: 'x'}}]})]}`}),
		"V .Lore ..D ..C .B .A": pages("", map[string]string{".vitepress/config.ts": `export default {title: 'V', themeConfig: {sidebar: {
			'/x/': [{text: 'Lore', base: '/x/', items: [{text: 'D', link: '/d'}, {text: 'C', link: 'c.md'}]}], '/': parts()}}}
			function parts() { return [{text: 'B', link: '/b'}] }`}),
		"One .B .Lore ..D ..C .A": pages("docs/", map[string]string{"docs/.vuepress/config.js": `module.exports = {title: 'One', themeConfig: {
			sidebar: [['/b', 'Second'], {title: 'Lore', children: ['/x/d', '/x/c']}]}}`}),
		"Two .Lore ..D ..C .A .B": pages("docs/", map[string]string{"vuepress.config.ts": `export default defineUserConfig({title: 'Two', theme: defaultTheme({
			sidebar: [{text: 'Lore', prefix: '/x/', children: ['d.md', 'c.md']}]})})`}),
		"E .B ..A": {
			"eleventy.config.js": "export default function () {}", "_data/site.json": `{"title": "E"}`,
			"a.md": matter("eleventyNavigation: {key: A, parent: second}", ""), "b.md": matter("title: B\neleventyNavigation: {key: second, order: 1}", "[a](/a/)"),
		},
		"Q .A .B .X ..C ..D": pages("content/", map[string]string{"quartz.config.yaml": "configuration: {pageTitle: Q}"}),
	} {
		site, result := buildFolder(t, onDisk(t, book))
		site.checkPages(t)
		assert.Empty(t, result.Warnings)
		assert.Equal(t, want, site.outline())
	}
}

func TestARepeatedCauseIsOneWarning(t *testing.T) {
	files := map[string]string{"links.md": "[[Gone]]\n[[Lost]]\n[[Gone]]", "flood.md": ""}
	for i := range 1200 {
		files[fmt.Sprintf("p%04d.mdx", i)] = fmt.Sprintf(`<Price n="%d" />`, i)
		files["flood.md"] += fmt.Sprintf("[a](#a%d)\n", i)
	}
	_, result := buildFolder(t, onDisk(t, files))
	assert.Equal(t, `flood.md:1: broken link: “flood” has no heading or block “a0” (1,200 times: also flood.md:2, flood.md:3, flood.md:4, flood.md:5, flood.md:6, …)
links.md:1: broken link: there is no page or file “Gone” (2 times: also links.md:3)
links.md:2: broken link: there is no page or file “Lost”
p0000.mdx:1: left out: only the book's own tool can run “<Price n="0" />” (1,200 times: also p0001.mdx:1, p0002.mdx:1, p0003.mdx:1, p0004.mdx:1, p0005.mdx:1, …)
`, warningsOf(result))
}
