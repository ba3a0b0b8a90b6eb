package dialect

import (
	"regexp"
	"strings"
)

// commentSyntax comes first, because what a comment holds must never be read as anything else.
var commentSyntax = []rule{
	{"%%", inText, comment("%%", "%%")},
	{"{::comment}", inText, kramdownComment},
	{"{/*", inText, comment("{/*", "*/}")},
	{"<!--", inText, htmlComment},
	{"<", inText, hiddenElement},
}

func comment(opening, closing string) func(*scan) bool {
	return func(s *scan) bool {
		if end := s.distance(closing, len(opening)); end >= 0 {
			return s.skip(end + len(closing))
		}
		return s.hideRest(opening)
	}
}

// hideRest treats a comment that is never closed as Obsidian does.
func (s *scan) hideRest(opening string) bool {
	s.page.warn(s.line, "this “%.60s” is never closed, so the rest of the page is left out", opening)
	return s.replace(s.rest(), "\n")
}

func kramdownComment(s *scan) bool {
	end := s.distance("{:/", 0)
	if end < 0 {
		return s.hideRest("{::comment}")
	}
	return s.skip(end + 1 + strings.IndexAny(s.rest()[end:]+"\n", "}\n"))
}

// htmlComment leaves an empty comment, which in Markdown still parts two lists.
func htmlComment(s *scan) bool {
	end := s.distance("-->", len("<!"))
	if end < 0 {
		return s.hideRest("<!--")
	}
	if _, startsLine := s.lead(); startsLine && strings.HasPrefix(s.rest()[end:], "-->\n") {
		s.put("<!---->")
	}
	return s.skip(end + len("-->"))
}

var hiddenOpening = regexp.MustCompile(`(?i)^<(div|span|p|section|aside|details|ul|ol|li|table|tr|blockquote)` +
	`(?:\s+[\w-]+(?:=(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*?\s+(?:hidden(?:[\s=][^<>]*)?|style=["'][^"'<>]*display:\s*none[^<>]*)>`)

// hiddenElement skips HTML that a browser would not show, since the attributes that hide it are not kept.
func hiddenElement(s *scan) bool {
	tag, _ := s.tag("<", ">")
	if !strings.Contains(tag, "hidden") && !strings.Contains(tag, "none") {
		return false
	}
	opening := hiddenOpening.FindStringSubmatch(tag)
	return opening != nil && s.skipPair(tag, regexp.MustCompile(`(?i)<(/?)`+opening[1]+`\b[^<>]*>`))
}

// skipPair skips from an opening tag to the one that closes it. The pattern matches both; its first group marks a closing one.
func (s *scan) skipPair(opening string, tags *regexp.Regexp) bool {
	for depth, at := 1, len(opening); ; {
		next := tags.FindStringSubmatchIndex(s.rest()[at:])
		if next == nil {
			return s.hideRest(opening)
		}
		if at += next[1]; next[3] == next[2] {
			depth++
		} else if depth--; depth == 0 {
			return s.skip(at)
		}
	}
}
