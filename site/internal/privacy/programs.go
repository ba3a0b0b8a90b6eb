package privacy

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
)

var (
	dataKey      = regexp.MustCompile(`\bdata\??\.([A-Za-z_]\w*)|\bdata\[["']([^"']+)|\(\s*\{([\w\s,]+)\}`)
	returnsFalse = regexp.MustCompile(`(?:return|[?:]|=>|&&)\s*\(?false\b`)
	readsPath    = regexp.MustCompile(`inputPath|filePathStem|fileSlug`)
)

// HidesMoreThanDrafts reports a function of Eleventy's that may drop a page for anything but its "draft", which hides it anyway.
func HidesMoreThanDrafts(function input.Fields) bool {
	code := function.Code()
	if !returnsFalse.MatchString(code) {
		// Of a function from elsewhere, nothing is known.
		return function.IsComputed() && !strings.Contains(code, "=>") && !strings.Contains(code, "{")
	}
	keys := dataKey.FindAllStringSubmatch(code, -1)
	for _, found := range keys {
		for _, key := range Words(found[1] + found[2] + found[3]) {
			if !slices.Contains([]string{"draft", "title", "permalink", "eleventy", "exclude", "from", "collections"}, key) {
				return true
			}
		}
	}
	return keys == nil || readsPath.MatchString(code)
}

var (
	lineComment = regexp.MustCompile(`(?m)^\s*(?:#.*|private\b.*)`) // with Ruby's own "private"

	rubyRemoves = regexp.MustCompile(`\b(?:pages|docs|documents|posts|static_files)\s*\.\s*(?:reject!|select!|filter!|delete|keep_if|clear|replace)|` +
		`\.(?:pages|docs)\s*-?=[^=]|\[["']published["']\]\s*=[^=]`)
	rubyRewrites  = regexp.MustCompile(`\.(?:content|output)\s*(?:=[^=]|\.g?sub!)`)
	pythonRemoves = regexp.MustCompile(`files\.remove\(|\bFiles\(|InclusionLevel\.(?:EXCLUDED|DRAFT)|(?s:def on_files.*return\s*\[)`)
)

// RubyMayHide reports a plugin for Jekyll that takes pages out of a site, or cuts something private from their text.
func RubyMayHide(name, code string) bool {
	code = lineComment.ReplaceAllString(code, "")
	// A file that only defines a tag is judged where the tag is used.
	isTag := strings.Contains(code, "register_tag") && !strings.Contains(code, "Hooks") && !strings.Contains(code, "Generator")
	return rubyRemoves.MatchString(code) || !isTag && SpeaksOfHiding(name) || rubyRewrites.MatchString(code) && SoundsSecret(code)
}

// PythonMayHide reports the same of a hook for MkDocs.
func PythonMayHide(name, code string) bool {
	code = lineComment.ReplaceAllString(code, "")
	return SpeaksOfHiding(name) || pythonRemoves.MatchString(code) || strings.Contains(code, "on_page_") && SoundsSecret(code)
}
