package dialect

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
)

func hugo(p *Project) (bool, error) {
	var names []string
	for _, name := range []string{"hugo", "config", "config/_default/hugo", "config/_default/config"} {
		names = append(names, name+".toml", name+".yaml", name+".yml", name+".json")
	}
	// Other programs have a config.yaml too.
	if !p.has("content") && !slices.ContainsFunc(names[:4], p.has) && !p.has("config.toml") {
		return false, nil
	}
	settings, name, err := p.configuration(names...)
	isOurs := strings.Contains(name, "hugo.") || settings.First("baseURL", "languageCode", "theme", "contentDir", "ignoreFiles").Exists()
	if isZola := settings.Get("base_url").Exists(); name == "" || err != nil || isZola || !isOurs && !p.has("archetypes") && !p.has("layouts") && !p.has("content/_index.md") {
		return false, err
	}
	language := settings.Get("languages", cmp.Or(settings.Get("defaultContentLanguage").Text(), "en"))
	p.Title = cmp.Or(settings.Get("title").Text(), language.Get("title").Text())
	p.Language = settings.First("languageCode", "locale", "defaultContentLanguage").Text()
	p.settings, p.BaseURL = settings, pathOf(settings.Get("baseURL").Text())
	hugoFolders(p, settings)
	for _, mount := range settings.Get("module", "mounts").Items() {
		ignores := ignoreList(mount.Get("excludeFiles").texts())
		p.judge(mount.Get("source").Text(), func(name string) Standing { return when(ignores(name), Private) })
	}
	p.eachPage(func(page *Page, _ string) {
		date, expiry := page.Fields.First("publishDate", "pubdate", "date").Text(), day(page.Fields.First("expiryDate", "unpublishdate").Text())
		if isFuture(date) && !settings.Get("buildFuture").IsTrue() || !expiry.IsZero() && expiry.Before(time.Now()) {
			p.withheld[page.File] = true
		}
	})
	return true, p.excludeExpressions(name, ".", "", settings.Get("ignoreFiles"))
}

// hugoLayout knows the pages of a site whose configuration is missing by the folder beside them.
func hugoLayout(p *Project) (bool, error) {
	if p.root != ".." || p.folder.Name != "content" || !p.has("static") {
		return false, nil
	}
	hugoFolders(p, Fields{})
	return true, nil
}

func hugoFolders(p *Project, settings Fields) {
	p.BareNames = true
	p.findPages(settings.Get("contentDir").Text(), "content")
	for _, folder := range append(settings.Get("staticDir").texts(), "static", "assets") {
		p.Static = append(p.Static, p.path(folder))
	}
	headless := map[string]bool{}
	p.judges = append(p.judges, func(name string) Standing { return when(IsMarkdown(name) && headless[path.Dir(name)], Partial) })
	p.eachPage(func(page *Page, name string) {
		if slug := page.Fields.Get("slug").Text(); slug != "" {
			page.Addresses = append(page.Addresses, path.Join(path.Dir(strings.TrimSuffix(name, "/index.md")), slug))
		}
		page.Addresses = append(page.Addresses, page.Fields.First("url", "path").texts()...)
		// A bundle's files are published only with its page.
		if bundle := path.Dir(page.File); path.Base(stem(name)) == "index" && path.Dir(name) != "." {
			p.withheld[bundle] = isDraft(page.Fields)
			headless[bundle] = page.Fields.Get("headless").IsTrue()
		}
	})
}

func (p *Project) excludeMatches(folder string, pattern *regexp.Regexp) {
	p.judge(folder, func(name string) Standing {
		return when(pattern.MatchString(name) || pattern.MatchString("/"+name), Private)
	})
}

// excludeExpressions makes private the files that match a configuration's regular expressions.
func (p *Project) excludeExpressions(file, folder, anchor string, list Fields) error {
	for _, expression := range list.texts() {
		pattern, err := regexp.Compile(anchor + expression)
		if err != nil {
			return Problem{file, list.Line(), "cannot tell which pages are private: " + err.Error()}
		}
		p.excludeMatches(folder, pattern)
	}
	return nil
}

