package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/site/internal/owngame"
)

const seers = `
id: seers
compendium:
  classes:
    pages: classes/
    fields: {die: {label: Hit die}, top: {label: Highest spell level, start: 0, read: false}}
    values: {Seer: {top: 3}}
  spells:
    pages: spells/
    except: ["*Spell LISTS*"]
    fields:
      level:   {label: Level, start: 0, match: '(\d)\w\w-level'}
      school:  {label: School, type: text}
      classes: {label: Classes, type: tags, listed: spells/lists.md, match: '(\w+) spells'}
  weapons:
    pages: gear.md#weapons
    fields: {damage: {label: Damage, type: dice}, weight: {label: Weight, fraction: true}}
sheets:
  hero:
    tabs: [Play, Spells, Build]
    fields:
      class:   {type: choice, from: classes, tab: Build}
      level:   {start: 1, min: 1, tab: Build}
      slots:   {lookup: "@class", row: "@level", column: 1st, tab: Spells, show: "@class.top > 0"}
      weapons: {type: list, from: weapons, columns: {number: {start: 1}, load: {formula: "@weight * @number", fraction: true}}}
      spells:  {type: list, from: spells, tab: Spells, picks: "2 + @level", where: "has(@classes, @my.class) and @level <= @my.class.top"}
      open:    {type: list, from: spells, all: true, where: "has(@classes, @my.class) and @level < @my.level"}
      load:    {formula: "sum(@weapons.load)", fraction: true}
      total:   {formula: "@load + @class.die + 10 * count(@open) + 100 * has(@weapons, 'dart') + @crew.supply"}
    checks:
      burden: {needs: "sum(@weapons.load) <= 20", label: You carry too much}
  crew: {shared: true, fields: {supply: {start: 0}}}
`

var seerPages = map[string]string{
	"index.md":         "# Seers\n\n{{calculator seers/hero}}",
	"classes/index.md": "# Classes\n\nChoose one.",
	"classes/seer.md":  "# Seer\n\n**Hit die:** 6\n\n| Level | Title |\n|-|-|\n| 1 | Novice |\n\n## Spells\n\n| Level | 1st | 2nd |\n|-|-|-|\n| 1st | – | - |\n| 2nd | 3 | - |\n| 3–5 | 4 | 2 |",
	"classes/guard.md": "---\nHit die: 10\n---\n# Guard",
	"spells/lists.md":  "# Spell lists\n\n## Seer spells\n\n### First\n\n- Spark\n- [The bolt](bolt.md)\n\n## Żmij spells\n\n- spark\n- Fire bolt storm",
	"spells/spark.md":  "# Spark\n\nA cantrip.\n\n**School:** Evocation",
	"spells/bolt.md":   "# Fire bolt\n\n*2ND-level*",
	"spells/secret.md": "---\ndraft: true\n---\n# Secret\n\n*9th-level*",
	"gear.md": "# Gear\n\n## Weapons\n\n| Name | Damage | Weight (lb.) |\n|-|-|-|\n| *Simple* | | |\n| Dart | 1d4 piercing | ¼ |\n| Crossbow, light | 1d8 | 5.5 |\n| Net | — | — |\n\n" +
		"## Armour\n\n| Name | Weight |\n|-|-|\n| Mail | 40 |",
}

// onBook runs the command on a book, and returns what it prints and what it notes.
func onBook(t *testing.T, file string, pages map[string]string, args ...string) (out, notes string) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, owngame.FileName), []byte(file), 0o600))
	for name, text := range pages {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	var stdout, stderr bytes.Buffer
	run(t.Context(), append(args, "--content", dir, "--json"), console{out: &stdout, notes: &stderr})
	return stdout.String(), stderr.String()
}

// read gives each entry as its name and its values.
func read(t *testing.T, file string, pages map[string]string, kind string) (entries []string, notes string) {
	out, notes := onBook(t, file, pages, "list", kind)
	var listed struct{ Entries []listedEntry }
	require.NoError(t, json.Unmarshal([]byte(out), &listed), notes)
	for _, e := range listed.Entries {
		values, err := json.Marshal(e.Values)
		require.NoError(t, err)
		line := e.Name + " " + strings.ReplaceAll(string(values), `"`, "")
		for _, roll := range e.Rolls {
			line += " " + roll.Dice
		}
		entries = append(entries, line)
	}
	return entries, notes
}

