package publish

import (
	"bytes"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/parallel"
	"github.com/tableside/tableside/site/internal/privacy"
)

// Facts returns the front matter that tells of the page's subject, and that its tool shows: in a plain folder all of it,
// as Obsidian and GitHub do, and otherwise what the book's own templates print. withheld lists the keys of the rest.
func (d *Decision) Facts(page *input.Page) (facts input.Fields, withheld []string) {
	shows := d.showsFacts(page)
	for _, fields := range []input.Fields{page.Own, page.Own.Get("params"), page.Own.Get("extra")} {
		for key, value := range fields.All() {
			switch {
			case !value.Exists() || !parallel.Memo(&d.factKeys, key, func() bool { return privacy.MayBeFact(key) }):
			case shows(key):
				facts = facts.With(key, value)
			default:
				withheld = append(withheld, key)
			}
		}
	}
	// Beside other facts, these are the subject's too. Alone, they are a page's order and its line for search engines.
	if facts.Exists() && shows("weight") && page.Own.Get("weight").Exists() && d.Sites[0].Tool != Hugo && d.Sites[0].Tool != Zola {
		facts = facts.With("weight", page.Own.Get("weight"))
	}
	if len(bytes.TrimSpace(page.Text)) == 0 && page.Own.Get("description").Exists() && facts.Exists() && shows("description") {
		facts = facts.With("description", page.Own.Get("description"))
	}
	return facts, withheld
}

// Subject returns the name that a page's front matter gives its subject, if its tool shows that.
func (d *Decision) Subject(page *input.Page) string {
	if name := page.Own.Get("name").Text(); name != "" && d.showsFacts(page)("name") {
		return name
	}
	return ""
}

// showsFacts returns the test of whether a page's tool shows a key.
func (d *Decision) showsFacts(page *input.Page) func(key string) bool {
	for _, s := range d.all {
		if _, inside := s.Name(page.File); !inside || s.Tool == "" || s.Tool == Obsidian && s.weak {
			continue
		}
		if s.facts != nil {
			return s.facts
		}
		layout := page.Fields.First("layout", "template").Text()
		return func(key string) bool { return s.Theme().Prints(layout, key) }
	}
	// Digital Garden passes on no front matter, and a page with Hugo's keys has been copied out of its site.
	isShown := !page.Own.First("dg-publish", "publish", "build", "cascade").Exists()
	return func(string) bool { return isShown }
}
