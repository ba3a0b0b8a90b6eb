// Package offline makes a built site installable, and usable with no network.
//
// offline.json lists every file with its hash and size. The service worker, sw.js, carries
// the hash of that list, so a browser sees a new worker exactly when a file changes.
package offline

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"path"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// sumLength is how many bytes of a hash are kept, which is ample to tell versions apart.
const sumLength = 8

var (
	//go:embed sw.js
	worker []byte
	//go:embed icons
	icons embed.FS
)

// A File is a built file: its slash-separated path in the site, its SHA-256 and its size.
type File struct {
	Path string
	Sum  [sha256.Size]byte
	Size int
}

// An Identity is how a site looks once it is installed.
type Identity struct {
	Title, Language, Colour string
	// Icons take the place of ours, by name.
	Icons map[string][]byte
}

// Icon names the site's picture. A browser holds up a page to draw an SVG, so that is only for an author who gave no other.
func (site Identity) Icon() string {
	if site.Icons != nil && site.Icons["icon-192.png"] == nil {
		return "icon.svg"
	}
	return "icon-192.png"
}

// Files returns, by path, the manifest, icons and service worker for a site of these files, in any order.
func Files(site Identity, built []File) map[string][]byte {
	files := map[string][]byte{"manifest.webmanifest": manifest(site)}
	entries, _ := icons.ReadDir("icons") // embedded, so always there
	for _, icon := range entries {
		files[icon.Name()], _ = icons.ReadFile(path.Join("icons", icon.Name()))
	}
	maps.Copy(files, site.Icons)

	sums := make(map[string]string, len(built)+len(files))
	for _, file := range built {
		sums[file.Path] = entry(file.Sum, file.Size)
	}
	for name, content := range files {
		sums[name] = entry(sha256.Sum256(content), len(content))
	}
	list, _ := json.Marshal(sums) // strings always marshal
	files["offline.json"] = list
	files["sw.js"] = Worker(short(sha256.Sum256(list)))
	return files
}

// Worker returns the service worker for the build of this name.
func Worker(build string) []byte {
	language := words.Current()
	missing, _ := json.Marshal(fmt.Sprintf(`<!doctype html><html lang="%s" dir="%s"><meta name="viewport" content="width=device-width">`+
		`<meta name="color-scheme" content="light dark"><title>%s</title><main><p>%s<p><a href="ROOT">%s</a></main>`,
		cmp.Or(language.Tag, "en"), cmp.Or(language.Direction, "ltr"), html.EscapeString(words.T("No such page")),
		html.EscapeString(words.T("This page is not part of the stored site, and there is no network.")), html.EscapeString(words.T("Go to the start"))))
	return []byte(strings.NewReplacer("BUILD_HASH", build, `"MISSING_PAGE"`, string(missing)).Replace(string(worker)))
}

func entry(sum [sha256.Size]byte, size int) string { return short(sum) + " " + strconv.Itoa(size) }

func short(sum [sha256.Size]byte) string { return hex.EncodeToString(sum[:sumLength]) }

// manifest leaves out "id", which then follows start_url, so that sites on one origin install apart.
func manifest(site Identity) []byte {
	pictures := []map[string]string{
		{"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
		{"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
		{"src": "icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
	}
	if site.Icon() == "icon.svg" {
		pictures = []map[string]string{{"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}}
	}
	text, _ := json.MarshalIndent(map[string]any{
		"name":             site.Title,
		"short_name":       site.Title,
		"description":      words.T("Dice and rules that work with no signal."),
		"lang":             site.Language,
		"dir":              cmp.Or(words.Current().Direction, "auto"),
		"start_url":        "./",
		"scope":            "./",
		"display":          "standalone",
		"background_color": site.Colour,
		"theme_color":      site.Colour,
		"icons":            pictures,
	}, "", "  ")
	return text
}
