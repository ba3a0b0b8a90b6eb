package dialect

import (
	"cmp"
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
