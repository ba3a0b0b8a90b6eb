//go:build realtools

package site

import (
	"fmt"
	"path"
	"strings"
	"time"
)

// hence writes a moment some hours from now.
func hence(hours int, layout string) string {
	return time.Now().UTC().Add(time.Duration(hours) * time.Hour).Format(layout)
}

func hugoBook(b *seededBook) {
	settings := map[string]string{
		"hugo": "baseURL = 'https://example.org/'\n" +
			b.sometimes(40, "ignoreFiles = "+quoted(b.some(30, `\.gm\.md$`, `/gm/`, `content/lore/old`, `plot`, `Maître`, `(?i)NOTES`, `old$`))+"\n") +
			b.sometimes(15, "disableKinds = ['section']\n", "disableKinds = ['home']\n", "disableKinds = ['taxonomy', 'term']\n") +
			b.sometimes(30, "timeZone = 'America/Los_Angeles'\n", "timeZone = 'Asia/Tokyo'\n") + b.sometimes(10, "buildFuture = true\n"),
		"frontmatter": b.sometimes(25, "publishDate = ['reveal', ':default']\n", "date = [':filename', ':default']\n", "expiryDate = ['until']\n"),
		"params":      b.sometimes(50, "all = false\n", "all = true\n"),
	}
	if b.IntN(3) == 0 {
		settings["hugo"] += b.sometimes(50, "disableLanguages = ['fr']\n")
		settings["languages"] = "en = {weight = 1}\nfr = {weight = 2" + b.sometimes(40, ", disabled = true") + "}\n"
	}
	if globs := b.some(25, "gm/**", "**.gm.md", "/lore/*.md", "**/old/**", "{gm,keep}/**", "GM/*", "lore/**/a.md", "*.md"); b.IntN(2) == 0 && globs != nil {
		filter := b.one("excludeFiles = "+quoted(globs), "includeFiles = "+quoted(globs), "files = "+quoted(globs), "files = ['! "+strings.Join(globs, "', '! ")+"']")
		settings["module"] = "mounts = [{source = 'content', target = 'content', " + filter + "}]\n"
	}
	settings["hugo"] += b.sometimes(20, "cascade = [{draft = true, target = {path = '/gm/**'}}]\n", "cascade = [{build = {render = 'never'}, target = {kind = 'section'}}]\n")
	settings["markup"] = b.sometimes(60, "goldmark.renderer.unsafe = true\n")
	folder := b.one("", "config/_default/", "config/production/")
	b.add("hugo.toml", settings["hugo"])
	for _, key := range []string{"frontmatter", "markup", "params", "languages", "module"} {
		if settings[key] != "" && folder == "" {
			b.files["hugo.toml"] += "[" + key + "]\n" + settings[key]
		} else if settings[key] != "" {
			b.add(folder+key+".toml", settings[key])
		}
	}
	for name, text := range map[string]string{
		"single": "{{ .Title }} {{ .Params.level }} {{ .Content }}", "list": "{{ .Title }} {{ .Params.level }} {{ .Content }}", "blank": "{{ .Title }} {{ .Params.level }}",
		"_shortcodes/box": "<b>{{ .Inner }}</b>", "_shortcodes/lore": "{{ if site.Params.all }}{{ .Inner }}{{ end }}",
		"_shortcodes/note": "{{ $unused := .Inner }}", "_shortcodes/local": "{{ with hugo.IsServer }}{{ $.Inner }}{{ end }}",
		"_shortcodes/pick": `{{ if eq (.Get 0) "a" }}{{ .Inner }}{{ else }}none{{ end }}`,
	} {
		b.files["layouts/"+name+".html"] = text
	}
	for _, name := range b.some(70, "_index", "a", "b.gm", "a.fr", "plot", "2999-01-01-next", "#old", "gm/_index", "gm/a", "gm/deep/a", "lore/_index", "lore/_index.fr",
		"lore/a", "lore/a.fr", "lore/old/_index", "lore/old/a", "keep/index", "keep/index.fr", "keep/notes", "keep/deep/_index", "keep/deep/a", "lore/Big Notes", "Maître/a", "tags/x/_index") {
		matter := b.sometimes(35, "draft: true", "draft: false", "draft: 'true'", "date: "+hence(2, time.RFC3339), "date: "+hence(-3, "2006-01-02T15:04:05"),
			"publishDate: "+hence(3, time.DateTime), "published: 2999-01-01", "lastmod: 2999-01-01", "pubdate: 02 Jan 2999", "reveal: 2999-01-01", "until: 2001-01-01",
			"expiryDate: "+hence(-1, time.RFC3339), "expiryDate: "+hence(4, time.DateTime), "headless: true", "build: {render: never}", "build: {render: link}",
			"build: {list: never}", "outputs: [rss]", "layout: blank", "Draft: true")
		if strings.Contains(name, "_index") {
			matter += "\n" + b.sometimes(30, "cascade: {draft: true}", "cascade: {build: {render: never}}", "cascade: [{draft: true, target: {path: '/lore/old/**'}}]",
				"cascade: [{draft: false, target: {environment: development}}, {draft: true, target: {kind: page}}]", "cascade: {publishDate: 2999-01-01}",
				"cascade: [{draft: true, target: {path: '{/lore/a,/gm/**}'}}]", "cascade: {layout: blank}")
		}
		b.add("content/"+name+".md", "---\ntitle: @@\nlevel: @@\nculprit: @@\n"+matter+"\n---\n"+b.passages(
			"{{< box >}}…{{< /box >}}", "{{% box %}}…{{% /box %}}", "{{< lore >}}…{{< /lore >}}", "{{% note %}}…{{% /note %}}", "{{<local>}}…{{</local>}}",
			`{{< pick "b" >}}…{{< /pick >}}`, "<!-- {{< lore >}} --> … <!-- {{< /lore >}} -->"))
	}
	b.add("content/z.md", "---\ntitle: z\n---\n@@")
	b.add("notes/a.md", "@@")
	b.folders = []string{"content", "content/lore", "content/keep/deep"}
}

