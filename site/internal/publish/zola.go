package publish

import (
	"cmp"
	"path"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
)

func zola(s *Site) bool {
	if s.Root != "." && !s.Has("content") || !s.configure(s.Find([]string{".toml"}, "zola", "config")) {
		return false
	}
	if !s.Settings.Get("base_url").Exists() && path.Base(s.Config) != "zola.toml" {
		return false
	}
	s.theme, s.Static = []string{"templates", "sass", "static", "themes"}, []string{s.Path("static")}
	s.findPages("content")
	ignore := func(folder, setting string) {
		// Zola matches the whole path on disk.
		matches := glob.OrFolder(glob.AnyOf(s.Settings.Get(setting).Texts(), func(pattern string) glob.Matcher { return glob.Flat("**/" + pattern) }))
		s.hide(folder, Private, s.by(setting), func(name string) bool { return matches(path.Base(folder) + "/" + name) })
	}
	ignore(s.Pages, "ignored_content")
	ignore(s.Static[0], "ignored_static")
	x := followSections(s, nil, nil)
	s.hidePages(func(page *input.Page, name string) Verdict {
		if x.kindOfPage(name) != "page" {
			return verdict(page.Fields.Get("redirect_to").Text() != "", Partial, "it only redirects to another page")
		}
		return zolaUnsorted(x, page)
	})
	return true
}

// zolaUnsorted hides a page that lacks what its section is sorted by. A transparent section hands its pages to the one above.
func zolaUnsorted(x *sections, page *input.Page) Verdict {
	folders, name, date := x.foldersAbove(page.File), path.Base(page.File), page.Fields.Get("date")
	if x.isIndex(page.File, "index") {
		folders, name = folders[1:], path.Base(folders[0])
	}
	if datedName.MatchString(name) {
		date = input.TextValue(name)
	}
	for _, folder := range folders {
		section := x.d.file(path.Join(folder, "_index.md")).Own
		if translated := path.Join(folder, "_index"+path.Ext(input.Stem(page.File))+".md"); x.d.Folder.Has(translated) {
			section = x.d.file(translated).Own
		}
		key := section.Get("sort_by").Text()
		value, isNeeded := map[string]input.Fields{
			"weight": page.Fields.Get("weight"), "date": date, "update_date": cmp.Or(page.Fields.Get("updated"), date),
			"title": page.Fields.Get("title"), "title_bytes": page.Fields.Get("title"),
		}[key]
		if isNeeded && !value.Exists() {
			return Verdict{Private, "its section is sorted by " + key + ", and Zola skips a page without one"}
		}
		if !section.Get("transparent").IsTrue() {
			break
		}
	}
	return Verdict{}
}
