package languages

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	expression "github.com/leonelquinteros/gotext/plurals"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/book"
	"github.com/tableside/tableside/site/internal/languages/po"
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
	if slices.Contains([]string{"es", "pl", "bg", "et", "lv"}, baseOf(tag)) || tag == "pt-PT" {
		l.GroupFrom = 5
	}
	return l
}

var marksOfSample = regexp.MustCompile(`^12(\D+)345(\D+)5$`)

// plurals is a rule as [words.Language.Plurals] has it, so that the app needs no interpreter.
type plurals struct {
	table string
	forms int
}

var pluralForms = regexp.MustCompile(`^nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]{1,500});?$`)

// pluralsOf reads a file's Plural-Forms. Without one it takes the language's usual rule, with the forms in CLDR's order.
func pluralsOf(file *po.File, tag string) (rule plurals, err error) {
	given := file.Field("Plural-Forms")
	if given == "" || strings.Contains(given, "INTEGER") {
		return usualPlurals(tag), nil
	}
	fault := po.Fault{Line: file.FieldLine("Plural-Forms"), Message: "Plural-Forms should be as in “nplurals=2; plural=(n != 1);”"}
	parts := pluralForms.FindStringSubmatch(given)
	if parts == nil {
		return rule, fault
	}
	defer func() {
		if recover() != nil { // The library panics at some faults, such as a division by zero.
			err = fault
		}
	}()
	compiled, err := expression.Compile(parts[2])
	if err != nil {
		return rule, fault
	}
	rule.forms, _ = strconv.Atoi(parts[1]) // It is one digit.
	for n := range uint32(words.PluralCounts) {
		form := compiled.Eval(n)
		if form < 0 || form >= rule.forms {
			fault.Message = fmt.Sprintf("Plural-Forms gives form %d for a count of %d, but nplurals is %d", form, n, rule.forms)
			return rule, fault
		}
		rule.table += strconv.Itoa(form)
	}
	return rule, nil
}

func usualPlurals(tag string) (rule plurals) {
	var forms []plural.Form
	for n := range words.PluralCounts {
		forms = append(forms, plural.Cardinal.MatchPlural(language.Make(tag), n, 0, 0, 0, 0))
	}
	used := slices.DeleteFunc([]plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other},
		func(form plural.Form) bool { return !slices.Contains(forms, form) })
	for _, form := range forms {
		rule.table += strconv.Itoa(slices.Index(used, form))
	}
	rule.forms = len(used)
	return rule
}

// overlay gives the messages of over, and those of under that it lacks. The two may count differently,
// so the result has a form for each pair of theirs that some count takes.
func overlay(under, over *words.Language) *words.Language {
	joined := *over
	joined.Plurals, joined.Messages = "", map[string][]string{}
	var pairs [][2]byte
	for n := range words.PluralCounts {
		pair := [2]byte{under.Plurals[n] - '0', over.Plurals[n] - '0'}
		if !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
		joined.Plurals += string(rune('0' + slices.Index(pairs, pair)))
	}
	for side, l := range []*words.Language{under, over} {
		for key, forms := range l.Messages {
			if joined.Messages[key] = forms; len(forms) > 1 {
				joined.Messages[key] = nil
				for _, pair := range pairs {
					joined.Messages[key] = append(joined.Messages[key], forms[pair[side]])
				}
			}
		}
	}
	return &joined
}
