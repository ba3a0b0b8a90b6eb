package site

import (
	"encoding/json"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site/internal/languages"
)

func bookIn(tag, ownWords string) Options {
	files := map[string]string{"tableside.yaml": "language: " + tag, "index.md": "# A\n\n|d6|B|\n|-|-|\n|1-2|C|\n|3-4|D|\n|5-6|E|"}
	if ownWords != "" {
		files["words.po"] = ownWords
	}
	return Options{Content: content(files)}
}

func (b built) ownWords(t *testing.T) (language words.Language) {
	for name, text := range b {
		if path.Base(name) == "words.json" {
			require.NoError(t, json.Unmarshal([]byte(text), &language))
		}
	}
	return language
}

func TestASiteIsInItsBooksLanguage(t *testing.T) {
	for tag, want := range map[string][]string{
		"PL": {`<html lang="pl"`, "Szukaj w zasadach", "Rzuć k6", "33,3%"}, "de_DE": {`<html lang="de-DE"`, "W6 würfeln", "33,3\u00a0%"},
		"pt-BR": {"Buscar nas regras"}, "fr": {"Règles"}, "es-MX": {"Reglas", "33.3"}, "ja": {"ルール"},
		"it": {`<html lang="it"`, `<body lang="en" dir="ltr">`, "Search the rules", "33.3%"},
	} {
		site := mustBuild(t, bookIn(tag, ""))
		for _, text := range want {
			assert.Contains(t, site["rules/index.html"], text, tag)
		}
		for name, english := range map[string]string{
			"index.html": ">Loading the app…<", "404.html": "Page not found", "manifest.webmanifest": "no signal", "sw.js": "No such page", "search/index.html": "Browse",
		} {
			assert.Equal(t, tag == "it", strings.Contains(site[name], english), "%s in %s", name, tag)
		}
	}
}

func TestAPolishPageRollsFourD4AndTitlesItsCallouts(t *testing.T) {
	page := mustBuild(t, Options{Content: content(map[string]string{
		"tableside.yaml": "language: pl", "index.md": "# A\n\nRzuć 4k4.\n\n> [!faq]\n> B\n\n!!! abstract\n    C",
	})})["rules/index.html"]
	for _, want := range []string{`data-roll="4d4"`, ">Pytanie<", ">Podsumowanie<"} {
		assert.Contains(t, page, want)
	}
}

func TestWarningsStayInEnglish(t *testing.T) {
	options := Options{Out: t.TempDir(), Content: content(map[string]string{
		"tableside.yaml": "language: pl", "index.md": "# A\n\n|k6|B|\n|-|-|\n|1-2|C|\n|4|D|\n|5-6|E|\n\n`dice: 2k6kh3`",
	})}
	result, err := build(t.Context(), options, noEngine)
	require.NoError(t, err)
	require.Len(t, result.Warnings, 2)
	assert.Contains(t, result.Warnings[0].Message, "has no row for 3")
	assert.Contains(t, result.Warnings[1].Message, "cannot be read: at position 4")
}

func TestABooksOwnDieLetterIsReadInItsProseAndItsFoes(t *testing.T) {
	site, err := buildOwn(t, Options{Content: content(map[string]string{
		"tableside.yaml": "id: a\nlanguage: he\nsheets: {b: {pages: foes/, fields: {hp: {type: meter}, bite: {type: dice}}}}",
		"words.po":       "msgctxt \"the letter of a die, as in 3d6\"\nmsgid \"d\"\nmsgstr \"ק\"",
		"foes/wolf.md":   "HP 2ק4, Bite: ק8+1\n\nפרק6",
	})})
	require.NoError(t, err)
	wolf := site.game.Foes[0]
	assert.Equal(t, []any{5, "d8+1"}, []any{wolf.Values.Numbers["hp"], wolf.Values.Texts["bite"]})
	assert.Equal(t, []sheet.FoeRoll{{Label: "Bite", Dice: "d8+1"}}, wolf.Rolls)
}

func TestTheBuiltInGamesPagesStayInEnglish(t *testing.T) {
	options := bookIn("pl", "")
	options.Games = true
	for name, page := range mustBuild(t, options) {
		if strings.Count(name, "/") > 1 && path.Ext(name) == ".html" {
			assert.NotContains(t, page, "Szansa", name)
		}
	}
}

