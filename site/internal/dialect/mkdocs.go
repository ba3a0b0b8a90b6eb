package dialect

import (
	"net/url"
	"path"
	"regexp"
	"strings"
)

func mkDocs(p *Project) (bool, error) {
	settings, name, err := p.configuration("mkdocs.yml", "mkdocs.yaml")
	if name == "" || err != nil {
		return false, err
	}
	if inherited := settings.Get("INHERIT").Text(); inherited != "" {
		base, _, err := p.configuration(inherited)
		if err != nil {
			return false, err
		}
		merged := &Page{Fields: settings}
		for key, value := range base.All() {
			merged.fill(key, value)
		}
	}
	p.settings = settings
	p.findPages(settings.Get("docs_dir").Text(), "docs")
	p.Title, p.Language = settings.Get("site_name").Text(), settings.Get("theme").First("language", "locale").Text()
	p.BaseURL = pathOf(settings.Get("site_url").Text())
	p.ignore(append([]string{"/templates/"}, ignoreLines(settings.Get("exclude_docs"))...))
	p.ignore(ignoreLines(settings.Get("draft_docs")))
	for _, plugin := range settings.Get("plugins").Items() {
		p.templated = p.templated || plugin.Text() == "macros" || plugin.Get("macros").Exists()
		for _, pattern := range plugin.Get("exclude", "glob").texts() {
			p.excludeMatches(p.source, glob(pattern, true))
		}
		if err := p.excludeExpressions(name, p.source, "^", plugin.Get("exclude", "regex")); err != nil {
			return false, err
		}
	}
	for _, extension := range settings.Get("markdown_extensions").Items() {
		p.includeFolders = append(p.includeFolders, extension.Get("pymdownx.snippets", "base_path").texts()...)
	}
	unlisted := ignoreList(ignoreLines(settings.Get("not_in_nav")))
	p.eachPage(func(page *Page, name string) {
		if unlisted(name) {
			page.fill("nav_exclude", textValue("true"))
		}
		page.fill("search_exclude", page.Fields.Get("search", "exclude"))
	})
	budget := maxEntries
	p.Contents = mkDocsNav(p, settings.First("nav", "pages"), &budget)
	// A plugin's "..." stands for all other pages.
	p.OnlyContents = p.Contents != nil && !strings.Contains(strings.Join(settings.Get("nav").texts(), ""), "...")
	if p.Contents == nil {
		return true, mkDocsPluginNav(p)
	}
	return true, nil
}

// mkDocsPluginNav reads the order that a plugin takes from SUMMARY.md, or from a file in each folder.
func mkDocsPluginNav(p *Project) error {
	if p.has(path.Join(p.source, "SUMMARY.md")) {
		p.judge(p.source, func(name string) Standing { return when(IsContents(name), Partial) })
		_, err := readSummary(p)
		return err
	}
	seen, budget := map[string]bool{}, maxEntries
	for _, file := range p.files {
		name, inside := p.below(p.source, file)
		for folder := path.Dir(name); inside && !seen[folder]; folder = path.Dir(folder) {
			seen[folder] = true
			here := &Project{folder: p.folder, root: p.path(p.source, folder), source: "."}
			settings, _, err := here.configuration(".nav.yml", ".pages")
			if err != nil {
				return err
			}
			if entries := mkDocsNav(here, settings.First("nav", "arrange"), &budget); entries != nil {
				p.Contents = append(p.Contents, Entry{File: here.root, Entries: entries, InPlace: true})
			}
		}
	}
	return nil
}

func pathOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.Path
}

func ignoreLines(value Fields) (lines []string) {
	for _, item := range value.Items() {
		lines = append(lines, strings.Split(item.raw(), "\n")...)
	}
	return lines
}

// maxEntries bounds contents that multiply themselves through YAML's aliases.
const maxEntries = 100_000

func mkDocsNav(p *Project, nav Fields, budget *int) (entries []Entry) {
	for _, item := range nav.Items() {
		if *budget--; *budget < 0 {
			break
		}
		if item.IsText() {
			entries = append(entries, Entry{File: p.path(p.source, item.Text())})
		}
		for title, value := range item.All() {
			if value.IsText() {
				entries = append(entries, Entry{Title: title, File: p.path(p.source, value.Text())})
			} else {
				entries = append(entries, Entry{Title: title, Entries: mkDocsNav(p, value, budget)})
			}
		}
	}
	return entries
}

