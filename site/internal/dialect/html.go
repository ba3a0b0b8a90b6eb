package dialect

import (
	"regexp"
	"strings"
)

var htmlSyntax = []rule{{"<", inText, hiddenElement}, {"<h", atLineStart, htmlHeading}}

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

// headingLine may end in a link to itself, which older generators' authors added by hand.
var headingLine = regexp.MustCompile(`^<h([1-6])\b([^<>\n]*)>([^<>\n]+)</h[1-6]>(?:\[.*\]\(#[^)\n]*\))? *(?m:$)`)

// htmlHeading makes a heading of one written in HTML, so that it is in the contents and starts a section of search.
func htmlHeading(s *scan) bool {
	line := s.match(headingLine)
	if line == nil || strings.TrimSpace(line[3]) == "" || s.at > 1 && s.source[s.at-2:s.at] != "\n\n" {
		return false
	}
	heading := strings.Repeat("#", number(line[1], 1)) + " " + strings.TrimSpace(line[3])
	if id := readArguments(line[2])["id"]; id != "" {
		heading += " {#" + id + "}"
	}
	return s.insert(line[0], s.file, heading)
}
