// Package dialect knows the tools that rulebooks are written for: what each
// hides, how it orders a book, and its additions to Markdown.
//
// A folder's configuration says which tool's rules apply to its files. Syntax is
// read in any folder, because pages are often copied out of their project: it is
// rewritten as the Markdown that package markdown renders.
//
// A new tool is a file, and a line in generators or syntaxes.
package dialect

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

// A generator reads its tool's configuration at p.root into p, and reports whether there was any.
type generator func(p *Project) (found bool, err error)

// generators are tried in order. Those with the surest signs come first.
var generators = []generator{mkDocs, mdBook, docusaurus, quartz, zola, hugo, jekyll, docsify, summaryAlone, hugoLayout}

var syntaxes = slices.Concat(
	commentSyntax, htmlSyntax, obsidianSyntax, hugoSyntax, mdBookSyntax, zolaSyntax, homebrewerySyntax,
	mkDocsSyntax, liquidSyntax, docusaurusSyntax, docsifySyntax,
)

// A Project is what a book's tools say about it. Its paths start at the content folder.
type Project struct {
	Title, Language string
	// BaseURL is the path at which the tool would publish the book.
	BaseURL string
	// Pages is the folder whose files give the pages their addresses, or "".
	Pages string
	// Static lists the folders whose files are served from the top of the site.
	Static []string
	// Contents is the book's order, if a file gives it. OnlyContents keeps other pages out of navigation.
	Contents     []Entry
	OnlyContents bool
	// Vault says that Obsidian keeps the folder, and BareNames that a link may give only a file's name.
	Vault, BareNames bool
	Warnings         []Problem

	folder Folder
	files  []string
	// root is the folder of the configuration: ".", ".." or one within.
	root string
	// source is the folder of the tool's pages, from root.
	source string
	// settings is the configuration, which pages may quote.
	settings Fields
	// templated says that {{ }} is never text, and mdx that every page is MDX.
	templated, mdx bool
	includeFolders []string

	judges []func(name string) Standing
	// settlers apply the rules that depend on front matter.
	settlers []func(pages []*Page)
	// withheld holds the pages and folders that settlers have made private.
	withheld map[string]bool
}

// An Entry is a line of a book's contents: a page, a heading over pages, or both.
type Entry struct {
	Title string
	// File may lack its extension, or name a folder.
	File    string
	Entries []Entry
	// InPlace leaves the page where it is, and only orders the Entries under it.
	InPlace bool
}

// A Problem is a fault at a place in the content.
type Problem struct {
	File    string
	Line    int // 0 for a fault of the whole file
	Message string
}

func (p Problem) Error() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// Open finds the tools of a folder that holds these files.
// A configuration that cannot be read is an error, since it may say what is private.
func Open(folder Folder, files []string) (*Project, error) {
	withheld := map[string]bool{}
	var found []*Project
	for _, roots := range [][]string{{".", ".."}, projectFolders(files)} {
		for _, configure := range generators {
			for _, root := range roots {
				p := &Project{folder: folder, files: files, root: root, source: ".", withheld: withheld}
				configured, err := configure(p)
				if err != nil {
					return nil, err
				}
				if configured && p.placePages() {
					found = append(found, p)
				}
			}
		}
	}
	if found == nil {
		found = []*Project{{folder: folder, files: files, root: ".", source: ".", withheld: withheld, Static: []string{"static"}}}
	}
	// The first tool shapes the book, and what is private to any stays so.
	p := found[0]
	for _, other := range found[1:] {
		p.judges = append(p.judges, func(name string) Standing { return when(other.Judge(name) == Private, Private) })
		p.settlers = append(p.settlers, other.settlers...)
	}
	p.judges = append(p.judges, func(name string) Standing { return when(strings.Contains("/"+name, "/_drafts/"), Private) })
	return p, obsidian(p)
}

// projectFolders returns the folders in which a repository may keep its site.
func projectFolders(files []string) []string {
	return slices.DeleteFunc([]string{"docs", "website", "site", "book", "src"}, func(folder string) bool {
		return !slices.ContainsFunc(files, func(name string) bool { return within(folder, name) })
	})
}

// placePages sets Pages, and reports whether the tool's pages are in the content folder at all.
func (p *Project) placePages() bool {
	pages := p.path(p.source)
	if pages == "." || pages == ".." {
		return true
	}
	holds := func(name string) bool { return IsMarkdown(name) && within(pages, name) }
	if !slices.ContainsFunc(p.files, holds) {
		return false
	}
	// A site in a corner of a larger book rules only that corner.
	isBeside := func(name string) bool { return IsMarkdown(name) && !within(p.root, name) && !isAboutRepository(name) }
	if p.root != ".." && slices.ContainsFunc(p.files, isBeside) {
		p.OnlyContents = false
		p.judge(".", func(name string) Standing { return when(IsMarkdown(name) && !within(p.source, name), Partial) })
		return true
	}
	p.Pages = pages
	p.judges = append(p.judges, func(name string) Standing { return when(IsMarkdown(name) && !holds(name), Partial) })
	return true
}

func isAboutRepository(name string) bool {
	return slices.Contains(strings.Fields("readme license licence changelog contributing code_of_conduct security"), strings.ToLower(stem(name)))
}

// path turns a path from the project's root into one from the content folder.
func (p *Project) path(parts ...string) string {
	return p.folder.clean(path.Join(p.root, path.Join(parts...)))
}

// below returns a file's path from a folder of the project, if it is in there.
func (p *Project) below(folder, name string) (string, bool) {
	switch top := p.path(folder); {
	case top == ".." && !within("..", name):
		return path.Join(p.folder.Name, name), true
	case top == ".":
		return name, !within("..", name)
	default:
		return strings.CutPrefix(name, top+"/")
	}
}

// findPages sets the folder of the tool's pages. If that is missing, they lie beside the configuration.
func (p *Project) findPages(folders ...string) {
	if folder := path.Clean(cmp.Or(folders...)); p.has(folder) || p.root != "." {
		p.source = folder
	}
}

// has reports whether the project's root holds a file or folder.
func (p *Project) has(name string) bool { return p.folder.has(p.path(name)) }

// configuration reads the first of these files that the project has. The name is "" if there is none.
func (p *Project) configuration(names ...string) (settings Fields, name string, err error) {
	at := slices.IndexFunc(names, p.has)
	if at < 0 {
		return Fields{}, "", nil
	}
	name = p.path(names[at])
	text, err := p.folder.configuration(name)
	if err != nil {
		return Fields{}, name, err
	}
	settings, fault := parse(text, path.Ext(name) == ".toml")
	if fault != nil {
		return Fields{}, name, Problem{name, fault.Line, "cannot be read, and may say which pages are private: " + fault.Message}
	}
	return settings, name, nil
}

// IsMarkdown reports whether a file's name is that of a page.
func IsMarkdown(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".md" || extension == ".markdown" || extension == ".mdx"
}

// IsContents reports a file that holds a tool's navigation, and was never meant as a page.
func IsContents(name string) bool {
	return path.Base(name) == "SUMMARY.md" || slices.Contains(docsifyParts, path.Base(name))
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func within(folder, name string) bool {
	return folder == "." || strings.HasPrefix(name, folder) && (len(name) == len(folder) || name[len(folder)] == '/')
}

// Destination spells a link's destination as a path and fragment, whichever tool's way it was written.
func Destination(link string) string {
	return docsifyDestination(docusaurusDestination(zolaDestination(link)))
}
