package site

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/site/internal/engine"
	"github.com/tableside/tableside/site/internal/owngame"
)

type ownSite struct {
	game *sheet.Game
	kind engine.Kind
	read func(pattern string) string
}

func buildOwn(t *testing.T, options Options) (built ownSite, err error) {
	options.Out, options.Strict = t.TempDir(), true
	result, err := build(t.Context(), options, func(kind engine.Kind) (engine.Engine, error) {
		if !slices.Contains(engine.OnDemand, kind) {
			built.kind = kind
		}
		return engine.Engine{}, nil
	})
	if err != nil {
		return built, fmt.Errorf("%w %v", err, result.Warnings)
	}
	built.read = func(pattern string) string {
		names, _ := filepath.Glob(filepath.Join(options.Out, pattern))
		require.Len(t, names, 1, pattern)
		text, err := os.ReadFile(names[0])
		require.NoError(t, err)
		return string(text)
	}
	built.game, err = sheet.Load(built.read("assets/*/game.json"))
	return built, err
}

func TestTheStarterGivesTheSiteItsIdentity(t *testing.T) {
	built, err := buildOwn(t, Options{Content: owngame.Starter()})
	require.NoError(t, err)
	assert.Equal(t, engine.Sheets, built.kind)
	assert.Contains(t, built.read("manifest.webmanifest"), `"theme_color": "#9a4a12"`)
	assert.Contains(t, built.read("assets/*/style.css"), "--accent:#9a4a12")
	assert.Contains(t, built.read("icon.svg"), "data:image/png")
	assert.Contains(t, built.read("rules/tables/index.html"), `href="../../rules/basics/"`)
	assert.Contains(t, built.read("rules/basics/index.html"), `data-calculator="lantern/delver"`)
	played, err := os.ReadFile("../wasm/internal/app/own/testdata/lantern.json")
	require.NoError(t, err)
	assert.JSONEq(t, string(played), built.read("assets/*/game.json"), "the tests of the screens play a copy of the starter's game.json")
}

func TestTheLanguageSetsTheDirectionAndATitleStaysText(t *testing.T) {
	built, err := buildOwn(t, Options{Content: content(map[string]string{"tableside.yaml": "title: <b>A</b>\nlanguage: he", "a.md": "Text"})})
	require.NoError(t, err)
	for _, page := range []string{"index.html", "rules/a/index.html"} {
		assert.Contains(t, built.read(page), `<html lang="he" dir="rtl"`)
		assert.NotContains(t, built.read(page), "<b>A")
	}
}

func TestABookWithNoFirstPageOpensUnderTheGamesTitle(t *testing.T) {
	site := mustBuild(t, Options{Content: content(map[string]string{"tableside.yaml": "title: Vault", "a.md": "# A", "b.md": "# B"})})
	assert.Regexp(t, "<h1[^>]*>Vault<", site["rules/index.html"])
}

func TestASiteCarriesTheGamesOnlyIfItUsesThem(t *testing.T) {
	const sheets, calculator = "id: a\nsheets: {b: {}}", "{{calculator psrc/drops}}"
	for _, c := range []struct {
		file, page string
		want       engine.Kind
	}{{"", "Text", engine.Sheets}, {"", calculator, engine.Games}, {sheets, "{{calculator a/b}}", engine.Sheets}, {sheets, calculator, engine.Both}} {
		built, err := buildOwn(t, Options{Content: content(map[string]string{"tableside.yaml": c.file, "a.md": c.page})})
		require.NoError(t, err)
		assert.Equal(t, c.want, built.kind, c)
	}
}

func TestWhatTheFileNamesMustBeInTheBook(t *testing.T) {
	const field = "id: a\nsheets: {b: {fields: {c: "
	for file, want := range map[string]string{
		"start: basics.md":                "tableside.yaml:1: there is no page “basics.md”; did you mean “rules/basics.md”?",
		"start: secret.md":                "that file is private",
		"icon: ../torch.png":              "there is no icon",
		"icon: lamp.png":                  "is not a PNG",
		"id: a\nsheets: {b: {pages: x/}}": "tableside.yaml:2: there is no page “x/”",

		field + "{rule: 'rules/basics.md#bonsu'}}}}":              "did you mean “#bonus”?",
		field + "{type: text, table: 'rules/basics.md#bonus'}}}}": "has no roll table",
	} {
		_, err := buildOwn(t, Options{Content: content(map[string]string{
			"tableside.yaml": file, "rules/basics.md": "## Bonus\nText", "secret.md": "---\ndraft: true\n---\nText", "lamp.png": "no",
		})})
		assert.ErrorContains(t, err, want, file)
	}
}

