package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/e2e/internal/browser"
)

func TestSearchFindsEachTechniqueAndTheDrops(t *testing.T) {
	t.Parallel()
	want := map[string]string{"drop": "Drops", "dorp table": "Drops", "drop table": "Drops", "gifioe": "Gifoie", "lockon": "Lock-on", "evp": "EVP"}
	techniques := 0
	for _, page := range readBook(t, browser.Site(t)) {
		if name, ok := strings.CutPrefix(page.address, "rules/psrc/techniques/"); ok && name != "" {
			want[strings.ToLower(page.title)] = page.title
			techniques++
		}
	}
	require.Equal(t, 18, techniques)
	assertFirst(t, openSearch(t, browser.Site(t)), want)
}

func assertFirst(t *testing.T, p *browser.Page, titles map[string]string) {
	t.Helper()
	for query, want := range titles {
		got := answersTo(t, p, query)[0].Titles
		assert.Equal(t, want, append(got, "")[0], "%q finds %q", query, got)
	}
}

var searchBook = map[string]string{
	"armour.md":    "# Armour\nA silver mail coat turns a dagger. Silver is dear, and a dagger is cheap.\n## Shield\nHold it up.",
	"bestiary.md":  "# Bestiary\n## Goblin\nSmall.\n### Tactics\nThey ambush.\n## Ogre\n```statblock\nname: Brute\nattack: Greatclub\n```",
	"curses.md":    "# Curses\nOnly a silver dagger harms it. It fears a non-magical fireball, or 1,000 knives.",
	"healing.md":   "---\ntitle: Rest\naliases: [Sleep]\n---\nRegain HP. Stabilising the dying takes a turn.",
	"gear/pack.md": "# Pack\nIt holds things.",
	"light.md":     "# Light\nA torch.",
	"long.md":      "# Longsword\nDeals 1d8 to 3-5 foes.",
	"prices.md":    "# Prices\n| Item | Cost |\n|---|---|\n| Lantern | 5 |\n| Rope | 1 |",
	"shield.md":    "# Shield\nA spell.",
	"stats.md":     "# Stats\nAdd your Might, to be or not.",
	"tools.md":     "# Thieves’ Tools\nThe Warden's own.",
	"epee.md":      "# Épée\nCoup d'éclat. Straße, Æther, ＤＥＸ, Ŝpruĉo, cafe\u0301.",
	"ru.md":        "# Огненный шар\nЗаклинание жжёт. ΜΑΓΟΣ. שָׁלוֹם. जादूगर. 마법사가 온다.",
	"zh.md":        "# 法术\n法师可以施放火球术来攻击敌人。ドラゴンは強い。",
	"zh2.md":       "# 游戏\n球很大，火很热，术很难。",
	"markup.md":    "---\ntitle: '<img src=x onerror=alert(1)> & Co'\n---\nWrite `<script>alert(2)</script>` on the constructor.",
}

func TestSearchCoversForgivesAndRanks(t *testing.T) {
	t.Parallel()
	p := openSearch(t, browser.Rulebook(t, searchBook))
	for name, titles := range map[string]map[string]string{
		"what is covered":  {"healing": "Rest", "sleep": "Rest", "tactics": "Tactics", "lantern": "Prices", "greatclub": "Ogre", "gear": "Gear"},
		"prefixes":         {"besti": "Bestiary", "greatc": "Ogre", "thie too": "Thieves’ Tools"},
		"ends of names":    {"sword": "Longsword", "tclub": ""},
		"numbers":          {"1d8": "Longsword", "1d6": "", "35": ""},
		"typos":            {"bestairy": "Bestiary", "lanten": "Prices", "sheild": "Shield", "orge": "Ogre", "xoblin": "Goblin", "graetclob": "Ogre"},
		"endings":          {"curse": "Curses", "stabilised": "Rest", "ambushes": "Tactics", "knife": "Curses", "torches": "Light", "die": "Rest"},
		"case and accents": {"EPEE": "Épée", "eclat": "Épée", "strasse": "Épée", "aether": "Épée", "dex": "Épée", "café": "Épée", "gôblin": "Goblin"},
		"hyphens":          {"nonmagical": "Curses", "non magical": "Curses", "fire-ball": "Curses", "1000": "Curses"},
		"apostrophes":      {"thieves' tools": "Thieves’ Tools", "warden’s": "Thieves’ Tools", "wardens": "Thieves’ Tools"},
		"other scripts":    {"ОГНЕН": "Огненный шар", "жжет": "Огненный шар", "μάγος": "Огненный шар", "שלום": "Огненный шар", "जादू": "Огненный шар", "마법사": "Огненный шар"},
		"unspaced scripts": {"火球术": "法术", "ドラゴン": "法术"},
		"no stop words":    {"might": "Stats", "hp": "Rest", "to be or not": "Stats"},
		"words together":   {"silver dagger": "Curses", "silver dag": "Curses", "a silver dagger": "Curses"},
		"words above":      {"goblin tactics": "Tactics", "bestiary ogre": "Ogre", "goblin ambush": "Tactics"},
		"extra words":      {"lantern qqqqq": "Prices", "how does rest work": "Rest", "ogre torch": "Ogre"},
		"nothing":          {"qqqqq": "", "!?": "", "__proto__": "", "(*[\\": ""},
	} {
		t.Run(name, func(t *testing.T) { assertFirst(t, p, titles) })
	}

	t.Run("a page comes before a heading", func(t *testing.T) {
		assert.Equal(t, []string{"rules/shield/", "rules/armour/#shield"}, answersTo(t, p, "shield")[0].Addresses)
	})
	t.Run("markup stays text", func(t *testing.T) {
		assertFirst(t, p, map[string]string{"<script>alert constructor": "<img src=x onerror=alert(1)> & Co"})
		assert.Contains(t, p.Text(".search li p"), "<script>alert(2)</script>")
		assert.Zero(t, browser.Eval[int](p, `document.querySelectorAll(".search :is(img, script)").length`))
	})
}

func TestSearchSnippetShowsThePassage(t *testing.T) {
	t.Parallel()
	filler := strings.Repeat("The well-worn road goes on, and so does the silver river. ", 300)
	p := openSearch(t, browser.Rulebook(t, map[string]string{
		"road.md": "# Road\n## Far end\n" + filler + "Here lies a Silver Flûte. " + filler,
		"zh.md":   "# 路\n" + strings.Repeat("道路很长。", 200) + "这里有火球。" + strings.Repeat("道路很长。", 200),
	}))
	for query, want := range map[string]string{"silver flute": "<mark>Silver</mark> <mark>Flûte</mark>.", "火球": "<mark>火</mark><mark>球</mark>。"} {
		answersTo(t, p, query)
		snippet := browser.Eval[string](p, `document.querySelector(".search li p").innerHTML`)
		assert.Regexp(t, "^….{0,60}"+want+".{0,220}…$", snippet)
	}
}

func TestSearchTakesACompoundAsFinished(t *testing.T) {
	t.Parallel()
	p := openSearch(t, browser.Rulebook(t, map[string]string{"aim.md": "# Aim\nOnly a lock-on counts."}))
	answersTo(t, p, "lockon")
	assert.Equal(t, "Only a <mark>lock</mark>-<mark>on</mark> counts.", browser.Eval[string](p, `document.querySelector(".search li p").innerHTML`))
}
