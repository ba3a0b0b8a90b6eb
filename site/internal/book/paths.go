package book

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// assignPaths gives each page its address, and each folder a page.
func (b *Book) assignPaths() error {
	stems := map[string]bool{}
	for _, page := range b.Pages {
		stems[strings.ToLower(stem(page.File))] = true
	}
	byPath, byFoldedPath := map[string]*Page{}, map[string]*Page{}
	var faults []error
	for _, page := range b.Pages {
		page.Path = stem(page.File)
		if isFolderPage(page.Path, stems) {
			page.Path = folderOf(page.Path)
			page.Name = b.folderName(page.Path)
		}
		page.FilePath = page.Path
		if err := page.followPermalink(); err != nil {
			faults = append(faults, err)
			continue
		}
		if other := byPath[page.Path]; other != nil {
			faults = append(faults, page.clash(other, "two pages have one address"))
		} else if other := byFoldedPath[strings.ToLower(page.Path)]; other != nil {
			b.Warnings = append(b.Warnings, page.clash(other, "on Windows and macOS, which ignore letter case, two pages have one address"))
		}
		byPath[page.Path], byFoldedPath[strings.ToLower(page.Path)] = page, page
	}
	if faults != nil {
		return errors.Join(faults...)
	}
	b.addFolders(byPath)
	return nil
}

// isFolderPage reports an index, or a README in a folder that has no other page of its own.
func isFolderPage(name string, stems map[string]bool) bool {
	name = strings.ToLower(name)
	folder := folderOf(name)
	switch path.Base(name) {
	case "index", "_index":
		return true
	case "readme":
		return !stems[folder] && !stems[path.Join(folder, "index")] && !stems[path.Join(folder, "_index")]
	}
	return false
}

func (p *Page) followPermalink() error {
	// Jekyll's placeholders, such as /:path/, stand for what the file's name already gives.
	if p.permalink != "" && !strings.Contains("/"+p.permalink, "/:") {
		p.Path = strings.Trim(strings.TrimSuffix(strings.TrimSuffix("/"+unescape(p.permalink), "/index.html"), ".html"), "/")
		if p.Path != "" && (!fs.ValidPath(p.Path) || p.Path == "." || strings.ContainsAny(p.Path, "\\:\x00")) {
			return Problem{p.File, p.permalinkLine, fmt.Sprintf("the permalink “%s” is not a path within the site, such as /combat/", p.permalink)}
		}
	}
	if slices.Contains(strings.Split(p.Path, "/"), "index.html") {
		return Problem{p.File, max(p.permalinkLine, 1), "an address cannot contain “index.html”, the name of each page's own file"}
	}
	return nil
}

func (p *Page) clash(other *Page, what string) Problem {
	if p.permalink == "" && other.permalink != "" {
		p, other = other, p
	}
	return Problem{p.File, max(p.permalinkLine, 1),
		fmt.Sprintf("%s: this one and %s:%d are both at %s/", what, other.File, max(other.permalinkLine, 1), path.Join("rules", p.Path))}
}

// addFolders makes each page's parent the page of its folder, with a stand-in where there is none.
func (b *Book) addFolders(byPath map[string]*Page) {
	byFolder := map[string]*Page{}
	for _, page := range b.Pages {
		if byPath[page.FilePath] == nil {
			byFolder[page.FilePath] = page
		}
	}
	delete(byFolder, "")
	var pageOf func(folder string) *Page
	pageOf = func(folder string) *Page {
		if page := byFolder[folder]; page != nil {
			return page
		}
		if byPath[folder] == nil {
			page := &Page{Name: b.folderName(folder), Path: folder}
			page.Title, page.order = page.Name, math.Inf(1)
			if folder != "" {
				page.Parent = pageOf(folderOf(folder))
			}
			byPath[folder] = page
			b.Pages = append(b.Pages, page)
		}
		return byPath[folder]
	}
	written := b.Pages
	b.Home = pageOf("")
	for _, page := range written {
		if page != b.Home {
			page.adopt(b.Home)
			page.adopt(pageOf(folderOf(page.FilePath)))
		}
	}
	for _, page := range written {
		if byPath[page.FilePath] != nil || slices.Contains(strings.Split(page.FilePath, "/"), "index.html") {
			page.FilePath = ""
		}
	}
}

// folderName makes a title of a folder's name: "players-guide" becomes "Players guide".
func (b *Book) folderName(folder string) string {
	name := path.Base(folder)
	if folder == "" {
		name = b.name
	}
	name = strings.TrimSpace(strings.NewReplacer("-", " ", "_", " ").Replace(name))
	if name == "" || name == "." {
		return "Rules"
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

// Name is the title that the content folder's name gives.
func (b *Book) Name() string { return b.folderName("") }