func TestACharacterIsRolledOnTheBooksTables(t *testing.T) {
	built, err := buildOwn(t, Options{Content: content(map[string]string{
		"tableside.yaml": `
id: a
sheets:
  b:
    fields:
      hp: {type: meter, start: "d4 + @kin.hp"}
      kin: {type: choice, options: {Elf: {hp: 1}, Dwarf: {hp: 10}}, table: "t.md#kin"}
      home: {type: text, table: "t.md#kin", column: Home}
      gear: {type: list, table: ["t.md#finds", "t.md#luck"], columns: {name: {type: text}, damage: {type: dice}}}`,
		"t.md": "## Kin\n| d2 | Kin | Home |\n|-|-|-|\n| 1 | Elf | Wood |\n| 2 | Dwarf | Hill |\n\n## Finds\n| d2 | Find |\n|-|-|\n| 1 | Axe (d8) |\n| 2 | [Coins](u.md) |\n\n## Luck\n| d2 | Find |\n|-|-|\n| 1 | None |\n| 2 | Map |",
		"u.md": "# Coins (d2)\n\n1. 1d6 gold\n2. 1d6 silver",
	})})
	require.NoError(t, err)
	for want, faces := range map[string][]int{
		`{"numbers":{"hp":13,"hp.max":13},"texts":{"home":"Hill","kin":"Dwarf"},"lists":{"gear":[{"id":"r","texts":{"damage":"d8","name":"Axe (d8)"}}]}}`: {2, 3, 1, 8, 1},
		`{"numbers":{"hp":2,"hp.max":2},"texts":{"home":"Wood","kin":"Elf"},"lists":{"gear":[{"id":"r","texts":{"name":"5 silver"}}]}}`:                   {1, 1, 2, 2, 5, 1},
	} {
		var values sheet.Values
		s, maker := built.game.Sheets[0], sheet.Maker{Game: built.game, Dice: dice.Given(faces...), NewID: func() string { return "r" }}
		maker.Fill(s.Read(&values), s.Fields...)
		require.NoError(t, maker.Dice.Err())
		got, err := json.Marshal(values)
		require.NoError(t, err)
		assert.JSONEq(t, want, string(got))
	}
}

func foesOf(t *testing.T, pages string, files map[string]string) (foes []string, site ownSite) {
	// A field that no page gives would be a warning.
	text := strings.ToLower(fmt.Sprint(files))
	read := fmt.Sprint(strings.Contains(text, "str") || strings.Contains(text, "stats:"))
	files["tableside.yaml"] = "id: a\nsheets: {b: {pages: " + pages + ", fields: {hp: {label: HP, type: meter, aliases: Hit Points}, str: {label: STR, read: " + read + "}}}}"
	built, err := buildOwn(t, Options{Content: content(files)})
	require.NoError(t, err)
	for _, foe := range built.game.Foes {
		var rolls []string
		for _, roll := range foe.Rolls {
			rolls = append(rolls, "{"+roll.Label+" "+roll.Dice+"}")
		}
		foes = append(foes, fmt.Sprint(foe.Name, " ", foe.Values.Numbers["hp"], " ", foe.Values.Numbers["str"], " ", rolls))
	}
	return foes, built
}

