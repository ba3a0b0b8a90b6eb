package dialect

import (
	"regexp"
	"strings"
)

func zola(p *Project) (bool, error) {
	if p.root != "." && !p.has("content") {
		return false, nil
	}
	settings, name, err := p.configuration("zola.toml", "config.toml")
	if name == "" || err != nil || !settings.Get("base_url").Exists() {
		return false, err
	}
	p.Title, p.Language = settings.Get("title").Text(), settings.Get("default_language").Text()
	p.settings, p.BaseURL = settings, pathOf(settings.Get("base_url").Text())
	hugoFolders(p, Fields{})
	for _, pattern := range settings.Get("ignored_content").texts() {
		p.excludeMatches(p.source, glob("**/"+pattern, true))
	}
	for _, pattern := range settings.Get("ignored_static").texts() {
		p.excludeMatches("static", glob("**/"+pattern, true))
	}
	return true, nil
}

func zolaDestination(link string) string {
	if strings.HasPrefix(link, "@/") {
		return link[1:]
	}
	return link
}

var zolaSyntax = []rule{{"{{", inText, zolaShortcode("{{", "}}")}, {"{%", inText, zolaShortcode("{%", "%}")}, {"{# ", inText, zolaComment}}

var (
	zolaCall = regexp.MustCompile(`(?s)^(\w+)\((.*)\)$`)
	zolaPair = regexp.MustCompile(`\{%-?\s*(?:\w+\([^%]*\)\s*|(end)\s*)-?%\}`)
)

func zolaShortcode(opening, closing string) func(*scan) bool {
	return func(s *scan) bool {
		tag, inside := s.tag(opening, closing)
		hasBody := opening == "{%"
		if hasBody && inside == "end" && len(s.open) > 0 {
			return s.closeTag(s.open[len(s.open)-1].name) && s.skip(len(tag))
		}
		call := zolaCall.FindStringSubmatch(inside)
		if call != nil && hasBody && isSecret(call[1]) {
			return s.skipSecret(tag, zolaPair)
		}
		return call != nil && !s.project.templated && s.shortcode(shortcode{tag, call[1], "Zola", readArguments(call[2]), hasBody, false})
	}
}

// zolaComment is also Jinja's, which MkDocs' macros run.
func zolaComment(s *scan) bool {
	end := s.distance("#}", len("{#"))
	return end >= 0 && s.skip(end+len("#}"))
}
