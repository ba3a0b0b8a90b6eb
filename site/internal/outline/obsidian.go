package outline

import (
	"regexp"
	"slices"

	"github.com/tableside/tableside/site/internal/input"
)

func quartz(p *Project) {
	options := p.site.Options
	p.Language = options.Get("locale").Text()
	// Many books never change the title that Quartz comes with.
	if title := options.Get("pageTitle").Text(); !stockTitle.MatchString(title) {
		p.Title = title
	}
}

var stockTitle = regexp.MustCompile(`^\PL*Quartz [\d.]+$`)

// settleGarden reads the keys of Digital Garden, whose notes may be in any book.
func settleGarden(pages []*Page) {
	hasHome := slices.ContainsFunc(pages, func(page *Page) bool { return input.Stem(page.File) == "index" })
	for _, page := range pages {
		if page.Fields.Get("dg-home").IsTrue() && !hasHome {
			hasHome = true
			page.Fill("permalink", input.TextValue("/"))
		}
		page.Fill("unlisted", page.Fields.Get("dg-hide"))
	}
}
