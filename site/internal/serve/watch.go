package serve

import (
	"context"
	"fmt"
	"hash/fnv"
	"io/fs"
	"regexp"
	"strings"
	"time"
)

// A Watcher notices changes in a folder. It compares listings, which unlike the system's
// notifications also works on shared drives, and when a sync tool replaces whole folders.
type Watcher struct {
	// Outdated, if set, reports a change to a file elsewhere that bears on the folder, such as its tool's configuration.
	Outdated func() bool

	folder fs.FS
	seen   uint64
}

// Watch remembers a folder as it is now.
func Watch(folder fs.FS) *Watcher { return &Watcher{folder: folder, seen: fingerprint(folder)} }

// Wait returns true once the folder has changed, or false when the context ends.
func (w *Watcher) Wait(ctx context.Context) bool {
	for {
		start := time.Now()
		if now := fingerprint(w.folder); now != w.seen || w.Outdated != nil && w.Outdated() {
			w.seen = now
			return true
		}
		select {
		case <-ctx.Done():
			return false
		// A large folder is listed less often, so that watching stays a small part of one processor.
		case <-time.After(200*time.Millisecond + 10*time.Since(start)):
		}
	}
}

// hiddenSetting has the hidden files and folders that may say what is private, so that their coming and going count.
// Outdated tells of changes to those that a build has read.
var hiddenSetting = regexp.MustCompile(`^\.(?:\w*ignore|pages|obsidian|vitepress|vuepress|\w+\.(?:ya?ml|[cm]?js))$`)

// fingerprint has only the name of a hidden folder, where editors and git keep their own state.
func fingerprint(folder fs.FS) uint64 {
	sum := fnv.New64a()
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			fmt.Fprintln(sum, name, err)
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if hiddenSetting.MatchString(entry.Name()) {
				fmt.Fprintln(sum, name)
			}
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			if info, err := entry.Info(); err == nil {
				fmt.Fprintln(sum, name, info.Size(), info.ModTime().UnixNano())
			}
		}
		return nil
	})
	return sum.Sum64()
}
