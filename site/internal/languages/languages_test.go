package languages

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/base/words"
)

func TestEveryOfferedLanguageHasASoundCatalogue(t *testing.T) {
	var offered []string
	for _, language := range words.Offered {
		offered = append(offered, language.Tag)
	}
	assert.ElementsMatch(t, offered, append(slices.Collect(maps.Keys(shipped)), "en"))
	for tag := range shipped {
		text, err := catalogues.ReadFile("catalogues/" + tag + ".po")
		assert.NoError(t, err)
		file := mustParse(string(text))
		assert.Empty(t, Check(file, tag), tag)
		rule, _ := pluralsOf(file, tag)
		assert.Equal(t, usualPlurals(tag), rule, "%s should count as CLDR says", tag)
	}
}

func TestNumbersFollowTheLanguageAndItsRegion(t *testing.T) {
	for tag, want := range map[string]string{
		"pl": "1234 12\u00a0345 2,5%", "de": "1.234 12.345 2,5\u00a0%", "de-CH": "1’234 12’345 2.5%", "pt-BR": "1.234 12.345 2,5%", "ja": "1,234 12,345 2.5%", "ar": "1,234 12,345 2.5%",
	} {
		language := newLanguage(tag)
		before := words.Use(language)
		assert.Equal(t, want, language.Number(1234)+" "+language.Number(12345)+" "+words.Percent(words.Decimal("2.5")), tag)
		words.Use(before)
	}
}
