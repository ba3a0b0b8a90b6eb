package site

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The word "miller" is never published, and each "baker" is.
const secret, open = "The miller did it.", "The baker is out."

func matter(fields, text string) string { return "---\n" + fields + "\n---\n" + text }

func checkHidden(t *testing.T, folder string, files map[string]string) {
	t.Helper()
	site, _ := buildFolder(t, folder)
	shown, wanted := 0, 0
	for name, text := range site {
		assert.NotContains(t, text, "miller", name)
		if strings.HasPrefix(name, "rules/") {
			shown += strings.Count(text, "baker")
		}
	}
	for _, text := range files {
		wanted += strings.Count(text, "baker")
	}
	assert.Equal(t, wanted, shown)
}

func TestHiddenFiles(t *testing.T) {
	type files = map[string]string
	for name, c := range map[string]struct {
		// pages is the folder of pages, which can also be built alone.
		pages string
		files files
	}{
		"front matter": {"", files{
			"a.md": matter("Draft: yes", secret), "b.md": matter("publish: 'false'", secret), "c.md": matter("title: A: B\npublished: false # soon", secret),
			"d.md": "---\ndraft: true\n\n" + secret, "e.md": "\n" + matter("draft: true", secret), "f.md": "{\n\"draft\": true\n}\n" + secret,
			"g.md": matter("draft: false\ndraft: true", secret), "h.md": "+++\ntitle = oops\ndraft = true\n+++\n" + secret,
			"i.md": matter("published: 2020-01-01\ndraft: false", open), "j.md": matter("x: &x {draft: true}\n<<: *x", secret),
			"k.md": matter("title: A\n\tpublish: false", secret), "_plain.md": open,
		}},
		"Jekyll": {"", files{
			"_config.yml": "include: [_pages, gm/handout.md]\nexclude: [gm/, '*.pdf', maps]\ncollections: {spells: {output: true}, plots: {}}\n" +
				"defaults:\n- {scope: {path: 'act*/late'}, values: {published: false}}\n- {scope: {path: '', type: spells}, values: {published: false}}",
			"_pages/a.md": open, "_pages/_b.md": secret, "_spells/a.md": matter("published: true", open), "_spells/b.md": secret, "_plots/a.md": secret,
			"gm/a.md": secret, "gm/handout.md": open, "gmt.md": open, "act1/late/a.md": secret, "_posts/2999-01-01-a.md": secret, "_posts/2001-01-01-a.md": open,
			"use.md":  "[a](a/b.pdf) ![](maps/a.png) ![](_art/a.png) ![[_b]] {% include_relative gm/a.md %} {% include note.md %}",
			"a/b.pdf": secret, "maps/a.png": secret, "_art/a.png": secret, "_includes/note.md": open, "#old.md": secret,
		}},
		"Jekyll in docs": {"docs", files{"docs/_config.yml": "exclude: [gm.md]", "docs/gm.md": secret, "docs/a.md": open}},
		"two tools": {"", files{
			"_config.yml": "exclude: [docs/a.md]", "mkdocs.yml": "exclude_docs: b.md",
			"docs/a.md": secret, "docs/b.md": secret, "docs/_drafts/a.md": secret, "docs/c.md": open,
		}},
		"Digital Garden": {"", files{"a.md": matter("dg-publish: true", open+" ![[b]]"), "b.md": secret}},
		"Obsidian Publish": {"", files{
			".obsidian/publish.json": `{"excluded": ["GM"]}`, "GM/a.md": secret, "GM/b.md": matter("publish: true", open)}},
		"Quartz": {"content", files{"quartz.config.ts": `{ignorePatterns: ["private"]}`, "content/a/private/a.md": secret, "content/a.md": open}},
		"MkDocs": {"docs", files{
			"mkdocs.yml":     "exclude_docs: |\n  *.gm.md  # ours\n  /top.md\n  !keep.gm.md\ndraft_docs: |\n  drafts/\nplugins:\n- exclude: {glob: [x/*]}",
			"docs/a/b.gm.md": secret, "docs/keep.gm.md": open, "docs/top.md": secret, "docs/a/top.md": open, "docs/a/drafts/a.md": secret,
			"docs/x/y/a.md": secret, "notes.md": secret, "docs/use.md": "--8<-- \"top.md\"\n\n![](a/drafts/map.png)", "docs/a/drafts/map.png": secret,
		}},
		"mdBook": {"src", files{"book.toml": "", "src/SUMMARY.md": "- [The miller](c.md)\n  - [A](a.md)\n<!-- - [B](b.md) -->",
			"src/c.md": matter("draft: true", secret), "src/a.md": open, "src/b.md": secret}},
		"Hugo": {"content", files{
			"hugo.toml": `ignoreFiles = ['\.gm\.md$']`, "content/a.gm.md": secret, "content/a.md": open + " ![](b/map.png) {{% include \"c.md\" %}}",
			"content/b/index.md": matter("draft: true", secret), "content/b/map.png": secret, "content/c.md": matter("draft: true", secret),
			"content/d/_index.md": matter("cascade: {draft: true}", ""), "content/d/e/a.md": secret, "content/f.md": matter("publishDate: 2999-01-01", secret),
			"content/g.md": "+++\nexpiryDate = 2001-01-01\n+++\n" + secret, "content/h.md": matter("build: {render: never}", secret),
			"content/i/index.md": matter("headless: true", secret), "content/i/a.md": secret, "archetypes/a.md": secret,
		}},
		"Zola": {"content", files{
			"config.toml": "base_url = 'https://example.org'\nignored_content = ['*.{gm,dm}.md']", "content/x/a.dm.md": secret,
			"content/b/_index.md": "+++\ndraft = true\n+++\n", "content/b/a.md": secret, "content/a.md": open,
		}},
		"Docusaurus": {"docs", files{
			"docusaurus.config.ts": "export default {presets: [['classic', {docs: {exclude: ['gm/**']}}]]}", "docs/gm/a.md": secret,
			"docs/_gm/a.mdx": secret, "docs/_part.mdx": open, "docs/a.mdx": "import Part from './_part.mdx';\n\n<Part />",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			folder := onDisk(t, c.files)
			checkHidden(t, folder, c.files)
			if c.pages != "" {
				checkHidden(t, filepath.Join(folder, c.pages), c.files)
			}
		})
	}
}