func TestAFoesNumbersAreReadAsBooksPrintThem(t *testing.T) {
	for text, rolls := range map[string]string{
		"5 HP, 12 STR, bite (d6) or kick (d4)":        "{bite d6} {kick d4}",
		"5 HP 12 STR":                                 "",
		"HP 5 STR 12":                                 "",
		"HP – 5 | STR—12":                             "",
		"Health (HP): 5, STR (12)":                    "",
		"It has 5 hit points and a STR of 12.":        "",
		"Jump +3 (+1 STR)\n\nHP 5, STR 12":            "",
		"HP 2W4, STR 12":                              "",
		"STR 12 HP 5 (1d8)":                           "",
		"ＨＰ：５／STR：１２／牙：１Ｄ６":                           "{牙 1D6}",
		"HP\u202f: 5, STR\u00a0: 12, Crocs\u00a0: d6": "{Crocs d6}",
		"HP: 2d4, STR 12":                             "",
		"```\nHP 5/5  STR 12\nslam +2 d10\n```":       "{slam d10}",
		"Level 3 HP 5 STR 12":                         "",
		"HP: 5\nSTR: +12":                             "",
		"**HP** 5 (1d8)\n\n**STR:** 12":               "",
		"**Hit Points** 5 · 12 STR":                   "",
		"| HP | STR |\n|-|-|\n| 5 | 12 (+1) |":        "",
		"|A|B|\n|-|-|\n|HP|5|\n|STR|12|":              "",
		"HP\n: 5\n\nSTR\n: 12":                        "",
		"---\nHP: 5\nstats: {str: 12}\n---\n9 HP":     "",

		"Each round it heals 2 HP.\n\n5 HP, 12 STR, a whip 3 m long":                                                   "",
		"5 HP\n\n## Stats\n\nSTR 12\n\n***Club.*** Hit: 4 (1d8)":                                                       "{Club 1d8}",
		"HP 9\n\n```statblock\nhp: 5\nstats: [12, 1, 1, 1, 1, 1]\nactions: [{name: Sting, desc: 'Hit: 2 (1d4)'}]\n```": "{Sting 1d4}",
	} {
		foes, _ := foesOf(t, "foes/", map[string]string{"foes/Wolf.md": text, "foes/index.md": "Most have 3 HP."})
		assert.Equal(t, []string{"Wolf 5 12 [" + rolls + "]"}, foes, text)
	}
}

func TestEachSectionOfAPageIsAFoe(t *testing.T) {
	for _, text := range []string{
		"# Foes\n\nThey bite.\n\n## Small\n\n### Rat\n\n1 HP\n\n## Wolf\n\n### Stats\n\n5 HP\n\n## Advice\n\nRun.",
		"# Rat\n\n1 HP\n\n# Wolf\n\n5 HP",
		"## Rat\n\n1 HP\n\n## Wolf\n\n5 HP\n\n## Advice\n\nGive a leader some 4 HP more.",
		"**Rat**\n1 HP\n\n- It squeaks.\n\n**Wolf**\n\nHP 5\n\n**Mending.** Each round it heals 2 HP.",
		"## Beasts\n\n- **Rat:** 1 HP\n- **Wolf:** 5 HP",
		"| Foe | HP |\n|-|-|\n| Rat | 1 |\n| Wolf | 5 |",
		"> ## Rat\n> - **HP** 1\n> ### Actions\n> None\n\nAnd:\n\n> ## Wolf\n> - **HP** 5",
		"> [!note] Rat\n> 1 HP\n\n> [!note]- Wolf\n> 5 HP",
		"```statblock\nname: Rat\nhp: 1\n```\n\n```statblock\nname: Wolf\nhp: 5\n```",
	} {
		foes, built := foesOf(t, "foes.md", map[string]string{"foes.md": text})
		assert.Equal(t, []string{"Rat 1 0 []", "Wolf 5 0 []"}, foes, text)
		assert.NotEqual(t, built.game.Foes[0].Address, built.game.Foes[1].Address)
		assert.Equal(t, 2, strings.Count(built.read("rules/foes/index.html"), ">Add to fight<"))
	}
}

func TestHitPointsGivenAsDiceAreRolledForEachFoe(t *testing.T) {
	_, built := foesOf(t, "foes/", map[string]string{"foes/Rat.md": "2d6+1 HP, 4 STR"})
	maker := sheet.Maker{Game: built.game, Dice: dice.Given(6, 5)}
	assert.Equal(t, map[string]int{"hp": 12, "hp.max": 12, "str": 4}, maker.Foe(built.game.Sheets[0], &built.game.Foes[0]).Numbers)
}
