package output

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// litter is what file managers leave in any folder that they show.
var litter = []string{".DS_Store", "Thumbs.db"}

// lostAndFound is at the top of many a mounted disk.
const lostAndFound = "lost+found"

// checkReplaceable refuses a folder that holds anything which no build wrote.
func checkReplaceable(folder string) error {
	info, err := os.Stat(folder)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if _, err := os.Readlink(folder); err == nil {
			return fmt.Errorf("%s is a symbolic link that leads nowhere", folder)
		}
		return nil
	case err != nil:
		return err
	case !info.IsDir():
		return fmt.Errorf("%s is a file; the site needs a folder", folder)
	}
	ours := written(folder)
	return filepath.WalkDir(folder, func(local string, entry fs.DirEntry, err error) error {
		if entry != nil && entry.IsDir() && (local == filepath.Join(folder, scratchName) || local == filepath.Join(folder, lostAndFound)) {
			return fs.SkipDir
		}
		if err != nil || local == folder || local == filepath.Join(folder, lockName) {
			return err
		}
		name, err := filepath.Rel(folder, local)
		if err != nil || ours[filepath.ToSlash(name)] && entry.Type()&fs.ModeSymlink == 0 || slices.Contains(litter, entry.Name()) {
			return err
		}
		return fmt.Errorf("%s holds “%s”, which no Tableside build wrote; move it, or choose another folder", folder, name)
	})
}

// written returns the files and folders of the build in a folder: none, if it has no readable list.
func written(folder string) map[string]bool {
	var names []string
	list, err := os.ReadFile(filepath.Join(folder, List))
	if err != nil || json.Unmarshal(list, &names) != nil {
		return nil
	}
	ours := map[string]bool{List: true}
	for _, name := range names {
		for ; !ours[name]; name = path.Dir(name) {
			ours[name] = true
		}
	}
	return ours
}
