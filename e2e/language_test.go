package e2e

import (
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/cdproto/emulation"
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
    rolls:
      удар:
        label: Удар
        each: gear
        targets: one
        ask: {ярость: {label: Ярость, type: switch}}
        dice: {бросок: "2d20kh1 + 20 + @ярость"}
        outcomes: {Попал: {when: "@бросок >= @target.броня", deal: "@harm", give: Сон}, Мимо: {}}
  c:
    label: Зверь
    pages: звери/
    fields: {жизнь: {label: Жизнь, type: meter}, броня: {label: Броня, start: 9}}
    rolls: {укус: {label: Укус, targets: one, deal: d4}}
fight: {initiative: "d20 + 30 * @жизнь", health: жизнь, conditions: [Сон]}`,
		"index.md":       "# Книга\n\nБрось 2d6.\n\n## Погода\n\n|d4|Небо|\n|-|-|\n|1|Ясно|\n|2-4|Дождь|\n\n## Ночь\n\nТьма.",
		"звери/крыса.md": "---\ntitle: Крыса\nжизнь: 7\n---\nЗубы.",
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

// A pseudoPhone checks each screen that it comes to.
type pseudoPhone struct {
	*browser.Page
	t *testing.T
}

func openPseudo(t *testing.T, host *browser.Host, address string) pseudoPhone {
	p := pseudoPhone{host.Open(address), t}
	p.Resize(320, 640)
	return p
}

func pseudoSite(t *testing.T, flags ...string) *browser.Host {
	book := cyrillicBook("el")
	book["words.po"] = pseudoWords(t)
	return browser.Serve(t, browser.Rulebook(t, book, flags...))
}

func (p pseudoPhone) check(name string) {
	p.t.Helper()
	assert.Empty(p.t, p.Overflows("pseudo-"+strings.NewReplacer("/", "-", "#", "").Replace(name)), name)
	assert.Subset(p.t, strings.Fields(notWords), browser.Eval[[]string](p.Page, latinWords), name)
}

func (p pseudoPhone) tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.Tap(pseudo(label))
		p.check(label)
	}
}

func (p pseudoPhone) visit(addresses ...string) {
	p.t.Helper()
	for _, address := range addresses {
		p.Go(address)
		p.check(address)
	}
}

func (p pseudoPhone) see(text string) {
	p.t.Helper()
	p.See(pseudo(text))
	p.check(text)
}

func TestEveryScreenIsTranslatedAndFitsInAPseudoLanguage(t *testing.T) {
	t.Parallel()
	p := openPseudo(t, pseudoSite(t), "#/")
	tap, visit := p.tap, p.visit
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

func TestATablesScreensAreTranslatedAndFitInAPseudoLanguage(t *testing.T) {
	t.Parallel()
	host := pseudoSite(t, "--relay", "http://"+browser.Start(t, "relay", "--addr", anyPort).Address)
	gm, ann := openPseudo(t, host, "#/table"), openPseudo(t, host, "#/new/a")
	ann.Type("Кличка", "Аня")
	ann.tap("Create")
	gm.tap("Start a table")
	ann.Go(gm.Value(pseudo("Invitation")))
	ann.check("invited")
	ann.tap("Join")
	waitUntil("linked", ann.Page)
	ann.check("linked")
	gm.see("Аня")

	gm.Go("#/story")
	gm.tap("New card")
	gm.Type(pseudo("Title"), "Башня")
	gm.Type(pseudo("Secret"), "Тайна")
	gm.Type(pseudo("Segments of its clock"), "4")
	gm.tap("Save", "Show to players")
	ann.Go("#/story")
	ann.see("Башня")
	gm.Go("#/story")
	gm.tap("Ask for a roll", "Ask")
	ann.see("The GM asks for a roll")
	ann.tap("Сила")
	gm.see("Аня")
	gm.tap("To the journal")
	ann.visit("#/journal")

	gm.Go("#/a/foes")
	gm.tap("Add Крыса", "To the fight", "Begin")
	ann.visit("#/fight")
	ann.see("Your turn")
	ann.tap("Нож")
	ann.see("Попал")
	gm.see("Попал")
	gm.tap("End turn", "Укус", "Log")
	ann.see("Крыса · Укус")
	ann.visit("#/table", "#/", "#/log")
	gm.visit("#/table", "#/")
}

func TestMergeQuestionsAndPrintoutsAreTranslatedInAPseudoLanguage(t *testing.T) {
	t.Parallel()
	host := pseudoSite(t)
	a, b := openPseudo(t, host, "#/new/a"), openPseudo(t, host, "#/")
	a.Type("Кличка", "Аня")
	a.tap("Create")
	sheet := browser.Eval[string](a.Page, "location.hash")
	handOver := func() {
		a.Go("#/backup")
		_, file := a.Download(pseudo("Export"))
		b.Go("#/backup")
		b.Upload(pseudo("Import"), "копия", file)
	}
	handOver()
	b.see("Imported")
	for name, p := range map[string]pseudoPhone{"Вера": a, "Галя": b} {
		p.Go(sheet)
		p.Enter("Жизнь", "5")
		p.Enter("Кличка", name)
	}
	handOver()
	b.see("Accept")
	b.tap("Accept")
	b.visit(sheet)

	browser.Call(b.Page, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.Resize(794, 1123)
	b.visit(sheet, "#/party/a", "#/journal", "rules/")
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

func TestAChosenLanguageReachesWhatWasDrawnBeforeIt(t *testing.T) {
	t.Parallel()
	book := cyrillicBook("es")
	book["чары/таблица.md"] = "# Таблица\n\n| d2 | Итог |\n|---|---|\n| 1 | Да |\n| 2 | Нет |\n"
	p := browser.Serve(t, browser.Rulebook(t, book)).Open("#/new/a")
	p.Tap("Crear")
	p.Enter("Сила", "1,5")
	p.See("número entero")
	p.Enter("Сила", "12")
	p.Go("#/settings")
	p.Choose("Idioma", "Deutsch")
	p.See("Einstellungen")
	p.Go("#/")
	p.SeeIn(".places", "Gegner")
	p.SeeIn(".children", "Seiten")
	p.See("Regeln lesen")
	p.Go("rules/чары/таблица/")
	p.SeeIn("figcaption", "würfeln")
	p.SeeIn(".siblings .label", "In ")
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
