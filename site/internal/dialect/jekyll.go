package dialect

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

func jekyll(p *Project) (bool, error) {
	settings, name, err := p.configuration("_config.yml", "_config.yaml", "_config.toml")
	if name == "" || err != nil {
		return false, err
	}
	p.settings, p.templated = settings, true
	p.Title, p.Language = settings.First("title", "name").Text(), settings.First("lang", "locale", "language").Text()
	p.BaseURL, p.source = settings.Get("baseurl").Text(), path.Join(".", settings.Get("source").Text())
	p.includeFolders = []string{path.Join(p.source, cmp.Or(settings.Get("includes_dir").Text(), "_includes"))}

	site := jekyllSite{collections: path.Join(".", settings.Get("collections_dir").Text()), shown: []string{"_posts"}}
	for name, collection := range settings.Get("collections").All() {
		if collection.Get("output").IsTrue() {
			site.shown = append(site.shown, "_"+name)
		}
	}
	site.excluded, site.included = jekyllPatterns(settings.Get("exclude")), jekyllPatterns(settings.Get("include"))
	site.named = settings.Get("include").texts()
	p.judge(p.source, site.judge)

	defaults := jekyllDefaults(settings.Get("defaults"))
	p.eachPage(func(page *Page, name string) {
		kind, inCollection := site.kindOf(name)
		for _, set := range defaults {
			set.apply(page, kind, name, strings.TrimPrefix(name, site.collections+"/"))
		}
		if inCollection != "" {
			page.Addresses = append(page.Addresses, kind+"/"+stem(inCollection))
		}
		if kind == "posts" && !settings.Get("future").IsTrue() && isFuture(cmp.Or(page.Fields.Get("date").Text(), path.Base(name))) {
			p.withheld[page.File] = true
		}
	})
	return true, nil
}

type jekyllSite struct {
	excluded, included func(name string) bool
	// named lists what "include" spells out, which Jekyll reads wherever it lies.
	named []string
	// collections is the folder that holds them, and shown lists those that become pages.
	collections string
	shown       []string
}

// jekyllPatterns matches as Jekyll does: by a glob whose "*" crosses folders, or by the start of the path.
func jekyllPatterns(list Fields) func(name string) bool {
	patterns := list.texts()
	if list.IsText() {
		patterns = strings.Split(list.Text(), ",")
	}
	globs := make([]*regexp.Regexp, len(patterns))
	for i, pattern := range patterns {
		patterns[i] = strings.TrimLeft(strings.TrimPrefix(strings.TrimSpace(pattern), "./"), "/")
		globs[i] = glob(strings.TrimSuffix(patterns[i], "/"), true)
	}
	return func(name string) bool {
		for i, pattern := range patterns {
			if pattern != "" && (strings.HasPrefix(name, pattern) || globs[i].MatchString(name)) {
				return true
			}
		}
		return false
	}
}

// judge takes each folder on the way to a file in turn, since including one does not lift the rules within it.
func (j jekyllSite) judge(name string) (standing Standing) {
	if slices.Contains(j.named, name) {
		return Public
	}
	for part := name; part != "."; part = path.Dir(part) {
		base := path.Base(part)
		isIncluded := j.included(base) || j.included(part) && (!j.included(path.Dir(part)) || path.Dir(part) == ".")
		if j.excluded(part) && !isIncluded {
			return Private
		}
		isCollection := base == "_posts" || path.Dir(part) == j.collections && slices.Contains(j.shown, base)
		if hasPart(base, "_#~") && !isIncluded && !isCollection || strings.HasSuffix(base, "~") {
			standing = Partial
		}
	}
	return standing
}

// kindOf returns a page's type and, if it is in a collection, its path there.
func (j jekyllSite) kindOf(name string) (kind, inCollection string) {
	for _, folder := range j.shown {
		if _, below, found := strings.Cut("/"+name, "/"+folder+"/"); found {
			return folder[1:], below
		}
	}
	return "pages", ""
}

// A jekyllDefault gives values to the pages in a scope.
type jekyllDefault struct {
	folder, kind string
	glob         *regexp.Regexp
	values       Fields
}

// jekyllDefaults returns the sets with the strongest first: the longest path, then one with a type, then the latest.
func jekyllDefaults(list Fields) (sets []jekyllDefault) {
	for _, item := range slices.Backward(list.Items()) {
		folder := strings.Trim(path.Clean("/"+item.Get("scope", "path").Text()), "/")
		sets = append(sets, jekyllDefault{folder, item.Get("scope", "type").Text(), glob(folder, false), item.Get("values")})
	}
	slices.SortStableFunc(sets, func(x, y jekyllDefault) int {
		return cmp.Or(len(y.folder)-len(x.folder), min(len(y.kind), 1)-min(len(x.kind), 1))
	})
	return sets
}

func (d jekyllDefault) apply(page *Page, kind string, names ...string) {
	inScope := func(name string) bool { return strings.HasPrefix(name, d.folder) || d.glob.MatchString(name) }
	if d.kind != "" && d.kind != kind && d.kind+"s" != kind || !slices.ContainsFunc(names, inScope) {
		return
	}
	for key, value := range d.values.All() {
		if key != "permalink" { // which for several pages is a pattern
			page.fill(key, value)
		}
	}
}
