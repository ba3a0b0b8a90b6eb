package input

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
)

// A File is one that a folder holds. A folder that is skipped is one File, whose Name ends in "/".
type File struct {
	Name string
	// Real is the regular file to read: Name, unless that is a symbolic link.
	Real string
	Size int64
	// Skipped says why it is never read, or is "".
	Skipped string
}

// These are the reasons for skipping that any tool would have.
const (
	dotted = "its name starts with a dot"
	// BadLink is that for a symbolic link which is not followed.
	BadLink = "this symbolic link does not lead to a file in the content folder"
)

// Walk lists the files below top. It follows a symbolic link only to another of them, so none leads outside,
// whatever the file system would allow. whySkip gives any reason to skip a folder.
func (f *Folder) Walk(ctx context.Context, top string, whySkip func(folder string) string) (files []File, err error) {
	var links []string
	regular := map[string]File{}
	content, start := f.Locate(top)
	err = fs.WalkDir(content, start, func(inner string, entry fs.DirEntry, err error) error {
		name := path.Join(top, strings.TrimPrefix(inner, start+"/"))
		switch {
		case err != nil:
			return fmt.Errorf("cannot read the content folder: %w", err)
		case inner == start:
		case entry.IsDir():
			why := dotted
			if !strings.HasPrefix(entry.Name(), ".") {
				why = whySkip(name)
			}
			if why != "" {
				files = append(files, File{Name: name + "/", Skipped: why})
				return fs.SkipDir
			}
		case strings.HasPrefix(entry.Name(), "."):
			files = append(files, File{Name: name, Skipped: dotted})
		case entry.Type()&fs.ModeSymlink != 0:
			links = append(links, name)
		case entry.Type().IsRegular():
			info, err := entry.Info()
			if err != nil {
				return err
			}
			regular[name] = File{Name: name, Real: name, Size: info.Size()}
			files = append(files, regular[name])
		}
		return ctx.Err()
	})
	for _, link := range links {
		file, inside := regular[f.linkTarget(link)]
		if file.Name = link; !inside {
			file.Skipped = BadLink
		}
		files = append(files, file)
	}
	return files, err
}

// linkTarget returns the path in the content folder to which a symbolic link leads, or "".
func (f *Folder) linkTarget(link string) string {
	if f.Path == "" {
		if target, err := fs.ReadLink(f.Locate(link)); err == nil && !path.IsAbs(target) {
			return path.Join(path.Dir(link), target)
		}
		return ""
	}
	top, _ := filepath.EvalSymlinks(f.Path)
	target, _ := filepath.EvalSymlinks(filepath.Join(f.Path, filepath.FromSlash(link)))
	name, _ := filepath.Rel(top, target) // any failure leaves a name that no file has
	return filepath.ToSlash(name)
}
