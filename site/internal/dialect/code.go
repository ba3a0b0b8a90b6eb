package dialect

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// startCode notes a fence or code span that starts here. Within code, few rules apply.
func (s *scan) startCode() bool {
	rest := s.rest()
	if rest[0] != '`' && rest[0] != '~' {
		return false
	}
	mark := rest[:len(rest)-len(strings.TrimLeft(rest, rest[:1]))]
	info := strings.TrimSpace(s.restOfLine()[min(len(mark), longestTag):])
	if _, startsLine := s.lead(); startsLine && len(mark) >= 3 && !strings.Contains(info, "`") {
		s.startFence(mark, info)
		return true
	}
	if length := spanLength(s.restOfLine(), mark); length > 0 {
		if !s.plain && dataviewSpan(s, rest[:length]) {
			return true
		}
		s.code = s.at + length
	}
	s.keep(len(mark))
	return true
}

// spanLength measures the code span that starts a line, or returns 0.
func spanLength(line, mark string) int {
	for at := len(mark); mark[0] == '`' && at < len(line); at++ {
		run := len(line) - at - len(strings.TrimLeft(line[at:], "`"))
		if at += run; run == len(mark) {
			return at
		}
	}
	return 0
}

func (s *scan) startFence(mark, info string) {
	last := len(s.fences) - 1
	language, _, _ := strings.Cut(info, " ")
	switch {
	case info == "" && last >= 0 && strings.HasPrefix(mark, s.fences[last]):
		s.fences = s.fences[:last]
	case language == "admonish" && !s.plain:
		s.fences = append(s.fences, mark)
		s.replace(s.restOfLine(), mark+admonish(info, s.continuation()))
		return
	case language == "admonish" || strings.HasPrefix(language, "ad-"):
		s.fences = append(s.fences, mark)
	case language == "mdx-code-block" && !s.plain && s.isMDX(): // Docusaurus reads what it holds as the page's own text
		s.fences = append(s.fences, mark+language)
		s.skip(len(s.restOfLine()))
		return
	case info == "" && last >= 0 && s.fences[last] == mark+"mdx-code-block":
		s.fences = s.fences[:last]
		s.skip(len(mark))
		return
	case !s.plain && s.project.site.Theme().ConcealsCode(language) != "":
		s.warn("left out with all that it holds: the book's template does not always print the text of %s", mark+language)
		s.skip(cmp.Or(s.fenceLength(mark), len(s.rest())))
		return
	case language == "mermaid" && !s.plain && strings.Contains(s.rest()[:s.fenceLength(mark)], "%%"):
		fence := s.rest()[:s.fenceLength(mark)]
		s.replace(fence, diagramComment.ReplaceAllString(fence, ""))
		return
	case s.project.template == zolaShortcodes && !s.plain && hiddenLines.MatchString(info) && s.fenceLength(mark) > 0:
		fence := s.rest()[:s.fenceLength(mark)]
		s.replace(fence, withoutLines(fence, hiddenLines.FindStringSubmatch(info)[1]))
		return
	case !s.plain && s.facts[inHidingFence] == nil && s.project.hiddenLineMark(info) != "":
		s.dropHiddenLines(mark, s.project.hiddenLineMark(info))
		return
	case language == "math" && !s.plain && s.fenceLength(mark) > 0:
		fence := s.rest()[:s.fenceLength(mark)]
		s.replace(fence, oneLineOfTeX(strings.Trim(fence, "`~")[len(language):]))
		return
	case slices.Contains(pluginFences, language) && !s.plain:
		s.leaveOut(s.rest()[:cmp.Or(s.fenceLength(mark), len(s.rest()))], "Obsidian")
		return
	default:
		s.code = s.at + s.fenceLength(mark)
	}
	s.keep(len(mark))
}

var (
	// diagramComment is not drawn, and so is no more public than any other comment.
	diagramComment = regexp.MustCompile(`(?m)[ \t]*%%.*`)
	hiddenLines    = regexp.MustCompile(`\bhide_lines=([\d -]+)`)
)

// withoutLines takes out of fenced code the lines that Zola is told to, as by "1 4-6".
func withoutLines(fence, spans string) string {
	lines := slices.Collect(strings.Lines(fence))
	for span := range strings.FieldsSeq(spans) {
		from, to, _ := strings.Cut(span, "-")
		first := number(from, 1)
		last := number(to, first)
		for i := min(first, last); i <= min(max(first, last), len(lines)-2); i++ {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "")
}

// fenceLength measures fenced code, to its closing mark or the end of the quotation or list item that holds it.
// It is 0 for a fence that is never closed, so that a slip cannot publish the comments after it.
func (s *scan) fenceLength(mark string) int {
	if s.facts["unclosed"+mark[:1]] != nil {
		return 0
	}
	margin := s.continuation()
	if s.outer != nil {
		margin = strings.TrimPrefix(margin, s.margin)
	}
	quotes, length := strings.Count(margin, ">"), 0
	for line := range strings.Lines(s.rest()) {
		text := strings.TrimLeft(line, " \t>")
		lead := line[:len(line)-len(text)]
		switch text = strings.TrimSpace(text); {
		case length == 0:
		case strings.Count(lead, ">") < quotes:
			return length - 1
		case strings.HasPrefix(text, mark) && strings.Trim(text, mark[:1]) == "":
			return length + len(strings.TrimRight(line, "\n"))
		case len(margin) >= 2 && lead == "" && text != "":
			return length - 1
		}
		length += len(line)
	}
	fact(s, "unclosed"+mark[:1], func() bool { return true })
	return 0
}
