package outline

import (
	"cmp"
	"path"
	"regexp"

	"github.com/tableside/tableside/site/internal/input"
)

func docusaurus(p *Project) {
	settings := p.site.Settings
	p.Title, p.Language, p.BaseURL = settings.Get("title").Text(), settings.Get("i18n", "defaultLocale").Text(), settings.Get("baseUrl").Text()
	for _, f := range p.decision.Files {
		if input.Stem(path.Base(f.Name)) == "_category_" {
			category, err := p.folder.Settings(f.Name)
			p.warnIf(err)
			p.folders[path.Dir(f.Name)] = Folder{Label: category.Get("label").Text(), Position: category.Get("position")}
		}
	}
	route, files := cmp.Or(p.site.Options.Get("routeBasePath").Text(), "docs"), map[string]string{}
	p.eachPage(func(page *Page, name string) {
		id := numberPrefix.ReplaceAllString(input.Stem(name), "$1")
		id = path.Join(path.Dir(id), cmp.Or(page.Fields.Get("id").Text(), path.Base(id)))
		address := id
		if slug := page.Fields.Get("slug").Text(); path.IsAbs(slug) {
			address = slug
		} else if slug != "" {
			address = path.Join(path.Dir(id), slug)
		}
		files[id], page.Addresses = page.File, append(page.Addresses, address, path.Join(route, address))
		page.Fill("nav_label", page.Fields.Get("sidebar_label"))
	})
	docusaurusSidebars(p, files)
}

var numberPrefix = regexp.MustCompile(`(^|/)\d+\s*[-_.]+\s*`)

// docusaurusSidebars takes the order from the sidebars, which name pages by their ids.
func docusaurusSidebars(p *Project, files map[string]string) {
	file := p.site.Find(append([]string{"", ".json"}, input.ScriptExtensions...), cmp.Or(p.site.Options.Get("sidebarPath").Text(), "sidebars"))
	if file == "" {
		return
	}
	sidebars, err := p.folder.Settings(file)
	p.warnIf(err)
	p.warnIfComputed(file, sidebars)
	budget := maxEntries
	var read func(items input.Fields) []Entry
	read = func(items input.Fields) (entries []Entry) {
		for _, item := range items.Items() {
			switch budget--; {
			case budget < 0 || item.IsComputed():
			case item.IsText():
				entries = append(entries, Entry{File: files[item.Text()]})
			case item.Get("type").Exists() || item.Get("items").Exists():
				file := files[cmp.Or(item.Get("id"), item.Get("link", "id")).Text()]
				if folder := item.Get("dirName").Text(); folder != "" && folder != "." {
					file = p.folder.Join(p.site.Pages, folder)
				}
				entries = append(entries, Entry{Title: item.Get("label").Text(), File: file, Entries: read(item.Get("items"))})
			default:
				for label, inner := range item.All() {
					entries = append(entries, Entry{Title: label, Entries: read(inner)})
				}
			}
		}
		return entries
	}
	for _, sidebar := range sidebars.All() {
		p.Contents = append(p.Contents, read(sidebar)...)
	}
}

func (p *Project) warnIfComputed(file string, sidebar input.Fields) {
	if sidebar.IsComputed() && len(sidebar.Options()) == 1 {
		p.Warnings = append(p.Warnings, input.Problemf(file, 0, "the sidebar's order is ignored: only %s can work it out", p.site.Tool))
	}
}
