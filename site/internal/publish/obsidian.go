package publish

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

// vaults finds those that hold the content folder or lie within it. They count beside any generator, since one often publishes a vault.
func (d *Decision) vaults(levels []level) (vaults []*Site) {
	roots := slices.Clone(d.roots)
	for _, at := range levels {
		if !at.beyond {
			roots = append(roots, at.root)
		}
	}
	for _, root := range roots {
		if s := d.newSite(Obsidian, root); s.Has(".obsidian") {
			s.Config, s.theme = s.Path(".obsidian"), []string{".obsidian/snippets", "publish.css"}
			followVaultPlugins(s)
			// A vault that nothing publishes is only a folder of notes.
			s.weak = s.byOptIn == nil
			followPublish(s)
			vaults = append(vaults, s)
		}
	}
	return vaults
}

// followPublish follows Obsidian Publish, which is opt-in: by "publish: true", or by a folder that is included and not excluded.
func followPublish(s *Site) {
	file := s.Path(".obsidian/publish.json")
	settings := s.read(file)
	within := func(setting string) glob.Matcher {
		return glob.AnyOf(settings.Get(setting).Texts(), func(folder string) glob.Matcher {
			folder = cmp.Or(glob.Plain(folder), ".")
			return func(name string) bool { return input.Within(folder, name) }
		})
	}
	isExcluded, isIncluded := within("excluded"), within("included")
	isInUse := settings.Get("siteId").Text() != "" || settings.Get("included").Texts() != nil
	asks := func(file string) bool { return input.IsMarkdown(file) && s.d.page(file).Fields.Get("publish").IsTrue() }
	isSelected := func(note string) bool {
		name, _ := s.Name(note)
		return isIncluded(name) && !isExcluded(name) || asks(note)
	}
	s.byPages = append(s.byPages, func(note string) Verdict {
		name, inside := s.Name(note)
		return verdict(inside && isExcluded(name) && !asks(note), Private, "“excluded” in "+file+" names its folder")
	})
	if !isInUse {
		// Its settings are often kept out of a repository. The core plugin and a note that asks are then the sign.
		if core, _ := s.d.Folder.Text(s.Path(".obsidian/core-plugins.json")); !settings.Exists() && publishIsOn.MatchString(core) {
			s.optIn("publish", "Obsidian Publish", sync.OnceValue(func() bool {
				return s.d.anyPage(func(page *input.Page) bool { return page.Own.Get("publish").IsTrue() })
			}))
		}
		return
	}
	s.weak = false
	// An attachment goes with the notes beside it. A folder with none is where the vault keeps those of all.
	isAmongPrivate := sync.OnceValue(func() map[string]bool {
		private := map[string]bool{}
		for _, note := range s.d.pagesIn(s.Root) {
			folders, selected := s.foldersAbove(note), isSelected(note)
			for _, folder := range folders[:len(folders)-1] {
				was, seen := private[folder]
				private[folder] = (was || !seen) && !selected
			}
		}
		return private
	})
	s.byOptIn = append(s.byOptIn, func(file string) Verdict {
		name, inside := s.Name(file)
		hidden := inside && !isSelected(file)
		if hidden && !input.IsMarkdown(name) {
			hidden = slices.ContainsFunc(s.foldersAbove(file), func(folder string) bool { return isAmongPrivate()[folder] })
		}
		return verdict(hidden, Private, "Obsidian Publish takes only its included folders, and notes with publish: true")
	})
}

var publishIsOn = regexp.MustCompile(`"publish"\s*(?::\s*true|[,\]])`)

// publishingPlugins gives, for each plugin that publishes only the notes that ask, where its settings name the key, and the usual key.
var publishingPlugins = []struct{ id, name, setting, key string }{
	{"digitalgarden", "Digital Garden", "", "dg-publish"},
	{"obsidian-mkdocs-publisher", "Enveloppe", "plugin.shareKey", "share"},
	{"quartz-syncer", "Quartz Syncer", "publishFrontmatterKey", "publish"},
}

func followVaultPlugins(s *Site) {
	for _, p := range publishingPlugins {
		file := s.Path(".obsidian/plugins", p.id, "data.json")
		if !s.d.Folder.Has(file) {
			continue
		}
		settings := s.read(file)
		if !settings.Get("allNotesPublishableByDefault").IsTrue() && !settings.Get("plugin", "shareAll", "enable").IsTrue() {
			s.optIn(cmp.Or(settings.Get(strings.Split(p.setting, ".")...).Text(), p.key), p.name, always)
		}
		s.hide(s.Root, Private, "excludedFolder in "+file+" names it", glob.OrFolder(glob.AnyOf(settings.Get("plugin", "excludedFolder").Texts(), glob.Path)))
		for _, filter := range settings.Get("customFilters").Items() {
			addFilter(s, file, filter.Get("pattern").Raw(), filter.Get("flags").Text(), filter.Get("replace").Raw())
		}
		for _, filter := range settings.Get("conversion", "censorText").Items() {
			pattern, flags := regexp.QuoteMeta(filter.Get("entry").Raw()), ""
			if literal := regexpLiteral.FindStringSubmatch(filter.Get("entry").Raw()); literal != nil {
				pattern, flags = literal[1], literal[2]
			}
			addFilter(s, file, pattern, flags, filter.Get("replace").Raw())
		}
	}
	if file := s.Path(".obsidian/plugins/flowershow/data.json"); s.d.Folder.Has(file) {
		s.hide(s.Root, Private, "excludePatterns in "+file+" names it", s.expressions("excludePatterns", "", s.read(file).Get("excludePatterns").Texts()))
	}
}