func TestListPrintsTheEntriesOfPublishedPages(t *testing.T) {
	for kind, want := range map[string][]string{
		"classes": {"Guard {die:10,top:0}", "Seer {die:6,top:3}"},
		"SPELLS":  {"Fire bolt {classes:[Seer],level:2}", "Spark {classes:[Seer,Żmij],level:0,school:Evocation}"},
		"weapons": {"Dart {damage:1d4,weight:1/4}", "Crossbow, light {damage:1d8,weight:11/2}", "Net {}"},
	} {
		got, notes := read(t, seers, seerPages, kind)
		assert.ElementsMatch(t, want, got)
		assert.Empty(t, notes)
	}
	out, notes := onBook(t, seers, seerPages, "list", "spels")
	assert.Empty(t, out)
	assert.Contains(t, notes, "did you mean “spells”")
}

func TestCalcTakesEntriesByName(t *testing.T) {
	for inputs, want := range map[string]string{
		"class=seer|level=3|weapons=Dart,Crossbow, light|weapons.number=3,4|crew.supply=1000": `{"slots":4,"load":"91/4","total":1148,"rolls":{},"todo":["Choose 5 more: Spells","You carry too much"]}`,
		"class=Seer|weapons=Crossbow, light|weapons=Net|spells=Spark,Spark,Spark":             `{"slots":0,"load":"11/2","total":21,"rolls":{}}`,
		"class=Guard|level=9|spells=Spark":                                                    `{"slots":0,"load":0,"total":10,"rolls":{},"todo":["Choose 10 more: Spells"]}`,
	} {
		out, notes := onBook(t, seers, seerPages, append([]string{"calc", "seers", "hero"}, strings.Split(inputs, "|")...)...)
		assert.JSONEq(t, want, out, notes)
	}
	for inputs, want := range map[string]string{"class=Sear": "did you mean “Seer”", "spells=Secret": "not among the spells", "class=Seer|class=Guard": "given twice"} {
		out, notes := onBook(t, seers, seerPages, append([]string{"calc", "seers", "hero"}, strings.Split(inputs, "|")...)...)
		assert.Empty(t, out)
		assert.Contains(t, notes, want)
	}
}

func TestEntriesAreFoundInEveryShapeOfPage(t *testing.T) {
	for name, c := range map[string]struct{ fields, page string }{
		"sections":             {page: "Intro.\n\n## Ash\n\nCost: 1\n\n## Birch\n\nCost: 2\n\n### Notes\n\nWet."},
		"grouped sections":     {page: "## About\n\nTrees.\n\n## Pale\n\n### Ash\n\nCost: 1\n\n## White\n\nThese are white.\n\n### Birch\n\nCost: 2"},
		"sections with parts":  {page: "## Ash\n\nTall.\n\n### Price\n\nCost: 1\n\n## Birch\n\nPale.\n\n### Price\n\nCost: 2"},
		"tables of properties": {page: "## Ash\n\n| | |\n|-|-|\n| Cost | 1 |\n| Leaf | Long |\n\n## Birch\n\n| Cost | Leaf |\n|-|-|\n| 2 | Round |"},
		"two tables":           {page: "## Pale\n\n| Tree | Cost |\n|-|-|\n| Ash | 1 gp |\n\n## White\n\n| Tree | Cost |\n|-|-|\n| **Birch** | 2 gp |"},
		"a roll table":         {page: "| d2 | Tree | Cost |\n|-|-|-|\n| 1 | Ash | 1 |\n| 2 | Birch | 2 |"},
		"paragraphs":           {page: "**Ash.** Cost 1. Tall.\n\n***Birch***. Cost: 2"},
		"list items":           {page: "- **Ash**: cost 1\n- **Birch**: cost 2"},
		"a pattern":            {fields: `{cost: {match: '(\d) coins?'}}`, page: "## Ash\n\nIt takes 1 coin.\n\n## Birch\n\nIt takes 2 coins."},
		"no headers":           {fields: `{cost: {match: '(\d)'}}`, page: "| | |\n|-|-|\n| Ash | 1 |\n| Birch | 2 |"},
		"headings":             {fields: `{cost: {headings: true, match: 'Tier (\d)'}}`, page: "## Tier 1\n\n### Ash\n\nTall.\n\n## Tier 2\n\n### Birch\n\nPale."},
	} {
		file := "compendium: {trees: {pages: trees.md, fields: " + cmp.Or(c.fields, "{cost: {}}") + "}}"
		got, notes := read(t, file, map[string]string{"trees.md": "# Trees\n\n" + c.page}, "trees")
		assert.Equal(t, []string{"Ash {cost:1}", "Birch {cost:2}"}, got, name)
		assert.Empty(t, notes, name)
	}
}

