package dialect

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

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
	blockOptions   = regexp.MustCompile(`^(?:\n {4,}(?:type|attrs|open|new|select|markdown):.*(?:\n {5,}[\w-]+:.*)*)+`)
	snippetLine    = regexp.MustCompile(`^--8<--(?: +["'](.+)["'] *(?m:$)|\n((?:.*\n)+?)[ \t]*--8<--)`)
	attributeList  = regexp.MustCompile(`^\{(?: *(?:[.#][A-Za-z][\w-]*|(?:width|height|align|target|loading|style|class|id|title|hidden|data-[\w-]+)=(?:"[^"\n]*"|'[^'\n]*'|[^\s}]+)|hidden\b))+ *\}`)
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
	return s.openBox(line[0], "", box{kind: line[2], title: title, fold: fold, indented: true, attributes: privateClasses(line[2] + line[3])})
}

// privateClasses gives a box its classes if a style sheet may hide it by them.
func privateClasses(classes string) string {
	if len(strings.Fields(classes)) < 2 || !privacy.SoundsPrivate(classes) {
		return ""
	}
	return listAttributes(`.admonition class="` + classes + `"`)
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
		c := shortcode{tag: line[0], name: line[1], arguments: arguments{"title": line[2]}, opens: true}
		b, _ := boxFor(line[1], c.arguments)
		// The block's options are indented right under its first line.
		c.tag += blockOptions.FindString(s.near()[len(line[0]):])
		options, _ := input.Parse("", c.tag[len(line[0]):])
		if attributes := options.Get("attrs"); attributes.Get("hidden").Exists() {
			b.attributes = " hidden"
		} else if b.attributes = privateClasses(line[1] + " " + options.Get("type").Text() + " " + attributes.Get("class").Text()); b.kind != "" {
			b.kind = cmp.Or(calloutKind(options.Get("type").Text()), b.kind)
		}
		return s.concealed(c, `(?m)^[ \t]*/{3,} *(?:[a-z].*|(\n))`) || s.openBox(c.tag, "///", b)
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
			s.includePart("", name, `-8<-+\s*\[\s*start\s*:\s*%s\s*\]`, `-8<-+\s*\[\s*end\s*:\s*%s\s*\]`)
		}
		if line[2] != "" {
			s.put("\n" + indent)
		}
	}
	return s.skip(len(line[0]))
}

func mkDocsInclude(s *scan) bool {
	tag, name := s.tag("{!", "!}")
	return input.IsMarkdown(name) && s.include(tag, name, nil)
}

// between cuts a text as the include-markdown plugin does. Without its start, nothing is shown.
func between(start, end string) func(text string) string {
	unescape := strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace
	return func(text string) string {
		_, text, _ = strings.Cut(text, unescape(start))
		text, _, _ = strings.Cut(text, cmp.Or(unescape(end), "\x00"))
		return text
	}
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