func TestAnAuthorsWordsGoBeforeOurs(t *testing.T) {
	const saved = "\ufeffmsgid \"\"\r\nmsgstr \"Plural-Forms: nplurals=1; plural=0;\\n\"\r\n\r\n" +
		"#, fuzzy\r\n#| msgid \"Die\"\r\nmsgid \"Dice\"\r\nmsgstr \"Guess {x}\"\r\n\r\n" +
		"#, fuzzy\r\n#~ msgid \"Old\"\r\n#~ msgstr \"Gone\"\r\n\r\n" +
		"msgid \"\"\r\n\"Search \"\r\n\"the rules\"\r\nmsgstr \"<b>\\\"Szperaj\\\"</script>\"\r\n" +
		"msgctxt \"of a character\"\r\nmsgid \"Name\"\r\nmsgstr \"Miano\"\r\n" +
		"msgid \"{count} row\"\r\nmsgid_plural \"{count} rows\"\r\nmsgstr[0] \"rz. {count}\"\r\nmsgid \"Undo\"\r\nmsgstr \"\""
	site := mustBuild(t, bookIn("pl", saved))
	assert.Contains(t, site["rules/index.html"], "&lt;b&gt;&#34;Szperaj")
	assert.NotContains(t, site["index.html"], `"</script>`)
	defer words.Use(words.Use(new(site.ownWords(t))))
	assert.Equal(t, []string{"Kości", "Cofnij", "Miano", "Nazwa", "rz. 5", "5 stron", "2 strony"}, []string{
		words.T("Dice"), words.T("Undo"), words.In("of a character", "Name"), words.T("Name"),
		words.N(5, "{count} row", ""), words.N(5, "{count} page", ""), words.N(2, "{count} page", ""),
	})
}

func TestTheTemplateIsAWordsFileThatChangesNothing(t *testing.T) {
	assert.Equal(t, mustBuild(t, bookIn("pl", "")).ownWords(t).Messages["Undo"], mustBuild(t, bookIn("pl", languages.Template)).ownWords(t).Messages["Undo"])
}

func TestABadWordsFileFailsWithItsLine(t *testing.T) {
	const rows = "msgid \"{count} row\"\nmsgid_plural \"{count} rows\"\n"
	for text, want := range map[string]string{
		"msgid \"Undo\"\nmsgstr \"Cofnij":                                       "words.po:2: text must stand between straight quotes",
		"msgid \"Undo\"\nmsgstr „Cofnij”":                                       "words.po:2: text must stand between straight quotes",
		"\nmsgid \"Undo\"\n\nmsgid \"Redo\"\nmsgstr \"\"":                       "words.po:2: this message has no msgstr",
		"msgid \"Undo\"\nmsgtxt \"a\"":                                          "words.po:2: “msgtxt",
		"msgid \"Undo\"\nmsgstr \"a\"\nmsgid \"Undo\"\nmsgstr \"b\"":            "words.po:3: this message is also at line 1",
		"msgid \"Undo\"\nmsgstr \"Wr\xf3\xe6\"":                                 "words.po:2: this is not UTF-8",
		"msgid \"Delete {name}?\"\nmsgstr \"Usuń {nazwa}\"":                     "words.po:2: {nazwa} is not a placeholder",
		"msgid \"Delete {name}?\"\nmsgstr \"Usuń\"":                             "words.po:2: the translation of “Delete {name}?” lacks {name}",
		rows + "msgstr[0] \"a\"\nmsgstr[1] \"b\"":                               "words.po:1: the language has 3 plural forms",
		rows + "msgstr[0] \"a\"\nmsgstr[2] \"b\"":                               "words.po:4: this plural form should be msgstr[1]",
		"msgid \"{count} row\"\nmsgstr \"{count}\"":                             "words.po:1: this message depends on a count",
		"msgid \"\"\nmsgstr \"\"\n\"Plural-Forms: nplurals=2; plural=n%0;\\n\"": "words.po:3: Plural-Forms",
		"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=1; plural=n!=1;\\n\"":      "words.po:2: Plural-Forms gives form 1",
	} {
		options := bookIn("pl", text)
		options.Out = t.TempDir()
		_, err := build(t.Context(), options, noEngine)
		assert.ErrorContains(t, err, want)
	}
}

func TestARightToLeftBookIsMirroredOnceItHasItsOwnWords(t *testing.T) {
	assert.Contains(t, mustBuild(t, bookIn("he", ""))["index.html"], `<body lang="en" dir="ltr">`)
	site := mustBuild(t, bookIn("he", "msgid \"Rules\"\nmsgstr \"חוקים\""))
	for _, page := range []string{"index.html", "rules/index.html", "search/index.html", "404.html"} {
		assert.Contains(t, site[page], `<html lang="he" dir="rtl"`)
		assert.NotContains(t, site[page], `<body lang`)
	}
}
