package book

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/site/internal/output"
)

const (
	megabyte          = 1 << 20
	maxPages          = 50_000
	maxPageSize       = 5 * megabyte
	maxTextSize       = 200 * megabyte
	maxAttachmentSize = 100 * megabyte
)

// toolFolders hold the workings of Jekyll and npm, never rules.
var toolFolders = []string{"_site", "_includes", "_layouts", "_drafts", "_sass", "node_modules"}

type file struct {
	name string
	// real is the regular file to read: name, unless that is a symbolic link.
	real string
	size int64
}

// list finds the content's files, in order. It follows a symbolic link only to
// another of them, so none leads outside, whatever the file system would allow.
func (b *Book) list(ctx context.Context) ([]file, error) {
	var files []file
	var links []string
	regular := map[string]file{}
	err := fs.WalkDir(b.content, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("cannot read the content folder: %w", err)
		case name == ".":
		case entry.IsDir():
			b.Vault = b.Vault || entry.Name() == ".obsidian"
			if b.isIgnored(name) {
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
			regular[name] = file{name, name, info.Size()}
			files = append(files, regular[name])
		}
		return ctx.Err()
	})
	for _, link := range links {
		target, _ := fs.ReadLink(b.content, link) // an unreadable link leads to no file
		if f, inside := regular[path.Join(folderOf(link), target)]; inside && !path.IsAbs(target) {
			files = append(files, file{link, f.real, f.size})
		} else {
			b.Warnings = append(b.Warnings, Problem{link, 0, "left out: this symbolic link does not lead to a file in the content folder"})
		}
	}
	return files, err
}

func (b *Book) isIgnored(folder string) bool {
	if name := path.Base(folder); strings.HasPrefix(name, ".") || slices.Contains(toolFolders, name) || folder == "vendor/bundle" {
		return true
	}
	_, err := fs.Lstat(b.content, path.Join(folder, output.List))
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
	return Problem{f.name, 0, fmt.Sprintf("is too large: the limit for %s is %d MB", kind, limit/megabyte)}
}

// readText returns a file as composed UTF-8, each of its lines ending in "\n".
func (b *Book) readText(f file) ([]byte, []Problem, error) {
	data, err := fs.ReadFile(b.content, f.real)
	if err != nil {
		return nil, nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, nil, Problem{f.name, 0, err.Error()}
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, nil, Problem{f.name, 0, "is not UTF-8 text; save it as UTF-8"}
	}
	var warnings []Problem
	if at := bytes.Index(text, []byte("\uFFFD")); at >= 0 && !bytes.Contains(data, []byte("\uFFFD")) {
		line := 1 + bytes.Count(text[:at], []byte("\n"))
		warnings = append(warnings, Problem{f.name, line, "has a character that is not UTF-8; save the file as UTF-8"})
	}
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, '\n')
	}
	return norm.NFC.Bytes(text), warnings, nil
}

// An Attachment is a file of the book that is not a page.
type Attachment struct{ file }

// Path is where the attachment is published, from the site's root.
func (a *Attachment) Path() string { return "files/" + norm.NFC.String(a.name) }

// Read returns an attachment's bytes.
func (b *Book) Read(a *Attachment) ([]byte, error) {
	if err := a.within(maxAttachmentSize, "an attachment"); err != nil {
		return nil, err
	}
	return fs.ReadFile(b.content, a.real)
}
