// Package output writes a site in a corner of its folder, and swaps it in once it is whole.
// It touches nothing outside, so the folder may be a mount point, or have a read-only parent.
package output

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gofrs/flock"
)

// List is the file in which a build names everything that it wrote.
const List = ".tableside"

// These are in the folder only while a build runs, or after one was killed.
const (
	lockName    = List + "-lock"
	scratchName = List + "-work"
)

// A Folder is a site being written. Its methods may be called concurrently.
type Folder struct {
	target  string
	scratch string // holds the "new" site, then the "old" one
	lock    *flock.Flock
	// isNew says that the target is to be removed unless a site arrives.
	isNew bool
	mutex sync.Mutex
	sums  map[string]Sum
}

// Open starts a site that will replace target, once any other build there has ended.
// Close it whether or not it is committed.
func Open(ctx context.Context, target string) (*Folder, error) {
	target, err := filepath.Abs(target)
	if err != nil {
		return nil, err
	}
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	// Another build may be moving files, so until it is locked only a folder that none has touched is judged.
	if _, err := os.Lstat(filepath.Join(target, lockName)); err != nil {
		if err := checkReplaceable(target); err != nil && !hasList(target) {
			return nil, err
		}
	}
	_, missing := os.Stat(target)
	f := &Folder{target: target, scratch: filepath.Join(target, scratchName), isNew: missing != nil, sums: map[string]Sum{}}
	if f.lock, err = lock(ctx, target); err != nil {
		return nil, fmt.Errorf("cannot write to %s: %w", target, err)
	}
	if err := errors.Join(checkReplaceable(target), os.RemoveAll(f.scratch)); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

func hasList(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, List))
	return err == nil
}

// Write adds a file, named by its slash-separated path from the site's root.
func (f *Folder) Write(name string, data []byte) error {
	local, err := filepath.Localize(name)
	if err != nil {
		return fmt.Errorf("“%s” cannot be the name of a file here", name)
	}
	local = filepath.Join(f.scratch, "new", local)
	if err := os.MkdirAll(filepath.Dir(local), 0o755); err != nil {
		return err
	}
	sum := Sum{sha256.Sum256(data), len(data)}
	f.mutex.Lock()
	f.sums[name] = sum
	f.mutex.Unlock()
	return os.WriteFile(local, data, 0o644)
}

// WriteAll adds files by name.
func (f *Folder) WriteAll(files map[string][]byte) error {
	for name, data := range files {
		if err := f.Write(name, data); err != nil {
			return err
		}
	}
	return nil
}

// A Sum is the SHA-256 and size of a file.
type Sum struct {
	Hash [sha256.Size]byte
	Size int
}

// Sums describes each file written so far.
func (f *Folder) Sums() map[string]Sum {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return maps.Clone(f.sums)
}

// Commit puts the new site in place of the old.
func (f *Folder) Commit() error {
	list, err := json.MarshalIndent(slices.Sorted(maps.Keys(f.Sums())), "", "")
	if err != nil {
		return err
	}
	if err := f.Write(List, list); err != nil {
		return err
	}
	// Something may have been put there during the build.
	if err := checkReplaceable(f.target); err != nil {
		return err
	}
	// The folder itself stays, because a shell or a server may be standing in it.
	fresh, old := filepath.Join(f.scratch, "new"), filepath.Join(f.scratch, "old")
	if err := move(f.target, old); err != nil {
		return errors.Join(err, move(old, f.target))
	}
	// The list is swapped between the two moves, so that whenever a build is killed it names all that is there.
	if err := os.Rename(filepath.Join(fresh, List), filepath.Join(f.target, List)); err != nil {
		return errors.Join(err, move(old, f.target))
	}
	f.isNew = false
	return move(fresh, f.target)
}

// move puts the site that one folder holds into another.
func move(from, to string) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(to, 0o755); err != nil {
		return err
	}
	for _, entry := range entries {
		if slices.Contains([]string{List, lockName, scratchName, lostAndFound}, entry.Name()) {
			continue
		}
		if err := os.Rename(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// Close removes whichever site is not in place, and lets the next build start.
func (f *Folder) Close() error {
	err := errors.Join(os.RemoveAll(f.scratch), unlock(f.lock))
	if f.isNew {
		_ = os.Remove(f.target) // unless another build has moved in
	}
	return err
}
