// Package glob matches paths as each tool spells its patterns, by respelling them for one library of globs and one of ignore-files.
// Accents in a pattern are composed, and must be in a path.
package glob

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"
)

// A Matcher tests a path from some folder.
type Matcher = func(name string) bool

// Plain spells a pattern as paths are spelled.
func Plain(pattern string) string {
	return strings.Trim(strings.TrimPrefix(norm.NFC.String(strings.TrimSpace(pattern)), "./"), "/")
}

// Path matches a whole path. A pattern that is malformed can still be a file's very name.
func Path(pattern string) Matcher {
	if pattern = Plain(pattern); !strings.ContainsAny(pattern, `*?[{\`) {
		return func(name string) bool { return name == pattern }
	}
	return func(name string) bool {
		matches, _ := doublestar.Match(pattern, name)
		return matches || name == pattern
	}
}

// OrFolder also matches whatever lies in a folder that matches.
func OrFolder(matches Matcher) Matcher {
	return func(name string) bool {
		for ; name != "." && name != "/"; name = path.Dir(name) {
			if matches(name) {
				return true
			}
		}
		return false
	}
}

// AtAnyDepth lets a pattern with no slash match a name in any folder.
func AtAnyDepth(pattern string) string {
	if strings.Contains(strings.TrimSuffix(pattern, "/"), "/") {
		return pattern
	}
	return "**/" + pattern
}

// flatSlash stands for "/" where it is a character like any other.
const flatSlash = "\x1f"

var flattener = strings.NewReplacer("**/", "{,*"+flatSlash+"}", "**", "*", "/", flatSlash)

// Flat is a glob whose "*" crosses folders, as in Ruby, Python and Zola.
func Flat(pattern string) Matcher {
	matches := Path(flattener.Replace(Plain(pattern)))
	return func(name string) bool { return matches(strings.ReplaceAll(name, "/", flatSlash)) }
}

// withinNames replaces each "**" that is not a whole part of a path.
func withinNames(pattern, replacement string) string {
	parts := strings.Split(pattern, "/")
	for i, part := range parts {
		if part != "**" {
			parts[i] = manyStars.ReplaceAllLiteralString(part, replacement)
		}
	}
	return strings.Join(parts, "/")
}

// Hugo ignores letter case, and its "**" crosses folders wherever it stands.
func Hugo(pattern string) Matcher {
	if strings.HasPrefix(pattern, "{") {
		pattern = strings.NewReplacer("{/", "{", ",/", ",").Replace(pattern)
	}
	matches := Path(withinNames(strings.ToLower(pattern), "{*,*/**/*}"))
	return func(name string) bool { return matches(strings.ToLower(name)) }
}

// AnyOf matches what any of the patterns does.
func AnyOf(patterns []string, compile func(pattern string) Matcher) Matcher {
	matchers := make([]Matcher, len(patterns))
	for i, pattern := range patterns {
		matchers[i] = compile(pattern)
	}
	return func(name string) bool {
		return slices.ContainsFunc(matchers, func(matches Matcher) bool { return matches(name) })
	}
}

var (
	manyStars = regexp.MustCompile(`\*\*+`)
	extglob   = regexp.MustCompile(`[!@?+*]\([^()]*\)|\([^()]*\|[^()]*\)`)
)

// Node matches as the tools for Node.js do, with groups such as !(a|b), which it respells with braces.
// It is nil for a group that repeats or nests.
func Node(pattern string) Matcher {
	groups := extglob.FindAllString(pattern, -1)
	// spell makes a star of each negated group but one, which becomes what it negates.
	spell := func(negated int) Matcher {
		index := -1
		return Path(withinNames(extglob.ReplaceAllStringFunc(pattern, func(group string) string {
			choices := strings.ReplaceAll(group[strings.Index(group, "(")+1:len(group)-1], "|", ",")
			switch index++; {
			case group[0] == '!' && index != negated:
				return "{*}"
			case group[0] == '?':
				return "{," + choices + "}"
			}
			return "{" + choices + "}"
		}), "*"))
	}
	all := spell(-1)
	var spared []Matcher
	for i, group := range groups {
		switch group[0] {
		case '+', '*':
			return nil
		case '!':
			spared = append(spared, spell(i))
		}
	}
	if extglob.MatchString(extglob.ReplaceAllString(pattern, "x")) {
		return nil
	}
	matches := func(name string) bool {
		return all(name) && !slices.ContainsFunc(spared, func(matches Matcher) bool { return matches(name) })
	}
	if spared != nil {
		return matches
	}
	return OrFolder(matches)
}
