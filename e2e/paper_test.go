package e2e

import (
	"bytes"

	"github.com/chromedp/cdproto/page"

	"github.com/tableside/tableside/internal/browser"
)

// sheetsOfPaper prints the page, and counts the sheets.
func sheetsOfPaper(p *browser.Page) int {
	pdf := browser.Call(p, page.PrintToPDF, page.PrintToPDFParams{}).Data
	return bytes.Count(pdf, []byte("/Type /Page\n"))
}
