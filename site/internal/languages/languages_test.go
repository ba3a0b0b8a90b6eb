package languages

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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

func TestRulesOfPluralsAreReadAsGettextReadsThem(t *testing.T) {
	for rule, start := range map[string]string{
		"nplurals=1; plural=(0);":    "00000000000000000000000000",
		"nplurals=2; plural=!(n<=1)": "00111111111111111111111111",
		"nplurals=4; plural=(n==1 ? 0 : (n%10>=2 && n%10<=4) && (n%100<12 || n%100>14) ? 1 : n!=1 && (n%10>=0 && n%10<=1) || (n%10>=5 && n%10<=9) || (n%100>=12 && n%100<=14) ? 2 : 3);": "20111222222222222222221112",
	} {
		read, err := pluralsOf(mustParse("msgid \"\"\nmsgstr \"Plural-Forms: "+rule+"\""), "pl")
		require.NoError(t, err, rule)
		assert.Equal(t, start, read.table[:len(start)], rule)
	}
	for _, rule := range []string{"n%0", "m", "n.x", "f(n)", "n=1", "-n", "1.5", "if (n) 1", "n >"} {
		_, err := pluralsOf(mustParse("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural="+rule+";\""), "pl")
		assert.ErrorContains(t, err, "should be as in", rule)
	}
}

func TestARegionCountsInItsOwnWay(t *testing.T) {
	assert.Equal(t, "001", Shipped("pt-BR").Plurals[:3])
	assert.Equal(t, "101", Shipped("pt_PT").Plurals[:3])
	assert.Equal(t, "1234", Shipped("es").Number(1234))
	assert.Equal(t, "1,234", Shipped("es-MX").Number(1234))
	assert.Equal(t, "1,234", Shipped("es-419").Number(1234))
}
