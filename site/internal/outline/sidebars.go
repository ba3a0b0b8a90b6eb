package outline

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/publish"
)

// unsluggable is what Starlight drops from a file's name to make its address.
var unsluggable = regexp.MustCompile(`[^\pL\pN/_-]`)

func starlight(p *Project) {
	options := p.site.Options
	locale := cmp.Or(options.Get("defaultLocale").Text(), "root")
	p.Language = cmp.Or(options.Get("locales", locale, "lang").Text(), strings.TrimPrefix(locale, "root"))
	p.Title, p.BaseURL = cmp.Or(options.Get("title").Text(), options.Get("title", p.Language).Text()), p.site.Settings.Get("base").Text()
	files := map[string]string{}
	p.eachPage(func(page *Page, name string) {
		slug := unsluggable.ReplaceAllString(strings.ReplaceAll(strings.ToLower(addressOf(name)), " ", "-"), "")
		slug = cmp.Or(strings.Trim(page.Fields.Get("slug").Text(), "/"), slug)
		page.Addresses, files[strings.TrimPrefix(slug, locale+"/")] = append(page.Addresses, slug), page.File
		sidebar := page.Fields.Get("sidebar")
		page.Fill("nav_order", sidebar.Get("order"))
		page.Fill("nav_label", sidebar.Get("label"))
		page.Fill("nav_exclude", sidebar.Get("hidden"))
		if page.Fields.Get("pagefind").IsFalse() {
			page.Fill("search_exclude", yes)
		}
	})
	p.readSidebar(options.Get("sidebar"), func(link string) string {
		link = strings.Trim(link, "/")
		return cmp.Or(files[link], p.folder.Join(p.site.Pages, strings.TrimPrefix(locale, "root"), link))
	})
}

// vue reads VitePress and VuePress, which differ only in the names of some keys.
func vue(p *Project) {
	settings, theme := p.site.Settings, p.site.Options
	locale := settings.Get("locales").First("root", "/")
	p.Title = cmp.Or(settings.Get("title").Text(), locale.Get("title").Text())
	p.Language, p.BaseURL = cmp.Or(locale.Get("lang").Text(), settings.Get("lang").Text()), settings.Get("base").Text()
	files := map[string]string{}
	p.eachPage(func(page *Page, name string) {
		if moved := settings.Get("rewrites", name).Text(); moved != "" {
			page.Addresses, files[addressOf(moved)] = append(page.Addresses, addressOf(moved)), page.File
		}
		if page.Fields.Get("search").IsFalse() {
			page.Fill("search_exclude", yes)
		}
		page.Fill("nav_order", page.Fields.Get("order"))
		page.Fill("title", cmp.Or(page.Fields.Get("hero", "name"), page.Fields.Get("heroText")))
	})
	sidebar := cmp.Or(locale.Get("themeConfig", "sidebar"), theme.Get("locales", "/", "sidebar"), theme.Get("sidebar"))
	p.readSidebar(sidebar, func(link string) string {
		return cmp.Or(files[strings.Trim(link, "/")], p.folder.Join(p.site.Pages, link))
	})
}

// readSidebar takes the book's order from a sidebar of Starlight, VitePress or VuePress.
func (p *Project) readSidebar(sidebar input.Fields, locate func(link string) string) {
	p.warnIfComputed(p.site.Config, sidebar)
	r := sidebarReader{locate, maxEntries, p.site.Tool == publish.VitePress}
	if !sidebar.IsMapping() {
		p.Contents = r.read(sidebar, "/")
	}
	// Each part of the site may have its own.
	for prefix, items := range sidebar.All() {
		if r.basesAll {
			prefix = cmp.Or(items.Get("base").Text(), "/")
		}
		p.Contents = append(p.Contents, r.read(cmp.Or(items.Get("items"), items), prefix)...)
	}
}

type sidebarReader struct {
	locate func(link string) string
	budget int
	// basesAll says that a base goes before every link, even one that starts with "/".
	basesAll bool
}

func (r *sidebarReader) read(items input.Fields, base string) (entries []Entry) {
	for _, item := range items.Items() {
		if r.budget--; r.budget < 0 || item.IsComputed() || item.IsOneOf("auto", "false", "heading", "structure") {
			continue
		}
		link, title := item.First("link", "slug", "path"), item.First("label", "text", "title").Text()
		if pair := item.Items(); item.IsText() || item.IsList() && len(pair) > 0 {
			link, title = pair[0], append(pair, input.Fields{})[1].Text()
		}
		inner := joinLink(base, item.First("base", "prefix").Text())
		entry := Entry{Title: htmlTag.ReplaceAllString(title, ""), Entries: r.read(item.First("items", "children"), inner)}
		if link = cmp.Or(link, item.Get("autogenerate", "directory")); link.Exists() && !strings.Contains(link.Text(), "://") {
			name, _, _ := strings.Cut(link.Text(), "#")
			plain, _ := url.PathUnescape(name)
			if entry.File = r.locate(joinLink(base, cmp.Or(plain, name))); r.basesAll {
				entry.File = r.locate(path.Join(inner, cmp.Or(plain, name)))
			}
		}
		entries = append(entries, entry)
	}
	return entries
}

var htmlTag = regexp.MustCompile(`</?[A-Za-z][^<>]*>`)

func joinLink(base, link string) string {
	if path.IsAbs(link) {
		return link
	}
	return path.Join(base, link)
}
