package dialect

import (
	"regexp"
	"strings"

	"github.com/tableside/tableside/site/internal/publish"
)

// commentSyntax comes first, because what a comment holds must never be read as anything else.
var commentSyntax = []rule{
	{"{::comment", inText, kramdownComment},
	{"{/*", inText, comment("{/*", "*/}")},
	{"<!--@include:", evenInCode, vitePressInclude},
	{"<!-- @include:", evenInCode, vitePressInclude},
	{"<!--", inText, htmlComment},
	{"[", atLineStart, linkComment},
	{"*[", atLineStart, abbreviation},
}

var (
	linkCommentLine  = regexp.MustCompile(`^\[[^\]\n^][^\]\n]*\]: *(?:#|<>) +(?:\(.*\)|".*"|'.*') *(?m:$)`)
	abbreviationLine = regexp.MustCompile(`^\*\[[^\]\n]+\] ?:.*`)
)

// linkComment is "[//]: # (text)", a link to nowhere. CommonMark would show one that follows a line of text, as other tools do not.
func linkComment(s *scan) bool {
	line := s.match(linkCommentLine)
	return line != nil && s.skip(len(line[0]))
}

// abbreviation is a definition, which its tool never prints as text, and not at all where the word is not used.
func abbreviation(s *scan) bool {
	line, tool := s.match(abbreviationLine), s.project.site.Tool
	return line != nil && (tool == publish.Jekyll || tool == publish.MkDocs) && s.skip(len(line[0]))
}

// uncomment takes out Obsidian's comments, and keeps every line's number. It is a pass
// of its own, since a comment can start in the midst of any other syntax.
func (s *scan) uncomment(text string) string {
	if !strings.Contains(text, "%%") {
		return text
	}
	pass := &scan{draft: &draft{job: s.job, line: s.line, blank: true}, source: text, plain: true}
	if s.source != "" {
		pass.outer = s
	}
	for pass.at < len(text) {
		switch rest := pass.rest(); {
		case pass.at < pass.code:
			pass.keep(pass.code - pass.at)
		case strings.HasPrefix(rest, "%%"):
			if end := pass.distance("%%", 2); end < 0 {
				pass.hideRest("%%")
			} else {
				pass.replace(rest[:end+2], strings.Repeat("\n", strings.Count(rest[:end], "\n")))
			}
		case !pass.startCode():
			pass.keep(pass.plainLength())
		}
	}
	return string(pass.text)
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
	s.warn("this %s is never closed, so the rest of the page is left out", opening)
	return s.replace(s.rest(), "\n")
}

func kramdownComment(s *scan) bool {
	if tag, _ := s.tag("{::comment", "}"); strings.HasSuffix(tag, "/}") {
		return s.skip(len(tag))
	}
	end := kramdownCommentEnd.FindStringIndex(s.rest())
	if end == nil {
		return s.hideRest("{::comment}")
	}
	return s.skip(end[1])
}

var kramdownCommentEnd = regexp.MustCompile(`\{:/(?:comment)?\}`)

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

// pairLength measures from an opening tag to the end of the one that closes it, and to the start of that. Both are -1 if there is none.
// The pattern matches both tags; its first group marks a closing one.
func (s *scan) pairLength(opening string, tags *regexp.Regexp) (whole, inside int) {
	for depth, at := 1, len(opening); ; {
		next := tags.FindStringSubmatchIndex(s.rest()[at:])
		if next == nil {
			return -1, -1
		}
		isAlone := strings.HasSuffix(strings.TrimRight(s.rest()[at:at+next[1]], "}>% "), "/")
		if at += next[1]; next[3] > next[2] {
			if depth--; depth == 0 {
				return at, at - next[1] + next[0]
			}
		} else if !isAlone {
			depth++
		}
	}
}

// skipPair skips from an opening tag to the one that closes it.
func (s *scan) skipPair(opening string, tags *regexp.Regexp) bool {
	if length, _ := s.pairLength(opening, tags); length >= 0 {
		return s.skip(length)
	}
	return s.hideRest(opening)
}