func TestFoesAreNotSilentlyMisread(t *testing.T) {
	pages := map[string]string{
		"foes/about.md": "# Monster Statistics\n\n## Hit Points\n\nA monster dies when it drops to 0 hit points.\n\n## Size\n\nA large one has 2d10 hit points.",
		"foes/imp.md": "# Imp\n\n**Hit Points** 7 (2d6)\n\n**Challenge** 1/4 (50 XP), 1 Pancerza\n\n***Sting***. +5 to hit. Hit: 5 (1d4+3) damage.\n\n" +
			"*Glare.* The target sleeps for 2d6 minutes.\n\n**Claw.** +2 to hit, 1d6 slashing.",
		"foes/horse.md": "## Horse\n\n**Hit Points** 60\n\n**Challenge** 5, 2 Pancerza\n\n## Its magic\n\nWhen it rests, the horse regains 11 (2d8+2) hit points.",
	}
	file := func(fields string) string {
		return "id: a\nsheets: {foe: {pages: foes/, fields: {hp: {label: Hit Points, type: meter}, " + fields + "}}}"
	}
	got, notes := read(t, file(`challenge: {fraction: true}, attacks: {type: list, columns: {name: {type: text}, hit: {aliases: to hit}, damage: {type: dice}}}`), pages, "foe")
	assert.ElementsMatch(t, []string{
		"Imp {attacks:[{damage:1d4+3,hit:5,name:Sting},{damage:1d6,hit:2,name:Claw}],challenge:1/4,hp:7}", "Horse {challenge:5,hp:60}",
	}, got)
	assert.Empty(t, notes)

	_, notes = read(t, file(`challenge: {}, armour: {label: Pancerz, start: 0}`), pages, "foe")
	assert.Regexp(t, "tableside.yaml:2: .*foes/imp.md gives it as 1/4", notes)
	assert.Regexp(t, "tableside.yaml:2: no entry .*“armour”.*“Pancerza”", notes)
}

func TestMistakesOfTheFileAreBlamedOnIt(t *testing.T) {
	for change, want := range map[[2]string]string{
		{seers, ""}:                                "tableside.yaml:1: the file is empty",
		{"id: seers", "id: seer"}:                  "tableside.yaml:2: the id is “seer”",
		{"from: classes", "from: clases"}:          "did you mean “classes”",
		{"column: 1st", "column: 1th"}:             "choose from 1st, 2nd",
		{"tab: Build}", "tab: Bild}"}:              "did you mean “Build”",
		{"@class.die", "@class.dice"}:              "did you mean “@class.die”",
		{"{Seer: {top", "{Sear: {top"}:             "did you mean “Seer”",
		{`(\d)\w\w`, `(\d\w\w`}:                    "not a regular expression",
		{"@level < @my.level", "@level < @total"}:  "in a circle",
		{"has(@weapons, 'dart')", "has(@load,'')"}: "“has” takes",
	} {
		_, notes := onBook(t, strings.Replace(seers, change[0], change[1], 1), seerPages, "list", "spells")
		assert.Contains(t, notes, want, change[1])
	}
}

func TestTheExamplesAreSound(t *testing.T) {
	files, err := filepath.Glob("../../../examples/*/" + owngame.FileName)
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, name := range files {
		file, err := owngame.Read(os.DirFS(filepath.Dir(name)))
		require.NoError(t, err, name)
		assert.Empty(t, file.Warnings, name)
	}
}

func TestAFoesDiceAndThousandsAreReadInAnyLanguagesPunctuation(t *testing.T) {
	const file = "id: a\nsheets: {foe: {pages: foes/, fields: {hp: {type: meter}, bite: {type: dice}}}}"
	for page, want := range map[string]string{
		"HP 5, Bite d6": "{bite:d6,hp:5}", "HP：５／Bite：１Ｄ６": "{bite:1D6,hp:5}", "HP\u00a0: 1 200, Bite\u202f: d6": "{bite:d6,hp:1200}",
		"HP 5 100 XP, Bite d6": "{bite:d6,hp:5}", "HP W6+2, Bite W8": "{bite:d8,hp:5}",
	} {
		got, _ := read(t, file, map[string]string{"foes/Wolf.md": page}, "foe")
		require.Len(t, got, 1, page)
		assert.Contains(t, got[0], want, page)
	}
}
