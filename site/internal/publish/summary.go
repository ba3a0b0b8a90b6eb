package publish

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
)

func mdBook(s *Site) bool {
	if !s.configure(s.Find([]string{".toml"}, "book")) {
		return false
	}
	s.findPages(s.Settings.Get("book", "src").Text(), "src")
	s.theme = append(s.Settings.Get("output", "html", "additional-css").Texts(), "theme")
	for name, options := range s.Settings.Get("preprocessor").All() {
		s.doubtPlugins(s.Config, []input.Plugin{{Name: name + " " + options.Get("command").Text()}})
	}
	if summary := path.Join(s.Pages, "SUMMARY.md"); s.d.Folder.Has(summary) {
		s.publishListed(summary, s.readSummary(summary))
	}
	return true
}

// gitBook also reads an mdBook without its configuration, since both are known by their SUMMARY.md.
func gitBook(s *Site) bool {
	s.weak = !s.configure(s.Find(yamlExtensions, ".gitbook"))
	if s.weak && s.Has("book.json") {
		s.weak = !s.configure(s.Path("book.json"))
		s.doubtPlugins(s.Config, s.Settings.Get("plugins").Plugins())
	}
	s.Pages = s.Path(s.Settings.Get("root").Text())
	s.Static = []string{path.Join(s.Pages, ".gitbook/assets")}
	summary := s.d.Folder.Join(s.Pages, cmp.Or(s.Settings.Get("structure", "summary").Text(), "SUMMARY.md"))
	// A file system that ignores letter case would take a session's summary.md for it.
	if !s.d.Folder.Has(summary) || !slices.Contains(s.d.Folder.Names(s.d.Folder.Join(summary, "..")), summary) {
		return strings.HasPrefix(path.Base(s.Config), ".gitbook")
	}
	listed := s.readSummary(summary)
	if len(listed) == 0 {
		return !s.weak
	}
	s.Config = cmp.Or(s.Config, summary)
	listed[s.d.Folder.Join(s.Pages, cmp.Or(s.Settings.Get("structure", "readme").Text(), "README.md"))] = true
	listed[path.Join(s.Pages, "index.md")] = true
	s.publishListed(summary, listed)
	s.hide(s.Pages, Private, ".bookignore names it", glob.IgnoreList(s.text(path.Join(s.Pages, ".bookignore"))))
	s.hidePages(func(page *input.Page, _ string) Verdict {
		return verdict(page.Fields.Get("if").Exists(), Private, "GitBook shows it only to some readers")
	})
	return true
}

// readSummary sets the site's Contents, and returns the pages that they list.
func (s *Site) readSummary(file string) (listed map[string]bool) {
	listed = map[string]bool{}
	s.Contents = input.ReadOutline(s.text(file), func(link string, inHeading bool) string {
		if inHeading && s.Tool == MdBook { // for which that is only a part's title
			return ""
		}
		if link = s.d.Folder.Join(s.Pages, link); input.IsMarkdown(link) {
			listed[norm.NFC.String(link)] = true
		}
		return link
	})
	return listed
}

// Unlisted is the reason for leaving out a page that the book's contents do not have.
const Unlisted = "SUMMARY.md does not list it"

func (s *Site) publishListed(summary string, listed map[string]bool) {
	s.byPath = append(s.byPath, func(file string) Verdict {
		_, inside := s.Name(file)
		return verdict(file == summary, Partial, isNavigation).or(verdict(inside && input.IsMarkdown(file) && !listed[norm.NFC.String(file)], Partial, Unlisted))
	})
}

var docsifyParts = []string{"_sidebar.md", "_navbar.md", "_coverpage.md", "_404.md"}

func docsify(s *Site) bool {
	page, _ := s.d.Folder.Text(s.Path("index.html")) // a sidebar alone is sign enough
	s.Config, s.weak = s.Path("index.html"), !strings.Contains(page, "$docsify")
	s.hide(s.Pages, Partial, isNavigation, func(name string) bool { return slices.Contains(docsifyParts, path.Base(name)) })
	return !s.weak || !input.Within("..", s.Root) && s.Has("_sidebar.md")
}
