package layout

import (
	"strings"

	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/site/internal/book"
)

// Cover makes that of a book from its home page, and the text that the page opens with.
func Cover(home *book.Page, text string) *widget.Cover {
	text = strings.TrimPrefix(text, home.Title+"\n") // a theme's banner may repeat the title
	parts := home
	for len(parts.Children) == 1 && len(parts.Children[0].Children) > 0 {
		parts = parts.Children[0]
	}
	shown := parts.Children[:min(len(parts.Children), nearby)]
	return &widget.Cover{Opening: opening(text), Language: home.Language, Address: home.Address, Parts: partsOf("", shown)}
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