func TestHiddenText(t *testing.T) {
	for _, text := range []string{
		"baker %% miller\n\nmiller", "# A %% miller", "%% miller %% baker %% miller", "| a | b %% miller |\n|-|-|\n| miller | x |",
		"`%%` baker\n```\n%%\n```\nbaker", "a ` b\n%% miller ` %%", "```ad-note\n%% miller %%\n```\n%% miller %% baker\n```\nx\n```",
		"> ```\n> code\n\n%% miller %%\n\n```\nx\n```", "```\nnever closed\n%% miller %%", "\\` %% miller %% `",
		"!!! note\n    baker %% miller\n\nmiller", ":::tip\n<!--\n:::\n\nmiller\n-->\n:::", "a <!-- b\n\nmiller --> baker",
		"{% if site.gm %}miller{% else %}baker{% endif %}", "{% if a > b %}miller{% else %}miller{% endif %}baker", "{% comment %}miller",
		"{% unless true %}{% if true %}miller{% endif %}{% endunless %}", "{% capture x %}miller{% endcapture %}", "{% raw %}%% miller %%{% endraw %}",
		"{{< gm-only >}}miller{{< /gm-only >}}baker", "{% secret() %}miller{% end %}baker", ":::secret\n:::tip\nmiller\n:::\nmiller\n:::\nbaker",
		"{/* miller */}", "{# miller #}", "{::comment}miller", `<div hidden><div>miller</div>miller</div>baker`, `<span style="display: none">miller</span>`,
		"%% x:: miller %%\n`=this.x`", matter("x: '%% miller %%'", "`=this.x`"), "{{#include part.txt:2:2}}", "`=[[plot]].who`",
		"[key:: a %% ] miller %%", "**A** :: b %% c\nmiller %%", "{{< figure src=\"a %% b\" >}} miller %%",
	} {
		files := map[string]string{"a.md": text}
		all := map[string]string{"b.md": "![[a]]x", "part.txt": "%%\nmiller\n%%", "plot.md": matter("publish: false\nwho: miller", "")}
		if strings.Contains(text, "baker") {
			delete(all, "b.md")
		}
		maps.Copy(all, files)
		t.Run(text, func(t *testing.T) { checkHidden(t, onDisk(t, all), files) })
	}
}