var mkDocsSyntax = []rule{
	{"!!!", atLineStart, mkDocsAdmonition},
	{"???", atLineStart, mkDocsAdmonition},
	{"===", atLineStart, mkDocsTab},
	{"///", atLineStart, mkDocsBlock},
	{"--8<--", evenInCode, mkDocsSnippet},
	{"{!", inText, mkDocsInclude},
	{"[TOC]\n", atLineStart, func(s *scan) bool { return s.replace("[TOC]", "{:toc}") }},
	{"{", inText, mkDocsAttributes},
	{":", inText, mkDocsIcon},
}

var (
	admonitionLine = regexp.MustCompile(`^(!!!|\?\?\?\+?) *([A-Za-z][\w-]*)((?: +[\w-]+)*)(?: +(["'].*["']))? *(?m:$)`)
	tabLine        = regexp.MustCompile(`^===[!+]* +["'](.*)["'] *(?m:$)`)
	blockLine      = regexp.MustCompile(`^/{3,} *(?:([a-z][\w-]*) *(?:\| *(.*))?)? *(?m:$)`)
	snippetLine    = regexp.MustCompile(`^--8<--(?: +["'](.+)["'] *(?m:$)|\n((?:.*\n)+?)[ \t]*--8<--)`)
	attributeList  = regexp.MustCompile(`^\{(?: *(?:[.#][A-Za-z][\w-]*|(?:width|height|align|target|loading|style|class|title|data-[\w-]+)=(?:"[^"\n]*"|[^\s}]+)))+ *\}`)
	iconName       = regexp.MustCompile(`^:(?:material|fontawesome|octicons|simple)-[a-z0-9-]+:`)
)

func mkDocsAdmonition(s *scan) bool {
	line := s.match(admonitionLine)
	if line == nil {
		return false
	}
	fold, title := map[string]string{"???": "-", "???+": "+"}[line[1]], ""
	if line[4] != "" {
		title = line[4][1 : len(line[4])-1]
	} else if !strings.HasPrefix(line[3], " inline") {
		title = strings.TrimSpace(line[3])
	}
	return s.openBox(line[0], "", box{kind: line[2], title: title, fold: fold, indented: true})
}

func mkDocsTab(s *scan) bool {
	line := s.match(tabLine)
	if line == nil {
		return false
	}
	b := tab(line[1])
	b.indented = true
	return s.openBox(line[0], "", b)
}

func mkDocsBlock(s *scan) bool {
	switch line := s.match(blockLine); {
	case line == nil:
		return false
	case line[1] == "":
		return s.closeTag("///") && s.skip(len(line[0]))
	default:
		b, _ := boxFor(line[1], arguments{"title": line[2]})
		return s.openBox(line[0], "///", b)
	}
}

func mkDocsSnippet(s *scan) bool {
	line := s.match(snippetLine)
	if line == nil || !s.blank {
		return false
	}
	indent := strings.TrimPrefix(s.continuation(), s.margin)
	for name := range strings.Lines(line[1] + line[2]) {
		if name = strings.TrimSpace(name); name != "" && name[0] != ';' {
			s.includePart("", name, "[start:%s]", "[end:%s]")
		}
		if line[2] != "" {
			s.put("\n" + indent)
		}
	}
	return s.skip(len(line[0]))
}

func mkDocsInclude(s *scan) bool {
	tag, name := s.tag("{!", "!}")
	return IsMarkdown(name) && s.include(tag, name, nil)
}

// mkDocsAttributes spells a list of attributes as kramdown does.
func mkDocsAttributes(s *scan) bool {
	list := s.match(attributeList)
	return list != nil && s.replace(list[0], "{:"+list[0][1:])
}

func mkDocsIcon(s *scan) bool {
	if len(s.rest()) < 2 || s.rest()[1] < 'a' {
		return false
	}
	icon := s.match(iconName)
	return icon != nil && s.skip(len(icon[0]))
}
