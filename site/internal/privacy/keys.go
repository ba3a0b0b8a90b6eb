package privacy

import (
	"regexp"
	"slices"
	"strings"
)

// settingKeys are those of front matter that steer some tool, and say nothing of what the page is about.
var settingKeys = regexp.MustCompile(`(?i)^(?:title|name|subtitle|link_?title|slug|url|path|permalink|id|uid|uuid|alias(?:es)?|tags?|categor(?:y|ies)|keywords|` +
	`layout|template|theme|css_?class(?:es)?|style|icon|image|img|images|banner.*|cover.*|thumbnail|logo|colou?r|description|summary|excerpt|authors?|licen[cs]e|` +
	`date.*|created.*|modified.*|updated.*|last_?mod.*|.*date|publish.*|share|status|lang|language|locale|dir|direction|` +
	`order|position|nav.*|sidebar.*|menus?|parent|grand_parent|has_children|has_toc|toc.*|.*toc|outline|aside|prev|next|pagination.*|` +
	`search[_-]?(?:exclude|hidden)?|.*[_-]search.*|excludeSearch|pagefind|unlisted|index|noindex|sitemap|robots|head|meta|redirect.*|cascade|_?build|render|headless|outputs|resources|sort_by|transparent|paginate.*|` +
	`hide.*|book[A-Z_].*|dg-.*|obsidian.*|kanban.*|excalidraw.*|eleventy.*|statblock|math|katex|mathjax|mermaid|home|hero.*|features|tagline|action(?:Text|Link)|footer|edit.*|notEditable)$`)

// MayBeFact reports a key of front matter that is neither a setting nor private.
func MayBeFact(key string) bool {
	return !settingKeys.MatchString(key) && key != "params" && key != "extra" && key != "weight" && !IsSecretKey(key)
}

// IsSecretKey reports a key of front matter or of a stat block whose name says that its value is for the GM alone.
func IsSecretKey(key string) bool {
	return SoundsSecret(key) || HasWord(key, strings.Fields("hidden comment comments todo spoiler spoilers twist truth identity solution real actual true")) ||
		slices.Contains([]string{"note", "notes"}, strings.ToLower(key))
}
