package publish

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/parallel"
	"github.com/tableside/tableside/site/internal/privacy"
	"github.com/tableside/tableside/site/internal/theme"
)

// A Tool is a program that makes a site of a book. Its value is its name.
type Tool string

// These are the tools that are read.
const (
	Docsify    Tool = "Docsify"
	Docusaurus Tool = "Docusaurus"
	Eleventy   Tool = "Eleventy"
	GitBook    Tool = "GitBook"
	Hugo       Tool = "Hugo"
	Jekyll     Tool = "Jekyll"
	MdBook     Tool = "mdBook"
	MkDocs     Tool = "MkDocs"
	Obsidian   Tool = "Obsidian"
	Quartz     Tool = "Quartz"
	Starlight  Tool = "Starlight"
	VitePress  Tool = "VitePress"
	VuePress   Tool = "VuePress"
	Zola       Tool = "Zola"
)

// A Site is one tool's configuration, and what it publishes. Its paths start at the content folder.
type Site struct {
	Tool Tool
	// Root is the tool's project folder, and Config its main file there.
	Root, Config string
	// Settings is the whole configuration, and Options the part of it that is about pages, where the tool has one.
	Settings, Options input.Fields
	// Pages is the folder of pages, and Static lists those whose files are served from the top of the site.
	Pages  string
	Static []string
	// Contents is the book's SUMMARY.md, if it has one.
	Contents []input.Entry

	d *Decision
	// morePages lists any other folders of pages. With onlyMorePages, Pages merely holds them.
	morePages     []string
	onlyMorePages bool
	// importsFiles says that a page may use a file from anywhere in the project.
	importsFiles bool
	// weak says that the tool is known only by how the files are laid out.
	weak bool
	// secondary says that another tool shapes the same pages, so only what this one makes private counts.
	secondary bool
	// unreadable says that the configuration is faulty, so that even its folder of pages is a guess.
	unreadable bool
	// theme lists the folders, from Root, that hold the book's own templates and styles.
	theme     []string
	templates func() *theme.Theme
	// above holds the folders above each.
	above sync.Map
	// functions holds the wrappers that the configuration itself defines.
	functions input.Fields
	// facts says which keys of the front matter are shown, where the tool has a setting for it.
	facts func(key string) bool

	byPath, byOptIn, byPages []rule
	// inherits complete a page's front matter, and cuts remove text from it.
	inherits []func(page *input.Page, name string)
	cuts     []func(page *input.Page)
	doubts   []input.Problem
}

func (d *Decision) newSite(tool Tool, root string) *Site {
	s := &Site{Tool: tool, Root: root, Pages: root, d: d}
	s.templates = sync.OnceValue(s.readTheme)
	return s
}

