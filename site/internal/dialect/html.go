package dialect

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/tex"
)

var htmlSyntax = []rule{{"<", inText, styleSheet}, {"<", inText, omittedHTML}, {"<h", atLineStart, htmlHeading}, {"<", inText, htmlBlock}}

var (
	styleOpening = regexp.MustCompile(`^(?i)<style(?:\s[^<>]*)?>`)
	styleClosing = regexp.MustCompile(`(?i)</style\s*>`)
	// styleNoise is what would end a block of HTML, and the marks that MDX needs around a sheet.
	styleNoise = strings.NewReplacer("\n>", " ", "\n", " ", "{`", "", "`}", "")
)

// styleSheet keeps a page's own from the rules for braces, on one line, since it may say what is hidden.
func styleSheet(s *scan) bool {
	if rest := s.rest(); len(rest) < len("<style>") || !strings.EqualFold(rest[:len("<style")], "<style") || s.match(styleOpening) == nil || s.facts["open style"] != nil {
		return false
	}
	end := styleClosing.FindStringIndex(s.rest())
	if end == nil {
		return !fact(s, "open style", func() bool { return true })
	}
	return s.replace(s.rest()[:end[1]], styleNoise.Replace(sassComment.ReplaceAllString(s.rest()[:end[1]], "")))
}

var sassComment = regexp.MustCompile(`(?m)^[ \t]*//.*`)

// headingLine may end in a link to itself, which older generators' authors added by hand.
var headingLine = regexp.MustCompile(`^<h([1-6])\b([^<>{}\n]*)>([^<>\n]+)</h[1-6]>(?:\[.*\]\(#[^)\n]*\))? *(?m:$)`)

// htmlHeading makes a heading of one written in HTML, so that it is in the contents and starts a section of search.
func htmlHeading(s *scan) bool {
	line := s.match(headingLine)
	if line == nil || strings.TrimSpace(line[3]) == "" || s.at > 1 && s.source[s.at-2:s.at] != "\n\n" {
		return false
	}
	s.insert(line[0], s.file, strings.Repeat("#", number(line[1], 1))+" "+strings.TrimSpace(line[3]))
	// They may give it an id, or hide it.
	if attributes := strings.TrimSpace(line[2]); attributes != "" {
		s.put(" {:" + attributes + "}")
	}
	return true
}

// An element is a block of HTML that is open: the column of its tag, and that of its content, once known.
type element struct {
	name            string
	column, content int
	// holdsMarkdown says that no indentation within it makes code, even after a blank line.
	holdsMarkdown bool
}

var blockTag = regexp.MustCompile(`^<(/?)(div|section|article|aside|details|figure|center|blockquote|table|thead|tbody|tr|td|th|ul|ol|li|dl|dd|p)(?:\s[^<>]*)?>`)

// htmlBlock notes the blocks that open and close, and consumes nothing.
func htmlBlock(s *scan) bool {
	if len(s.rest()) < 3 || s.rest()[1] < '/' {
		return false
	}
	tag := s.match(blockTag)
	marks, startsLine := s.lead()
	switch {
	case tag == nil:
	case tag[1] != "":
		for i, open := range slices.Backward(s.elements) {
			if open.name == tag[2] {
				s.elements = s.elements[:i]
				break
			}
		}
	case (startsLine || len(s.elements) > 0) && len(s.elements) < input.MaxNesting:
		column := max(len(marks)-len(s.margin), 0)
		s.elements = append(s.elements, element{tag[2], column, -1, strings.Contains(tag[0], " markdown") || s.project.template != none || s.isMDX()})
	}
	return false
}

// dedent skips the indentation that only shows how HTML is nested, which Markdown would take for code. It reports whether there was any.
func (s *scan) dedent() bool {
	if len(s.elements) == 0 {
		return false
	}
	line := s.restOfLine()
	column, text := input.Indentation(line)
	outer, inner := s.elements[0], &s.elements[len(s.elements)-1]
	switch isAfterBlank := strings.HasSuffix(s.source[:s.at], "\n\n"); {
	case text == "" || s.at < s.code:
	case inner.content >= 0:
		inner.content = min(inner.content, column)
	case isAfterBlank && !inner.holdsMarkdown:
		inner.content = min(column, outer.column)
	default:
		inner.content = column
	}
	extra := min(inner.content, column) - outer.column
	if s.at >= s.code && column-max(extra, 0)-outer.column >= 4 && strings.HasPrefix(text, "<") && blockTag.MatchString(text) {
		extra = column - outer.column
	}
	return extra > 0 && text != "" && s.replace(line[:len(line)-len(text)], strings.Repeat(" ", column-extra))
}

var mathSyntax = []rule{{"$", inText, dollarMath}, {`\(`, inText, bracketMath(`\(`, `\)`)}, {`\[`, inText, bracketMath(`\[`, `\]`)}}

// dollarMath keeps a formula from the rules for braces, and puts one that has several lines on one.
func dollarMath(s *scan) bool {
	before := ' '
	if s.at > 0 {
		before = rune(s.source[s.at-1])
	}
	length, formula := tex.Span(before, s.rest())
	if length == 0 || strings.Contains(formula, "<!--") || strings.Contains(formula, "{/*") || !tex.HasCommand(formula) && !strings.ContainsAny(formula, "^_\n") {
		return false
	}
	if strings.Contains(formula, "\n") {
		return s.replace(s.rest()[:length], oneLineOfTeX(formula))
	}
	s.keep(length)
	return true
}

// bracketMath respells a formula with dollar signs. Without a command, its marks may be only escaped brackets.
func bracketMath(opening, closing string) func(*scan) bool {
	return func(s *scan) bool {
		tag, formula := s.tag(opening, closing)
		return tex.HasCommand(formula) && !strings.ContainsAny(formula, "$<") && !strings.Contains(formula, "\n\n") && s.replace(tag, oneLineOfTeX(formula))
	}
}

// texLineEnd has a line's comment, and the marks of the quotation that the next is in.
var texLineEnd = regexp.MustCompile(`(?:(?:^|\s)%.*)?\n[> \t]*`)

func oneLineOfTeX(formula string) string {
	return "$$" + strings.TrimSpace(texLineEnd.ReplaceAllString(formula, " ")) + "$$"
}
