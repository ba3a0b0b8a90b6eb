package publish

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/output"
)

// A File is one of the content's, with its Verdict. A folder that is left out unread is one File, whose Name ends in "/".
type File struct {
	Name string
	Size int64
	Verdict

	folder *input.Folder
	// real is the regular file to read: Name, unless that is a symbolic link.
	real string
}

// IsPage reports a Markdown file.
func (f File) IsPage() bool {
	return input.IsMarkdown(f.Name) && !input.HasPart(path.Base(f.Name), ".")
}

// IsLeftOutPage reports a Markdown file that is not published, and is neither navigation nor a template.
func (f File) IsLeftOutPage() bool {
	return f.IsPage() && f.Standing != Public && !isContents(f.Name) && inToolFolder(f.Name).Standing != Partial
}

// Read returns the file's bytes.
func (f File) Read() ([]byte, error) { return fs.ReadFile(f.folder.Locate(f.real)) }

const dotted = "its name starts with a dot"

// walk adds the files below top. It follows a symbolic link only to another
// of them, so none leads outside, whatever the file system would allow.
func (d *Decision) walk(ctx context.Context, top string) error {
	var links []string
	regular := map[string]File{}
	content, start := d.Folder.Locate(top)
	err := fs.WalkDir(content, start, func(inner string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("cannot read the content folder: %w", err)
		}
		if inner == start {
			return nil
		}
		name := path.Join(top, strings.TrimPrefix(inner, start+"/"))
		if folder := path.Dir(name); top == "." && folder != "." && mayConfigure(entry) && !slices.Contains(d.roots, folder) {
			d.roots = append(d.roots, folder)
		}
		switch {
		case entry.IsDir():
			if why := whyUnread(content, inner); why != "" {
				d.leaveOut(name+"/", why)
				return fs.SkipDir
			}
		case strings.HasPrefix(entry.Name(), "."):
			d.leaveOut(name, dotted)
		case entry.Type()&fs.ModeSymlink != 0:
			links = append(links, name)
		case entry.Type().IsRegular():
			info, err := entry.Info()
			if err != nil {
				return err
			}
			regular[name] = File{Name: name, Size: info.Size(), folder: d.Folder, real: name}
			d.Files = append(d.Files, regular[name])
		}
		return ctx.Err()
	})
	for _, link := range links {
		if f, inside := regular[d.linkTarget(link)]; inside {
			f.Name = link
			d.Files = append(d.Files, f)
		} else {
			d.leaveOut(link, "this symbolic link does not lead to a file in the content folder")
			d.Warnings = append(d.Warnings, input.Problemf(link, 0, "left out: %s", d.Files[len(d.Files)-1].Why))
		}
	}
	return err
}

func (d *Decision) leaveOut(name, why string) {
	d.Files = append(d.Files, File{Name: name, Verdict: Verdict{Private, why}, folder: d.Folder, real: name})
}

// walkStatic adds the static files that the first walk did not reach: those above the content, or in a folder such as .gitbook.
func (d *Decision) walkStatic(ctx context.Context) {
	before := len(d.Files)
	for _, s := range d.Sites {
		for _, static := range s.Static {
			isUnreached := input.Within("..", static) || input.HasPart(static, ".")
			if isUnreached && !d.Folder.Holds(static, ".") && d.Folder.Has(static) && !d.Folder.HasLink(static) {
				_ = d.walk(ctx, static) // a file that cannot be listed is a broken link later
			}
		}
	}
	d.Files = append(d.Files[:before], slices.DeleteFunc(d.Files[before:], File.IsPage)...)
}

// linkTarget returns the path in the content folder to which a symbolic link leads, or "".
func (d *Decision) linkTarget(link string) string {
	if d.Folder.Path == "" {
		if target, err := fs.ReadLink(d.Folder.Locate(link)); err == nil && !path.IsAbs(target) {
			return path.Join(path.Dir(link), target)
		}
		return ""
	}
	top, _ := filepath.EvalSymlinks(d.Folder.Path)
	target, _ := filepath.EvalSymlinks(filepath.Join(d.Folder.Path, filepath.FromSlash(link)))
	name, _ := filepath.Rel(top, target) // any failure leaves a name that no file has
	return filepath.ToSlash(name)
}

// whyUnread says why a folder is not even listed, or returns "".
func whyUnread(content fs.FS, folder string) string {
	switch name := path.Base(folder); {
	case strings.HasPrefix(name, "."):
		return dotted
	case name == "_site" || name == "node_modules" || strings.HasSuffix("/"+folder, "/vendor/bundle"):
		return "it holds a tool's own files"
	}
	if _, err := fs.Lstat(content, path.Join(folder, output.List)); err == nil {
		return "it is an earlier build"
	}
	return ""
}

// inToolFolder hides the folders in which Jekyll and its kin keep what is not a page.
func inToolFolder(name string) (v Verdict) {
	if !strings.Contains(name, "_") {
		return v
	}
	for folder := range strings.SplitSeq(path.Dir(name), "/") {
		v = v.or(verdict(folder == "_drafts", Private, "it is in _drafts"))
		v = v.or(verdict(folder == "_includes" || folder == "_layouts" || folder == "_sass", Partial, "it is in "+folder))
	}
	return v
}

var configExtensions = append(strings.Fields(".yml .yaml .toml .json .py .rb .html .cfg .lektorproject"), input.ScriptExtensions...)

// mayConfigure reports what may be a tool's configuration, so that most folders need not be searched for one.
func mayConfigure(entry fs.DirEntry) bool {
	name := entry.Name()
	if entry.IsDir() {
		return strings.HasPrefix(name, ".") || name == "config" || name == "logseq"
	}
	return isContents(name) || name == ".eleventyignore" || slices.Contains(configExtensions, path.Ext(name))
}

// isContents reports a file that holds a tool's navigation, and was never meant as a page.
func isContents(name string) bool {
	return path.Base(name) == "SUMMARY.md" || slices.Contains(docsifyParts, path.Base(name))
}

// IsAboutRepository reports a file at the top of the content that most repositories have, and that is no part of a book.
func IsAboutRepository(name string) bool {
	return slices.Contains(strings.Fields("readme license licence changelog contributing code_of_conduct security"), strings.ToLower(input.Stem(name)))
}

// pagesIn lists the Markdown files in a folder and below it.
func (d *Decision) pagesIn(folder string) (names []string) {
	for _, f := range d.Files {
		if f.IsPage() && d.Folder.Holds(folder, f.Name) {
			names = append(names, f.Name)
		}
	}
	return names
}
