package site

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
)

const chainedTables = `## Pockets
| d4 | Find |
|-|-|
| 1 | Roll on Trinkets |
| 2 | A [charm](far.md#charms) from your aunt |
| 3 | Roll twice on this table |
| 4 | Lint |

## Trinkets
| d2 | Trinket |
|-|-|
| 1 | Key |
| 2 | Bell |

## Trades
| d2 | Result | Tool |
|-|-|-|
| 1 | Smith | Tongs |
| 2 | Cook | Ladle |

## Ranks
| d2 + Level | Rank |
|-|-|
| 2-4 | Page |
| 5-6 | Knight |
`

func TestACharactersTablesChainAsThePagesDo(t *testing.T) {
	for _, c := range []struct {
		fields string
		faces  []int
		want   []string
	}{
		{`a: {type: text, table: "t.md#pockets"}`, []int{1, 2}, []string{"Bell"}},
		{`a: {type: text, table: "t.md#pockets"}`, []int{2, 1, 2}, []string{"A charm (Blue) from your aunt"}},
		{`a: {type: text, table: "t.md#pockets"}`, []int{3, 4, 1, 1}, []string{"Lint, Key"}},
		{`a: {type: list, table: "t.md#pockets", columns: {name: {type: text}}}`, []int{3, 4, 1, 1}, []string{"Lint", "Key"}},
		{`a: {type: text, table: "t.md#trades", column: Result}, b: {type: text, table: t.md, column: tool}`, []int{2}, []string{"Cook", "Ladle"}},
		{`a: {type: text, table: "t.md#trades", column: Tool}, b: {type: text, table: "t.md#trades", column: Tool}`, []int{2, 1}, []string{"Ladle", "Tongs"}},
		{`a: {type: text, table: "t.md#ranks"}, level: {start: 4}`, []int{1}, []string{"Knight"}},
	} {
		built, err := buildOwn(t, Options{Content: content(map[string]string{
			"tableside.yaml": "id: a\nsheets: {s: {fields: {" + c.fields + "}}}", "t.md": chainedTables,
			"far.md": "## Charms\n\n| d2 | Charm |\n|-|-|\n| 1-2 | See the Colours table |\n\n## Colours (d2)\n\n1. Red\n2. Blue",
		})})
		require.NoError(t, err, c.fields)
		s, maker := built.game.Sheets[0], sheet.Maker{Game: built.game, Dice: dice.Given(c.faces...), NewID: func() string { return "r" }}
		r := s.Read(&sheet.Values{})
		maker.Fill(r, s.Fields...)
		require.NoError(t, maker.Dice.Err(), c.fields)
		var got []string
		for _, f := range s.Fields {
			switch f.Type {
			case sheet.Words:
				got = append(got, r.Text(f))
			case sheet.List:
				for i, row := range r.Rows(f) {
					got = append(got, row.RowName(i))
				}
			default:
			}
		}
		assert.Equal(t, c.want, got, c.fields)
	}
}

func TestRollingAFieldAgainKeepsItsRowTogether(t *testing.T) {
	built, err := buildOwn(t, Options{Content: content(map[string]string{"t.md": chainedTables, "far.md": "## Charms", "tableside.yaml": `
id: a
sheets: {s: {fields: {a: {type: text, table: "t.md#trades", column: Result}, b: {type: text, table: "t.md#trades", column: Tool}}}}`})})
	require.NoError(t, err)
	s, maker := built.game.Sheets[0], sheet.Maker{Game: built.game, Dice: dice.Given(1, 2)}
	r := s.Read(&sheet.Values{})
	maker.Fill(r, s.Fields...)
	maker.Again(r, s.Fields[1])
	assert.Equal(t, []string{"Cook", "Ladle"}, []string{r.Text(s.Fields[0]), r.Text(s.Fields[1])})
}

func TestAFileMayWriteDiceWithALocalLetter(t *testing.T) {
	built, err := buildOwn(t, Options{Content: content(map[string]string{"a.md": "Text", "tableside.yaml": `
id: a
sheets: {s: {fields: {a: {start: 3k6}, b: {start: "2W6 + @a"}, c: {start: "(@n)д4"}, n: {start: 1}, d: {type: dice, start: W8}}}}`})})
	require.NoError(t, err)
	var values sheet.Values
	s, maker := built.game.Sheets[0], sheet.Maker{Game: built.game, Dice: dice.Given(1, 2, 3, 6, 6, 4)}
	maker.Fill(s.Read(&values), s.Fields...)
	require.NoError(t, maker.Dice.Err())
	assert.Equal(t, map[string]int{"a": 6, "b": 18, "c": 4, "n": 1}, values.Numbers)
}