func isSection(name string) bool { return strings.HasPrefix(path.Base(name), "_index.") }

// cascade hands the values that a section, or the configuration, has for its pages down to them. The nearest wins.
func cascade(p *Project, pages []*Page) {
	sections := map[string][]Fields{}
	for _, page := range pages {
		if isSection(page.File) {
			sections[path.Dir(page.File)] = append(sections[path.Dir(page.File)], page.Fields.Get("cascade").Items()...)
		}
	}
	sections["."] = append(sections["."], p.settings.Get("cascade").Items()...)
	globs := map[string]*regexp.Regexp{}
	for _, page := range pages {
		name, _ := p.below(p.source, page.File)
		for folder := page.File; folder != "."; {
			folder = path.Dir(folder)
			for _, values := range sections[folder] {
				target := strings.ToLower(cmp.Or(values.First("target", "_target").Get("path").Text(), "**"))
				if globs[target] == nil {
					globs[target] = glob(target, false)
				}
				if !globs[target].MatchString("/"+strings.ToLower(name)) && !globs[target].MatchString("/"+strings.ToLower(stem(name))) {
					continue
				}
				for key, value := range values.All() {
					page.fill(key, value)
				}
			}
		}
	}
}

// withholdSections hides all that a draft section holds, and the pages that Hugo or Zola would read but not render.
func withholdSections(p *Project, pages []*Page) {
	unrendered := map[string]bool{}
	for _, page := range pages {
		if folder := path.Dir(page.File); isSection(page.File) && p.withheld[page.File] && folder != cmp.Or(p.Pages, ".") {
			p.withheld[folder] = true
		}
		render := cmp.Or(page.Fields.First("build", "_build").Get("render"), page.Fields.Get("render"))
		if render.IsFalse() || render.isOneOf("never", "link") || page.Fields.Get("headless").IsTrue() {
			unrendered[page.File] = true
		}
	}
	p.judges = append(p.judges, func(name string) Standing { return when(unrendered[name], Partial) })
}

var hugoSyntax = []rule{
	{"{{</*", evenInCode, hugoExample("<", ">")},
	{"{{%/*", evenInCode, hugoExample("%", "%")},
	{"{{<", inText, hugoShortcode("{{<", ">}}")},
	{"{{%", inText, hugoShortcode("{{%", "%}}")},
}

// hugoExample shows a shortcode that is commented out as the text that it is.
func hugoExample(opening, closing string) func(*scan) bool {
	return func(s *scan) bool {
		tag, inside := s.tag("{{"+opening+"/*", "*/"+closing+"}}")
		return tag != "" && s.replace(tag, "{{"+opening+" "+inside+" "+closing+"}}")
	}
}

var hugoClosing = regexp.MustCompile(`\{\{[<%]\s*/\s*([\w./-]+)`)

func hugoShortcode(opening, closing string) func(*scan) bool {
	return func(s *scan) bool {
		tag, inside := s.tag(opening, closing)
		inside, closes := strings.CutPrefix(inside, "/")
		inside, alone := strings.CutSuffix(strings.TrimSpace(inside), "/")
		if inside == "" {
			return false
		}
		name := strings.Fields(inside)[0]
		lastClosing := fact(s, "closings", func() map[string]int {
			places := map[string]int{}
			for _, found := range hugoClosing.FindAllStringSubmatchIndex(s.source, -1) {
				places[s.source[found[2]:found[3]]] = found[0]
			}
			return places
		})
		opens := !closes && !alone && lastClosing[name] > s.at
		if opens && isSecret(name) {
			return s.skipSecret(tag, regexp.MustCompile(`\{\{[<%]\s*(/?)\s*`+regexp.QuoteMeta(name)+`\b[^}]*\}\}`))
		}
		return s.shortcode(shortcode{tag, name, "Hugo", readArguments(inside[len(name):]), opens, closes})
	}
}
