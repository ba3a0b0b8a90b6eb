package outline

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/publish"
)

func mdBook(p *Project) {
	settings := p.site.Settings
	p.Title, p.Language = settings.Get("book", "title").Text(), settings.Get("book", "language").Text()
	p.BaseURL = settings.Get("output", "html", "site-url").Text()
}

func gitBook(p *Project) {
	p.Title, p.Language = p.site.Settings.Get("title").Text(), p.site.Settings.Get("language").Text()
	// With no book.toml, the author may not know that SUMMARY.md decides.
	for _, f := range p.decision.Files {
		if f.Why == publish.Unlisted && !publish.IsAboutRepository(f.Name) {
			p.Warnings = append(p.Warnings, input.Problemf(f.Name, 0, "left out: %s", f.Why))
		}
	}
	p.eachPage(func(page *Page, _ string) {
		page.Fill("search_exclude", cmp.Or(page.Fields.Get("hidden"), page.Fields.Get("noIndex")))
	})
}

var (
	htmlLanguage = regexp.MustCompile(`<html[^>]*\slang=["']?([\w-]+)`)
	htmlTitle    = regexp.MustCompile(`<title>([^<]*)</title>`)
)

var docsifyName = regexp.MustCompile(`\$docsify[\s\S]*?\bname["']?\s*:\s*(?:"([^"<]*)"|'([^'<]*)')`)

func docsify(p *Project) {
	page, _ := p.folder.Text(p.site.Config) // a sidebar alone is sign enough
	if title := htmlTitle.FindStringSubmatch(page); title != nil && title[1] != "Document" {
		p.Title = strings.TrimSpace(title[1])
	}
	if name := docsifyName.FindStringSubmatch(page); name != nil && name[1]+name[2] != "" && name[1]+name[2] != "Menu" {
		p.Title = name[1] + name[2]
	}
	if language := htmlLanguage.FindStringSubmatch(page); language != nil {
		p.Language = language[1]
	}
	// The top sidebar comes first. One in a folder orders what that leaves.
	sidebars := slices.DeleteFunc(slices.Clone(p.decision.Files), func(f publish.File) bool {
		return path.Base(f.Name) != "_sidebar.md" || f.Standing == publish.Private
	})
	slices.SortStableFunc(sidebars, func(x, y publish.File) int { return strings.Count(x.Name, "/") - strings.Count(y.Name, "/") })
	for _, sidebar := range sidebars {
		text, err := p.folder.Text(sidebar.Name)
		p.warnIf(err)
		folder := path.Dir(sidebar.Name)
		entries := input.ReadOutline(text, func(link string, _ bool) string {
			if beside := path.Join(folder, link); !path.IsAbs(link) && (p.folder.Has(beside) || p.folder.Has(beside+".md")) {
				return beside
			}
			return p.site.Path(link)
		})
		if folder != p.site.Root && folder != "." {
			entries = []Entry{{File: folder, Entries: entries, InPlace: true}}
		}
		p.Contents = append(p.Contents, entries...)
	}
}
