package languages

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/book"
)

// newLanguage has no messages yet. Its way with numbers comes from CLDR, whose tables are too large for the app.
func newLanguage(tag string) *words.Language {
	l := &words.Language{Tag: tag, Messages: map[string][]string{}}
	if book.IsRightToLeft(tag) {
		l.Direction = "rtl"
	}
	// Dice and formulas are written with Latin digits, so all numbers are.
	latin, _ := language.Make(tag).SetTypeForKey("nu", "latn") // That is a known key and value.
	printer := message.NewPrinter(latin)
	if marks := marksOfSample.FindStringSubmatch(printer.Sprint(number.Decimal(12345.5))); marks != nil {
		l.Group, l.Decimal = marks[1], marks[2]
	}
	l.Percent = strings.NewReplacer("50", "#", "\u200e", "", "\u200f", "", "\u061c", "").Replace(printer.Sprint(number.Percent(0.5)))
	// x/text lacks CLDR's rule that these write 1234, but 12 345.
	_, _, region := latin.Raw()
	if slices.Contains([]string{"es", "pl", "bg", "et", "lv"}, baseOf(tag)) && !americas.Contains(region) || tag == "pt-PT" {
		l.GroupFrom = 5
	}
	return l
}

var (
	marksOfSample = regexp.MustCompile(`^12(\D+)345(\D+)5$`)
	americas      = language.MustParseRegion("019")
)
