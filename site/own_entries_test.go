package site

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEntryIsReadAsBooksPrintIt(t *testing.T) {
	const cost, header = "cost: {}", "| Item | Cost |\n|-|-|\n"
	for _, c := range []struct{ name, fields, page, want string }{
		{"thousands", cost, header + "| A | 1 200 gp |\n| B | 25.000 |\n| C | 1.5k |\n| D | 1'000 |\n| E | 5kg |", "A 1200; B 25000; C 1500; D 1000; E 5"},
		{"thousands in a line", cost, "## A\n\nCost: 12 000 gp\n\n## B\n\nCost 5 100 XP", "A 12000; B 5"},
		{"decimals", "cost: {fraction: true}", header + "| A | 1.125 |\n| B | 1.500 |\n| C | £2.50 |\n| D | 1 1/2 |", "A 9/8; B 1500; C 5/2; D 3/2"},
		{"a currency's sign", cost, "## A\n\nCost: $5\n\n## B\n\nCost €7", "A 5; B 7"},
		{"ticks", "worn: {type: switch}", "| Item | Worn |\n|-|-|\n| A | ✓ |\n| B | ✗ |", "A 1; B 0"},
		{"tables side by side", cost, "| Item | Cost | Item | Cost |\n|-|-|-|-|\n| A | 1 | C | 3 |\n| B | 2 | | |", "A 1; B 2; C 3"},
		{"with a gap between", cost, "| Item | Cost | | Item | Cost |\n|-|-|-|-|-|\n| A | 1 | | B | 2 |", "A 1; B 2"},
		{
			"a table of one entry's values", "die: {type: dice}, hp: {}",
			"## A\n\n| Die | HP |\n|-|-|\n| d8 | 8 |\n\n## B\n\n| Die | HP |\n|-|-|\n| d4 | 4 |", "A d8 8; B d4 4",
		},
		{"a list with spaces that do not break", "for: {type: tags, listed: list.md, match: '(\\w+) gear'}", "## Long rope\n\nIt holds.\n\n## B\n\nIt is.", "Long rope Scout; B "},
	} {
		built, err := buildOwn(t, Options{Content: content(map[string]string{
			"tableside.yaml": "id: a\ncompendium: {gear: {pages: gear.md, fields: {" + c.fields + "}}}\nsheets: {s: {fields: {n: {}}}}",
			"gear.md":        "# Gear\n\n" + c.page, "list.md": "## Scout\u00a0gear\n\n- Long\u00a0rope",
		})})
		require.NoError(t, err, c.name)
		var got []string
		for _, e := range built.game.Compendium("gear").Entries() {
			got = append(got, strings.Join(e.Values, " "))
		}
		assert.Equal(t, c.want, strings.Join(got, "; "), c.name)
	}
}
