package book

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/site/internal/dialect"
	"github.com/tableside/tableside/site/internal/output"
)

const (
	megabyte          = 1 << 20
	maxPages          = 50_000
	maxPageSize       = dialect.MaxText
	maxTextSize       = 200 * megabyte
	maxAttachmentSize = 100 * megabyte
)

// toolFolders hold the workings of Jekyll and npm, never rules.
var toolFolders = []string{"_site", "_includes", "_layouts", "_sass", "node_modules"}

type file struct {
	folder dialect.Folder
	name   string
	// real is the regular file to read: name, unless that is a symbolic link.
	real string
	size int64
}

func (f file) isPage() bool          { return dialect.IsMarkdown(f.name) }
func (f file) read() ([]byte, error) { return fs.ReadFile(f.folder.Locate(f.real)) }

// above returns the folder that holds the one at this place on disk, or nil.
func above(local string) fs.FS {
	if parent := filepath.Dir(local); filepath.IsAbs(local) && parent != local {
		return os.DirFS(parent)
	}
	return nil
}

// list finds the files below top, in order. It follows a symbolic link only to
// another of them, so none leads outside, whatever the file system would allow.
func (b *Book) list(ctx context.Context, folder dialect.Folder, top, local string) ([]file, error) {
	var files []file
	var links []string
	regular := map[string]file{}
	content, start := folder.Locate(top)
	if info, err := fs.Lstat(content, start); top != "." && (err != nil || !info.IsDir()) {
		return nil, err
	}
	err := fs.WalkDir(content, start, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("cannot read the content folder: %w", err)
		case name == start:
		case entry.IsDir():
			if isIgnored(content, name) {
				return fs.SkipDir
			}
		case strings.HasPrefix(entry.Name(), "."):
		case entry.Type()&fs.ModeSymlink != 0:
			links = append(links, name)
		case entry.Type().IsRegular():
			info, err := entry.Info()
			if err != nil {
				return err
			}
			name = strings.TrimSuffix(top, start) + name
			regular[name] = file{folder, name, name, info.Size()}
			files = append(files, regular[name])
		}
		return ctx.Err()
	})
	for _, link := range links {
		if f, inside := regular[linkTarget(content, link, local)]; inside {
			files = append(files, file{folder, link, f.real, f.size})
		} else {
			b.Warnings = append(b.Warnings, problem(link, 0, "left out: this symbolic link does not lead to a file in the content folder"))
		}
	}
	return files, err
}

// linkTarget returns the path in the content folder to which a symbolic link leads, or "".
func linkTarget(content fs.FS, link, local string) string {
	if local == "" {
		if target, err := fs.ReadLink(content, link); err == nil && !path.IsAbs(target) {
			return path.Join(folderOf(link), target)
		}
		return ""
	}
	top, _ := filepath.EvalSymlinks(local)
	target, _ := filepath.EvalSymlinks(filepath.Join(local, filepath.FromSlash(link)))
	name, _ := filepath.Rel(top, target) // any failure leaves a name that no file has
	return filepath.ToSlash(name)
}

func isIgnored(content fs.FS, folder string) bool {
	if name := path.Base(folder); strings.HasPrefix(name, ".") || slices.Contains(toolFolders, name) || folder == "vendor/bundle" {
		return true
	}
	_, err := fs.Lstat(content, path.Join(folder, output.List))
	return err == nil
}

func checkSize(pages []file) error {
	if len(pages) > maxPages {
		return fmt.Errorf("the book has %s pages; the limit is %s", numeral.Format(len(pages)), numeral.Format(maxPages))
	}
	var total int64
	for _, page := range pages {
		if err := page.within(maxPageSize, "a page"); err != nil {
			return err
		}
		total += page.size
	}
	if total > maxTextSize {
		return fmt.Errorf("the book has %d MB of Markdown; the limit is %d MB", total/megabyte, maxTextSize/megabyte)
	}
	return nil
}

func (f file) within(limit int64, kind string) error {
	if f.size <= limit {
		return nil
	}
	return problem(f.name, 0, fmt.Sprintf("is too large: the limit for %s is %d MB", kind, limit/megabyte))
}

// An Attachment is a file of the book that is not a page.
type Attachment struct {
	file
	published string
}

// Path is where the attachment is published, from the site's root.
func (a *Attachment) Path() string { return a.published }

// File is the attachment's path in the content folder.
func (a *Attachment) File() string { return a.name }

// Read returns the attachment's bytes.
func (a *Attachment) Read() ([]byte, error) {
	if err := a.within(maxAttachmentSize, "an attachment"); err != nil {
		return nil, err
	}
	return a.read()
}
