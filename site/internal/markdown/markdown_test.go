package markdown

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/search"
)

var testGame = rules.Reference{
	System:  testSystem,
	Figures: map[string]string{"bonus": "2"},
	Tables: []rules.Table{
		{ID: "loot", Title: "Loot", Die: "1d", Columns: []string{"Roll", "Find"}, Rows: [][]string{{"1–4", "1d6 <coins>"}, {"5–6", "Gem"}}},
		{ID: "shop", Title: "Shop", Sortable: true, Columns: []string{"Item"}, Rows: [][]string{{"Rope"}}},
	},
}

var testSystem = rules.System{
	ID: "toy",
	Rulings: []rules.Ruling{{ID: "ties", Title: "Ties", Text: "Players win.", Reason: "It is quick.",
		Options: []rules.Option{{ID: "win", Text: "Win"}, {ID: "roll", Text: "Roll 1d6"}}}},
}

// render returns the body of page.md.
func render(t testing.TB, files map[string]string) (*Body, error) {
	content := fstest.MapFS{}
	for name, text := range files {
		content[name] = &fstest.MapFile{Data: []byte(text)}
	}
	b, err := book.Load(t.Context(), book.Source{Content: input.NewFolder(content, "Book", "")})
	if err != nil {
		return nil, err
	}
	renderer, bodies := NewRenderer(b, []rules.Reference{testGame}, false), map[*book.Page]*Body{}
	var wanted *Body
	for _, page := range b.Pages {
		if bodies[page], err = renderer.Render(page); err != nil {
			return nil, err
		}
		if page.File == "page.md" {
			wanted = bodies[page]
		}
	}
	for page, body := range bodies {
		page.Title = body.Title
	}
	if wanted != nil {
		wanted.CheckFragments(bodies)
		wanted.Warnings = append(b.Warnings, wanted.Warnings...)
	}
	return wanted, nil
}

// TestCases reads testdata, where "=== name" starts a case and "--- name" one of its files.
// The file "want" holds the HTML of page.md and then its warnings, or else the error.
func TestCases(t *testing.T) {
	names, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		text, err := os.ReadFile(name)
		require.NoError(t, err)
		for _, c := range strings.Split("\n"+string(text), "\n=== ")[1:] {
			parts, files := strings.Split(c, "\n--- "), map[string]string{}
			for _, part := range parts[1:] {
				name, content, _ := strings.Cut(part, "\n")
				files[name] = content
			}
			t.Run(parts[0], func(t *testing.T) {
				assert.Equal(t, strings.TrimSpace(files["want"]), describe(render(t, files)))
			})
		}
	}
}

func describe(body *Body, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	text := strings.TrimSpace(strings.TrimPrefix(string(body.HTML), "<h1>page</h1>\n"))
	for _, warning := range body.Warnings {
		text += "\nwarning: " + warning.Error()
	}
	return strings.TrimSpace(text)
}

func TestSections(t *testing.T) {
	body, err := render(t, map[string]string{"other.md": "embedded", "page.md": "# Title\n\nOpening *words*\nwrap &amp; [link](other.md).\n\n" +
		"## Loot\n\n| d2 | Find |\n|-|-|\n| 1 | Gem |\n| 2 | Map |\n\n![[other]]\n\n### Stats\n\n```\nHP 4\n```\n\n- one\n- two<script>hidden()</script>\n"})
	require.NoError(t, err)
	assert.Equal(t, []search.Section{
		{Text: "Opening words wrap & link."},
		{Heading: "Loot", Anchor: "loot", Level: 2, Text: "d2\tFind\t\n1\tGem\t\n2\tMap"},
		{Heading: "Stats", Anchor: "stats", Level: 3, Text: "HP 4\none\ntwo"},
	}, body.Sections)
	assert.Equal(t, `<ul class="links"><li><a href="#loot">Loot</a></li><li class="minor"><a href="#stats">Stats</a></li></ul>`, body.Contents)
}

