package dialect

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
)

// A templateLanguage is one that a tool runs over a whole page, code and comments included.
type templateLanguage int

const (
	none templateLanguage = iota
	liquid
	// jinja has Liquid's marks, but its own idea of what is true.
	jinja
	hugoShortcodes
	zolaShortcodes
)

// expand runs a text's templates as far as they choose what is shown: conditions, comments, variables, includes and
// private wrappers. It also returns the line that each line of the result came from, or nil if none has moved.
func (s *scan) expand(file, text string) (string, []int) {
	if !strings.Contains(text, "{%") && !strings.Contains(text, "{{") && !strings.Contains(text, "{#") {
		return text, nil
	}
	pass := &scan{draft: &draft{job: s.job, line: s.line, blank: true}, source: text, file: file, rules: &templateRules, plain: true}
	if s.source != "" {
		pass.outer = s
	}
	pass.run()
	return string(pass.text), pass.lines
}

// runs makes a rule for a template's tag, which is run even in code if the book's tool has one of these languages.
// In any other book, code is likely to be about such tags.
func runs(mark string, read func(s *scan) bool, languages ...templateLanguage) rule {
	return rule{mark, evenInCode, func(s *scan) bool {
		isRun := s.at >= s.code
		for _, language := range languages {
			isRun = isRun || s.project.template == language
		}
		return isRun && read(s)
	}}
}

// templateComment keeps a comment of HTML for the next pass. A tool runs the tags in it, but what they cannot show needs no warning.
func templateComment(s *scan) bool {
	end := s.distance("-->", len("<!"))
	if end < 0 {
		return false
	}
	if s.project.template == none {
		s.keep(end)
		return true
	}
	warnings, stop := len(s.page.Warnings), s.at+end
	for s.keep(len("<!")); s.at < stop && s.fault == nil; {
		if s.rest()[0] != '{' || !s.applyRule() {
			s.keep(min(s.plainLength(), stop-s.at))
		}
	}
	if s.at == stop {
		s.page.Warnings = s.page.Warnings[:warnings]
	}
	return true
}

// lastClosing returns where the last tag is that closes a wrapper, or 0. The pattern's first group has the wrapper's name.
func (s *scan) lastClosing(tags *regexp.Regexp, name string) int {
	return fact(s, tags.String(), func() map[string]int {
		places := map[string]int{}
		for _, found := range tags.FindAllStringSubmatchIndex(s.source, -1) {
			places[s.source[found[2]:found[3]]] = found[0]
		}
		return places
	})[name]
}

// nested reads the inside of a block, up to a place.
func (s *scan) nested(end int) {
	if s.depth++; s.depth > input.MaxNesting {
		s.fail(fmt.Sprintf("the template's blocks are nested too deep: the limit is %d", input.MaxNesting))
	}
	source := s.source
	s.lastClosing(hugoClosing, "") // which must be worked out from the whole
	s.lastClosing(liquidClosing, "")
	s.source, s.found = source[:end], nil
	s.readToEnd()
	s.source, s.found = source, nil
	s.depth--
}
