package dialect

import (
	"regexp"
	"strings"
)

var (
	zolaTemplates = []rule{runs("{%", zolaConcealed, zolaShortcodes), runs("{#", jinjaComment, jinja)}
	zolaSyntax    = []rule{{"{{", inText, zolaShortcode("{{", "}}")}, {"{%", inText, zolaShortcode("{%", "%}")}}

	zolaCall = regexp.MustCompile(`(?s)^(\w+)\((.*)\)$`)
)

func (s *scan) zolaTag(opening, closing string) (c shortcode, found bool) {
	tag, inside := s.tag(opening, closing)
	call := zolaCall.FindStringSubmatch(strings.Trim(inside, "- "))
	if call == nil || s.project.template == liquid || s.project.template == jinja {
		return c, false
	}
	return shortcode{tag: tag, name: call[1], tool: "Zola", arguments: readArguments(call[2]), opens: opening == "{%"}, true
}

func zolaConcealed(s *scan) bool {
	c, found := s.zolaTag("{%", "%}")
	if found && !s.concealed(c, `(?s)\{%-?\s*(?:\w+\(.*?\)\s*|(end)\s*)-?%\}`) {
		s.keep(len("{%"))
	}
	return found
}

func zolaShortcode(opening, closing string) func(*scan) bool {
	return func(s *scan) bool {
		if tag, inside := s.tag(opening, closing); opening == "{%" && strings.Trim(inside, "- ") == "end" && len(s.open) > 0 {
			return s.closeTag(s.open[len(s.open)-1].name) && s.skip(len(tag))
		}
		c, found := s.zolaTag(opening, closing)
		return found && s.shortcode(c)
	}
}

// headingID is "{#name}", which starts as a comment does.
var headingID = regexp.MustCompile(`^\{#[\pL\d_-]+(?: [^#{}\n]*)?\}`)

// jinjaComment is Zola's too.
func jinjaComment(s *scan) bool {
	if s.match(headingID) != nil || s.at > 0 && s.source[s.at-1] == '{' {
		return false
	}
	end := s.distance("#}", len("{#"))
	return end >= 0 && s.skip(end+len("#}"))
}
