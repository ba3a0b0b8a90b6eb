package publish

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/parallel"
)

// sections follows what Hugo and Zola let the index of a folder say of all that is in it.
type sections struct {
	*Site
	// judgeDates and languageOf may be nil.
	judgeDates func(page *input.Page) Verdict
	languageOf func(file string) string
	// indexes holds each folder's, and targets each cascade's compiled glob.
	indexes, targets sync.Map
}

func followSections(s *Site, judgeDates func(page *input.Page) Verdict, languageOf func(file string) string) *sections {
	x := &sections{Site: s, judgeDates: judgeDates, languageOf: languageOf}
	s.inherits = append(s.inherits, x.cascade)
	s.byPages = append(s.byPages, x.judgeFolders)
	s.hidePages(func(page *input.Page, _ string) Verdict {
		render := cmp.Or(page.Fields.First("build", "_build").Get("render"), page.Fields.Get("render"))
		isUnrendered := render.IsFalse() || render.IsOneOf("never", "link") || page.Fields.Get("headless").IsTrue()
		return x.judgeIndex(page).or(verdict(isUnrendered, Partial, "its front matter says not to render it"))
	})
	return x
}

// isIndex reports a page with this stem, in any language. To Hugo, a suffix that is none of the site's languages is part of the name.
func (s *Site) isIndex(file, stem string) bool {
	name, code, _ := strings.Cut(input.Stem(path.Base(file)), ".")
	isLanguage := s.Tool != Hugo || s.Settings.Get("languages", code).Exists() || code == cmp.Or(s.Settings.Get("defaultContentLanguage").Text(), "en")
	return name == stem && (code == "" || isLanguage) && (input.IsMarkdown(file) || path.Ext(file) == ".html")
}

func (s *Site) kindOfPage(name string) string {
	switch {
	case path.Dir(name) == "." && (s.isIndex(name, "_index") || s.isIndex(name, "index")):
		return "home"
	case s.isIndex(name, "_index"):
		return "section"
	}
	return "page"
}

// indexesIn lists a folder's own pages: those of a section, and those of a bundle.
func (x *sections) indexesIn(folder string) []string {
	return parallel.Memo(&x.indexes, folder, func() []string {
		return slices.DeleteFunc(x.d.Folder.Names(folder), func(name string) bool { return !x.isIndex(name, "_index") && !x.isIndex(name, "index") })
	})
}

// bearsOn reports whether an index speaks for a file. One in another language does not, if the file's has its own.
func (x *sections) bearsOn(index, file string) bool {
	if x.languageOf == nil || x.languageOf(index) == x.languageOf(file) {
		return true
	}
	return !slices.ContainsFunc(x.indexesIn(x.d.Folder.Join(index, "..")), func(other string) bool { return x.languageOf(other) == x.languageOf(file) })
}

func (x *sections) judgeIndex(page *input.Page) Verdict {
	if x.judgeDates == nil {
		return ownVerdict(page.Fields)
	}
	return ownVerdict(page.Fields).or(x.judgeDates(page))
}

// judgeFolders hides all that a hidden section or bundle holds.
func (x *sections) judgeFolders(file string) Verdict {
	folders := x.foldersAbove(file)
	for i, folder := range folders {
		for _, index := range x.indexesIn(folder) {
			isTop, isBundle := i == len(folders)-1, x.isIndex(index, "index")
			if index == file || !x.bearsOn(index, file) || isTop && (x.Tool == "" || isBundle) || isBundle && x.Tool == "" {
				continue
			}
			if v := x.judgeIndex(x.d.page(index)); v.Standing == Private {
				return Verdict{Private, index + " is not published, and nor is what its folder holds"}
			}
		}
	}
	return Verdict{}
}

// cascade hands the values that a section, or the configuration, has for its pages down to one. The nearest wins.
func (x *sections) cascade(page *input.Page, name string) {
	sets := page.Own.Get("cascade").Items() // any page's own counts for itself
	for _, folder := range x.foldersAbove(page.File) {
		for _, index := range x.indexesIn(folder) {
			if x.isIndex(index, "_index") && x.bearsOn(index, page.File) {
				sets = append(sets, x.d.file(index).Own.Get("cascade").Items()...)
			}
		}
	}
	if x.languageOf != nil {
		sets = append(sets, x.Settings.Get("languages", x.languageOf(page.File), "cascade").Items()...)
	}
	for _, values := range append(sets, x.Settings.Get("cascade").Items()...) {
		if x.isTarget(values.First("target", "_target"), page.File, name) {
			for key, value := range values.All() {
				page.Fill(key, value)
			}
		}
	}
}

func (x *sections) isTarget(target input.Fields, file, name string) bool {
	matches := func(key string, values ...string) bool {
		pattern := target.Get(key).Text()
		return pattern == "" || slices.ContainsFunc(values, parallel.Memo(&x.targets, pattern, func() glob.Matcher { return glob.Hugo(pattern) }))
	}
	logical := input.Stem(name)
	if x.isIndex(name, "index") || x.isIndex(name, "_index") {
		logical = path.Dir(name)
	}
	paths := []string{name, logical, input.Stem(logical), strings.ReplaceAll(logical, " ", "-")}
	return matches("path", paths...) && matches("kind", x.kindOfPage(name)) && matches("environment", "production") &&
		(x.languageOf == nil || matches("lang", x.languageOf(file)))
}
