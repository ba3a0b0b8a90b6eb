package e2e

import (
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// cyrillicBook has no Latin word, so any on its screens is one of ours.
func cyrillicBook(language string) map[string]string {
	return map[string]string{
		"tableside.yaml": `
id: a
title: Книга
language: ` + language + `
compendium:
  spells: {label: Чары, pages: чары/, entry: page, fields: {круг: {label: Круг}}}
sheets:
  b:
    label: Герой
    fields:
      name: {label: Кличка, type: text}
      жизнь: {label: Жизнь, type: meter, start: 2d6+9}
      сила: {label: Сила, start: 3d6, roll: "(d20) <= @сила"}
      bonus: {label: Бонус, formula: "@сила / 2"}
      gear: {label: Вещи, type: list, start: [Нож], columns: {name: {label: Вещь, type: text}, harm: {label: Урон, type: dice, start: d6}}}
      spells: {label: Чары, type: list, from: spells}
  c: {label: Зверь, pages: звери/, fields: {жизнь: {label: Жизнь, type: meter}}}
fight: {initiative: d20, health: жизнь, conditions: [Сон]}`,
		"index.md":       "# Книга\n\nБрось 2d6.\n\n## Погода\n\n|d4|Небо|\n|-|-|\n|1|Ясно|\n|2-4|Дождь|\n\n## Ночь\n\nТьма.",
		"звери/крыса.md": "---\ntitle: Крыса\nжизнь: 2\n---\nЗубы.",
		"чары/свет.md":   "---\ntitle: Свет\nкруг: 1\n---\nЯрко.",
	}
}

var pseudoParts = regexp.MustCompile(`\{\w+\}|[A-Za-z]+`)

// pseudo spells each word in Greek letters, and makes it a third longer, as German or French may.
func pseudo(message string) string {
	return pseudoParts.ReplaceAllStringFunc(message, func(word string) string {
		if word[0] == '{' {
			return word
		}
		return strings.Map(func(r rune) rune { return 'α' + (unicode.ToLower(r)-'a')%24 }, word+word[:len(word)/3])
	})
}

func pseudoWords(t *testing.T) string {
	template, err := exec.Command(browser.Command(t), "words").Output()
	require.NoError(t, err)
	lines, english := strings.Split(string(template), "\n"), ""
	for i, line := range lines {
		switch keyword, quoted, _ := strings.Cut(line, " "); {
		case keyword == "msgid" || keyword == "msgid_plural":
			english, err = strconv.Unquote(quoted)
			require.NoError(t, err)
		case strings.HasPrefix(keyword, "msgstr") && english != "":
			lines[i] = keyword + " " + strconv.Quote(pseudo(english))
		}
	}
	return strings.Join(lines, "\n")
}

// latinWords lists the runs of Latin letters that a user can see or hear.
const latinWords = `(() => {
  const version = document.getElementById("app")?.dataset.version ?? "";
  const spoken = [...document.querySelectorAll("body *")].flatMap((element) => [
    ...["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name)),
    ...["::before", "::after"].map((part) => /^"(.*?)"/.exec(getComputedStyle(element, part).content)?.[1]),
    ...(element.matches("script, style, noscript, textarea") ? [] : element.childNodes).values().map((node) => node.data),
  ]);
  return [...new Set([document.title, ...spoken].join(" ").replaceAll(version, "").match(/[A-Za-z]{2,}/g))];
})()`

// notWords are the names of languages, and the parts of dice notation.
const notWords = "Deutsch English Espa ol Fran ais Polski Portugu vs adv kh kl dl ro rr cs dF ceil mi if"

func TestEveryScreenIsTranslatedAndFitsInAPseudoLanguage(t *testing.T) {
	t.Parallel()
	book := cyrillicBook("el")
	book["words.po"] = pseudoWords(t)
	p := browser.Serve(t, browser.Rulebook(t, book)).Open("#/")
	p.Resize(320, 640)
	check := func(name string) {
		t.Helper()
		assert.Empty(t, p.Overflows("pseudo-"+strings.NewReplacer("/", "-", "#", "").Replace(name)), name)
		assert.Subset(t, strings.Fields(notWords), browser.Eval[[]string](p, latinWords), name)
	}
	tap := func(labels ...string) {
		t.Helper()
		for _, label := range labels {
			p.Tap(pseudo(label))
			check(label)
		}
	}
	visit := func(addresses ...string) {
		t.Helper()
		for _, address := range addresses {
			p.Go(address)
			check(address)
		}
	}
	visit("#/", "#/fight", "#/new/a")
	p.Type("Кличка", "Аня")
	tap("Create", "Add Чары", "Done", "Roll Сила", "Dismiss", "Бонус", "Close", "Add Вещи", "Done", "Undo", "Roll again", "Share")
	visit("#/a/foes")
	tap("Sort and filter", "Add Крыса", "To the fight", "Begin", "Edit Крыса", "Close", "Damage")
	visit("#/", "#/fights", "#/more/a", "#/a/tables", "#/a/compendium", "#/a/compendium/spells", "#/notes", "#/pack/a", "#/party/a", "#/receive", "#/campaigns", "#/story")
	tap("New card")
	visit("#/journal", "#/table", "#/backup", "#/bin", "#/log", "#/settings", "#/nowhere", "#/dice")
	tap("How to write dice")
	for _, typed := range []string{"4d6!kh3 vs 9", "4d6kh9", "2d6+"} {
		p.Type(pseudo("Dice"), strings.ReplaceAll(typed, "d", pseudo("d")))
		tap("Roll")
	}
	visit("rules/", "rules/звери/крыса/", "compendium/spells/", "search/?q=крыса", "404.html")
}

func TestAChosenLanguageIsTheOnlyOtherOneStoredAndWorksOffline(t *testing.T) {
	t.Parallel()
	host := browser.Serve(t, browser.Rulebook(t, cyrillicBook("pl")))
	p := host.Open("#/settings")
	p.WaitOffline()
	p.Choose("Język", "Français")
	p.Choose("Langue", "Deutsch")
	p.See("Einstellungen")
	const stored = `caches.keys().then((names) => Promise.all(names.map((name) => caches.open(name).then((cache) => cache.keys()))))
		.then((all) => all.flat().flatMap(({url}) => /(?:languages\/\w+|words)\.json/.exec(url) ?? []))`
	assert.ElementsMatch(t, []string{"words.json", "languages/de.json"}, browser.Eval[[]string](p, stored))

	host.Stop()
	p.Allow("ERR_")
	p.Reload()
	p.See("Einstellungen")
	assert.Equal(t, "de", browser.Eval[string](p, "document.documentElement.lang"))
	p.Choose("Sprache", "Español")
	p.See("Diese Sprache ist nicht auf dem Gerät")
	p.Go("rules/")
	p.SeeIn("nav.tabs", "Regeln")
	p.Go("#/settings")
	p.Choose("Sprache", "English")
	p.Choose("Language", "As the book")
	p.See("Ustawienia")
	assert.Equal(t, "pl", browser.Eval[string](p, "document.documentElement.lang"))
}

func TestARightToLeftBookWithItsOwnWordsIsMirrored(t *testing.T) {
	t.Parallel()
	book := cyrillicBook("he")
	book["words.po"] = "msgid \"Create\"\nmsgstr \"צור\"\nmsgid \"Undo\"\nmsgstr \"בטל\"\nmsgid \"{roll}, success\"\nmsgstr \"{roll}, הצלחה\""
	p := browser.Serve(t, browser.Rulebook(t, book)).Open("#/new/a")
	p.Tap("צור")
	assert.Empty(t, p.Overflows("rtl-sheet"))
	assert.Less(t, p.Locate("בטל").X, p.Locate("Search the rules").X)
	p.Go("#/dice")
	p.Type("Dice", "2d6+1")
	p.Tap("Roll")
	assert.Empty(t, p.Overflows("rtl-dice"))
	assert.Less(t, p.Locate("7").X, p.Locate("9").X, "a keypad is not mirrored")
}
