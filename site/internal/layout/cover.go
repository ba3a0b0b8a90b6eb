package layout

import (
	"html/template"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/book"
)

// Cover introduces an author's book on the app's first screen: how its home page opens, and its parts.
func Cover(home *book.Page, text string) template.HTML {
	text = strings.TrimPrefix(text, home.Title+"\n") // a theme's banner may repeat the title
	parts := home
	for len(parts.Children) == 1 && len(parts.Children[0].Children) > 0 {
		parts = parts.Children[0]
	}
	shown := *parts
	shown.Children = parts.Children[:min(len(parts.Children), nearby)]
	return template.HTML(render(0, g.Group{
		g.If(text != "", h.P(h.Lang(home.Language), h.Dir("auto"), g.Text(opening(text)))),
		h.P(h.A(h.Class("button go"), h.Href(home.Address), g.Attr("data-say"), g.Text(words.T("Read the rules")))),
		children("", &shown),
	}))
}

// opening returns a text's first paragraph, cut short if it would fill a phone's screen.
func opening(text string) string {
	const longest = 240
	first, _, _ := strings.Cut(text, "\n")
	letters := []rune(first)
	if len(letters) <= longest {
		return first
	}
	first = string(letters[:longest])
	if space := strings.LastIndexByte(first, ' '); space > longest/2 {
		first = first[:space]
	}
	return first + "…"
}
