package samplebook

import (
	"regexp"
	"strings"
	"testing/fstest"
)

var (
	namedPage   = regexp.MustCompile(`(?:[\w%][\w% -]*/)*[\w%][\w% -]*\.md(?:#[\w-]+)?`)
	namedFolder = regexp.MustCompile(`pages: ([\w /-]+/)[,}\n]`)
)

// StandIn is a book for a tableside.yaml that was written for another. It has these pages, and an empty one for every other that the file names.
func StandIn(gameFile []byte, pages map[string]string) fstest.MapFS {
	book := fstest.MapFS{"tableside.yaml": {Data: gameFile}}
	add := func(name, text string) {
		if book[name] == nil {
			book[name] = &fstest.MapFile{}
		}
		book[name].Data = append(book[name].Data, text...)
	}
	for name, text := range pages {
		add(name, text)
	}
	for _, link := range namedPage.FindAllString(string(gameFile), -1) {
		name, heading, _ := strings.Cut(strings.ReplaceAll(link, "%23", "\x00"), "#")
		if name = strings.ReplaceAll(name, "\x00", "#"); book[name] == nil {
			add(name, "# Page\n\nText.\n")
		}
		if heading != "" && !strings.Contains(string(book[name].Data), "## "+heading+"\n") {
			add(name, "\n## "+heading+"\n\nText.\n")
		}
	}
	for _, folder := range namedFolder.FindAllStringSubmatch(string(gameFile), -1) {
		add(folder[1]+"index.md", "# Folder\n")
	}
	return book
}

// FifthEdition holds as much of a book as examples/5e needs for a fight between fighters and orcs.
var FifthEdition = map[string]string{
	"Classes/Fighter.md": `# Fighter

**Hit Dice:** 1d10

**Saving Throws:** Strength, Constitution

| Level | Proficiency Bonus | Sneak Attack | Rages | Ki Points | 1st | 2nd | 3rd | 4th | 5th | 6th | 7th | 8th | 9th | Spell Slots | Slot Level | Cantrips Known | Spells Known |
|---|---|---|---|---|---|---|---|---|---|---|---|---|---|---|---|---|---|
| 1-4 | +2 | - | - | - | - | - | - | - | - | - | - | - | - | - | - | - | - |
| 5-8 | +3 | - | - | - | - | - | - | - | - | - | - | - | - | - | - | - | - |
`,
	"Races/Human.md":       "# Human\n\nThe base walking speed is 30.\n",
	"Equipment/Weapons.md": "# Weapons\n\n| Name | Damage | Weight |\n|---|---|---|\n| Longsword | 1d8 slashing | 3 |\n| Dagger | 1d4 piercing | 1 |\n",
	"Equipment/Armor.md":   "# Armor\n\n| Armor | AC | Weight |\n|---|---|---|\n| Breastplate | 14 (max 2) | 20 |\n| Leather | 11 | 10 |\n",
	"Monsters/Orc.md": `# Orc

**Armor Class** 13

**Hit Points** 15

| STR | DEX | CON | INT | WIS | CHA |
|---|---|---|---|---|---|
| 16 | 12 | 16 | 7 | 11 | 10 |

***Greataxe***. +5 to hit. Hit: 9 (1d12+3) damage.

***Javelin***. +5 to hit. Hit: 6 (1d6+3) damage.
`,
}
