package outline

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
)

func jekyll(p *Project) {
	settings := p.site.Settings
	p.Title, p.Language = settings.First("title", "name").Text(), settings.First("lang", "locale", "language").Text()
	p.BaseURL = settings.Get("baseurl").Text()
	if folder := settings.Get("collections_dir").Text(); folder != "" {
		p.folders[p.folder.Join(p.site.Pages, folder)] = Folder{Dissolved: true}
	}
	p.eachPage(func(page *Page, name string) {
		if _, inCollection, found := strings.Cut("/"+name, "/_"); found {
			page.Addresses = append(page.Addresses, input.Stem(inCollection))
		}
	})
}

func eleventy(p *Project) {
	site := p.site.Options.Get("site")
	p.Title, p.Language = site.First("title", "name").Text(), site.First("language", "lang").Text()
	p.BaseURL = p.site.Settings.Get("pathPrefix").Text()
	titles := map[string]input.Fields{}
	p.eachPage(func(page *Page, _ string) {
		navigation := page.Fields.Get("eleventyNavigation")
		page.Fill("nav_order", cmp.Or(navigation.Get("order"), page.Fields.Get("order")))
		page.Fill("title", cmp.Or(navigation.Get("title"), navigation.Get("key")))
		page.Fill("nav_label", cmp.Or(navigation.Get("title"), navigation.Get("key")))
		page.Fill("nav_exclude", page.Fields.Get("eleventyExcludeFromCollections"))
		titles[navigation.Get("key").Text()] = page.Fields.Get("title")
		if templated.MatchString(page.Fields.Get("permalink").Text()) {
			page.Fields = page.Fields.With("permalink", input.Fields{})
		}
	})
	p.eachPage(func(page *Page, _ string) {
		if parent := page.Fields.Get("eleventyNavigation", "parent").Text(); parent != "" {
			page.Fill("parent", titles[parent])
		}
	})
}

var templated = regexp.MustCompile(`\{[{%]`)
