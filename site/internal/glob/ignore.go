package glob

import (
	"regexp"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"
	"golang.org/x/text/unicode/norm"
)

// An IgnoreLine is one pattern of a file such as .gitignore.
type IgnoreLine struct {
	gitignore.Pattern
	text string
	// anchored says that the pattern has a folder in it, inside that it ends in "/**", and anywhere that it starts with "**/".
	anchored, inside, anywhere bool
}

// readIgnoreLines reads the text of an ignore-file.
func readIgnoreLines(text string) (lines []IgnoreLine) {
	for line := range strings.Lines(norm.NFC.String(text)) {
		if line = strings.TrimRight(line, "\t\n"); strings.TrimSpace(line) == "" || line[0] == '#' {
			continue
		}
		bare := strings.TrimRight(strings.TrimPrefix(line, "!"), " /")
		// The library has only "^" for a negated class, and "**" only as a whole part.
		pattern := withinNames(strings.ReplaceAll(strings.TrimPrefix(line, "!"), "[!", "[^"), "*")
		if line[0] == '!' {
			pattern = "!" + pattern
		}
		lines = append(lines, IgnoreLine{
			gitignore.ParsePattern(pattern, nil), strings.TrimSpace(line), strings.Contains(bare, "/"), strings.HasSuffix(bare, "/**"), strings.HasPrefix(bare, "**/"),
		})
	}
	return lines
}

// at matches the last part of a path alone. The library also matches through any folder above it,
// by which "!notes/" would take back a file that an earlier line names.
func (l IgnoreLine) at(parts []string, isFolder bool) gitignore.MatchResult {
	last := len(parts) - 1
	if !l.anchored {
		return l.Match(parts[last:], isFolder)
	}
	for from := 0; from == 0 || l.anywhere && from <= last; from++ {
		result := l.Match(parts[from:], isFolder)
		if result != gitignore.NoMatch && l.inside == (l.Match(parts[from:last], true) != gitignore.NoMatch) {
			return result
		}
	}
	return gitignore.NoMatch
}

// IgnoreList matches as MkDocs reads a list in the style of .gitignore: a later "!" may take a file back from a folder.
func IgnoreList(text string) func(name string) bool {
	lines := readIgnoreLines(lineComment.ReplaceAllString(text, ""))
	return func(name string) (hidden bool) {
		parts, decider := strings.Split(name, "/"), -1
		for end := 1; end <= len(parts); end++ {
			for i, line := range lines {
				if result := line.at(parts[:end], end < len(parts)); result == gitignore.Exclude && (!hidden || i > decider) {
					hidden, decider = true, i
				} else if result == gitignore.Include && i > decider {
					hidden, decider = false, i
				}
			}
		}
		return hidden
	}
}

var lineComment = regexp.MustCompile(`(?m)^[ \t]+|[ \t]+#.*`)
