package publish

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/parallel"
)

func hugo(s *Site) bool {
	if !readHugoSettings(s) {
		return false
	}
	s.theme = []string{"layouts", "assets", "static", "themes"}
	s.findPages(s.Settings.Get("contentDir").Text(), "content")
	for _, folder := range append(s.Settings.Get("staticDir").Texts(), "static", "assets") {
		s.Static = append(s.Static, s.Path(folder))
	}
	h := &hugoSite{Site: s, zone: zoneNamed(s.Settings.Get("timeZone").Text(), time.UTC), languageIn: map[string]string{}}
	h.followLanguages()
	h.followMounts()

	ignored := s.expressions("ignoreFiles", "", s.Settings.Get("ignoreFiles").Texts())
	s.byPath = append(s.byPath, func(file string) Verdict {
		// Hugo matches the whole path on disk, of each folder too.
		fromRoot, _ := s.d.Folder.Below(s.Root, file)
		name, inside := s.Name(file)
		isNamed := glob.OrFolder(func(part string) bool { return ignored(part) || ignored("/"+part) })
		return verdict(isNamed(cmp.Or(fromRoot, ".")) || inside && isNamed(name), Private, s.by("ignoreFiles")).
			or(verdict(inside && input.HasPart(name, "#") || strings.Contains(name+"/", "~/"), Private, "Hugo skips a name that starts with # or ends in ~"))
	})
	if s.Settings.Get("renderSegments").Exists() {
		s.doubt(s.Config, "renderSegments", "cannot tell which pages are private: only Hugo can work out “renderSegments”")
	}
	for _, module := range slices.Concat(s.Settings.Get("module", "imports").Items(), s.Settings.Get("theme").Items()) {
		s.doubtPlugins(s.Config, []input.Plugin{{Name: path.Base(cmp.Or(module.Get("path").Text(), module.Text()))}})
	}
	s.hidePages(h.judgePage)
	s.hidePages(h.judgeResource)
	followSections(s, h.judgeDates, h.languageOf)
	return true
}

// readHugoSettings merges the configuration of a production build, and reports whether it is Hugo's.
func readHugoSettings(s *Site) bool {
	main, split := s.Find(dataExtensions, "hugo", "config"), s.Find(dataExtensions, "config/_default/hugo", "config/_default/config")
	isNamed := strings.HasPrefix(path.Base(main), "hugo.") || split != ""
	// Other programs have a config.yaml too.
	if !isNamed && !s.Has("content") && path.Ext(main) != ".toml" || !s.configure(cmp.Or(main, split)) {
		return false
	}
	files := slices.Concat(s.d.Folder.Names(s.Path("config/_default")), s.d.Folder.Names(s.Path("config/production")), s.variants("hugo"), s.variants("config"))
	for _, file := range files {
		if !slices.Contains(dataExtensions, path.Ext(file)) {
			continue
		}
		settings := s.read(file)
		key, language, _ := strings.Cut(input.Stem(path.Base(file)), ".")
		if key != "hugo" && key != "config" && path.Dir(file) != s.Root {
			settings = input.Fields{}.With(key, cmp.Or(settings.Get(key), settings))
		}
		if language != "" && path.Dir(file) != s.Root {
			settings = input.Fields{}.With("languages", input.Fields{}.With(language, settings))
		}
		s.Settings = s.Settings.Merged(settings)
	}
	isOurs := s.Settings.First("baseURL", "languageCode", "contentDir", "ignoreFiles").Exists() || s.Settings.Get("theme").Exists() && s.Has("content")
	isLaidOut := s.Has("archetypes") || s.Has("layouts") || s.Has("content/_index.md") || s.unreadable && s.Has("content")
	return isNamed || !s.Settings.Get("base_url").Exists() && (isOurs || isLaidOut)
}

type hugoSite struct {
	*Site
	zone *time.Location
	// languageIn gives the language of each folder of pages that has its own.
	languageIn map[string]string
	leaves     sync.Map
}

func (h *hugoSite) defaultLanguage() string {
	return strings.ToLower(cmp.Or(h.Settings.Get("defaultContentLanguage").Text(), "en"))
}