func TestNothingIsReadThroughALinkOrFromOutside(t *testing.T) {
	files := map[string]string{
		"book/_config.yml": "exclude: [gm]", "book/gm/a.md": secret, "outside.md": secret, "book/.env.txt": secret,
		"book/a.md": `{% include ../outside.md %} {% include up/outside.md %} {% include /../outside.md %} {% include .env.txt %}`,
	}
	folder := filepath.Join(onDisk(t, files), "book")
	require.NoError(t, os.Symlink("..", filepath.Join(folder, "up")))
	require.NoError(t, os.Symlink("gm/a.md", filepath.Join(folder, "b.md")))
	checkHidden(t, folder, files)
}

func TestAConfigurationThatCannotBeReadFailsTheBuild(t *testing.T) {
	_, err := build(t.Context(), Options{Out: t.TempDir(), Content: content(map[string]string{"_config.yml": "a: b\nexclude: [gm", "a.md": ""})}, noEngine)
	assert.ErrorContains(t, err, "_config.yml:2: cannot be read, and may say which pages are private")
}

func TestAPageDueLaterTodayIsInTheFuture(t *testing.T) {
	due := func(wait time.Duration) string { return "date: " + time.Now().Add(wait).Format(time.RFC3339) }
	for config, folder := range map[string]string{"hugo.toml": "content/", "_config.yml": "_posts/2001-01-01-"} {
		files := map[string]string{config: "", folder + "a.md": matter(due(10*time.Minute), secret), folder + "b.md": matter(due(-time.Minute), open)}
		checkHidden(t, onDisk(t, files), files)
	}
}

func TestTheSearchForAProjectStopsAtHome(t *testing.T) {
	files := map[string]string{".git/HEAD": "", ".gitignore": "a.md", "_config.yml": "exclude: [notes/a.md]", "notes/a.md": open, "notes/b.md": ""}
	home := onDisk(t, files)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	checkHidden(t, filepath.Join(home, "notes"), files)
}

func TestAContentFolderThatIsALinkHasItsProject(t *testing.T) {
	files := map[string]string{"site/mkdocs.yml": "exclude_docs: gm.md", "site/docs/gm.md": secret, "site/docs/a.md": open}
	link := filepath.Join(t.TempDir(), "pages")
	require.NoError(t, os.Symlink(filepath.Join(onDisk(t, files), "site/docs"), link))
	checkHidden(t, link, files)
}

func TestABuildIsOutdatedOnlyOnceWhatItReadChanges(t *testing.T) {
	project := onDisk(t, map[string]string{"mkdocs.yml": "", "docs/.gitignore": "", "docs/gm/a.md": ""})
	options := onFolder(t, filepath.Join(project, "docs"))
	root, err := os.OpenRoot(options.Path)
	require.NoError(t, err)
	options.Content = root.FS()
	result, err := build(t.Context(), options, noEngine)
	require.NoError(t, err)
	require.NoError(t, root.Close())
	assert.False(t, result.Outdated())
	require.NoError(t, os.WriteFile(filepath.Join(project, "mkdocs.yml"), []byte("exclude_docs: gm"), 0o644))
	assert.True(t, result.Outdated())
}