func TestLimits(t *testing.T) {
	chain := func(length, width int) map[string]string {
		files := map[string]string{"page.md": "![[1]]", fmt.Sprint(length, ".md"): "end"}
		for i := 1; i < length; i++ {
			files[fmt.Sprint(i, ".md")] = strings.Repeat(fmt.Sprintf("![[%d]]\n\n", i+1), width)
		}
		return files
	}
	_, err := render(t, chain(maxEmbedDepth, 1))
	require.NoError(t, err)
	_, err = render(t, chain(maxEmbedDepth+1, 1))
	assert.EqualError(t, err, "10.md:1: embeds are nested too deep here, starting from page.md: the limit is 10")
	_, err = render(t, chain(9, 10))
	assert.ErrorContains(t, err, "too many embeds")
	_, err = render(t, map[string]string{"big.md": strings.Repeat("x", 1<<20), "page.md": strings.Repeat("![[big]]\n\n", 40)})
	assert.ErrorContains(t, err, "the limit is 32 MB")
	_, err = render(t, map[string]string{"page.md": "\n" + strings.Repeat("|a", 600) + "\n" + strings.Repeat("|-", 600) + strings.Repeat("\n|b", 600)})
	assert.EqualError(t, err, "page.md:2: this table is too large: the limit is 250,000 cells")
	ladder := func(step string, depth int) (text string) {
		for i := range depth {
			text += strings.Repeat(step, i) + "- rung\n"
		}
		return text
	}
	const deep = "lists and quotations are nested too deep: the limit is 100"
	for _, c := range []struct{ within, past, want string }{
		{strings.Repeat(">", 100), strings.Repeat(">", 101), "2: " + deep},
		{strings.Repeat("> ", 100), strings.Repeat("> ", 101), "2: " + deep},
		{strings.Repeat("1. ", 100), strings.Repeat("1. ", 101), "2: " + deep},
		{ladder("  ", 100), ladder("  ", 101), "102: " + deep},
		{ladder("\t", 100), ladder("\t", 101), "102: " + deep},
		{strings.Repeat("[a](b) ", 3000), strings.Repeat("[a](", 1001), "2: too many links in this paragraph lack their “)”: the limit is 1,000"},
		{strings.Repeat("- *a* _b_\n", 3000), "\n" + strings.Repeat("*a_ ", 2501), "3: this paragraph has too many marks of emphasis: the limit is 5,000"},
		{strings.Repeat("[a]: b\n\n", 5001), strings.Repeat("[a]: b\n", 5001), "5002: too many link definitions with no blank line: the limit is 5,000"},
		{strings.Repeat("a^[b] ", 50), strings.Repeat("a^[b] ", 5001), "2: the page has too many footnotes: the limit is 5,000"},
	} {
		_, err = render(t, map[string]string{"page.md": strings.Repeat("- ", 200) + "\n" + c.within})
		require.NoError(t, err)
		_, err = render(t, map[string]string{"page.md": strings.Repeat("- ", 200) + "\n" + c.past})
		assert.EqualError(t, err, "page.md:"+c.want)
	}
}

// FuzzRender holds that no Markdown breaks the renderer, or brings a script or another origin's image into a page.
func FuzzRender(f *testing.F) {
	names, _ := filepath.Glob("testdata/*.txt")
	for _, name := range names {
		text, err := os.ReadFile(name)
		require.NoError(f, err)
		for part := range strings.SplitSeq(string(text), "--- page.md\n") {
			source, _, _ := strings.Cut(part, "\n--- ")
			f.Add(source)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		body, err := render(t, map[string]string{"page.md": source, "other.md": "# Other\n\n## Part\n\n![[page#Part]] ^id\n"})
		if err != nil {
			require.NotContains(t, err.Error(), "which is a bug")
			return
		}
		page, err := html.Parse(strings.NewReader(string(body.HTML)))
		require.NoError(t, err)
		for node := range page.Descendants() {
			if node.Type == html.ElementNode {
				require.NotContains(t, strings.Fields("script style iframe object embed svg math form input meta link base"), node.Data)
			}
			for _, attribute := range node.Attr {
				require.NotRegexp(t, `^(on|style)`, attribute.Key)
				switch attribute.Key {
				case "href":
					require.Regexp(t, `(?i)^(\.\./|#|https?:|mailto:|tel:)`, attribute.Val)
				case "src":
					require.Regexp(t, `^(\.\./|data:image/)`, attribute.Val)
				}
			}
		}
	})
}
