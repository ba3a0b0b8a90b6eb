package publish

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
)

func starlight(s *Site) bool {
	if !s.configure(s.Find(input.ScriptExtensions, "astro.config")) {
		return false
	}
	integrations := s.Settings.Get("integrations").Plugins()
	at := slices.IndexFunc(integrations, func(p input.Plugin) bool {
		return p.Name == "starlight" || strings.HasSuffix(p.Name, "@astrojs/starlight")
	})
	if at < 0 {
		return false // Astro alone is a generator that is not read
	}
	source := cmp.Or(s.known(s.Settings, "srcDir").Text(), "src")
	s.Options, s.Pages, s.importsFiles = integrations[at].Options, s.Path(source, "content/docs"), true
	s.Static = []string{s.Path(cmp.Or(s.Settings.Get("publicDir").Text(), "public")), s.Path(source, "assets")}
	s.theme = []string{source}
	s.doubtPlugins(s.Config, slices.Concat(integrations, s.Options.Get("plugins").Plugins(),
		s.Settings.Get("markdown", "remarkPlugins").Plugins(), s.Settings.Get("markdown", "rehypePlugins").Plugins()))
	followLoader(s, s.Find(input.ScriptExtensions, path.Join(source, "content.config"), path.Join(source, "content/config")))
	s.hide(s.Pages, Partial, "Starlight does not publish a name that starts with _", func(name string) bool {
		return input.IsMarkdown(name) && input.HasPart(name, "_")
	})
	return true
}

// followLoader reads how the collection of docs finds its files.
func followLoader(s *Site, file string) {
	if file == "" {
		return
	}
	script, err := s.d.Folder.Script(file)
	s.doubtIf(err)
	main := s.Config
	s.Config = file
	defer func() { s.Config = main }()
	docs := script.Export("collections").Get("docs").Unwrapped()
	switch loader := docs.Get("loader"); {
	case !loader.Exists() || strings.HasPrefix(loader.Name(), "docsLoader"):
	case strings.HasPrefix(loader.Name(), "glob"):
		if base := s.known(loader.Argument(0), "base").Text(); base != "" {
			s.Pages = s.Path(base)
		}
		s.includeOnly(s.Pages, loader.Argument(0), "pattern")
	default:
		s.known(docs, "loader")
	}
}
