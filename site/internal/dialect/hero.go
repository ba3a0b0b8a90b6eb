package dialect

import (
	"github.com/tableside/tableside/site/internal/publish"
)

// hero writes as Markdown the banner and the features that a home page has in its front matter.
func (p *project) hero(page *Page) (text string) {
	if tool := p.site.Tool; tool != publish.Starlight && tool != publish.VitePress && tool != publish.VuePress {
		return ""
	}
	hero := page.Fields.Get("hero")
	if !hero.IsMapping() && !page.Fields.Get("home").IsTrue() && !page.Fields.Get("layout").IsOneOf("home") {
		return ""
	}
	if !hero.IsMapping() {
		hero = page.Fields
	}
	for _, key := range []string{"name", "text", "tagline"} {
		if line := hero.Get(key).Text(); line != "" && line != page.Fields.Get("title").Text() {
			text += line + "\n\n"
		}
	}
	for _, action := range append(hero.Get("actions").Items(), hero) {
		if link := action.First("link", "actionLink").Text(); link != "" {
			text += "- " + markdownLink(action.First("text", "actionText").Text(), link) + "\n"
		}
	}
	for _, feature := range page.Fields.Get("features").Items() {
		title := "**" + feature.Get("title").Text() + "**"
		if link := feature.Get("link").Text(); link != "" {
			title = markdownLink(feature.Get("title").Text(), link)
		}
		text += "\n" + title + "  \n" + feature.Get("details").Text() + "\n"
	}
	return text
}