func (h *hugoSite) languageOf(file string) string {
	if code := strings.TrimPrefix(path.Ext(input.Stem(file)), "."); h.Settings.Get("languages", code).Exists() || h.isDisabled(code) {
		return strings.ToLower(code)
	}
	language, longest := h.defaultLanguage(), -1
	for folder, code := range h.languageIn {
		if h.d.Folder.Holds(folder, file) && len(folder) > longest {
			language, longest = code, len(folder)
		}
	}
	return language
}

func (h *hugoSite) isDisabled(language string) bool {
	isListed := slices.ContainsFunc(h.Settings.Get("disableLanguages").Texts(), func(code string) bool { return strings.EqualFold(code, language) })
	return isListed || h.Settings.Get("languages", language, "disabled").IsTrue()
}

func (h *hugoSite) followLanguages() {
	var folders []string
	for code, language := range h.Settings.Get("languages").All() {
		folder := h.Pages
		if own := language.Get("contentDir").Text(); own != "" {
			folder = h.Path(own)
			if _, shared := h.languageIn[folder]; !shared || !h.isDisabled(code) {
				h.languageIn[folder] = strings.ToLower(code)
			}
		}
		folders = append(folders, folder)
	}
	h.usePages(folders)
	h.byPath = append(h.byPath, func(file string) Verdict {
		_, inside := h.Name(file)
		return verdict(inside && h.isDisabled(h.languageOf(file)), Private, "its language is disabled in "+h.Config)
	})
}

// usePages makes these the folders of pages, if there are any. Addresses start at the one that holds them all.
func (h *hugoSite) usePages(folders []string) {
	isOutside := func(folder string) bool { return !h.d.Folder.Holds(h.Pages, folder) }
	switch {
	case len(folders) == 0:
		return
	case len(folders) == 1 || !slices.Contains(folders, h.Pages) && slices.ContainsFunc(folders, isOutside):
		h.Pages = folders[0]
	}
	h.morePages = slices.DeleteFunc(slices.Clone(folders), func(folder string) bool { return folder == h.Pages })
	h.onlyMorePages = !slices.Contains(folders, h.Pages)
}

func (h *hugoSite) followMounts() {
	type mount struct {
		folder string
		takes  glob.Matcher
	}
	var mounts []mount
	var folders []string
	for _, settings := range h.Settings.Get("module", "mounts").Items() {
		folder := h.Path(settings.Get("source").Text())
		switch target, _, _ := strings.Cut(glob.Plain(settings.Get("target").Text()), "/"); target {
		case "content":
			folders = append(folders, folder)
			if code := cmp.Or(settings.Get("lang"), settings.Get("sites", "matrix", "languages")).Texts(); len(code) == 1 {
				h.languageIn[folder] = strings.ToLower(code[0])
			}
		case "static", "assets":
			h.Static = append(h.Static, folder)
		case "":
		default:
			continue
		}
		mounts = append(mounts, mount{folder, mountFilter(settings)})
	}
	h.usePages(folders)
	h.byPath = append(h.byPath, func(file string) (v Verdict) {
		for _, m := range mounts {
			if name, inside := h.d.Folder.Below(m.folder, file); inside && m.takes(name) {
				return Verdict{}
			} else if inside {
				v = Verdict{Private, "a mount in Hugo's configuration leaves it out"}
			}
		}
		return v
	})
}

// mountFilter reports the files that a mount takes.
func mountFilter(mount input.Fields) glob.Matcher {
	included, excluded := mount.Get("includeFiles").Texts(), mount.Get("excludeFiles").Texts()
	for _, pattern := range mount.Get("files").Texts() {
		if rest, negated := strings.CutPrefix(pattern, "!"); negated {
			excluded = append(excluded, strings.TrimSpace(rest))
		} else {
			included = append(included, pattern)
		}
	}
	isIncluded := glob.AnyOf(included, glob.Hugo)
	isExcluded := glob.AnyOf(excluded, func(pattern string) glob.Matcher { return glob.OrFolder(glob.Hugo(glob.AtAnyDepth(pattern))) })
	return func(name string) bool { return (included == nil || isIncluded(name)) && !isExcluded(name) }
}

