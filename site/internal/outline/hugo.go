package outline

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tableside/tableside/site/internal/input"
)

func hugo(p *Project) {
	settings := p.site.Settings
	language := settings.Get("languages", cmp.Or(settings.Get("defaultContentLanguage").Text(), "en"))
	p.Title = cmp.Or(settings.Get("title").Text(), language.Get("title").Text())
	p.Language = settings.First("languageCode", "locale", "defaultContentLanguage").Text()
	p.BaseURL, p.BareNames = pathOf(settings.Get("baseURL").Text()), true
	p.eachPage(func(page *Page, name string) {
		addSlugs(page, name)
		page.Fill("nav_label", page.Fields.Get("linkTitle"))
		if list := page.Fields.First("build", "_build").Get("list"); list.IsOneOf("never") || list.IsFalse() {
			page.Fill("unlisted", yes)
		}
	})
	// Hugo lists pages by weight, for which 0 means none, then the newest first, then by title.
	weight := func(page *Page) int { return cmp.Or(page.Fields.Get("weight").Int(), 1<<30) }
	rankPages(p.pages, func(x, y *Page) int {
		return cmp.Or(weight(x)-weight(y), dateOf(y).Compare(dateOf(x)), strings.Compare(sortingTitle(x), sortingTitle(y)))
	}, func(page *Page) bool { return page.Fields.Get("weight").Int() != 0 || !dateOf(page).IsZero() })
}

func addSlugs(page *Page, name string) {
	if slug := page.Fields.Get("slug").Text(); slug != "" {
		page.Addresses = append(page.Addresses, path.Join(path.Dir(strings.TrimSuffix(name, "/index.md")), slug))
	}
	page.Addresses = append(page.Addresses, page.Fields.First("url", "path").Texts()...)
}

func dateOf(page *Page) time.Time { return page.Fields.First("date", "publishDate").Time(time.UTC) }

func sortingTitle(page *Page) string {
	return strings.ToLower(page.Fields.First("linkTitle", "title").Text())
}

// rankPages gives the pages that have a place their order by a tool's own comparison. The rest follow by name.
func rankPages(pages []*Page, compare func(x, y *Page) int, hasPlace func(page *Page) bool) {
	for _, page := range pages {
		if page.Fields.Get("weight").Text() == "0" && !hasPlace(page) {
			page.Fields = page.Fields.With("weight", input.Fields{})
		}
	}
	placed := slices.DeleteFunc(slices.Clone(pages), func(page *Page) bool { return !hasPlace(page) })
	slices.SortStableFunc(placed, compare)
	for i, page := range placed {
		page.Fill("nav_order", input.TextValue(strconv.Itoa(i)))
	}
}

func zola(p *Project) {
	settings := p.site.Settings
	p.Title, p.Language = settings.Get("title").Text(), settings.Get("default_language").Text()
	p.BaseURL, p.BareNames = pathOf(settings.Get("base_url").Text()), true
	p.eachPage(func(page *Page, name string) {
		addSlugs(page, name)
		if page.Fields.Get("in_search_index").IsFalse() {
			page.Fill("search_exclude", yes)
		}
	})
	byDate := map[string]bool{}
	for _, page := range p.pages {
		if path.Base(page.File) == "_index.md" {
			byDate[path.Dir(page.File)] = page.Fields.Get("sort_by").IsOneOf("date")
		}
	}
	var dated []*Page
	for _, page := range p.pages {
		if byDate[path.Dir(strings.TrimSuffix(page.File, "/index.md"))] {
			dated = append(dated, page)
		}
	}
	rankPages(dated, func(x, y *Page) int { return dateOf(y).Compare(dateOf(x)) }, func(page *Page) bool { return !dateOf(page).IsZero() })
}
