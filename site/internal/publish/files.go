package publish

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/output"
)

// A File is one of the content's, with its Verdict.
type File struct {
	input.File
	Verdict

	folder *input.Folder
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
func (f File) Read() ([]byte, error) { return fs.ReadFile(f.folder.Locate(f.Real)) }

// walk adds the files below top, and notes the folders that may hold a tool's configuration.
func (d *Decision) walk(ctx context.Context, top string) error {
	files, err := d.Folder.Walk(ctx, top, d.whySkip)
	for _, f := range files {
		d.Files = append(d.Files, File{f, verdict(f.Skipped != "", Private, f.Skipped), d.Folder})
		if f.Skipped == input.BadLink {
			d.Warnings = append(d.Warnings, input.Problemf(f.Name, 0, "left out: %s", f.Skipped))
		}
		if root := rootOf(f.Name); top == "." && root != "." && !slices.Contains(d.roots, root) {
			d.roots = append(d.roots, root)
		}
	}
	return err
}

func (d *Decision) whySkip(folder string) string {
	if name := path.Base(folder); name == "_site" || name == "node_modules" || strings.HasSuffix("/"+folder, "/vendor/bundle") {
		return "it holds a tool's own files"
	}
	if _, err := fs.Lstat(d.Folder.Locate(path.Join(folder, output.List))); err == nil {
		return "it is an earlier build"
	}
	return ""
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

// rootOf returns the folder that a file may configure, or "." for most, so that most folders need not be searched for a tool.
func rootOf(file string) string {
	isFolder, name := strings.HasSuffix(file, "/"), path.Base(file)
	for _, below := range []string{"/config/_default/", "/logseq/config.edn"} {
		if root, _, found := strings.Cut(file, below); found {
			return root
		}
	}
	if isFolder && strings.HasPrefix(name, ".") || isContents(name) || name == ".eleventyignore" || slices.Contains(configExtensions, path.Ext(name)) {
		return path.Dir(path.Clean(file))
	}
	return "."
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
