package site

import (
	"bytes"
	"compress/gzip"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games"
)

func TestBuiltInContent(t *testing.T) {
	site := mustBuild(t, Options{Strict: true})

	t.Run("every link resolves", site.checkPages)

	t.Run("every rule that a game names has its place", func(t *testing.T) {
		for _, system := range games.References() {
			for _, calculator := range system.Calculators {
				site.checkLink(t, "index.html", calculator.Rule.Address())
			}
			for _, table := range system.Tables {
				for _, ref := range table.Links {
					site.checkLink(t, "index.html", ref.Address())
				}
			}
		}
	})

	t.Run("every ruling and roll table is shown", func(t *testing.T) {
		var shown []string
		for page := range site {
			if path.Ext(page) == ".html" {
				shown = append(shown, site.attributes(page, "id", "data-title")...)
			}
		}
		for _, system := range games.References() {
			for _, ruling := range system.Rulings {
				assert.Contains(t, shown, "ruling-"+ruling.ID, system.ID)
			}
			for _, table := range system.Tables {
				if table.Die != "" {
					assert.Contains(t, shown, table.Title, system.ID)
				}
			}
		}
	})

	t.Run("a page is at most 40 KB gzipped with its styles and scripts", func(t *testing.T) {
		sizes, largest := map[string]int{}, 0
		for page := range site {
			if !strings.HasPrefix(page, "rules/") {
				continue
			}
			total := 0
			for _, name := range site.loadedWith(page) {
				if sizes[name] == 0 {
					sizes[name] = gzippedSize(t, site[name])
				}
				total += sizes[name]
			}
			assert.LessOrEqual(t, total, 40_000, page)
			largest = max(largest, total)
		}
		t.Logf("the largest page takes %d bytes", largest)
	})
}

var staticImport = regexp.MustCompile(`\b(?:import|from) ?"(\./[^"]+)"`)

// loadedWith returns a page, its styles, its scripts and what those import at once.
func (b built) loadedWith(page string) []string {
	loaded := []string{page}
	add := func(from, address string) {
		if name := path.Join(path.Dir(from), address); !slices.Contains(loaded, name) {
			loaded = append(loaded, name)
		}
	}
	for _, address := range b.attributes(page, "href", "src") {
		if extension := path.Ext(address); extension == ".css" || extension == ".js" {
			add(page, address)
		}
	}
	for i := 1; i < len(loaded); i++ {
		for _, match := range staticImport.FindAllStringSubmatch(b[loaded[i]], -1) {
			add(loaded[i], match[1])
		}
	}
	return loaded
}

func gzippedSize(t *testing.T, text string) int {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte(text))
	require.NoError(t, err)
	require.NoError(t, packer.Close())
	return packed.Len()
}
