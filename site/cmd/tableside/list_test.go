package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func write(t *testing.T, folder string, files map[string]string) string {
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	return folder
}

func TestListSaysWhyEachFileIsLeftOut(t *testing.T) {
	content := write(t, t.TempDir(), map[string]string{
		".gitignore": "gm/", "a.md": "![](a.png) {% include_relative _part.md %}", "a.png": "", "b.png": "", "_config.yml": "", "_part.md": "x",
		"gm/plot.md": "", "next.md": "---\ndraft: true\n---\n", "node_modules/x/README.md": "",
	})
	assert.Equal(t, `left out   .gitignore: its name starts with a dot
left out   _config.yml: Jekyll does not publish _config.yml, because of how its name starts or ends
left out   _part.md: it is not a page, but a.md shows text from it
published  a.md
published  a.png
left out   b.png: no page uses it
left out   gm/plot.md: “gm/” in .gitignore names it
left out   next.md: it has draft: true
left out   node_modules/: it holds a tool's own files

2 files published, 7 left out.
`, output(t, "list", "--content", content))
	assert.JSONEq(t, `{"files": [{"path": "plot.md", "published": true, "why": ""}]}`,
		output(t, "list", "--content", write(t, t.TempDir(), map[string]string{"plot.md": ""}), "--json"))
}

func TestListExplainsABookWithNoPagesButRefusesOneInDoubt(t *testing.T) {
	content := write(t, t.TempDir(), map[string]string{"a.md": "---\npassword: x\n---\n"})
	assert.Contains(t, output(t, "list", "--content", content), "a.md: it has a password")
	write(t, content, map[string]string{"gatsby-config.js": "", "b.md": ""})
	assert.Contains(t, refusal(t, "list", "--content", content, "--json"), `publish: ["**"]`)
}

func TestServeFollowsWhatHidesAPage(t *testing.T) {
	project := write(t, t.TempDir(), map[string]string{"mkdocs.yml": "", "docs/index.md": "", "docs/a.md": "", "docs/b.md": "", "docs/c/c.md": ""})
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	go func() {
		defer out.Close()
		run(ctx, []string{"serve", "--content", filepath.Join(project, "docs"), "--addr", "127.0.0.1:0"}, console{out, t.Output()})
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	ended := make(chan bool)
	go func() {
		_, _ = io.Copy(io.Discard, printed)
		close(ended)
	}()
	defer func() { stop(); <-ended }()
	isServed := func(page string) bool {
		response, err := http.Get(regexp.MustCompile(`http://\S+`).FindString(line) + "rules/" + page + "/")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}
	for page, files := range map[string]map[string]string{
		"a": {"mkdocs.yml": "exclude_docs: a.md"}, "b": {".gitignore": "b.md"}, "c/c": {"docs/c/.gitignore": "c.md"},
	} {
		require.True(t, isServed(page), page)
		write(t, project, files)
		require.Eventually(t, func() bool { return !isServed(page) }, time.Minute, 50*time.Millisecond, page)
	}
}