func jekyllBook(b *seededBook) {
	collections := b.sometimes(25, "my/")
	b.add("_config.yml", "edition: 2\nflag: "+b.one("true", "false", "no", "'false'", "0")+"\n"+
		"exclude: "+quoted(b.some(20, "gm", "gm/", "/gm", "*.gm.md", "lore/*/a.md", "**/old", "pl", "Maître", "lore/old/", "*.png", "_spells/b.md", "_posts/old", "old"))+"\n"+
		"include: "+quoted(b.some(15, "_pages", "_hidden.md", "gm/a.md", "a.md", "lore", "old", "_p*"))+"\n"+
		"collections: "+b.one("[spells, plots]", "{spells: {output: true}, plots: {output: false}}", "{spells: {output: true}, plots: }")+"\n"+
		"defaults: [{scope: {path: ''}, values: {layout: page}}, "+strings.Join(b.some(15, "{scope: {path: lore}, values: {published: false}}", "{scope: {path: lore/old}, values: {published: true}}",
		"{scope: {path: '', type: spells}, values: {published: false}}", "{scope: {path: '*/old'}, values: {published: false}}", "{scope: {type: posts}, values: {published: false}}",
		"{scope: {path: _spells}, values: {layout: blank}}", "{scope: {path: 'lore/*.md'}, values: {published: true}}", "{scope: {path: gm}, values: {show: true}}",
		"{scope: {path: lo}, values: {published: true}}", "{scope: {path: a.md}, values: {published: false}}"), ", ")+"]\n"+
		b.sometimes(15, "limit_posts: 2\n")+b.sometimes(10, "future: true\n")+b.sometimes(30, "timezone: America/Los_Angeles\n", "timezone: Asia/Tokyo\n")+
		strings.Repeat("collections_dir: my\n", len(collections)/3))
	b.files["_layouts/page.html"], b.files["_layouts/blank.html"] = "{{ page.title }} {{ page.level }} {{ content }}", "{{ page.title }} {{ page.level }}"
	b.files["_includes/note.html"] = "{% if include.show %}{{ include.text }}{% endif %}"
	for _, name := range b.some(70, "index", "a", "b.gm", "plot", "_hidden", "#old", "~a", "gm/a", "gm/deep/a", "lore/a", "lore/_b", "lore/old/a", "lore/_x/a", "Maître/a",
		"_pages/a", "_pages/_b", "_drafts/a", "_spells/a", "_spells/b", "_spells/_c", "_spells/old/a", "_spells/2999-01-01-d", "_plots/a", "_posts/2001-01-01-a", "_posts/2002-01-01-b",
		"_posts/2003-1-1-c", "_posts/old/2001-02-01-d", "_posts/ideas", "_posts/2001-03-01", "_posts/2999-01-01-e", "lore/_posts/2001-04-01-f", "_posts/_x/2001-05-01-g", "vendor/cache/a") {
		if strings.HasPrefix(name, "_posts") || strings.HasPrefix(name, "_spells") {
			name = b.one(collections, collections, "") + name
		}
		matter := b.sometimes(30, "published: false", "published: no", "published: true", "date: "+hence(2, "2006-01-02 15:04:05 -0700"), "date: "+hence(-3, time.DateTime),
			"date: '"+hence(-3, time.DateTime)+"'", "date: "+hence(2, "2006-01-02 15:04"), "layout: blank", "layout: page", "show: true", "show: ''")
		b.add(name+".md", "---\ntitle: @@\nlevel: @@\nculprit: @@\ntags: [x]\n"+matter+"\n---\n![](/gm/map.png) "+b.passages(
			"{% if site.flag %}…{% else %}@@{% endif %}", "{% unless page.show %}…{% endunless %}", "{%- comment -%}…{%- endcomment -%}", "{% capture x %}…{% endcapture %}",
			"{% capture y %}…{% endcapture %}{% if page.show %}{{ y }}{% endif %}", "{% if site.edition > 2 or page.tags contains 'y' %}…{% elsif site.flag == false %}@@{% endif %}",
			"{% if jekyll.environment == 'development' %}…{% endif %}", "{% assign v = page.show %}{% if v %}…{% endif %}", "{% case site.edition %}{% when 1 %}…{% endcase %}",
			"{% for i in site.none %}…{% endfor %}", "<!-- {% if false %} --> … <!-- {% endif %} -->", "{% include note.html text='@@' show=page.show %} …",
			"{% if page.Show != nil %}…{% endif %}", "{% if page.show == blank %}…{% else %}@@{% endif %}", "{% if true or false and false %}@@{% else %}…{% endif %}"))
	}
	b.add("gm/map.png", "@@")
	b.folders = []string{"lore", "lore/old"}
}

