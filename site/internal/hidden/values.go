package hidden

import (
	"regexp"
	"strings"
)

// Comments matches those of Obsidian and of HTML. One that is not closed runs to the end.
var Comments = regexp.MustCompile(`(?s)%%.*?(?:%%|$)|<!--.*?(?:-->|$)`)

// Shown returns a value of front matter without its comments and hidden elements. site returns the styles of the whole site.
func Shown(value string, site func() Styles) string {
	if !strings.Contains(value, "%%") && !strings.Contains(value, "<") {
		return value
	}
	var page Page
	value = Comments.ReplaceAllString(value, "")
	parts := page.AddHTML([]byte(value), nil)
	if !page.MayHide() {
		return strings.TrimSpace(value)
	}
	isHidden, _ := page.Hidden("", func(string) string { return "" }, site, new(Sheets))
	var shown strings.Builder
	for _, part := range parts {
		if !isHidden[part] {
			shown.Write(page.Source(part))
		}
	}
	return strings.TrimSpace(shown.String())
}
