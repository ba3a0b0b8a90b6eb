// Package dialect knows each tool's additions to Markdown, and rewrites them as the Markdown that package markdown renders.
//
// Syntax is read in any folder, because pages are often copied out of their project.
// A new tool is a file, and a line in syntaxes.
package dialect

import (
	"cmp"
	"path"
	"slices"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/publish"
)

var (
	// templateSyntaxes are read in a pass of their own, as their tools run them before Markdown.
	templateSyntaxes = slices.Concat(hugoTemplates, zolaTemplates, liquidTemplates)
	syntaxes         = slices.Concat(
		commentSyntax, htmlSyntax, mathSyntax, tableSyntax, obsidianSyntax, hugoSyntax, mdBookSyntax, zolaSyntax, homebrewerySyntax,
		mkDocsSyntax, liquidSyntax, componentSyntax, docsifySyntax,
	)
)

// A Page is a published Markdown file.
type Page struct {
	*input.Page
	// Lines gives, once Text is rewritten, the line of the file that each of its lines came from.
	Lines []int
	// Includes lists the files whose text the page shows.
	Includes []string
	// Style is a style sheet of the page's that is not in its text.
	Style string
	// HasMarkdownInHTML says that the page's tool reads Markdown within any element.
	HasMarkdownInHTML bool

	isBrew bool
}

// A Rewriter rewrites the pages of one folder.
type Rewriter struct{ projects []*project }

// A project is what rewriting needs to know of a page's site.
type project struct {
	decision *publish.Decision
	folder   *input.Folder
	site     *publish.Site
	title    string
	// template is the language that the tool runs every page through.
	template templateLanguage
	// omitsHTML says that the tool leaves out blocks of raw HTML.
	omitsHTML bool
	// includeFolders lists where the tool first looks for an included file, from the site's root.
	includeFolders []string
}

// NewRewriter returns a Rewriter for a book, whose pages may quote its title.
func NewRewriter(decision *publish.Decision, title string) *Rewriter {
	r := &Rewriter{}
	for _, site := range decision.Sites {
		p := &project{decision: decision, folder: decision.Folder, site: site, title: title}
		p.readSettings(site.Settings)
		r.projects = append(r.projects, p)
	}
	return r
}

func (p *project) readSettings(settings input.Fields) {
	switch p.site.Tool {
	case publish.Jekyll:
		p.template = liquid
		p.includeFolders = []string{path.Join(settings.Get("source").Text(), cmp.Or(settings.Get("includes_dir").Text(), "_includes"))}
	case publish.Eleventy:
		p.template, p.includeFolders = liquid, p.site.Options.Get("includes").Texts()
		if settings.Get("markdownTemplateEngine").IsOneOf("njk") {
			p.template = jinja
		}
	case publish.MkDocs:
		p.includeFolders = []string{"."}
		for _, plugin := range slices.Concat(settings.Get("plugins").Plugins(), settings.Get("markdown_extensions").Plugins()) {
			if folders := plugin.Options.Get("base_path").Texts(); plugin.Name == "macros" {
				p.template = jinja
			} else if folders != nil {
				p.includeFolders = folders
			}
		}
	case publish.Hugo:
		p.template = hugoShortcodes
		mayInherit := settings.Get("_merge").Exists() || settings.Get("markup", "_merge").Exists()
		p.omitsHTML = !mayInherit && !settings.Get("markup", "goldmark", "renderer", "unsafe").IsTrue()
	case publish.Zola:
		p.template = zolaShortcodes
	default:
	}
}

// projectOf returns the project of the site that has a page, or else the first.
func (r *Rewriter) projectOf(file string) *project {
	for _, p := range r.projects[1:] {
		if _, inside := p.site.Name(file); inside {
			return p
		}
	}
	return r.projects[0]
}

// runner names the program that would run a piece of syntax: the book's tool if it is one of these, and otherwise the usual one.
func (p *project) runner(usual string, tools ...publish.Tool) string {
	switch {
	case !slices.Contains(tools, p.site.Tool):
		if p.site.Tool != "" && p.site.Tool != publish.Obsidian {
			usual = ""
		}
		return cmp.Or(usual, "the book's own tool")
	case p.site.Tool == publish.Starlight:
		return "Astro"
	}
	return string(p.site.Tool)
}