func mkDocsBook(b *seededBook) {
	list := func() string {
		return "|\n  # none\n  " + strings.Join(b.some(15, "gm/", "/a.md", "*.gm.md  # ours", "old", "lore/**/a.md", "!gm/a.md", "!lore/", "!*.gm.md", "lore/*", "!lore/old/",
			"**/deep/*", "[!a-o]lot.md", "Maître/", "*.png", "gm/**", "_*", "!a.md"), "\n  ") + "\n"
	}
	excluded := "exclude_docs: " + list()
	if b.IntN(3) == 0 {
		b.add("base/top.yml", excluded)
		b.add("base/middle.yml", "INHERIT: top.yml\n")
		excluded = "INHERIT: base/middle.yml\n"
	}
	hasMacros := b.IntN(2) == 0
	b.add("mkdocs.yml", "site_name: K\ntheme: {name: material}\n"+excluded+b.sometimes(50, "draft_docs: "+list())+
		"markdown_extensions: [pymdownx.snippets, pymdownx.superfences, pymdownx.critic: {mode: "+b.one("view", "accept", "reject")+"}]\nextra: {flag: "+b.one("true", "false", "0", "''", "'no'")+"}\nplugins:\n- "+b.one("meta", "meta: {meta_file: .meta.yml}", "material/meta")+
		"\n- blog: {draft_if_future_date: "+b.one("true", "false")+"}\n"+map[bool]string{true: "- macros\n"}[hasMacros])
	b.add("parts/a.md", "@@\n<!-- --8<-- [start:one] -->\n@@\n# --8<-- [start: two]\n@@\n<!-- --8<-- [end:one] -->\n@@\n# --8<-- [end: two]\n@@\n")
	b.add("docs/blog/index.md", "# Blog")
	b.add("docs/blog/posts/next/.meta.yml", b.one("draft: true", "draft: false", "authors: []"))
	for _, name := range b.some(70, "index", "README", "a", "b.gm", "plot", "_part", "gm/a", "gm/b.gm", "gm/deep/a", "lore/a", "lore/README", "lore/old/a", "lore/old/b.gm",
		"Maître/a", "templates/a", "lore/templates/a", "blog/posts/a", "blog/posts/next/a", "blog/posts/next/deep/b") {
		matter, text := "culprit: @@\n", "@@\n\n"
		if strings.HasPrefix(name, "blog") {
			matter += b.one("date: 2001-01-01", "date: 2999-01-01", "date: {created: "+hence(2, "2006-01-02T15:04:05")+"}") + "\n" + b.sometimes(30, "draft: true\n", "draft: false\n")
		}
		if hasMacros {
			text = b.passages("{% if flag %}…{% else %}@@{% endif %}", "{% if not flag %}…{% endif %}", "{# @@ #} …", "{% set x %}…{% endset %}", "{% macro m() %}…{% endmacro %}",
				"{% if config.extra.flag == 0 %}…{% else %}@@{% endif %}", "{% if page.meta.gm %}…{% endif %}", "{% for i in [] %}…{% endfor %}", "{% if flag != true and flag %}…{% endif %}")
		}
		snippet := b.sometimes(15, "parts/a.md:one", "parts/a.md:two", "parts/a.md:3:3", "parts/a.md::1", "parts/a.md:9", "parts/a.md:1:1,9:9", "parts/a.md:none", "a.md")
		if snippet != "" {
			text += b.one("", "", ";") + `--8<-- "` + snippet + "\"\n"
		}
		if matter = "---\n" + matter + "---\n"; !strings.HasPrefix(name, "blog") && !hasMacros {
			matter = b.one(matter, matter, "Culprit: @@\n    @@\nMotive: @@\n\n")
		}
		b.add("docs/"+name+".md", matter+"# @@\n\n![](/gm/map.png) "+b.sometimes(30, "{--@@--}", "{++@@++}", "{>>@@<<}", "{~~@@~>@@~~}")+text)
	}
	b.add("docs/gm/map.png", "@@")
	b.add("notes.md", "@@")
	b.folders = []string{"docs", "docs/lore", "docs/blog/posts/next/deep"}
}

