// Package outline knows how each tool titles and orders a book, and the addresses by which its pages link to each other.
// Package publish has already found the tool, and said what is public.
//
// A new tool is a function, and a line in conventions.
package outline

import (
	"errors"
	"html"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/publish"
)

// conventions read each tool's configuration into a Project.
var conventions = map[publish.Tool]func(p *Project){
	publish.MkDocs: mkDocs, publish.MdBook: mdBook, publish.GitBook: gitBook, publish.Docusaurus: docusaurus, publish.Quartz: quartz,
	publish.Zola: zola, publish.Hugo: hugo, publish.Jekyll: jekyll, publish.Docsify: docsify, publish.Starlight: starlight,
	publish.VitePress: vue, publish.VuePress: vue, publish.Eleventy: eleventy,
}

// An Entry is a line of a book's contents.
type Entry = input.Entry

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
	// BareNames says that a link may give only a file's name.
	BareNames bool
	Warnings  []input.Problem

	decision *publish.Decision
	folder   *input.Folder
	site     *publish.Site
	pages    []*Page
	folders  map[string]Folder
}

// A Folder is what a file in a folder says of the folder itself.
type Folder struct {
	Label    string
	Position input.Fields
	Unlisted bool
	// Dissolved says that the folder only groups others, which are listed in its place.
	Dissolved bool
}

// A Page is a published Markdown file.
type Page struct {
	*input.Page
	// Addresses lists other paths by which the page's tool lets a link name it.
	Addresses []string
}

// Read reads the conventions of a folder's tools, and completes the pages' front matter by them.
func Read(decision *publish.Decision, pages []*Page) *Project {
	settleGarden(pages)
	p := read(decision, decision.Sites[0], pages)
	if len(decision.Sites) == 1 {
		return p
	}
	// In a repository with several sites, each orders its own folder.
	p.Contents, p.OnlyContents = []Entry{{File: p.site.Pages, Entries: p.Contents, InPlace: true}}, false
	for _, site := range decision.Sites[1:] {
		other := read(decision, site, pages)
		p.Contents = append(p.Contents, Entry{File: site.Pages, Entries: other.Contents, InPlace: true})
		p.Static, p.Warnings = slices.Concat(p.Static, other.Static), append(p.Warnings, other.Warnings...)
		maps.Copy(p.folders, other.folders)
	}
	return p
}

func read(decision *publish.Decision, site *publish.Site, pages []*Page) *Project {
	p := &Project{decision: decision, folder: decision.Folder, site: site, pages: pages, folders: map[string]Folder{}}
	p.Static, p.Contents = site.Static, site.Contents
	p.BareNames = decision.Vault || site.Tool == "" && site.Root != "."
	if len(decision.Sites) == 1 && site.Pages != "." && !input.Within("..", site.Pages) {
		p.Pages = site.Pages
	}
	if read := conventions[site.Tool]; read != nil {
		read(p)
	}
	p.eachPage(func(page *Page, name string) {
		// A link from the top of the tool's site may start above the content folder.
		if name != page.File && p.Pages == "" {
			page.Addresses = append(page.Addresses, addressOf(name))
		}
		// These tools put a title in the page as HTML.
		if title := page.Fields.Get("title").Text(); strings.Contains(title, "&") && slices.Contains([]publish.Tool{publish.Jekyll, publish.MkDocs, publish.Eleventy}, site.Tool) {
			page.Fields = page.Fields.With("title", input.TextValue(html.UnescapeString(title)))
		}
		// In a folder of notes, it may be a fact about a trap.
		if site.Tool != "" && !decision.Vault {
			page.Fill("nav_exclude", page.Fields.Get("hidden"))
		}
	})
	if p.Title = html.UnescapeString(p.Title); p.Language == "" && site.Tool != "" {
		p.Language = site.Theme().Language()
	}
	return p
}

// addressOf returns the address that most tools give a page, from its path in their folder of pages.
func addressOf(name string) string {
	if name = input.Stem(name); slices.Contains([]string{"index", "_index", "README"}, path.Base(name)) {
		return path.Dir(name)
	}
	return name
}

// eachPage runs a step for each of the tool's pages. The step gets their paths from the tool's folder of pages.
func (p *Project) eachPage(step func(page *Page, name string)) {
	for _, page := range p.pages {
		if name, inside := p.site.Name(page.File); inside {
			step(page, name)
		}
	}
}

// Folder returns what the tool's files say of a folder.
func (p *Project) Folder(name string) Folder { return p.folders[path.Clean(name)] }

// warnIf reports a file about order or titles that cannot be read. It hides nothing, so the build goes on.
func (p *Project) warnIf(err error) {
	if problem, found := errors.AsType[input.Problem](err); found {
		p.Warnings = append(p.Warnings, input.Problemf(problem.File, problem.Line, "ignored, because it cannot be read: %s", problem.Message))
	}
}

var yes = input.TextValue("true")
