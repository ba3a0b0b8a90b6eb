// Package foreign knows the site generators that are not read by their configuration files.
package foreign

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
)

// A tool is a site generator.
type tool struct {
	name string
	// files lists its configuration's names, in which "*" stands for a script's extension.
	// If holds is set, the file must have one of these texts.
	files, holds string
	// pages lists its usual folders of pages.
	pages string
}

var tools = []tool{
	{"Gatsby", "gatsby-config*", "", "content src docs posts blog"},
	{"Gridsome", "gridsome.config*", "", "content src docs"},
	{"Pelican", "pelicanconf.py", "", "content"},
	{"Sphinx", "conf.py", "myst_parser myst_nb recommonmark m2r", "."},
	{"Nikola", "conf.py", "BLOG_TITLE", "pages posts"},
	{"Hexo", "package.json", `"hexo"`, "source"},
	{"Hexo", "_config.yml", "skip_render: source_dir: render_drafts:", "source"},
	{"Quarto", "_quarto.yml _quarto.yaml", "", "."},
	{"bookdown", "_bookdown.yml", "", "."},
	{"Jupyter Book", "_toc.yml", "root: format:", "."},
	{"MyST", "myst.yml", "", "."},
	{"Astro", "astro.config*", "", "src"},
	{"Nextra", "package.json", `"nextra"`, "pages content app src"},
	{"Fumadocs", "package.json", `"fumadocs-`, "content"},
	{"Contentlayer", "contentlayer.config*", "", "content posts data"},
	{"Nuxt Content", "package.json", `"@nuxt/content" "docus"`, "content"},
	{"mdsvex", "package.json", `"mdsvex"`, "src"},
	{"Metalsmith", "package.json", `"metalsmith"`, "src"},
	{"Rspress", "rspress.config*", "", "docs"},
	{"Vocs", "vocs.config*", "", "docs"},
	{"dumi", ".dumirc*", "", "docs"},
	{"Observable Framework", "observablehq.config*", "", "src docs"},
	{"Lume", "_config*", "lume", "."},
	{"Retype", "retype.yml retype.yaml retype.json", "", "."},
	{"Mintlify", "mint.json docs.json", `"navigation"`, "."},
	{"DocFX", "docfx.json", "", "."},
	{"Writerside", "writerside.cfg", "", "topics"},
	{"Zensical", "zensical.toml", "", "docs"},
	{"Middleman", "config.rb", "activate", "source"},
	{"Bridgetown", "bridgetown.config.yml", "", "src"},
	{"Nanoc", "nanoc.yaml", "", "content"},
	{"Cobalt", "_cobalt.yml", "", "."},
	{"Dendron", "dendron.yml", "", "."},
	{"Logseq", "logseq/config.edn", "", "pages journals"},
}

// A Site is a folder that is plainly for such a generator.
type Site struct {
	Tool, Config string
	// Pages lists the folders in which it usually keeps them.
	Pages []string
}

// At returns the site whose configuration is in a folder. Its Tool is "" if there is none.
func At(folder *input.Folder, root string) Site {
	for _, tool := range tools {
		for name := range strings.FieldsSeq(tool.files) {
			extensions := []string{""}
			if strings.HasSuffix(name, "*") {
				extensions = input.ScriptExtensions
			}
			for _, extension := range extensions {
				file := folder.Join(root, strings.TrimSuffix(name, "*")+extension)
				if folder.Has(file) && tool.isMeantBy(folder, file) {
					site := Site{Tool: tool.name, Config: file}
					for pages := range strings.FieldsSeq(tool.pages) {
						site.Pages = append(site.Pages, folder.Join(root, pages))
					}
					return site
				}
			}
		}
	}
	return Site{}
}

func (t tool) isMeantBy(folder *input.Folder, file string) bool {
	text, _ := folder.Text(file) // another program's file never stops a build
	return t.holds == "" || slices.ContainsFunc(strings.Fields(t.holds), func(sign string) bool { return strings.Contains(text, sign) })
}
