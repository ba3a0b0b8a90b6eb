package dialect

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/publish"
)

// rewrite returns the first file, rewritten.
func rewrite(t testing.TB, name string, files map[string]string) (*Page, error) {
	content := fstest.MapFS{}
	for name, text := range files {
		content[name] = &fstest.MapFile{Data: []byte(text)}
	}
	decision, err := publish.Decide(t.Context(), input.NewFolder(content, "book", ""))
	if err != nil {
		return nil, err
	}
	text, err := decision.Page(name)
	if err != nil {
		return nil, err
	}
	page := &Page{Page: text}
	return page, NewRewriter(decision, decision.Sites[0].Settings.Get("title").Text()).Rewrite(page)
}

func cases(t testing.TB) []string {
	text, err := os.ReadFile("testdata/syntax.txt")
	require.NoError(t, err)
	return strings.Split("\n"+string(text), "\n==== ")[1:]
}

// TestSyntax reads cases in which "==== name" starts one and "---- name" one of its files.
// The file "want" holds the first, rewritten, without spaces at the ends of lines, and then its warnings.
func TestSyntax(t *testing.T) {
	for _, c := range cases(t) {
		parts, files := strings.Split(c, "\n---- "), map[string]string{}
		for _, part := range parts[1:] {
			name, content, _ := strings.Cut(part, "\n")
			files[name] = content
		}
		t.Run(parts[0], func(t *testing.T) {
			first, _, _ := strings.Cut(parts[1], "\n")
			page, err := rewrite(t, first, files)
			require.NoError(t, err)
			got := ""
			for line := range strings.Lines(string(page.Text)) {
				if line = strings.TrimRight(line, " \n") + "\n"; line != "\n" || !strings.HasSuffix(got, "\n\n") {
					got += line
				}
			}
			got = strings.TrimSpace(got)
			for _, warning := range page.Warnings {
				got += "\nwarning: " + warning.Error()
			}
			assert.Equal(t, strings.TrimSpace(files["want"]), got)
		})
	}
}

func TestLinesKeepTheirNumbers(t *testing.T) {
	page, err := rewrite(t, "a.md", map[string]string{"a.md": "%%\n%%\n:::tip\n{{#include b.md}}\n:::\nsix", "b.md": "x\ny\nfour"})
	require.NoError(t, err)
	lines := strings.Split(string(page.Text), "\n")
	assert.Equal(t, 4, page.Lines[slices.Index(lines, "> four")])
	assert.Equal(t, 6, page.Lines[slices.Index(lines, "six")])
}

func TestLimits(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"a.md:101: callouts are nested too deep: the limit is 100": {"a.md": strings.Repeat(":::tip\n", 101)},
		"a.md:2001: the page has too many includes":                {"a.md": strings.Repeat("{{#include b.md}}\n", 2001), "b.md": "b"},
		"the page is too large with what it includes":              {"a.md": strings.Repeat("{{#include b.md}}", 30), "b.md": strings.Repeat("b", 1<<20)},
		"a.md:1: the template's blocks are nested too deep":        {"a.md": strings.Repeat("{% if true %}", 101) + strings.Repeat("{% endif %}", 101)},
	} {
		_, err := rewrite(t, "a.md", files)
		assert.ErrorContains(t, err, want)
	}
}

// FuzzRewrite holds that no text breaks a rule, or parts a line from its number.
func FuzzRewrite(f *testing.F) {
	for _, c := range cases(f) {
		f.Add(c, false)
		f.Add(c, true)
	}
	f.Fuzz(func(t *testing.T, text string, isMDX bool) {
		name := map[bool]string{false: "a.md", true: "a.mdx"}[isMDX]
		if page, err := rewrite(t, name, map[string]string{name: text, "part.md": "a\n:::tip\nb"}); err == nil {
			assert.Len(t, slices.Collect(strings.Lines(string(page.Text))), len(page.Lines))
		}
	})
}
