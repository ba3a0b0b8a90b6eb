package book

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// assignPaths gives each page its address, and each folder a page.
func (b *Book) assignPaths() error {
	stems := map[string]bool{}
	for _, page := range b.Pages {
		stems[strings.ToLower(b.stemOf(page))] = true
	}
	var faults []error
	for _, page := range b.Pages {
		page.Path = b.stemOf(page)
		if isFolderPage(page.Path, stems) {
			page.Path = folderOf(page.Path)
			page.Name = b.folderName(page.Path)
		}
		page.filePath = page.Path
		faults = append(faults, page.followPermalink())
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	// A game's page and then a permalink have the first say in how an address is spelled.
	isMoved := func(page *Page) bool { return page.Path != page.filePath }
	claimants := slices.SortedStableFunc(slices.Values(b.Pages), func(x, y *Page) int {
		return cmp.Or(trueFirst(x.BuiltIn, y.BuiltIn), trueFirst(isMoved(x), isMoved(y)))
	})
	paths := addresses{speller{}, map[string]*Page{}}
	exact := map[string]*Page{}
	for _, page := range claimants {
		if other := exact[page.Path]; other != nil {
			faults = append(faults, page.clash(other, "two pages have one address"))
		}
		exact[page.Path] = page
		b.claim(page, paths)
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	b.addFolders(paths)
	b.addForwards(paths)
	return nil
}

func trueFirst(x, y bool) int {
	switch {
	case x == y:
		return 0
	case x:
		return -1
	}
	return 1
}

// stemOf is a page's file without its extension, from the folder of the book's pages.
func (b *Book) stemOf(page *Page) string {
	if page.BuiltIn {
		return stem(page.File)
	}
	return stem(strings.TrimPrefix(page.File, b.project.Pages+"/"))
}

// addresses holds the Paths that are taken, in any letter case.
type addresses struct {
	speller
	pages map[string]*Page
}

func (a addresses) at(name string) *Page { return a.pages[strings.ToLower(name)] }

func (a addresses) take(name string, page *Page) string {
	a.pages[strings.ToLower(name)] = page
	return a.spell(name)
}

func (b *Book) claim(page *Page, paths addresses) {
	if other := paths.at(page.Path); other != nil {
		warning := page.clash(other, "on Windows and macOS, which ignore letter case, two pages have one address")
		page.Path = vacant(page.Path, "", func(key string) bool { return paths.at(key) != nil })
		warning.Message += fmt.Sprintf(", so %s is at %s/", page.File, path.Join("rules", page.Path))
		b.Warnings = append(b.Warnings, warning)
	}
	page.Path = paths.take(page.Path, page)
	if device := deviceName.FindStringSubmatch(page.Path); device != nil {
		b.Warnings = append(b.Warnings, problem(page.File, max(page.permalinkLine, 1),
			fmt.Sprintf("Windows allows no folder named “%s”, so this site cannot be built or kept there; rename the page", device[1])))
	}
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
			return problem(p.File, p.permalinkLine, fmt.Sprintf("the permalink “%.200s” is not a path within the site, such as /combat/", p.permalink))
		}
	}
	if slices.Contains(strings.Split(p.Path, "/"), "index.html") {
		return problem(p.File, max(p.permalinkLine, 1), "an address cannot contain “index.html”, the name of each page's own file")
	}
	if isTooLong(p.Path) {
		return problem(p.File, max(p.permalinkLine, 1),
			fmt.Sprintf("the address is too long: the limit is %d bytes between slashes, and %d in all", longestName, longestPath))
	}
	return nil
}

func (p *Page) clash(other *Page, what string) Problem {
	if p.permalink == "" && other.permalink != "" {
		p, other = other, p
	}
	return problem(p.File, max(p.permalinkLine, 1),
		fmt.Sprintf("%s: this one and %s:%d are both at %s/", what, other.File, max(other.permalinkLine, 1), path.Join("rules", p.Path)))
}

// addFolders makes each page's parent the page of its folder, with a stand-in where there is none.
func (b *Book) addFolders(paths addresses) {
	byFolder := map[string]*Page{}
	for _, page := range b.Pages {
		if holder := paths.at(page.filePath); page.filePath != "" && (holder == nil || holder == page) {
			byFolder[page.filePath] = page
		}
	}
	var pageOf func(folder string) *Page
	pageOf = func(folder string) *Page {
		if page := cmp.Or(byFolder[folder], paths.at(folder)); page != nil {
			return page
		}
		page := &Page{Name: b.folderName(folder), filePath: folder}
		page.Path, page.Title, page.order = paths.take(folder, page), page.Name, math.Inf(1)
		if folder != "" {
			page.Parent = pageOf(folderOf(folder))
		}
		b.Pages = append(b.Pages, page)
		return page
	}
	written := b.Pages
	if b.Home = pageOf(""); b.Home.File == "" {
		b.Home.Title = cmp.Or(b.Title, b.Home.Title)
	}
	for _, page := range written {
		if page != b.Home {
			page.adopt(b.Home)
			page.adopt(pageOf(folderOf(page.filePath)))
		}
	}
	var dissolved []*Page
	for _, page := range b.Pages {
		if page.BuiltIn {
			continue
		}
		folder := b.project.Folder(path.Join(b.project.Pages, page.filePath))
		if order, err := strconv.ParseFloat(folder.Position.Text(), 64); err == nil {
			page.order = order
		}
		page.Unlisted = page.Unlisted || folder.Unlisted && page != b.Home
		page.goBy(folder.Label)
		if folder.Dissolved && page.File == "" {
			dissolved = append(dissolved, page)
		}
	}
	for _, page := range b.Pages {
		if slices.Contains(dissolved, page.Parent) {
			page.Parent.Unlisted, page.Parent.Unsearched, page.Parent = true, true, page.Parent.Parent
		}
	}
}

// addForwards keeps the addresses that a page's file gives, from the folder of pages and from the content folder.
func (b *Book) addForwards(paths addresses) {
	for _, top := range []string{"", b.project.Pages} {
		for _, page := range b.Pages {
			old := path.Join(top, page.filePath)
			if paths.at(old) == nil && !page.BuiltIn && !slices.Contains(strings.Split(old, "/"), "index.html") && !isTooLong(old) {
				page.Forwards = append(page.Forwards, paths.take(old, page))
			}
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
