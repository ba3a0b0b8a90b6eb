package publish

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tableside/tableside/site/internal/glob"
	"github.com/tableside/tableside/site/internal/input"
)

// nodeGlobs reads a setting's list of globs, in which "!" starts an exception. spell may respell each.
func (s *Site) nodeGlobs(setting string, patterns []string, spell func(pattern string) string) glob.Matcher {
	var named, excepted []string
	for _, pattern := range patterns {
		if rest, negated := strings.CutPrefix(pattern, "!"); negated && !strings.HasPrefix(rest, "(") {
			excepted = append(excepted, glob.AtAnyDepth(rest))
		} else {
			named = append(named, spell(pattern))
		}
	}
	compile := func(pattern string) glob.Matcher {
		matches := glob.Node(pattern)
		if matches == nil {
			s.doubt(s.Config, setting, "cannot tell which pages are private: only %s can work out “%s” in “%s”", s.Tool, pattern, setting)
			return glob.Path(pattern)
		}
		return matches
	}
	isNamed, isExcepted := glob.AnyOf(named, compile), glob.AnyOf(excepted, compile)
	return func(name string) bool { return isNamed(name) && !isExcepted(name) }
}

func asWritten(pattern string) string { return pattern }

// exclude makes private what a setting's list of globs for Node.js names in a folder. An exception takes nothing back.
func (s *Site) exclude(folder string, settings input.Fields, setting string) {
	patterns := slices.DeleteFunc(s.known(settings, setting).Texts(), func(pattern string) bool {
		return strings.HasPrefix(pattern, "!") && !strings.HasPrefix(pattern, "!(")
	})
	s.hide(folder, Private, s.by(setting), s.nodeGlobs(setting, patterns, func(pattern string) string {
		if strings.Contains(pattern, "!(") {
			return pattern
		}
		return glob.AtAnyDepth(pattern)
	}))
}

// includeOnly makes private the pages in a folder that a setting's list of globs does not name, if it has any.
func (s *Site) includeOnly(folder string, settings input.Fields, setting string) {
	if patterns := s.known(settings, setting).Texts(); patterns != nil {
		included := s.nodeGlobs(setting, patterns, asWritten)
		s.hide(folder, Private, setting+" in "+s.Config+" leaves it out", func(name string) bool { return input.IsMarkdown(name) && !included(name) })
	}
}

// expressions compiles a setting's regular expressions. One that Go cannot read is a doubt.
func (s *Site) expressions(setting, anchor string, list []string) glob.Matcher {
	return glob.AnyOf(list, func(expression string) glob.Matcher {
		pattern, err := regexp.Compile(anchor + "(?:" + norm.NFC.String(expression) + ")")
		if err != nil {
			s.doubt(s.Config, setting, "cannot tell which pages are private: “%s” has a pattern that Tableside cannot read, “%s”", setting, expression)
			return func(string) bool { return false }
		}
		return pattern.MatchString
	})
}
