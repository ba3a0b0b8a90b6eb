// Package output writes a site beside its folder, and swaps it in once it is whole.
package output

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// List is the file in which a build names everything that it wrote.
const List = ".tableside"

// A Folder is a site being written. Its methods may be called concurrently.
type Folder struct {
	target  string
	scratch string // holds the "new" site, then the "old" one
	mutex   sync.Mutex
	sums    map[string][sha256.Size]byte
}

// Open starts a site that will replace target. Close it whether or not it is committed.
func Open(target string) (*Folder, error) {
	target, err := filepath.Abs(target)
	if err != nil {
		return nil, err
	}
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	if err := checkReplaceable(target); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(target), "."+filepath.Base(target)+".")
	if err != nil {
		return nil, err
	}
	return &Folder{target: target, scratch: scratch, sums: map[string][sha256.Size]byte{}}, nil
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
	sum := sha256.Sum256(data)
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

// Sums returns the SHA-256 of each file written so far.
func (f *Folder) Sums() map[string][sha256.Size]byte {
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
	if err := move(fresh, f.target); err != nil {
		return errors.Join(err, move(f.target, fresh), move(old, f.target))
	}
	return nil
}

// move puts all that one folder holds into another. Either may be missing.
func move(from, to string) error {
	entries, err := os.ReadDir(from)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(to, 0o755); err != nil {
		return err
	}
	for _, entry := range entries {
		if err := os.Rename(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// Close removes whichever site is not in place.
func (f *Folder) Close() error { return os.RemoveAll(f.scratch) }