// Path turns a path from the project's root into one from the content folder.
func (s *Site) Path(parts ...string) string {
	return s.d.Folder.Spelled(s.d.Folder.Join(s.Root, strings.ReplaceAll(path.Join(parts...), `\`, "/")))
}

// Has reports whether the project's root holds a file or folder.
func (s *Site) Has(name string) bool { return s.d.Folder.Has(s.Path(name)) }

// Find returns the path of the first file that the project has of these names with these extensions, or "".
func (s *Site) Find(extensions []string, names ...string) string {
	for _, name := range names {
		for _, extension := range extensions {
			if s.Has(name + extension) {
				return s.Path(name + extension)
			}
		}
	}
	return ""
}

var (
	yamlExtensions = []string{".yml", ".yaml"}
	dataExtensions = []string{".toml", ".yaml", ".yml", ".json"}
)

// configure reads the site's main file, and reports whether there is one.
func (s *Site) configure(file string) bool {
	if s.Config = file; file != "" {
		s.Settings = s.read(file)
		s.unreadable = s.doubts != nil
	}
	return file != ""
}

// read returns the settings in a file, which need not be there. One that cannot be read is a doubt.
func (s *Site) read(file string) input.Fields {
	if file == "" || !s.d.Folder.Has(file) {
		return input.Fields{}
	}
	settings, err := s.d.Folder.Settings(file)
	s.doubtIf(err)
	return settings
}

// text is like read, for a file of text.
func (s *Site) text(file string) string {
	if file == "" || !s.d.Folder.Has(file) {
		return ""
	}
	text, err := s.d.Folder.Text(file)
	s.doubtIf(err)
	return text
}

func (s *Site) doubtIf(err error) {
	if problem, found := errors.AsType[input.Problem](err); found {
		s.doubts = append(s.doubts, input.Problemf(problem.File, problem.Line, "cannot be read, and may say which pages are private: %s", problem.Message))
	}
}

// doubt notes something in a file that may hide pages, on the first line that has a word.
func (s *Site) doubt(file, word, format string, values ...any) {
	text, _ := s.d.Folder.Text(file) // without it, the doubt has no line
	line := 0
	if before, _, found := strings.Cut(text, word); found && word != "" {
		line = 1 + strings.Count(before, "\n")
	}
	s.doubts = append(s.doubts, input.Problemf(file, line, format, values...))
}

// known returns a setting that can remove pages. If only running the configuration would settle it, that is a doubt.
func (s *Site) known(settings input.Fields, keys ...string) input.Fields {
	value := settings.Get(keys...)
	if key := keys[len(keys)-1]; !value.IsKnown() {
		s.doubt(s.Config, key, "cannot tell which pages are private: only %s can work out “%s”", s.Tool, key)
	}
	return value
}

// by names a setting as the reason for a verdict.
func (s *Site) by(setting string) string { return fmt.Sprintf("%s in %s names it", setting, s.Config) }

// findPages sets the folder of pages. If the content folder has the configuration but not that, they lie beside it.
func (s *Site) findPages(folders ...string) {
	if folder := cmp.Or(folders...); s.Has(folder) || s.Root != "." {
		s.Pages = s.Path(folder)
	}
}

func (s *Site) folders() []string {
	if s.onlyMorePages {
		return s.morePages
	}
	return append([]string{s.Pages}, s.morePages...)
}

// Name returns a file's path from the folder of pages that holds it, with its accents composed.
func (s *Site) Name(file string) (name string, inside bool) {
	for _, folder := range s.morePages {
		if name, inside = s.d.Folder.Below(folder, file); inside {
			return name, true
		}
	}
	name, inside = s.d.Folder.Below(s.Pages, file)
	return name, inside && !s.onlyMorePages
}

// in makes a rule for the files in a folder. judge gets their paths from that folder.
func (s *Site) in(folder string, judge func(name string) Verdict) rule {
	return func(file string) Verdict {
		if name, inside := s.d.Folder.Below(folder, file); inside {
			return judge(name)
		}
		return Verdict{}
	}
}

// hide gives a standing to the files in a folder that match, by their paths from it.
func (s *Site) hide(folder string, standing Standing, why string, matches func(name string) bool) {
	s.byPath = append(s.byPath, s.in(folder, func(name string) Verdict { return verdict(matches(name), standing, why) }))
}

// hidePages adds a rule that needs a page's front matter. It gets the page's path from its folder of pages too.
func (s *Site) hidePages(judge func(page *input.Page, name string) Verdict) {
	s.byPages = append(s.byPages, func(file string) Verdict {
		if name, inside := s.Name(file); inside && input.IsMarkdown(file) {
			return judge(s.d.page(file), name)
		}
		return Verdict{}
	})
}

// optIn publishes only the pages that have a key set to true, so long as the tool is in use.
func (s *Site) optIn(key, who string, inUse func() bool) {
	s.byOptIn = append(s.byOptIn, func(file string) Verdict {
		_, inside := s.Name(file)
		hidden := inside && input.IsMarkdown(file) && inUse() && !s.d.page(file).Fields.Get(key).IsTrue()
		return verdict(hidden, Private, who+" publishes only notes with "+key+": true")
	})
}

func always() bool { return true }

// limited keeps of a rule what counts for this site.
func (s *Site) limited(judge rule) rule {
	return func(name string) Verdict {
		v := judge(name)
		return verdict(!s.secondary || v.Standing == Private, v.Standing, v.Why)
	}
}

func (s *Site) judgeByPages(name string) (v Verdict) {
	for _, judge := range s.byPages {
		v = v.or(s.limited(judge)(name))
	}
	return v
}

func (s *Site) settle(page *input.Page) {
	if name, inside := s.Name(page.File); inside {
		for _, inherit := range s.inherits {
			inherit(page, name)
		}
	}
}

func (s *Site) cut(page *input.Page) {
	if _, inside := s.Name(page.File); inside {
		for _, cut := range s.cuts {
			cut(page)
		}
	}
}

// foldersAbove lists the folders from a file's own up to its folder of pages.
func (s *Site) foldersAbove(file string) []string {
	name, inside := s.Name(file)
	if !inside || name == "." {
		return nil
	}
	return parallel.Memo(&s.above, path.Dir(file), func() (folders []string) {
		for folder := file; name != "."; name = path.Dir(name) {
			folder = s.d.Folder.Join(folder, "..")
			folders = append(folders, folder)
		}
		return folders
	})
}

// everyFolder lists each folder of pages, and those below it that hold pages of the content.
func (s *Site) everyFolder() (folders []string) {
	seen := map[string]bool{}
	for _, f := range s.d.Files {
		if folder := path.Dir(f.Name); f.IsPage() && !seen[folder] {
			for _, above := range s.foldersAbove(f.Name) {
				if !seen[above] {
					seen[above], folders = true, append(folders, above)
				}
			}
			seen[folder] = true
		}
	}
	return folders
}

// variants lists the other configurations beside the main one whose names say that they are for the public site.
func (s *Site) variants(stem string) (files []string) {
	for _, file := range s.d.Folder.Names(s.Root) {
		rest, found := strings.CutPrefix(input.Stem(path.Base(file)), stem)
		isPublic := privacy.HasWord(rest, strings.Fields("prod production public player players deploy publish release live"))
		if found && isPublic && slices.Contains(dataExtensions, path.Ext(file)) {
			files = append(files, file)
		}
	}
	return files
}

// zoneNamed returns a configuration's time zone. For one that this machine does not know, a date arrives as late as it can.
func zoneNamed(name string, otherwise *time.Location) *time.Location {
	if name == "" {
		return otherwise
	}
	if zone, err := time.LoadLocation(name); err == nil {
		return zone
	}
	return time.FixedZone(name, -12*60*60)
}

func isFuture(date time.Time) bool { return date.After(time.Now()) }

const futureDate = "its date is in the future"
