package dialect

import (
	"regexp"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
)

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
	if line == nil || !input.IsMarkdown(line[1]) {
		return false
	}
	if _, fragment, partial := strings.Cut(line[2], ":fragment="); partial {
		name := "[" + append(strings.Fields(fragment), "")[0] + "]"
		mark := regexp.QuoteMeta(name)
		return s.include(line[0], line[1], func(text string) string { return section(text, name, mark, mark) })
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
