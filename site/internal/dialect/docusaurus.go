package dialect

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

func docusaurus(p *Project) (bool, error) {
	code, found, err := p.firstScript("docusaurus.config")
	if !found || err != nil {
		return false, err
	}
	docs := code.object(`\bdocs["']?\s*:`)
	p.Title, p.Language, p.BaseURL = code.text("title"), code.text("defaultLocale"), code.text("baseUrl")
	p.Static, p.mdx = []string{p.path("static")}, true
	p.findPages(docs.text("path"), "docs")
	p.judge(p.source, func(name string) Standing { return when(IsMarkdown(name) && hasPart(name, "_"), Partial) })
	p.ignore(slices.DeleteFunc(docs.texts("exclude"), func(pattern string) bool { return strings.Contains(pattern, "/_") }))
	if included := docs.texts("include"); included != nil {
		isIncluded := ignoreList(included)
		p.judge(p.source, func(name string) Standing { return when(IsMarkdown(name) && !isIncluded(name), Private) })
	}

	route, files := cmp.Or(docs.text("routeBasePath"), "docs"), map[string]string{}
	p.eachPage(func(page *Page, name string) {
		id := numberPrefix.ReplaceAllString(stem(name), "$1")
		id = path.Join(path.Dir(id), cmp.Or(page.Fields.Get("id").Text(), path.Base(id)))
		address := id
		if slug := page.Fields.Get("slug").Text(); path.IsAbs(slug) {
			address = slug
		} else if slug != "" {
			address = path.Join(path.Dir(id), slug)
		}
		files[id], page.Addresses = page.File, append(page.Addresses, address, path.Join(route, address))
	})
	p.settlers = append(p.settlers, func([]*Page) { docusaurusSidebars(p, files) })
	return true, nil
}

var numberPrefix = regexp.MustCompile(`(^|/)\d+\s*[-_.]+\s*`)

func (p *Project) firstScript(name string) (code script, found bool, err error) {
	for _, extension := range []string{".js", ".ts", ".mjs", ".cjs", ".json"} {
		if p.has(name + extension) {
			code, err = p.script(name + extension)
			return code, true, err
		}
	}
	return "", false, nil
}

// docusaurusSidebars takes the order from the sidebars, which name pages by their ids.
func docusaurusSidebars(p *Project, files map[string]string) {
	code, _, _ := p.firstScript("sidebars") // without them, the pages still have an order
	sidebars, fault := code.object(`(?:^|=|\bdefault)`).fields()
	if fault != nil {
		p.Warnings = append(p.Warnings, Problem{p.path("sidebars.js"), 0, "ignored: only Docusaurus can run it"})
	}
	var read func(items Fields, depth int) []Entry
	read = func(items Fields, depth int) (entries []Entry) {
		for _, item := range items.Items() {
			switch {
			case item.IsText():
				entries = append(entries, Entry{File: files[item.Text()]})
			case depth > maxIncludeDepth:
			case item.Get("type").Exists() || item.Get("items").Exists():
				file := files[cmp.Or(item.Get("id"), item.Get("link", "id")).Text()]
				if folder := item.Get("dirName").Text(); folder != "" && folder != "." {
					file = p.path(p.source, folder)
				}
				entries = append(entries, Entry{Title: item.Get("label").Text(), File: file, Entries: read(item.Get("items"), depth+1)})
			default:
				for label, inner := range item.All() {
					entries = append(entries, Entry{Title: label, Entries: read(inner, depth+1)})
				}
			}
		}
		return entries
	}
	for _, sidebar := range sidebars.All() {
		p.Contents = append(p.Contents, read(sidebar, 0)...)
	}
}

// FolderFields returns what a file in a folder says of the folder itself, such as its label and position.
func (p *Project) FolderFields(folder string) Fields {
	if !p.mdx {
		return Fields{}
	}
	category := &Project{folder: p.folder, root: folder}
	fields, _, _ := category.configuration("_category_.json", "_category_.yml", "_category_.yaml") // it hides nothing
	return fields
}

func docusaurusDestination(link string) string {
	if rest, found := strings.CutPrefix(link, "@site/"); found {
		return "/" + strings.TrimPrefix(rest, "static/")
	}
	return strings.TrimPrefix(link, "pathname://")
}