// judgeResource hides the Markdown in a leaf bundle, of which only the index is a page.
func (h *hugoSite) judgeResource(page *input.Page, _ string) Verdict {
	folders := h.foldersAbove(page.File)
	for i, folder := range folders[:max(len(folders)-1, 0)] {
		isLeaf := parallel.Memo(&h.leaves, folder, func() bool {
			return slices.ContainsFunc(h.d.Folder.Names(folder), func(name string) bool { return h.isIndex(name, "index") })
		})
		if isLeaf && (i > 0 || !h.isIndex(page.File, "index")) {
			return Verdict{Partial, "it is a resource of the bundle " + folder + ", and not a page"}
		}
	}
	return Verdict{}
}

func (h *hugoSite) judgePage(page *input.Page, name string) Verdict {
	kind := h.kindOfPage(name)
	isDisabled := func(settings input.Fields) bool {
		return slices.ContainsFunc(settings.Get("disableKinds").Texts(), func(disabled string) bool {
			return strings.EqualFold(disabled, kind) || kind == "section" && h.isTaxonomy(name) && (disabled == "taxonomy" || disabled == "term")
		})
	}
	outputs := cmp.Or(page.Fields.Get("outputs"), h.Settings.Get("outputs", kind)).Texts()
	hasHTML := slices.ContainsFunc(outputs, func(format string) bool { return strings.EqualFold(format, "html") })
	languages := page.Fields.Get("sites", "matrix", "languages").Texts()
	return verdict(isDisabled(h.Settings) || isDisabled(h.Settings.Get("languages", h.languageOf(page.File))), Partial, h.by("disableKinds")).
		or(verdict(outputs != nil && !hasHTML, Partial, "its outputs do not include HTML")).
		or(verdict(len(languages) == 1 && h.isDisabled(languages[0]), Private, "its language is disabled in "+h.Config))
}

func (h *hugoSite) isTaxonomy(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	for _, plural := range h.Settings.Get("taxonomies").All() {
		if plural.Text() == top {
			return true
		}
	}
	return top == "tags" || top == "categories"
}

var hugoDateKeys = map[string][]string{
	"date":        {"date", "publishdate", "pubdate", "published", "lastmod", "modified"},
	"publishdate": {"publishdate", "pubdate", "published", "date"},
	"expirydate":  {"expirydate", "unpublishdate"},
}

// date returns one of a page's dates, from the keys that the configuration gives for it.
func (h *hugoSite) date(page *input.Page, which string) time.Time {
	keys := h.Settings.Get("frontmatter", which).Texts()
	if keys == nil {
		keys = []string{":default"}
	}
	for _, key := range keys {
		var values []input.Fields
		switch key = strings.ToLower(key); key {
		case ":filename":
			values = append(values, input.TextValue(path.Base(strings.TrimSuffix(input.Stem(page.File), "/index"))))
		case ":default":
			for _, key := range hugoDateKeys[which] {
				values = append(values, page.Fields.Get(key))
			}
		default:
			values = append(values, page.Fields.Get(key), page.Fields.Get("params", key))
		}
		for _, value := range values {
			if date := value.Time(h.zone); !date.IsZero() {
				return date
			}
		}
	}
	return time.Time{}
}

func (h *hugoSite) judgeDates(page *input.Page) Verdict {
	start, end := h.date(page, "publishdate"), h.date(page, "expirydate")
	if start.IsZero() {
		start = h.date(page, "date")
	}
	return verdict(isFuture(start) && !h.Settings.Get("buildFuture").IsTrue(), Private, futureDate).
		or(verdict(!end.IsZero() && !isFuture(end), Private, "it has expired"))
}

// contentBesideStatic knows the pages of a site whose configuration is missing by the folder beside them.
func contentBesideStatic(s *Site) bool {
	s.weak, s.Pages, s.Static = true, ".", []string{s.Path("static"), s.Path("assets")}
	return s.Root == ".." && s.d.Folder.Name == "content" && s.Has("static")
}
