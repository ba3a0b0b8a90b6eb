package publish

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tableside/tableside/site/internal/foreign"
	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

func jekyll(s *Site) bool {
	if !s.configure(s.Find([]string{".yml", ".yaml", ".toml"}, "_config")) {
		return false
	}
	// Hexo and Jupyter Book name their configuration as Jekyll does.
	if other := foreign.At(s.d.Folder, s.Root).Tool; other == "Hexo" || other == "Jupyter Book" {
		return false
	}
	excluded := jekyllList(s.Settings.Get("exclude"))
	for _, file := range s.variants("_config") {
		s.Settings = s.Settings.Merged(s.read(file))
		excluded = append(excluded, jekyllList(s.Settings.Get("exclude"))...)
	}
	source := s.Settings.Get("source").Text()
	s.Pages = s.Path(source)
	for _, folder := range []string{"_layouts", "_includes", "_plugins"} {
		s.theme = append(s.theme, path.Join(source, cmp.Or(s.Settings.Get(folder[1:]+"_dir").Text(), folder)))
	}
	s.theme = append(s.theme, path.Join(source, "_sass"), path.Join(source, "assets"), path.Join(source, "css"))

	j := &jekyllSite{Site: s, collections: path.Join(".", s.Settings.Get("collections_dir").Text()), shown: []string{"_posts"}}
	j.zone = zoneNamed(s.Settings.Get("timezone").Text(), time.Local)
	for name, collection := range s.Settings.Get("collections").All() {
		if collection.Get("output").IsTrue() {
			j.shown = append(j.shown, "_"+name)
		}
	}
	if destination := glob.Plain(s.Settings.Get("destination").Text()); destination != "" && destination != "." {
		excluded = append(excluded, destination+"/")
	}
	j.named = jekyllList(s.Settings.Get("include"))
	j.excluded, j.included = glob.AnyOf(append(excluded, "gemfiles/", "vendor/cache/", "vendor/gems/", "vendor/ruby/"), jekyllPattern), glob.AnyOf(j.named, jekyllPattern)
	j.defaults, j.latest = jekyllDefaults(s.Settings.Get("defaults")), sync.OnceValue(j.latestPosts)
	s.byPath = append(s.byPath, s.in(s.Pages, j.judgePath))
	s.inherits = append(s.inherits, j.inherit)
	s.hidePages(j.judgeDate)
	j.followPlugins()
	return true
}

type jekyllSite struct {
	*Site
	zone               *time.Location
	excluded, included glob.Matcher
	// named lists what "include" spells out, which Jekyll reads wherever it lies.
	named []string
	// collections is the folder that holds them, and shown lists those that become pages.
	collections string
	shown       []string
	defaults    []jekyllDefault
	latest      func() []string
}

func jekyllList(list input.Fields) []string {
	if list.IsText() {
		return strings.Split(list.Text(), ",")
	}
	return list.Texts()
}

// jekyllPattern matches by a glob whose "*" crosses folders, or by the start of the path.
func jekyllPattern(pattern string) glob.Matcher {
	matches, start := glob.OrFolder(glob.Flat(pattern)), glob.Plain(pattern)
	if strings.HasSuffix(pattern, "/") {
		start += "/"
	}
	return func(name string) bool { return start != "" && strings.HasPrefix(name, start) || matches(name) }
}

var datedName = regexp.MustCompile(`^(\d{2,4}-\d\d?-\d\d?)[-_]`)

// judgePath takes each folder on the way to a file in turn, since including one does not lift the rules within it.
func (j *jekyllSite) judgePath(name string) (v Verdict) {
	if slices.Contains(j.named, name) {
		return v
	}
	if inCollections, found := strings.CutPrefix(name, j.collections+"/_"); found && j.excluded("_"+inCollections) {
		return Verdict{Private, j.by("exclude")}
	}
	for part := name; part != "."; part = path.Dir(part) {
		base := path.Base(part)
		isIncluded := j.included(base) || j.included(part) && (!j.included(path.Dir(part)) || path.Dir(part) == ".")
		if j.excluded(part) && !slices.Contains(j.named, base) && !slices.Contains(j.named, part) {
			return Verdict{Private, j.by("exclude")}
		}
		isCollection := base == "_posts" && input.Within(j.collections, part) || path.Dir(part) == j.collections && slices.Contains(j.shown, base)
		isSpecial := input.HasPart(base, "_#~") && !isIncluded && !isCollection || strings.HasSuffix(base, "~")
		v = v.or(verdict(isSpecial, Partial, "Jekyll does not publish "+base+", because of how its name starts or ends"))
	}
	kind, _ := j.kindOf(name)
	return v.or(verdict(kind == "posts" && !isPostName(name), Private, "Jekyll reads only the files in _posts whose names start with a date"))
}

func isPostName(name string) bool {
	return strings.HasSuffix(datedName.FindString(path.Base(name)), "-")
}

