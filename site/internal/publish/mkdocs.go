package publish

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

func mkDocs(s *Site) bool {
	if !s.configure(s.Find(yamlExtensions, "mkdocs")) {
		return false
	}
	s.Settings = withInherited(s, s.Config, s.Settings)
	s.findPages(s.known(s.Settings, "docs_dir").Text(), "docs")
	s.theme = []string{cmp.Or(s.Settings.Get("theme", "custom_dir").Text(), "overrides"), cmp.Or(s.Settings.Get("docs_dir").Text(), "docs")}
	s.hide(s.Pages, Partial, "MkDocs prefers the index.md beside it", func(name string) bool {
		return path.Base(name) == "README.md" && s.d.Folder.Has(s.d.Folder.Join(s.Pages, name, "../index.md"))
	})
	if summary := path.Join(s.Pages, "SUMMARY.md"); !s.Settings.First("nav", "pages").Exists() && s.d.Folder.Has(summary) {
		s.readSummary(summary)
		s.hide(s.Pages, Partial, isNavigation, isContents)
	}
	followMetaLines(s)
	main := s.Config
	followMkDocs(s, s.Settings)
	for _, s.Config = range s.variants("mkdocs") {
		followMkDocs(s, withInherited(s, s.Config, s.read(s.Config)))
	}
	s.Config = main
	return true
}

const isNavigation = "it is the book's navigation"

// withInherited lays a file's settings over those of the file that it names under INHERIT, and so on.
func withInherited(s *Site, file string, settings input.Fields) input.Fields {
	const deepest = 10
	for own, depth := settings, 0; s.known(own, "INHERIT").Text() != ""; depth++ {
		parent := s.d.Folder.Join(file, "..", own.Get("INHERIT").Text())
		if depth == deepest || !s.d.Folder.Has(parent) {
			s.doubt(file, "INHERIT", "cannot tell which pages are private: “INHERIT” names %s, which is missing or inherits from itself", parent)
			break
		}
		file, own = parent, s.read(parent)
		settings = own.Merged(settings)
	}
	return settings
}

func followMkDocs(s *Site, settings input.Fields) {
	s.hide(s.Pages, Private, s.by("exclude_docs"), glob.IgnoreList("/templates/\n"+s.known(settings, "exclude_docs").Lines()))
	s.hide(s.Pages, Private, s.by("draft_docs"), glob.IgnoreList(s.known(settings, "draft_docs").Lines()))
	plugins := s.known(settings, "plugins")
	for _, p := range plugins.Plugins() {
		switch strings.TrimPrefix(p.Name, "material/") {
		case "exclude":
			s.hide(s.Pages, Private, s.by("the exclude plugin"), glob.OrFolder(glob.AnyOf(s.known(p.Options, "glob").Texts(), glob.Flat)))
			s.hide(s.Pages, Private, s.by("the exclude plugin"), s.expressions("regex", "^", s.known(p.Options, "regex").Texts()))
		case "meta":
			followMetaFiles(s, cmp.Or(s.known(p.Options, "meta_file").Text(), ".meta.yml"))
		case "blog":
			followBlog(s, p.Options)
		case "i18n":
			followTranslations(s, p.Options)
		case "redirects":
			s.hide(s.Pages, Partial, s.by("redirect_maps"), func(name string) bool { return p.Options.Get("redirect_maps", name).Exists() })
		case "macros":
			if p.Options.First("j2_block_start_string", "j2_comment_start_string").Exists() {
				s.doubt(s.Config, "j2_", "cannot tell which text is private: the macros plugin has been given other marks for its tags")
			}
		default:
			s.doubtPlugins(s.Config, []input.Plugin{p})
		}
	}
	s.doubtPlugins(s.Config, settings.Get("markdown_extensions").Plugins())
	for _, extension := range settings.Get("markdown_extensions").Plugins() {
		if mode := extension.Options.Get("mode"); extension.Name == "pymdownx.critic" && mode.IsOneOf("accept", "reject") {
			s.cuts = append(s.cuts, func(page *input.Page) { page.Text = privacy.SettleEdits(page.Text, mode.IsOneOf("accept")) })
		}
	}
	for _, hook := range s.known(settings, "hooks").Texts() {
		if privacy.PythonMayHide(path.Base(hook), s.text(s.Path(hook))) {
			s.doubtPlugin(s.Config, hook)
		}
	}
}

var (
	metaLines = regexp.MustCompile(`^ {0,3}[\w-]+:.*\n(?:(?: {0,3}[\w-]+:| {4}\s*\S).*\n)*`)
	metaLine  = regexp.MustCompile(`(?m)^ {0,3}([\w-]+):[ \t]*(.*)`)
)

// followMetaLines reads the lines of "key: value" that open a page, which MkDocs takes for front matter even with no "---".
func followMetaLines(s *Site) {
	s.inherits = append(s.inherits, func(page *input.Page, _ string) {
		for _, line := range metaLine.FindAllSubmatch(metaLines.Find(page.Text), -1) {
			page.Fill(string(line[1]), input.TextValue(string(line[2])))
		}
	})
	s.cuts = append(s.cuts, func(page *input.Page) {
		if meta := metaLines.Find(page.Text); meta != nil && s.d.Judge(page.File).Standing == Public {
			page.Text = slices.Concat(bytes.Repeat([]byte("\n"), bytes.Count(meta, []byte("\n"))), page.Text[len(meta):])
		}
	})
}

// followMetaFiles gives each page the front matter of the files of this name above it. The nearest wins.
func followMetaFiles(s *Site, name string) {
	inFolder := map[string]input.Fields{}
	for _, folder := range s.everyFolder() {
		inFolder[folder] = s.read(path.Join(folder, name))
	}
	s.inherits = append(s.inherits, func(page *input.Page, _ string) {
		for _, folder := range s.foldersAbove(page.File) {
			for key, value := range inFolder[folder].All() {
				page.Fill(key, value)
			}
		}
	})
}

func followBlog(s *Site, options input.Fields) {
	if setting := options.Get("draft_if_future_date"); !setting.Exists() || setting.IsFalse() {
		return
	}
	blog := cmp.Or(options.Get("blog_dir").Text(), "blog")
	posts := path.Clean(strings.ReplaceAll(cmp.Or(options.Get("post_dir").Text(), "{blog}/posts"), "{blog}", blog))
	s.hidePages(func(page *input.Page, name string) Verdict {
		date := cmp.Or(page.Fields.Get("date", "created"), page.Fields.Get("date"))
		return verdict(input.Within(posts, name) && isFuture(date.Time(time.UTC)), Private, futureDate)
	})
}

// followTranslations hides the pages of a language that is not built.
func followTranslations(s *Site, options input.Fields) {
	var unbuilt []string
	only := s.known(options, "build_only_locale").Text()
	for _, language := range options.Get("languages").Items() {
		if code := language.Get("locale").Text(); s.known(language, "build").IsFalse() || only != "" && code != only && !language.Get("default").IsTrue() {
			unbuilt = append(unbuilt, code)
		}
	}
	s.hide(s.Pages, Private, "its language is not built, by "+s.Config, func(name string) bool {
		return slices.ContainsFunc(unbuilt, func(code string) bool { return input.Within(code, name) || path.Ext(input.Stem(name)) == "."+code })
	})
}
