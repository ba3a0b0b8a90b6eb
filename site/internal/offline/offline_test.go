package offline

import (
	"crypto/sha256"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func file(path, content string) File { return File{path, sha256.Sum256([]byte(content)), len(content)} }

func TestTheWorkerChangesExactlyWhenTheSiteDoes(t *testing.T) {
	a, b := file("a.html", "a"), file("b.html", "b")
	first := Files(Identity{Title: "Book"}, []File{a, b})["sw.js"]
	assert.Equal(t, first, Files(Identity{Title: "Book"}, []File{b, a})["sw.js"])
	assert.NotEqual(t, first, Files(Identity{Title: "Book"}, []File{a, file("b.html", "revised")})["sw.js"])
	assert.NotEqual(t, first, Files(Identity{Title: "Book"}, []File{a, file("moved.html", "b")})["sw.js"])
	assert.NotEqual(t, first, Files(Identity{Title: "Renamed"}, []File{a, b})["sw.js"])
}

func TestTheManifestsIconsAreStored(t *testing.T) {
	const title = `Zoë's "Book" <b>`
	files := Files(Identity{Title: title}, nil)
	var sums map[string]string
	require.NoError(t, json.Unmarshal(files["offline.json"], &sums))
	var manifest struct {
		Name  string
		Icons []struct{ Src string }
	}
	require.NoError(t, json.Unmarshal(files["manifest.webmanifest"], &manifest))
	assert.Equal(t, title, manifest.Name)
	require.NotEmpty(t, manifest.Icons)
	for _, icon := range manifest.Icons {
		assert.Equal(t, entry(sha256.Sum256(files[icon.Src]), len(files[icon.Src])), sums[icon.Src], icon.Src)
	}
}