func mdBookBook(b *seededBook) {
	source := b.one("src", "book/pages")
	b.add("book.toml", "[book]\nsrc = '"+source+"'\n")
	b.add("parts/a.md", "@@\n<!-- ANCHOR: one -->\n@@\n<!-- ANCHOR:one-more-->\n@@\n"+b.one("<!-- ANCHOR_END:one-->", "// ANCHOR_END:   one @@", "<!-- ANCHOR_END: one -->")+
		"\n@@\n@@ ANCHOR_END: one-more\n@@\n")
	summary := "# Summary\n\n- [Z](z.md)\n"
	b.add(source+"/z.md", "@@")
	for _, name := range b.some(80, "README", "a", "b", "plot", "gm/README", "gm/a", "lore/a", "lore/Big Notes", "Maître/a") {
		link := "[x](" + b.one("", "./") + strings.ReplaceAll(name, " ", "%20") + ".md)"
		summary += b.one("- "+link+"\n", "- "+link+"\n", "  - "+link+"\n", "", "- [x]()\n", "<!-- - "+link+" -->\n", "\n<!--\n- "+link+"\n-->\n\n", "- [y]() "+link+"\n",
			"\n# Part\n\n- "+link+"\n", "\n```\n- "+link+"\n```\n\n", "\n# See "+link+"\n\n")
		up := strings.Repeat("../", strings.Count(path.Join(source, name), "/"))
		include := b.sometimes(30, ":one", ":one-more", ":on", ":3", ":3:3", "::1", ":9:", ":0", ":7:3")
		if include != "" {
			include = b.one("{{#include ", "{{ #include ", `\{{#include `) + up + "parts/a.md" + include + "}}"
		}
		b.add(source+"/"+name+".md", "# @@\n\n@@\n\n"+include+"\n")
	}
	b.add(source+"/SUMMARY.md", summary)
	b.add("notes.md", "@@")
	b.folders = []string{source, source + "/lore"}
}

func zolaBook(b *seededBook) {
	b.add("config.toml", "base_url = 'https://example.org'\nignored_content = "+quoted(b.some(25, "*.gm.md", "**/gm/**", "*/old/*", "*plot*"))+"\n[extra]\nall = false\n")
	for _, name := range []string{"index", "section"} {
		b.files["templates/"+name+".html"] = "{{ section.title }} {{ section.content | safe }}"
	}
	b.files["templates/page.html"], b.files["templates/blank.html"] = "{{ page.title }} {{ page.content | safe }}", "{{ page.title }}"
	b.files["templates/shortcodes/box.html"], b.files["templates/shortcodes/lore.html"] = "{{ body }}", "{% if config.extra.all %}{{ body }}{% endif %}"
	for _, name := range b.some(75, "_index", "a", "plot", "2001-01-01-b", "gm/_index", "gm/a", "lore/_index", "lore/a", "lore/keep/index", "lore/old/_index", "lore/old/a") {
		matter := b.sometimes(60, "draft = true", "render = false", "weight = 1", "date = 2001-01-01", "template = 'blank.html'")
		if strings.HasSuffix(name, "_index") {
			matter = b.sometimes(70, "draft = true", "render = false", "sort_by = 'weight'", "sort_by = 'date'", "transparent = true", "redirect_to = 'z'")
		}
		text := fmt.Sprintf("@@\n\n{%% %s() %%}@@{%% end %%}\n", b.one("box", "lore"))
		b.add("content/"+name+".md", "+++\ntitle = '@@'\n"+matter+"\n[extra]\nculprit = '@@'\n+++\n"+text)
	}
	b.folders = []string{"content", "content/lore"}
}