// kindOf returns a page's type and, if it is in a collection, its path there.
func (j *jekyllSite) kindOf(name string) (kind, inCollection string) {
	for _, folder := range j.shown {
		if _, below, found := strings.Cut("/"+name, "/"+folder+"/"); found {
			return folder[1:], below
		}
	}
	return "pages", ""
}

func (j *jekyllSite) dateOf(page *input.Page) time.Time {
	if date := page.Fields.Get("date").Time(j.zone); !date.IsZero() {
		// YAML takes a time with no zone for UTC, and Jekyll a quoted one for its own. The later is the safe one.
		if utc := page.Fields.Get("date").Time(time.UTC); utc.After(date) && strings.Contains(page.Fields.Get("date").Text(), ":") {
			return utc
		}
		return date
	}
	return input.TextValue(strings.TrimRight(datedName.FindString(path.Base(page.File)), "-_")).Time(j.zone)
}

func (j *jekyllSite) judgeDate(page *input.Page, name string) Verdict {
	kind, _ := j.kindOf(name)
	isDue := kind == "pages" || j.Settings.Get("future").IsTrue() || !isFuture(j.dateOf(page))
	isOld := kind == "posts" && j.Settings.Get("limit_posts").Int() > 0 && !slices.Contains(j.latest(), page.File)
	return verdict(!isDue, Private, futureDate).or(verdict(isOld, Private, "limit_posts in "+j.Config+" leaves it out"))
}

// latestPosts lists those that limit_posts keeps.
func (j *jekyllSite) latestPosts() []string {
	posts := slices.DeleteFunc(j.d.pagesIn(j.Pages), func(file string) bool {
		name, _ := j.Name(file)
		kind, _ := j.kindOf(name)
		page := j.d.page(file)
		isEarly := isFuture(j.dateOf(page)) && !j.Settings.Get("future").IsTrue()
		return kind != "posts" || j.judgePath(name).Standing != Public || isEarly || page.Fields.Get("published").IsFalse()
	})
	slices.SortStableFunc(posts, func(x, y string) int { return j.dateOf(j.d.page(x)).Compare(j.dateOf(j.d.page(y))) })
	return posts[max(len(posts)-j.Settings.Get("limit_posts").Int(), 0):]
}

// A jekyllDefault gives values to the pages in a scope.
type jekyllDefault struct {
	folder, kind string
	matches      glob.Matcher
	values       input.Fields
}

// jekyllDefaults returns the sets with the strongest first: the longest path, then one with a type, then the latest.
func jekyllDefaults(list input.Fields) (sets []jekyllDefault) {
	for _, item := range slices.Backward(list.Items()) {
		folder := strings.Trim(path.Clean("/"+item.Get("scope", "path").Text()), "/")
		sets = append(sets, jekyllDefault{folder, item.Get("scope", "type").Text(), glob.OrFolder(glob.Path(folder)), item.Get("values")})
	}
	slices.SortStableFunc(sets, func(x, y jekyllDefault) int {
		return cmp.Or(len(y.folder)-len(x.folder), min(len(y.kind), 1)-min(len(x.kind), 1))
	})
	return sets
}

func (j *jekyllSite) inherit(page *input.Page, name string) {
	kind, _ := j.kindOf(name)
	for _, set := range j.defaults {
		inScope := func(name string) bool { return strings.HasPrefix(name, set.folder) || set.matches(name) }
		if set.kind != "" && set.kind != kind && set.kind+"s" != kind || !inScope(name) && !inScope(strings.TrimPrefix(name, j.collections+"/")) {
			continue
		}
		for key, value := range set.values.All() {
			if key != "permalink" { // which for several pages is a pattern
				page.Fill(key, value)
			}
		}
	}
}

var gemLine = regexp.MustCompile(`(?m)^\s*gem\s+["']([^"']+)`)

func (j *jekyllSite) followPlugins() {
	plugins := slices.Concat(j.Settings.Get("plugins").Plugins(), j.Settings.Get("gems").Plugins())
	j.doubtPlugins(j.Config, plugins)
	for _, gem := range gemLine.FindAllStringSubmatch(j.text(j.Path("Gemfile")), -1) {
		if strings.Contains(gem[1], "jekyll") {
			j.doubtPlugins(j.Path("Gemfile"), []input.Plugin{{Name: gem[1]}})
		}
	}
	for _, file := range j.d.Folder.FilesIn(j.Path(j.Settings.Get("source").Text(), cmp.Or(j.Settings.Get("plugins_dir").Text(), "_plugins")), ".rb") {
		if privacy.RubyMayHide(path.Base(file), j.text(file)) {
			j.doubtPlugin(file, path.Base(file))
		}
	}
	if slices.ContainsFunc(plugins, func(p input.Plugin) bool { return p.Name == "jekyll-redirect-from" }) {
		j.cuts = append(j.cuts, func(page *input.Page) {
			if page.Fields.Get("redirect_to").Exists() {
				page.Text = []byte("\n")
			}
		})
	}
}
