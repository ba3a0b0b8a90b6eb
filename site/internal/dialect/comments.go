package dialect

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/publish"
)

// commentSyntax comes first, because what a comment holds must never be read as anything else.
var commentSyntax = []rule{
	{"{::comment", inText, kramdownComment},
	{"{::nomarkdown", inText, kramdownRaw},
	{"{::options", inText, kramdownOptions},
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

// A span is a part of a text. That of a comment which is never closed ends past the text's end.
type span struct{ start, end int }

// uncomment takes out Obsidian's comments, and keeps every line's number. It is a pass
// of its own, since a comment can start in the midst of any other syntax.
func (s *scan) uncomment(text string) string {
	if !strings.Contains(text, "%%") {
		return text
	}
	pass := s.commentPass(text)
	for _, comment := range s.comments(text) {
		pass.keep(max(comment.start-pass.at, 0))
		if comment.end > len(text) {
			pass.hideRest("%%")
			break
		}
		hidden := text[pass.at:max(comment.end, pass.at)]
		pass.replace(hidden, strings.Repeat("\n", strings.Count(hidden, "\n")))
	}
	pass.keep(len(pass.rest()))
	return string(pass.text)
}

func (s *scan) commentPass(text string) *scan {
	pass := &scan{draft: &draft{job: s.job, line: s.line, blank: true}, source: text, plain: true}
	if s.source != "" {
		pass.outer = s
	}
	return pass
}

// comments returns those of a text, in order. A "%%" in code within a comment may or may not be meant to end it.
// If only one of the two readings closes every comment, that one is meant. Otherwise what either hides is hidden.
func (s *scan) comments(text string) []span {
	short := s.commentPass(text).findComments(false)
	if !slices.ContainsFunc(short, func(c span) bool { return strings.ContainsAny(text[c.start:min(c.end, len(text))], "`~") }) {
		return short
	}
	long := s.commentPass(text).findComments(true)
	isClosed := func(comments []span) bool { return comments[len(comments)-1].end <= len(text) }
	switch {
	case isClosed(short) && !isClosed(long):
		return short
	case isClosed(long) && !isClosed(short):
		return long
	}
	return slices.SortedFunc(slices.Values(append(short, long...)), func(a, b span) int { return a.start - b.start })
}

// findComments pairs the marks that are not in code. holdCode says that a comment can hold code too.
func (s *scan) findComments(holdCode bool) (comments []span) {
	// Up to strayEnd, a fence that was never closed makes it impossible to tell what in a comment is code.
	isOpen, strayEnd := false, 0
	for s.at < len(s.source) {
		switch rest := s.rest(); {
		case s.at < s.code:
			// A fence that seems to hold another was never closed, and must not carry the comment's end off.
			if code := rest[:s.code-s.at]; isOpen && fenceOpening.MatchString(code) {
				strayEnd, s.code = s.code, s.at
			}
			s.keep(s.code - s.at)
		case strings.HasPrefix(rest, "%%"):
			if isOpen = !isOpen; isOpen {
				comments = append(comments, span{s.at, len(s.source) + 1})
			} else {
				comments[len(comments)-1].end = s.at + len("%%")
			}
			s.skip(len("%%"))
		case isOpen && (!holdCode || s.at < strayEnd):
			inside, _, _ := strings.Cut(rest, "%%")
			s.skip(len(inside))
		case !s.startCode():
			s.keep(s.plainLength())
		}
	}
	return comments
}

var fenceOpening = regexp.MustCompile("\\n[ \\t>]*(?:```|~~~) *\\w")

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

func kramdownComment(s *scan) bool { return s.skipExtension("comment") }

// kramdownRaw leaves out text that is only for other formats than HTML, such as LaTeX.
func kramdownRaw(s *scan) bool {
	_, attributes := s.tag("{::nomarkdown", "}")
	formats := strings.Fields(readArguments(attributes)["type"])
	return len(formats) > 0 && !slices.Contains(formats, "html") && s.skipExtension("nomarkdown")
}

// kramdownOptions may hold text, which is not printed. Most have no end, and are only a list of attributes.
func kramdownOptions(s *scan) bool {
	if s.distance("{:/}", 0) < 0 && s.distance("{:/options}", 0) < 0 {
		return false
	}
	return s.skipExtension("options")
}

// skipExtension skips one of kramdown's extensions with all that it holds.
func (s *scan) skipExtension(name string) bool {
	tag, _ := s.tag("{::"+name, "}")
	if strings.HasSuffix(tag, "/}") {
		return s.skip(len(tag))
	}
	ending := `\{:/(?:` + name + `)?\}`
	endings := []string{ending}
	// One that has a line to itself is closed by another such line, if there is one.
	if s.blank && tag == strings.TrimSpace(s.restOfLine()) {
		endings = []string{`(?m)^[ \t>]*` + ending + `[ \t]*$`, ending}
	}
	for _, pattern := range endings {
		ends := fact(s, pattern, func() [][]int { return regexp.MustCompile(pattern).FindAllStringIndex(s.source, -1) })
		if next, _ := slices.BinarySearchFunc(ends, s.at, func(end []int, at int) int { return end[0] - at }); next < len(ends) {
			return s.skip(ends[next][1] - s.at)
		}
	}
	return s.hideRest("{::" + name + "}")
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
