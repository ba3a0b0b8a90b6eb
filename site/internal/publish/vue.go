package publish

import (
	"cmp"
	"path"
	"slices"

	"github.com/tableside/tableside/site/internal/input"
)

func vitePress(s *Site) bool {
	if !s.Has(".vitepress") {
		return false
	}
	if !s.configure(s.Find(input.ScriptExtensions, ".vitepress/config", ".vitepress/config/index")) {
		s.Config = s.Path(".vitepress")
	}
	for base, depth := s.Settings.Get("extends").Unwrapped(), 0; base.IsMapping() && depth < 10; base, depth = base.Get("extends").Unwrapped(), depth+1 {
		// Lists are joined, and not replaced.
		excluded := input.List(slices.Concat(s.known(base, "srcExclude").Items(), s.known(s.Settings, "srcExclude").Items()))
		s.Settings = base.Merged(s.Settings).With("srcExclude", excluded)
	}
	s.Pages, s.theme, s.importsFiles = s.Path(s.known(s.Settings, "srcDir").Text()), []string{".vitepress/theme"}, true
	s.Options, s.Static = s.Settings.Get("themeConfig"), []string{path.Join(s.Pages, "public")}
	s.exclude(s.Pages, s.Settings, "srcExclude")
	s.hide(s.Pages, Partial, "VitePress makes no page of it", func(name string) bool {
		return input.IsMarkdown(name) && (input.Within("public", name) || input.Within("dist", name))
	})
	s.doubtPlugins(s.Config, s.Settings.Get("vite", "plugins").Plugins())
	doubtMarkdownPlugins(s)
	return true
}

func vuePress(s *Site) bool {
	file := s.Find(append([]string{".yml", ".toml"}, input.ScriptExtensions...), ".vuepress/config")
	if !s.configure(cmp.Or(file, s.Find(input.ScriptExtensions, "vuepress.config"))) {
		if s.Config = s.Path(".vuepress"); !s.Has(".vuepress") || s.d.newSite("", s.Path("..")).Find(input.ScriptExtensions, "vuepress.config") != "" {
			return false
		}
	} else if file == "" {
		s.findPages("docs")
	}
	own, _ := s.d.Folder.Below(s.Root, path.Join(s.Pages, ".vuepress"))
	s.Options = cmp.Or(s.Settings.Get("themeConfig"), s.Settings.Get("theme").Unwrapped())
	s.theme, s.Static, s.importsFiles = []string{own + "/theme", own + "/components", own + "/layouts", own + "/styles"}, []string{s.Path(own, "public")}, true
	s.includeOnly(s.Pages, s.Settings, "patterns")
	s.includeOnly(s.Pages, s.Settings, "pagePatterns")
	s.doubtPlugins(s.Config, s.Settings.Get("plugins").Plugins())
	if s.Options.IsMapping() && s.Options.Get("encrypt").Exists() {
		s.doubtPlugin(s.Config, "encrypt")
	}
	doubtMarkdownPlugins(s)
	return true
}

// doubtMarkdownPlugins doubts those that a script gives to markdown-it, by their names.
func doubtMarkdownPlugins(s *Site) {
	if script, err := s.d.Folder.Script(s.Config); err == nil {
		for _, use := range script.Calls("use") {
			s.doubtPlugins(s.Config, []input.Plugin{{Name: use.Argument(0).Name()}})
		}
	}
}
