package book

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"
)

var (
	rightToLeftScripts = strings.Fields("Arab Hebr Thaa Syrc Nkoo Adlm")
	rightToLeftLetters = []*unicode.RangeTable{unicode.Arabic, unicode.Hebrew, unicode.Thaana, unicode.Syriac, unicode.Nko, unicode.Adlam}
)

// assignLanguages gives each page its own language, or that of its translation, or else the book's.
func (b *Book) assignLanguages() {
	names := map[string]bool{}
	for _, page := range b.Pages {
		names[strings.ToLower(page.filePath)] = true
	}
	ofBook := cmp.Or(languageTag(b.project.Language), languageTag(b.Home.Language), "en")
	for _, page := range b.Pages {
		own := cmp.Or(languageTag(page.Language), translation(page.filePath, names))
		if page.BuiltIn {
			own = "en"
		}
		page.Language = cmp.Or(own, ofBook)
		if page.Direction == "rtl" || page.Direction == "ltr" {
			continue
		}
		page.Direction = "ltr"
		script, _ := language.Make(page.Language).Script()
		if slices.Contains(rightToLeftScripts, script.String()) || isMostlyRightToLeft(page.Source) {
			page.Direction = "rtl"
		}
	}
}

// languageTag returns a well-formed tag, or "".
func languageTag(text string) string {
	if _, err := language.Parse(text); err != nil {
		if base, _, found := strings.Cut(text, "-"); found {
			return languageTag(base)
		}
		return ""
	}
	return strings.ReplaceAll(text, "_", "-")
}

// translation finds a language in a path: a folder such as "fr" beside one named "en", or "combat.fr" beside "combat".
func translation(name string, names map[string]bool) string {
	isCode := func(code string) bool { return len(code) == 2 || len(code) > 4 && strings.ContainsAny(code[2:3], "-_") }
	if code := strings.TrimPrefix(path.Ext(name), "."); isCode(code) && names[strings.ToLower(strings.TrimSuffix(name, "."+code))] {
		return languageTag(code)
	}
	for ; name != ""; name = folderOf(name) {
		if code := path.Base(name); isCode(code) && names[strings.ToLower(path.Join(folderOf(name), "en"))] {
			return languageTag(code)
		}
	}
	return ""
}

func isMostlyRightToLeft(text []byte) bool {
	const sample = 4 << 10
	lead := 0
	for _, r := range string(text[:min(len(text), sample)]) {
		if r > unicode.MaxLatin1 && unicode.In(r, rightToLeftLetters...) {
			lead++
		} else if unicode.IsLetter(r) {
			lead--
		}
	}
	return lead > 0
}
