package site

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	secretWord = regexp.MustCompile(`SECRET\w*`)
	openWord   = regexp.MustCompile(`OPEN[a-z]+`)
)

// TestSecrets builds small books, in which "==== name" starts one and "---- name" one of its files.
// No word such as SECRETplot may reach the site, and each such as OPENinn must.
//
// Before the files, "content: DIR" builds a folder within the book, "stops: TEXT" expects
// a failure that says so, and "warns: TEXT" a warning. "quiet" expects no warning.
func TestSecrets(t *testing.T) {
	archives, err := filepath.Glob("testdata/secrets/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, archives)
	for _, archive := range archives {
		text, err := os.ReadFile(archive)
		require.NoError(t, err)
		for _, c := range strings.Split("\n"+string(text), "\n==== ")[1:] {
			parts, files := strings.Split(c, "\n---- "), map[string]string{}
			for _, part := range parts[1:] {
				name, content, _ := strings.Cut(part, "\n")
				files[name] = content + "\n"
			}
			name, head, _ := strings.Cut(parts[0], "\n")
			want := map[string]string{}
			for line := range strings.Lines(head) {
				key, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
				want[key] = value
			}
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				checkSecrets(t, files, want, openWord.FindAllString(c, -1))
			})
		}
	}
}

func checkSecrets(t *testing.T, files, want map[string]string, open []string) {
	options := onFolder(t, filepath.Join(onDisk(t, files), want["content"]))
	result, err := build(t.Context(), options, noEngine)
	listed, listErr := List(t.Context(), options)
	if cause, stops := want["stops"]; stops {
		assert.ErrorContains(t, err, cause)
		assert.Empty(t, readSite(t, options.Out))
		return
	}
	require.NoError(t, err)
	require.NoError(t, listErr)
	var shown []string
	for name, text := range readSite(t, options.Out) {
		if !strings.HasPrefix(name, "assets/") || strings.HasSuffix(name, ".json") {
			assert.Empty(t, secretWord.FindAllString(name+" "+text, -1), name)
			shown = append(shown, openWord.FindAllString(text, -1)...)
		}
	}
	for _, word := range open {
		assert.Contains(t, shown, word, warningsOf(result))
	}
	assert.Contains(t, warningsOf(result), want["warns"])
	if _, quiet := want["quiet"]; quiet {
		assert.Empty(t, result.Warnings)
	}
	pages := 0
	for _, file := range listed {
		assert.Equal(t, file.Published, file.Why == "", file.Path)
		if file.Published && strings.Contains(filepath.Ext(file.Path), ".md") {
			pages++
		}
	}
	assert.Equal(t, result.Pages, pages)
}