var regexpLiteral = regexp.MustCompile(`(?s)^/(.+)/([a-z]*)$`)

// addFilter makes the replacement that a plugin makes in each note before it publishes it.
func addFilter(s *Site, file, pattern, flags, replacement string) {
	if pattern == "" {
		return
	}
	filter, err := privacy.Filter(pattern, flags, replacement)
	if err != nil {
		s.doubt(file, "", "cannot tell which text is private: Tableside cannot run the filter “%.80s”", pattern)
		return
	}
	s.cuts = append(s.cuts, func(page *input.Page) { page.Text = filter(page.Text) })
}

// quartz reads the configuration of a generator that publishes vaults: a script up to version 4, and then YAML.
func quartz(s *Site) bool {
	if !s.configure(cmp.Or(s.Find(yamlExtensions, "quartz.config"), s.Find(input.ScriptExtensions, "quartz.config"),
		s.Find([]string{".json"}, "quartz.plugins"), s.Find(yamlExtensions, "quartz.config.default"))) {
		return false
	}
	s.findPages("content")
	s.Options, s.theme = cmp.Or(s.Settings.Get("configuration"), s.Settings), []string{"quartz/styles/custom.scss"}
	s.exclude(s.Pages, s.Options, "ignorePatterns")
	s.facts = func(string) bool { return false }
	if plugins := s.Settings.Get("plugins"); plugins.IsList() {
		followQuartzPlugins(s, plugins.Items())
	} else {
		followQuartzFilters(s, plugins)
	}
	return true
}

var frontMatterKey = regexp.MustCompile(`frontmatter\??\.?(?:\[["'])?([\w-]+)`)

func followQuartzFilters(s *Site, plugins input.Fields) {
	s.doubtPlugins(s.Config, slices.Concat(plugins.Get("transformers").Plugins(), plugins.Get("emitters").Plugins()))
	for _, filter := range plugins.Get("filters").Plugins() {
		name, _, _ := strings.Cut(filter.Name, " ")
		var source string
		switch path.Ext("." + name) {
		case ".RemoveDrafts":
			source = "draft.ts"
		case ".ExplicitPublish":
			source = "explicit.ts"
			s.optIn("publish", "Quartz's ExplicitPublish", always)
		default:
			s.doubtPlugin(s.Config, name)
			continue
		}
		// Quartz is copied into each book, where its filters are often edited.
		source = s.Path("quartz/plugins/filters", source)
		for _, key := range frontMatterKey.FindAllStringSubmatch(s.text(source), -1) {
			if key[1] != "draft" && key[1] != "publish" {
				s.doubt(source, key[0], "cannot tell which pages are private: this filter has been changed to read “%s”", key[1])
			}
		}
	}
}

func followQuartzPlugins(s *Site, plugins []input.Fields) {
	for _, entry := range plugins {
		source, options := entry.Get("source"), entry.Get("options")
		name := cmp.Or(source.Text(), source.Get("name").Text(), source.Get("subdir").Text(), source.Get("repo").Text(), entry.Text())
		name, _, _ = strings.Cut(name, "#")
		if entry.Get("enabled").IsFalse() {
			continue
		}
		switch strings.TrimSuffix(path.Base(name), ".git") {
		case "remove-draft":
		case "explicit-publish":
			s.optIn("publish", "Quartz's explicit-publish", always)
		case "encrypted-pages":
			key := cmp.Or(options.Get("passwordField").Text(), "password")
			s.hidePages(func(page *input.Page, _ string) Verdict {
				return verdict(hasPassword(page.Fields.Get(key)), Private, "it has a password")
			})
		case "note-properties":
			s.facts = func(key string) bool {
				isShown := options.Get("includeAll").IsTrue() || slices.Contains(options.Get("includedProperties").Texts(), key)
				return isShown && !options.Get("hidePropertiesView").IsTrue() && !slices.Contains(options.Get("excludedProperties").Texts(), key)
			}
		default:
			s.doubtPlugins(s.Config, []input.Plugin{{Name: path.Base(name)}})
		}
	}
	// A script beside the YAML may add plugins, or change their options.
	if file := s.Find(input.ScriptExtensions, "quartz"); file != "" {
		if found := quartzOverride.FindString(s.text(file)); found != "" {
			s.doubt(file, found, "cannot tell which pages are private: only Quartz can work out “%s”", found)
		}
	}
}

var quartzOverride = regexp.MustCompile(`ignorePatterns|shouldPublish|ExplicitPublish|passwordField|\bfilters\b`)
