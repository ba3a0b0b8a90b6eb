// Package offline makes a built site installable, and usable with no network.
//
// offline.json lists every file with its hash and size. The service worker, sw.js, carries
// the hash of that list, so a browser sees a new worker exactly when a file changes.
package offline

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"path"
	"strconv"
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

// Files returns, by path, the manifest, icons and service worker for a site of these files, in any order.
func Files(title string, built []File) map[string][]byte {
	files := map[string][]byte{"manifest.webmanifest": manifest(title)}
	entries, _ := icons.ReadDir("icons") // embedded, so always there
	for _, icon := range entries {
		files[icon.Name()], _ = icons.ReadFile(path.Join("icons", icon.Name()))
	}

	sums := make(map[string]string, len(built)+len(files))
	for _, file := range built {
		sums[file.Path] = entry(file.Sum, file.Size)
	}
	for name, content := range files {
		sums[name] = entry(sha256.Sum256(content), len(content))
	}
	list, _ := json.Marshal(sums) // strings always marshal
	files["offline.json"] = list
	files["sw.js"] = bytes.Replace(worker, []byte("BUILD_HASH"), []byte(short(sha256.Sum256(list))), 1)
	return files
}

func entry(sum [sha256.Size]byte, size int) string { return short(sum) + " " + strconv.Itoa(size) }

func short(sum [sha256.Size]byte) string { return hex.EncodeToString(sum[:sumLength]) }

// manifest leaves out "id", which then follows start_url, so that sites on one origin install apart.
func manifest(title string) []byte {
	const night = "#0c1426"
	text, _ := json.MarshalIndent(map[string]any{
		"name":             title,
		"short_name":       title,
		"description":      "Dice and rules that work with no signal.",
		"start_url":        "./",
		"scope":            "./",
		"display":          "standalone",
		"background_color": night,
		"theme_color":      night,
		"icons": []map[string]string{
			{"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
			{"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
			{"src": "icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
		},
	}, "", "  ")
	return text
}
