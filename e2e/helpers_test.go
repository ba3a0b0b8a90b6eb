package e2e

import (
	"bytes"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/tableside/tableside/e2e/internal/browser"
)

const (
	awkwardName = `Zoë 100% "Lucky" <b>`
	longName    = awkwardName + " Wolfeschlegelsteinhausenbergerdorff"
)

// withCharacters opens a phone with new PS:RC characters, on the last one's sheet.
func withCharacters(t *testing.T, names ...string) *browser.Page {
	t.Helper()
	p := browser.Open(t, "#/")
	for _, name := range names {
		addCharacter(p, name)
	}
	return p
}

// addCharacter makes a PS:RC character, after tapping any choices, and stays on the sheet.
func addCharacter(p *browser.Page, name string, choices ...string) {
	p.Go("#/new/psrc")
	p.Type("Name", name)
	p.Tap(append(choices, "Create")...)
	p.SeeIn("h1", name)
}

// sheetsOfPaper prints the page, and counts the sheets.
func sheetsOfPaper(p *browser.Page) int {
	pdf := browser.Call(p, page.PrintToPDF, page.PrintToPDFParams{}).Data
	return bytes.Count(pdf, []byte("/Type /Page\n"))
}
