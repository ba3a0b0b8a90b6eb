// Package assets bundles the site's styles and scripts.
package assets

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
)

// Bundle returns the style sheet, the scripts and the site's own files by their paths
// from the site's root, and the one folder that holds them. The folder is named
// after their content, so the files of two builds never mix. An own file with
// the name of one of ours is added to its end.
func Bundle(own map[string][]byte) (folder string, files map[string][]byte, err error) {
	built, err := compiled()
	if err != nil {
		return "", nil, err
	}
	byName := map[string][]byte{}
	maps.Copy(byName, own)
	for name, data := range built {
		byName[name] = slices.Concat(data, own[name])
	}
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		hash.Write(fmt.Appendf(nil, "%s %d\n", name, len(byName[name])))
		hash.Write(byName[name])
	}
	folder = fmt.Sprintf("assets/%x/", hash.Sum(nil)[:5])
	files = map[string][]byte{}
	for name, data := range byName {
		files[folder+name] = data
	}
	return folder, files, nil
}

// Prepare does ahead of time the part of Bundle that is the same for every site.
func Prepare() { _, _ = compiled() } // Bundle reports a fault
