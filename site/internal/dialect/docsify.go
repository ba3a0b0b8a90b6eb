package dialect

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	docsifyParts = []string{"_sidebar.md", "_navbar.md", "_coverpage.md", "_404.md"}
	htmlLanguage = regexp.MustCompile(`<html[^>]*\slang=["']?([\w-]+)`)
	htmlTitle    = regexp.MustCompile(`<title>([^<]*)</title>`)
)

func docsify(p *Project) (bool, error) {
	page, _ := p.folder.text(p.path("index.html")) // a sidebar alone is sign enough
	_, code, configured := strings.Cut(string(page), "$docsify")
	if !configured && (p.root == ".." || !p.has("_sidebar.md")) {
		return false, nil
	}
	if title := htmlTitle.FindSubmatch(page); title != nil && string(title[1]) != "Document" {
		p.Title = strings.TrimSpace(string(title[1]))
	}
	if name := script(code).text("name"); name != "" && name != "Menu" && !strings.Contains(name, "<") {
		p.Title = name
	}
	if language := htmlLanguage.FindSubmatch(page); language != nil {
		p.Language = string(language[1])
	}
	p.judge(".", func(name string) Standing { return when(slices.Contains(docsifyParts, path.Base(name)), Partial) })

	// The top sidebar comes first. One in a folder orders what that leaves.
	sidebars := slices.DeleteFunc(slices.Clone(p.files), func(name string) bool { return path.Base(name) != "_sidebar.md" })
	slices.SortStableFunc(sidebars, func(x, y string) int { return strings.Count(x, "/") - strings.Count(y, "/") })
	for _, sidebar := range sidebars {
		text, err := p.folder.configuration(sidebar)
		if err != nil {
			return false, err
		}
		folder := path.Dir(sidebar)
		entries := readOutline(string(text), func(link string) string {
			if beside := path.Join(folder, link); !path.IsAbs(link) && (p.folder.has(beside) || p.folder.has(beside+".md")) {
				return beside
			}
			return p.path(link)
		})
		if folder != p.path() && folder != "." {
			entries = []Entry{{File: folder, Entries: entries, InPlace: true}}
		}
		p.Contents = append(p.Contents, entries...)
	}
	return true, nil
}

func docsifyDestination(link string) string {
	if strings.HasPrefix(link, "#/") || strings.HasPrefix(link, "/#/") {
		_, link, _ = strings.Cut(link, "#")
	}
	return strings.Replace(link, "?id=", "#", 1)
}

var docsifySyntax = []rule{
	{"!> ", atLineStart, docsifyNote("important")},
	{"?> ", atLineStart, docsifyNote("tip")},
	{"[", atLineStart, docsifyInclude},
	{"':", inText, docsifyOptions},
	{":id=", inText, docsifyID},
	{"{docsify-", inText, func(s *scan) bool { tag, _ := s.tag("{", "}"); return tag != "" && s.skip(len(tag)) }},
}

var (
	docsifyIncludeLine = regexp.MustCompile(`^\[[^\]\n]*\]\((\S+) +['"]:include([^'"\n]*)['"]\)`)
	docsifyOptionList  = regexp.MustCompile(`^':[a-z][^'\n]*'\)`)
	docsifyIDMark      = regexp.MustCompile(`^:id=([\pL\d_-]+) *(?m:$)`)
)

// docsifyNote makes a callout of a paragraph. Its later lines stay in the quotation without a mark.
func docsifyNote(kind string) func(*scan) bool {
	return func(s *scan) bool {
		return s.replace("!> ", "> [!"+kind+"]\n"+strings.TrimPrefix(s.continuation(), s.margin)+"> ")
	}
}

func docsifyInclude(s *scan) bool {
	line := s.match(docsifyIncludeLine)
	if line == nil || !IsMarkdown(line[1]) {
		return false
	}
	if _, fragment, partial := strings.Cut(line[2], ":fragment="); partial {
		mark := containing("[" + strings.TrimSpace(fragment) + "]")
		return s.include(line[0], line[1], func(text string) string { return section(text, mark, mark) })
	}
	return s.include(line[0], line[1], nil)
}

// docsifyOptions drops a link's title when it holds options, such as ':size=200'.
func docsifyOptions(s *scan) bool {
	options := s.match(docsifyOptionList)
	return options != nil && s.replace(options[0], ")")
}

func docsifyID(s *scan) bool {
	id := s.match(docsifyIDMark)
	return id != nil && s.replace(id[0], "{#"+id[1]+"}")
}
