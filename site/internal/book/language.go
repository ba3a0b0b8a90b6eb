package book

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"
)

var rightToLeftScripts = strings.Fields("Arab Hebr Thaa Syrc Nkoo Adlm")

// scripts gives as much of a language as its letters tell. Japanese also uses Han, so it comes first.
var scripts = []struct {
	letters *unicode.RangeTable
	tag     string
}{
	{unicode.Hiragana, "ja"}, {unicode.Katakana, "ja"}, {unicode.Hangul, "ko"}, {unicode.Han, "zh"}, {unicode.Thai, "th"},
	{unicode.Greek, "el"}, {unicode.Hebrew, "he"}, {unicode.Thaana, "dv"}, {unicode.Arabic, "und-Arab"}, {unicode.Cyrillic, "und-Cyrl"},
}

// assignLanguages gives each page its own language, or that of its translation, or the book's, or else what its letters tell.
func (b *Book) assignLanguages(given string) {
	names := map[string]bool{}
	for _, page := range b.Pages {
		names[strings.ToLower(page.filePath)] = true
	}
	ofBook := cmp.Or(given, languageTag(b.project.Language), languageTag(b.Home.Language))
	for _, page := range b.Pages {
		written := writtenIn(page.Source)
		page.Language = cmp.Or(languageTag(page.Language), translation(page.filePath, names), ofBook, written, "en")
		if page.BuiltIn {
			page.Language = "en"
		}
		if page.Direction != "ltr" && (IsRightToLeft(page.Language) || IsRightToLeft(written)) {
			page.Direction = "rtl"
		}
	}
}

// IsRightToLeft reports a language whose usual script runs from the right.
func IsRightToLeft(tag string) bool {
	script, _ := language.Make(tag).Script()
	return slices.Contains(rightToLeftScripts, script.String())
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

// writtenIn returns the tag of the script that most of a text's letters are in, or "" if that is Latin.
func writtenIn(text []byte) string {
	const sample = 2 << 10
	counts, latin, others := make([]int, len(scripts)), 0, 0
	for _, r := range string(text[:min(len(text), sample)]) {
		if r < 0x370 && unicode.IsLetter(r) {
			latin++
		}
		for i := 0; r >= 0x370 && i < len(scripts); i++ {
			if unicode.Is(scripts[i].letters, r) {
				counts[i]++
				others++
			}
		}
	}
	if others <= latin {
		return ""
	}
	return scripts[slices.IndexFunc(counts, func(count int) bool { return count*len(scripts) >= others })].tag
}
