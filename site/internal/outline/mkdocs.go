package outline

import (
	"net/url"
	"path"
	"strings"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
)

func mkDocs(p *Project) {
	settings := p.site.Settings
	p.Title, p.Language = settings.Get("site_name").Text(), settings.Get("theme").First("language", "locale").Text()
	p.BaseURL = pathOf(settings.Get("site_url").Text())
	unlisted := glob.IgnoreList(settings.Get("not_in_nav").Lines())
	p.eachPage(func(page *Page, name string) {
		if unlisted(name) {
			page.Fill("nav_exclude", yes)
		}
		page.Fill("search_exclude", page.Fields.Get("search", "exclude"))
	})
	budget := maxEntries
	if nav := p.mkDocsNav(p.site.Pages, settings.First("nav", "pages"), &budget); nav != nil {
		// A plugin's "..." stands for all other pages.
		p.Contents, p.OnlyContents = nav, !strings.Contains(strings.Join(settings.Get("nav").Texts(), ""), "...")
	}
	p.mkDocsFolders()
}

// mkDocsFolders reads the order, title and "hide" that a plugin takes from a file in each folder.
func (p *Project) mkDocsFolders() {
	budget, isOrdered := maxEntries, p.Contents != nil
	for _, f := range p.decision.Files {
		if name := path.Base(f.Name); name != ".pages" && name != ".nav.yml" || !p.folder.Holds(p.site.Pages, f.Name) {
			continue
		}
		settings, err := p.folder.Settings(f.Name)
		p.warnIf(err)
		folder := path.Dir(f.Name)
		p.folders[folder] = Folder{Label: settings.Get("title").Text(), Unlisted: settings.Get("hide").IsTrue()}
		if entries := p.mkDocsNav(folder, settings.First("nav", "arrange"), &budget); entries != nil && !isOrdered {
			p.Contents = append(p.Contents, Entry{File: folder, Entries: entries, InPlace: true})
		}
	}
}

func pathOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.Path
}

// maxEntries bounds contents that multiply themselves through YAML's aliases.
const maxEntries = 100_000

func (p *Project) mkDocsNav(folder string, nav input.Fields, budget *int) (entries []Entry) {
	for _, item := range nav.Items() {
		if *budget--; *budget < 0 {
			break
		}
		if item.IsText() {
			entries = append(entries, Entry{File: p.folder.Join(folder, item.Text())})
		}
		for title, value := range item.All() {
			if value.IsText() {
				entries = append(entries, Entry{Title: title, File: p.folder.Join(folder, value.Text())})
			} else {
				entries = append(entries, Entry{Title: title, Entries: p.mkDocsNav(folder, value, budget)})
			}
		}
	}
	return entries
}
