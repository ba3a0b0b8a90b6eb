package book

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/site/internal/input"
)

type files map[string]string

func (f files) load(t *testing.T) (*Book, error) {
	content := fstest.MapFS{}
	for name, text := range f {
		content[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Load(t.Context(), Source{Content: input.NewFolder(content, "my-book", "")})
}

func matter(lines ...string) string { return "---\n" + strings.Join(lines, "\n") + "\n---\n" }

// shape lists the pages in reading order, each with a dot for every page above it.
func shape(b *Book) string {
	for _, page := range b.Pages {
		if page.Title == "" {
			page.Title = page.Name
		}
	}
	b.Arrange()
	var lines []string
	for _, page := range b.Pages {
		lines = append(lines, strings.Repeat(".", len(page.Ancestors()))+page.Title+"="+page.Path)
	}
	return strings.Join(lines, " ")
}

func TestOutline(t *testing.T) {
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"folders get pages": {files{"a-b/c/d.md": ""}, "My book= .A b=a-b ..C=a-b/c ...d=a-b/c/d"},
		"index, README and a file beside the folder": {
			files{"README.md": "", "a/index.md": "", "a/README.md": "", "b.MD": "", "b/x.markdown": ""},
			"My book= .A=a ..README=a/README .b=b ..x=b/x"},
		"nav_order, then numbers in names": {
			files{"10 j.md": "", "2 b.md": "", "z.md": matter("nav_order: 1")}, "My book= .z=z .2 b=2 b .10 j=10 j"},
		"accents are composed": {files{"Zoe\u0308.md": ""}, "My book= .Zoë=Zoë"},
		"permalinks": {
			files{"a.md": matter("permalink: /"), "b.md": matter("permalink: /x/y.html"), "b/c.md": matter("permalink: /:path/")},
			"a= .b=x/y ..c=b/c"},
		"parents by title, never in a circle": {
			files{"a.md": matter("parent: B"), "b.md": matter("parent: a")}, "My book= .b=b ..a=a"},
		"what is not content": {
			files{"a.md": "", "draft.md": matter("published: false"), ".git/b.md": "", "._a.md": "", "_site/c.md": "", "vendor/bundle/e.md": "", "out/.tableside": "", "out/d.md": ""},
			"My book= .a=a"},
		"what Jekyll excludes": {
			files{
				"_config.yml": "exclude: [README.md, ./notes/, '*.draft.md', '[old.md']", "README.md": "", "notes/gm/plot.md": "",
				"b.draft.md": "", "[old.md": "", "a/README.md": "", "notes.md": "",
			},
			"My book= .A=a .notes=notes"},
	} {
		b, err := c.files.load(t)
		require.NoError(t, err, name)
		assert.Equal(t, c.want, shape(b), name)
	}
}

func TestSavedAnyWay(t *testing.T) {
	const clean = "---\ntitle: Café\naliases: [Inn]\n---\nCafé\n"
	utf16 := "\xff\xfe"
	for _, r := range clean {
		utf16 += string([]byte{byte(r), 0})
	}
	for _, text := range []string{
		clean, "\ufeff" + clean, utf16, strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.ReplaceAll(clean, "é", "e\u0301"), strings.ReplaceAll(clean, "---\n", "--- \n"),
	} {
		b, err := files{"index.md": text}.load(t)
		require.NoError(t, err, "%q", text)
		assert.Equal(t, []any{"Café", []string{"Inn"}, "\n\n\n\nCafé\n"}, []any{b.Home.Title, b.Home.Aliases, string(b.Home.Source)}, "%q", text)
	}
}

func TestRulesAroundTextAreNotFrontMatter(t *testing.T) {
	const text = "---\n\nA saying.\n\n---\n"
	b, err := files{"index.md": text}.load(t)
	require.NoError(t, err)
	assert.Equal(t, text, string(b.Home.Source))
}

func TestRefusals(t *testing.T) {
	many := files{}
	for i := range 50_001 {
		many[fmt.Sprint(i, ".md")] = ""
	}
	for want, content := range map[string]files{
		"a.md:2: the permalink “/../../x” is not a path":                                     {"a.md": matter("permalink: /../../x")},
		"a.md:1: two pages have one address: this one and a/index.md:1 are both at rules/a/": {"a.md": "", "a/index.md": ""},
		"a.md:3: two pages have one address: this one and b.md:1":                            {"a.md": matter("title: A", "permalink: b"), "b.md": ""},
		"index.html.md:1: an address cannot contain":                                         {"index.html.md": ""},
		"a.md: is not UTF-8 text":                                                            {"a.md": "a\x00b\x00"},
		"a.md: is too large: the limit for a page is 5 MB":                                   {"a.md": strings.Repeat("x", input.MaxText+1)},
		"the book has 50,001 pages; the limit is 50,000":                                     many,
		"a.md:2: the address is too long":                                                    {"a.md": matter("permalink: " + strings.Repeat("x", 300))},
		"has no Markdown":                                                                    {"a.txt": ""},
	} {
		_, err := content.load(t)
		assert.ErrorContains(t, err, want)
	}
}

func TestWarnings(t *testing.T) {
	for want, content := range map[string]files{
		"a.md:3: bad front matter: mapping values are not allowed":           {"a.md": matter("layout: page", "title: One: Two")},
		"a.md:5: bad front matter: did not find expected key":                {"a.md": matter("title: A", "tags:", "  - a", " - b", "more: c")},
		"a.md:3: bad front matter: did not find expected ','":                {"a.md": matter("title: A", "tags: [a", "more: c")},
		"a.md:3: bad front matter: found a tab":                              {"a.md": matter("title: A", "\tmore: c")},
		"a.md:2: bad front matter: found unexpected end of stream":           {"a.md": matter(`title: "Open`)},
		"a.md:2: bad front matter: expected lines of the form":               {"a.md": matter("- a list")},
		"a.md:1: bad front matter: it has no closing":                        {"a.md": "---\ntitle: Open\n\nText\n"},
		"a.md:2: bad front matter: title must be text; put it in quotes":     {"a.md": matter("title: [x]")},
		"a.md:3: bad front matter: title is given twice":                     {"a.md": matter("title: x", "title: y")},
		"a.md:3: bad front matter: ":                                         {"a.md": "+++\ntitle = 'A'\nweight = \n+++\n"},
		"a.md:2: has a character that is not UTF-8":                          {"a.md": "ok\ncaf\xe9"},
		"this one and A.md:1 are both at rules/a/, so a.md is at rules/a-2/": {"A.md": "", "a.md": ""},
		"CON.md:1: Windows allows no folder named “CON”":                     {"CON.md": "", "Contest.md": ""},
	} {
		b, err := content.load(t)
		require.NoError(t, err, want)
		require.Len(t, b.Warnings, 1, want)
		assert.ErrorContains(t, b.Warnings[0], want)
	}
}

func TestSymbolicLinksStayInside(t *testing.T) {
	outside := t.TempDir()
	content := filepath.Join(outside, "book")
	require.NoError(t, os.CopyFS(outside, fstest.MapFS{"secret.md": {Data: []byte("secret")}, "book/a.md": {Data: []byte("a")}}))
	for link, target := range map[string]string{
		"inside.md": "a.md", "whole.md": filepath.Join(content, "a.md"), "up.md": "../secret.md", "absolute.md": filepath.Join(outside, "secret.md"),
		"folder": "..", "through.md": "folder/secret.md", "loop.md": "loop.md",
	} {
		require.NoError(t, os.Symlink(target, filepath.Join(content, link)))
	}
	root, err := os.OpenRoot(content)
	require.NoError(t, err)
	defer root.Close()
	for _, folder := range []fs.FS{os.DirFS(content), root.FS()} {
		b, err := Load(t.Context(), Source{Content: input.NewFolder(folder, "book", content)})
		require.NoError(t, err)
		assert.Equal(t, "Book= .a=a .inside=inside .whole=whole", shape(b))
		assert.Len(t, b.Warnings, 5)
	}
}

func TestResolve(t *testing.T) {
	b, err := files{
		"_config.yml": "baseurl: /game", "index.md": "", "rules/combat.md": "", "rules/notes.md": "", "notes.md": "", "rules/index.md": "",
		"spells/fire-ball.md": matter("aliases: Bang, Boom", "redirect_from: [/old/]"), "spells/notes.md": "", "100% #1?.md": "", "art/Zoe\u0308.png": "",
	}.load(t)
	require.NoError(t, err)
	from, _ := b.index.at("", "rules/combat")
	name := func(target Target, found bool) string {
		switch {
		case !found:
			return ""
		case target.Attachment != nil:
			return target.Attachment.Path()
		}
		return strings.TrimSuffix(target.Page.File+"#"+target.Fragment, "#")
	}
	for link, want := range map[string]string{
		"notes.md": "rules/notes.md", "../Notes.html#a%20b": "notes.md#a b", "/notes/?x=1": "notes.md", "./": "rules/index.md",
		"/": "index.md", "/rules/index.html": "rules/index.md", "../../spells/notes/": "spells/notes.md", "spells/notes.md": "spells/notes.md",
		"/game/spells/notes.md/#a": "spells/notes.md#a", "/vault/my-book/notes.md": "notes.md", "/old": "spells/fire-ball.md",
		"../100%25%20%231%3F.md": "100% #1?.md", "../100% #1?.md#a": "100% #1?.md#a", `..\art\zoë.png`: "files/art/Zoë.png",
		"zoë.png": "files/art/Zoë.png", "fire-ball.md": "", "/other/notes": "", "../../../notes.md": "",
	} {
		assert.Equal(t, want, name(b.Resolve(from.Page, link)), link)
	}
	for link, want := range map[string]string{
		"Notes": "rules/notes.md", "spells/notes": "spells/notes.md", "Fire Ball#A#B": "spells/fire-ball.md#A#B", "boom": "spells/fire-ball.md",
		"Vault/Shelf/spells/notes.md": "spells/notes.md", "../notes": "notes.md", "#Top": "rules/combat.md#Top", "Zoë.png": "files/art/Zoë.png",
		"100% #1?": "100% #1?.md", "Ice": "",
	} {
		assert.Equal(t, want, name(b.ResolveWiki(from.Page, link)), link)
	}
}

func TestLanguages(t *testing.T) {
	b, err := files{
		"en/a.md": "", "he/a.md": "", "b.md": matter("lang: pt_BR"), "b.fr.md": "", "c.md": "判定は二回行う", "d.md": "ارمِ للضرر 1d6", "go/a.md": "",
		"e.md": matter("lang: not a language", "dir: rtl"),
	}.load(t)
	require.NoError(t, err)
	got := map[string]string{}
	for _, page := range b.Pages {
		got[page.File] = strings.TrimSpace(page.Language + " " + page.Direction)
	}
	assert.Subset(t, got, map[string]string{
		"en/a.md": "en", "he/a.md": "he rtl", "b.md": "pt-BR", "b.fr.md": "fr", "c.md": "ja", "d.md": "und-Arab rtl", "go/a.md": "en", "e.md": "en rtl",
	})
}

func TestAPermalinkDoesNotCaptureAWikilink(t *testing.T) {
	b, err := files{"index.md": "", "Moves.md": matter("permalink: /combat/"), "rules/Combat.md": ""}.load(t)
	require.NoError(t, err)
	byName, _ := b.ResolveWiki(b.Home, "Combat")
	byAddress, _ := b.Resolve(b.Home, "/combat/")
	assert.Equal(t, []string{"rules/Combat.md", "Moves.md"}, []string{byName.Page.File, byAddress.Page.File})
}