var docusaurusSyntax = []rule{
	{":::", atLineStart, directive},
	{"import ", atLineStart, mdxStatement},
	{"export ", atLineStart, mdxStatement},
	{"<", inText, mdxElement},
	{"{", inText, mdxExpression},
}

var (
	directiveLine = regexp.MustCompile(`^:{3,} *(?:\{?\.?([A-Za-z][\w-]*)\}?(?:\[(.*)\])?(?:\{.*\})? *(.*))?(?m:$)`)
	directiveTags = regexp.MustCompile(`(?m)^[ \t]*:{3,} *(?:\{?\.?[A-Za-z].*|(\n))`)
	importLine    = regexp.MustCompile(`^import\s+(?:(\w+)|[^'"]*?)\s*(?:from\s+)?['"]([^'"\n]+)['"];?`)
	exportLine    = regexp.MustCompile(`^export (?:const|function|default|let)\b`)
	elementTag    = regexp.MustCompile(`^<(/?)([A-Z][\w.]*)((?:[^<>{}"']|"[^"]*"|'[^']*'|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*?)(/?)>`)
	expression    = regexp.MustCompile(`^\{\s*(?:frontMatter\.([\w.]+)|(?:require|useBaseUrl)\(\s*['"]([^'"]+)['"]\s*\)(?:\.default)?|` +
		`['"]( *)['"]|\{[^{}]*\}|[A-Za-z_][\w.]*(?:\([^{}\n]*\))?)\s*\}`)
)

// directive reads the ":::tip" of Docusaurus, VitePress and Pandoc.
func directive(s *scan) bool {
	line := s.match(directiveLine)
	switch {
	case line == nil:
		return false
	case line[1] == "":
		s.closeTag(":::")
		return s.skip(len(line[0]))
	case isSecret(line[1]):
		return s.skipSecret(line[0], directiveTags)
	}
	title := cmp.Or(line[2], line[3])
	b, known := boxFor(strings.ToLower(line[1]), arguments{"title": title})
	if !known {
		b = box{kind: line[1], title: title}
	}
	return s.openBox(line[0], ":::", b)
}

func (s *scan) isMDX() bool {
	return s.project.mdx || fact(s, "mdx", func() bool {
		return strings.EqualFold(path.Ext(s.file), ".mdx") || strings.Contains(s.source, "@theme/")
	})
}

func (s *scan) imports() map[string]string {
	return fact(s, "imports", func() map[string]string { return map[string]string{} })
}

func mdxStatement(s *scan) bool {
	if !s.isMDX() {
		return false
	}
	if line := s.match(importLine); line != nil {
		s.imports()[line[1]] = line[2]
		return s.skip(len(line[0]))
	}
	statement, _, _ := strings.Cut(s.rest(), "\n\n")
	return s.match(exportLine) != nil && s.skip(len(statement))
}

func mdxElement(s *scan) bool {
	if !s.isMDX() {
		return false
	}
	tag := s.match(elementTag)
	if tag == nil {
		return false
	}
	name, closes := tag[2], tag[1] != ""
	opens := !closes && tag[4] == ""
	if file := s.imports()[name]; IsMarkdown(file) && !closes {
		return s.include(tag[0], strings.TrimPrefix(file, "@site/"), nil)
	}
	if opens && isSecret(name) {
		return s.skipSecret(tag[0], regexp.MustCompile(`<(/?)`+regexp.QuoteMeta(name)+`\b[^<>]*>`))
	}
	return s.shortcode(shortcode{tag[0], name, "Docusaurus", readArguments(tag[3]), opens, closes})
}

func mdxExpression(s *scan) bool {
	if !s.isMDX() {
		return false
	}
	found := s.match(expression)
	if found == nil || ownTag.MatchString(strings.Trim(found[0], "{} ")) {
		return false
	}
	inAttribute := s.at > 0 && s.source[s.at-1] == '='
	switch {
	case inAttribute:
		return s.replace(found[0], `"`+cmp.Or(found[2], s.imports()[strings.Trim(found[0], "{} ")])+`"`)
	case found[1] != "":
		return s.replace(found[0], Escape(s.page.Fields.Get(strings.Split(found[1], ".")...).Text()))
	case found[3] != "":
		return s.replace(found[0], " ")
	}
	return s.leaveOut(found[0], "Docusaurus")
}
