package layout

import (
	_ "embed"
	"encoding/json"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/book"
)

// AddressList is the file in which 404.html looks for the right spelling of an address.
const AddressList = "addresses.json"

//go:embed notfound.js
var notFoundScript string

// NotFound returns 404.html. It cannot know the way to the site's root, so it carries its own script.
func (s Site) NotFound() []byte {
	return standalonePage(words.T("Page not found")+" · "+s.Title, notFoundScript, nil,
		h.H1(g.Text(words.T("Page not found"))),
		h.P(g.Text(words.T("There is no page at this address. It may have been renamed."))),
		h.P(h.A(h.Href("../"), h.Data("rules", words.T("Go to the rules")), g.Text(words.T("Go up one level")))),
	)
}

// Addresses returns the content of AddressList.
func Addresses(pages []*book.Page) []byte {
	addresses := []string{"search/"}
	for _, page := range pages {
		addresses = append(addresses, page.Address)
		for _, old := range page.Forwards {
			addresses = append(addresses, book.Address(old))
		}
	}
	list, _ := json.Marshal(addresses) // strings always marshal
	return list
}
