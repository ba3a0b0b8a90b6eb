package publish

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

func docusaurus(s *Site) bool {
	if !s.configure(s.Find(append([]string{".json"}, input.ScriptExtensions...), "docusaurus.config")) {
		return false
	}
	s.theme, s.importsFiles = []string{"src"}, true
	for _, folder := range append(s.Settings.Get("staticDirectories").Texts(), "static") {
		s.Static = append(s.Static, s.Path(folder))
	}
	var instances []input.Fields
	hasNoDocs := false
	for _, preset := range s.Settings.Get("presets").Plugins() {
		docs := preset.Options.Get("docs")
		if docs.IsFalse() {
			hasNoDocs = true
		} else if strings.Contains(preset.Name, "classic") || docs.Exists() {
			instances = append(instances, docs)
		}
	}
	for _, p := range s.Settings.Get("plugins").Plugins() {
		if strings.Contains(p.Name, "content-docs") {
			instances = append(instances, p.Options)
		}
	}
	// A preset that comes from a package, or is built by a function, may hold any options.
	for _, preset := range s.Settings.Get("presets").Items() {
		if slices.ContainsFunc(preset.Options(), input.Fields.IsComputed) {
			s.known(s.Settings, "presets")
		}
	}
	if instances == nil {
		instances = []input.Fields{s.Settings.Get("docs")}
		s.hide(s.Root, Private, "docs: false in "+s.Config+" turns the docs off", func(string) bool { return hasNoDocs })
	}
	s.doubtPlugins(s.Config, s.Settings.Get("plugins").Plugins())
	for i, docs := range instances {
		folder := followDocs(s, docs)
		if i == 0 {
			s.Pages, s.Options = folder, docs
		} else {
			s.morePages = append(s.morePages, folder)
		}
	}
	for _, hook := range []string{"parseFrontMatter", "preprocessor"} {
		if privacy.SoundsPrivate(s.Settings.Get("markdown", hook).Code()) {
			s.known(s.Settings, "markdown", hook)
		}
	}
	return true
}

// followDocs adds the rules of one instance of the docs plugin, and returns its folder of pages.
func followDocs(s *Site, docs input.Fields) string {
	folder := s.Path(cmp.Or(s.known(docs, "path").Text(), "docs"))
	if !s.d.Folder.Has(folder) && s.Root == "." {
		folder = "."
	}
	// The folder of docs is the next version, which a site may keep to itself.
	versions, prefix := s.known(docs, "onlyIncludeVersions").Texts(), ""
	if id := docs.Get("id").Text(); id != "" && id != "default" {
		prefix = id + "_"
	}
	if s.known(docs, "includeCurrentVersion").IsFalse() || versions != nil && !slices.Contains(versions, "current") {
		s.hide(folder, Private, s.Config+" leaves out the current version", func(string) bool { return true })
		if versions == nil {
			versions = strings.FieldsFunc(s.text(s.Path(prefix+"versions.json")), func(r rune) bool { return strings.ContainsRune("[]\", \t\n", r) })
		}
		if versions != nil && !s.d.Folder.Holds(folder, ".") {
			folder = s.Path(prefix+"versioned_docs", "version-"+versions[0])
		}
	}
	s.hide(folder, Partial, "Docusaurus does not publish a name that starts with _", func(name string) bool {
		return input.IsMarkdown(name) && input.HasPart(name, "_")
	})
	// The usual patterns for "_" name partials, which pages may import.
	excluded := slices.DeleteFunc(s.known(docs, "exclude").Texts(), func(pattern string) bool { return strings.HasPrefix(pattern, "**/_*") })
	s.hide(folder, Private, s.by("exclude"), s.nodeGlobs("exclude", excluded, glob.AtAnyDepth))
	s.includeOnly(folder, docs, "include")
	for _, setting := range []string{"remarkPlugins", "rehypePlugins", "beforeDefaultRemarkPlugins", "beforeDefaultRehypePlugins"} {
		s.doubtPlugins(s.Config, docs.Get(setting).Plugins())
	}
	return folder
}
