package dialect

import (
	"regexp"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
)

var (
	hugoTemplates = []rule{
		{"<!--", inText, templateComment},
		runs("{{<", hugoConcealed("{{<", ">}}"), hugoShortcodes),
		runs("{{%", hugoConcealed("{{%", "%}}"), hugoShortcodes),
	}
	hugoSyntax = []rule{
		{"{{</*", evenInCode, hugoExample("<", ">")},
		{"{{%/*", evenInCode, hugoExample("%", "%")},
		{"{{<", inText, hugoShortcode("{{<", ">}}")},
		{"{{%", inText, hugoShortcode("{{%", "%}}")},
	}
)

// hugoExample shows a shortcode that is commented out as the text that it is.
func hugoExample(opening, closing string) func(*scan) bool {
	return func(s *scan) bool {
		tag, inside := s.tag("{{"+opening+"/*", "*/"+closing+"}}")
		return tag != "" && s.replace(tag, "{{"+opening+" "+inside+" "+closing+"}}")
	}
}

var hugoClosing = regexp.MustCompile(`\{\{[<%]\s*/\s*([\w./-]+)`)

func (s *scan) hugoTag(opening, closing string) (c shortcode, found bool) {
	tag, inside := s.tag(opening, closing)
	inside, closes := strings.CutPrefix(inside, "/")
	inside, alone := strings.CutSuffix(strings.TrimSpace(inside), "/")
	if inside == "" || inside[0] == '*' {
		return c, false
	}
	name := strings.Fields(inside)[0]
	opens := !closes && !alone && s.lastClosing(hugoClosing, name) > s.at
	return shortcode{tag: tag, name: name, tool: "Hugo", arguments: readArguments(inside[len(name):]), opens: opens, closes: closes}, true
}

func hugoConcealed(opening, closing string) func(*scan) bool {
	return func(s *scan) bool {
		c, found := s.hugoTag(opening, closing)
		if found && !s.concealed(c, hugoPair(c.name)) {
			s.keep(len(opening))
		}
		return found
	}
}

func hugoShortcode(opening, closing string) func(*scan) bool {
	return func(s *scan) bool {
		c, found := s.hugoTag(opening, closing)
		return found && s.shortcode(c)
	}
}

var (
	// htmlBlockStart is how CommonMark starts a block of HTML that runs to a blank line.
	htmlBlockStart = regexp.MustCompile(`^(?i:</?(?:address|article|aside|blockquote|caption|center|details|dialog|d[dlt]|div|figcaption|figure|footer|form|` +
		`h[1-6]|header|hr|li|main|nav|[ou]l|p|section|summary|table|t(?:body|foot|head|[dhr]))(?:[\s>]|/>))|^</?[A-Za-z][\w-]*(?:\s[^<>]*)?>[ \t]*\n`)
	htmlPiece = regexp.MustCompile(`^(?:<(?:/?[A-Za-z][^<>{]*)>|\n[ \t>]*)`)
)

// omittedHTML leaves out the text of a block of HTML, as Hugo does unless it is told not to. The tags stay, since they may hide what follows.
func omittedHTML(s *scan) bool {
	if _, startsLine := s.lead(); !s.project.omitsHTML || !startsLine || len(s.open) > 0 || s.match(htmlBlockStart) == nil || strings.HasPrefix(s.rest(), "<script") {
		return false
	}
	warning, lost := input.Problemf(s.page.File, s.line, "left out: Hugo shows a block of HTML only with unsafe = true under [markup.goldmark.renderer]"), false
	for s.at < len(s.source) {
		piece, rest := s.match(htmlPiece), s.rest()
		switch {
		case piece != nil && rest[0] == '\n' && (len(piece[0]) == len(rest) || rest[len(piece[0])] == '\n'):
			s.keep(1)
			if lost {
				s.page.Warnings = append(s.page.Warnings, warning)
			}
			return true
		case strings.HasPrefix(rest, "<!--"):
			htmlComment(s)
		case styleSheet(s):
		case piece != nil && !strings.HasPrefix(rest, "<img"):
			s.keep(len(piece[0]))
		case s.skipShortcode("{{<", ">}}"), s.skipShortcode("{{%", "%}}"):
			lost = true
		default:
			length := strings.IndexAny(rest[1:], "<{\n")
			if length < 0 {
				length = len(rest) - 1
			}
			lost = lost || strings.TrimSpace(rest[:1+length]) != ""
			s.skip(1 + length)
		}
	}
	return true
}

func (s *scan) skipShortcode(opening, closing string) bool {
	if !strings.HasPrefix(s.rest(), opening) {
		return false
	}
	c, found := s.hugoTag(opening, closing)
	return found && c.opens && s.skipPair(c.tag, regexp.MustCompile(hugoPair(c.name)))
}

func hugoPair(name string) string {
	return `(?s)\{\{[<%]\s*(/?)\s*` + regexp.QuoteMeta(name) + `(?:\s.*?)??[>%]\}\}`
}
