package dialect

import (
	"cmp"
	"regexp"
	"strings"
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
