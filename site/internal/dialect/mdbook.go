package dialect

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/tableside/tableside/site/internal/publish"
)

var mdBookSyntax = []rule{
	{`\{{#`, evenInCode, func(s *scan) bool { return s.replace(`\{{#`, "{{#") }},
	{"{{#", evenInCode, mdBookHelper},
	{"{{ #", evenInCode, mdBookHelper},
}

func mdBookHelper(s *scan) bool {
	tag, inside := s.tag("{{", "}}")
	name, rest, _ := strings.Cut(strings.TrimPrefix(inside, "#"), " ")
	quoted := regexp.QuoteMeta(name)
	switch {
	case name == "include":
		return s.includePart(tag, strings.TrimSpace(rest), `ANCHOR:\s*%s(?:[^\w-]|$)`, `ANCHOR_END:\s*%s(?:[^\w-]|-->|$)`)
	case tag == "" || s.at < s.code || s.isBrew():
		return false
	case name == "title":
		return s.skip(len(tag))
	case name == "endtab" || name == "endtabs":
		return s.shortcode(shortcode{tag: tag, name: name[len("end"):], closes: true})
	case strings.HasPrefix(name, "end") && s.closeTag(name[len("end"):]):
		return s.skip(len(tag))
	}
	c := shortcode{tag: tag, name: name, tool: "mdBook", arguments: readArguments(rest)}
	c.opens = s.distance("{{#end"+name, 0) > 0 || s.distance("{{/"+name, 0) > 0
	return s.concealed(c, `\{\{\s*(?:(#end|/)|#)`+quoted+`(?:\s[^}]*)?\}\}`) || s.shortcode(c)
}

// admonish respells the opening of a fence such as `admonish tip title="Rest"` as Obsidian's.
func admonish(info, margin string) string {
	values := readArguments(info)
	opening := "ad-" + cmp.Or(calloutKind(values["1"]), "note")
	if title := values.first("title", "2"); title != "" {
		opening += "\n" + margin + "title: " + title
	}
	if values["collapsible"] == "true" {
		opening += "\n" + margin + "collapse: closed"
	}
	return opening
}

// hiddenLineMark returns what starts a line that mdBook hides in a fence with this info, or "".
func (p *project) hiddenLineMark(info string) string {
	words := strings.FieldsFunc(info, func(r rune) bool { return r == ',' || r == ' ' || r == '\t' })
	if p.site.Tool != publish.MdBook || len(words) == 0 {
		return ""
	} else if words[0] == "rust" {
		return rustMark
	}
	for _, word := range words {
		if mark, found := strings.CutPrefix(word, "hidelines="); found {
			return mark
		}
	}
	return p.site.Settings.Get("output", "html", "code", "hidelines", words[0]).Text()
}

// rustMark has its space, since "#[derive]" is code.
const rustMark = "# "

// inHidingFence is a fact of the scan that dropHiddenLines makes, within which no other fence starts one.
const inHidingFence = "in a fence that hides lines"

// dropHiddenLines reads fenced code, with what it includes, and leaves out the lines that start with a mark.
func (s *scan) dropHiddenLines(fenceMark, lineMark string) {
	length := s.fenceLength(fenceMark)
	fence := s.rest()[:cmp.Or(length, len(s.rest()))]
	// The rest of a page after a fence that is never closed still loses its comments.
	code := &scan{draft: &draft{job: s.job, line: s.line, blank: true}, source: fence, file: s.file, outer: s, rules: s.rules, code: max(length, len(fenceMark))}
	code.facts = map[string]any{inHidingFence: true, "unclosed" + fenceMark[:1]: true}
	code.run()
	var shown strings.Builder
	for line := range strings.Lines(string(code.text)) {
		bare := strings.TrimSpace(line) + " "
		if !strings.HasPrefix(bare, lineMark) && !strings.HasPrefix(strings.TrimLeft(bare, " \t>"), lineMark) {
			shown.WriteString(line)
		}
	}
	s.replace(fence, shown.String())
}
